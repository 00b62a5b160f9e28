package sbg

import (
	"fmt"
	"strconv"

	"deadair/gamecore/internal/tabletop"
	"deadair/internal/words"

	"deadair/gamecore"
)

// score is what it takes to wound: a first roll and, against the hardest targets, a second. Zero cannot wound.
type score struct{ first, second int }

// woundScore is the wound chart, which depends only on how far Defence is above Strength.
func woundScore(strength, defence int) score {
	switch lead := defence - strength; {
	case lead < -1:
		return score{first: 3}
	case lead <= 4:
		return score{first: 4 + (lead+1)/2}
	case lead <= 7:
		return score{6, lead - 1}
	}
	return score{}
}

func (s score) String() string {
	switch {
	case s.first == 0:
		return "–"
	case s.second == 0:
		return strconv.Itoa(s.first)
	}
	return fmt.Sprintf("%d/%d", s.first, s.second)
}

func (s score) rolls(what string, modifiers ...gamecore.Modifier) (rolls []gamecore.Roll) {
	if s.first > 0 {
		rolls = append(rolls, tabletop.D6("wounds", what, s.first, modifiers...))
	}
	if s.second > 0 {
		rolls = append(rolls, tabletop.D6("wounds", "and then", s.second, modifiers...))
	}
	return rolls
}

// rolledBy rolls to wound.
func (s score) rolledBy(d tabletop.Dice, boost booster, what string, modifiers ...gamecore.Modifier) bool {
	rolls := s.rolls(what, modifiers...)
	for i, r := range rolls {
		passes := "a wound"
		if i < len(rolls)-1 {
			passes = "roll again"
		}
		if !attempt(d, boost, r, "make the roll", passes, "no wound") {
			return false
		}
	}
	return len(rolls) > 0
}

// chance is that of a wound, without Might.
func (s score) chance(modifiers ...gamecore.Modifier) float64 {
	return tabletop.Chance(func(d tabletop.Dice) bool { return s.rolledBy(d, nil, "", modifiers...) })
}

// chanceOf is that of a D6 showing a score or more.
func chanceOf(score int) float64 { return float64(min(max(7-score, 0), 6)) / 6 }

// scoreOn is what a Strength needs against the model.
func (u unit) scoreOn(strength int) score {
	if u.isPit() && u.g.Plays(consecration) {
		return score{}
	}
	return woundScore(strength, u.stats().Defence)
}

// wound takes a Wound from a model, unless its Fate spares it.
func (u unit) wound() {
	if !u.InPlay() || u.spared() {
		return
	}
	u.Emit(gamecore.Event{Kind: gamecore.Wounded, Value: u.Hits - 1})
	switch {
	case u.Hits > 0:
		u.Note("wounds", "{model} has "+words.Count(u.Hits, "Wound")+" left.")
	case u.isPit():
		u.Pose(gamecore.Body, "closing", "{model} is closed.")
	default:
		u.stopFeeding()
		u.Pose(gamecore.Body, "wounds", "{model} is slain.")
	}
}
