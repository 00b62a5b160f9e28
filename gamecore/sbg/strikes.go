package sbg

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/tabletop"
	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/physics"
)

const (
	askTarget gamecore.QuestionID = "target"
	strike    gamecore.Verb       = "strike"
)

// blows are the strikes of a fight's winners.
type blows struct {
	strikers, losers []unit
	// walled has the pairs in which the striker charged a model behind a low wall, or supports those who did.
	walled  []pair
	trapped []gamecore.ModelID
}

// blows must be called before the losers back away.
func (f fight) blows(winner gamecore.Side) blows {
	b := blows{strikers: f.party(winner), losers: f.sides[1-winner]}
	for _, v := range b.losers {
		unhindered := func(u unit) bool {
			return !u.ThisTurn.Charged || u.g.Terrain().Reaches(u.Base, v.Base) != physics.Across
		}
		for _, u := range b.strikers {
			// A pike is behind the wall if all whom it might be supporting are.
			front := []unit{u}
			if !u.ThisTurn.Engaged {
				front = f.sides[winner]
			}
			if !slices.ContainsFunc(front, unhindered) {
				b.walled = append(b.walled, u.pairWith(v.ID))
			}
		}
	}
	return b
}

func (u unit) attacks() int {
	if u.ThisTurn.Stance == shielding || u.Posture == gamecore.Prone {
		return 0
	}
	return u.stats().Attacks
}

func (u unit) heft() []gamecore.Modifier {
	if u.ThisTurn.Stance == twoHanded {
		return []gamecore.Modifier{tabletop.Modifier("two-handed", "two hands", 1)}
	}
	return nil
}

// dice is the number of strikes that one Attack makes on a loser.
func (b blows) dice(v unit) int {
	if slices.Contains(b.trapped, v.ID) {
		return 2
	}
	return 1
}

// wounds rolls one strike.
func (b blows) wounds(d tabletop.Dice, boost booster, u, v unit) bool {
	if slices.Contains(b.walled, u.pairWith(v.ID)) && !attempt(d, boost, tabletop.D6("low-walls", "Over the wall", passNeed), "get past the wall", "gets past", "hits the wall") {
		return false
	}
	return v.scoreOn(u.stats().Strength).rolledBy(d, boost, "Strike", u.heft()...)
}

// targets lists the losers who are left, the likeliest first: a pit, then the trapped, then the least armoured.
func (b blows) targets() []unit {
	left := slices.DeleteFunc(slices.Clone(b.losers), func(v unit) bool { return !v.InPlay() })
	return move.Ranked(left, func(v unit) physics.Length {
		if v.isPit() {
			return -move.Anywhere
		}
		return physics.Length(v.stats().Defence - 10*b.dice(v))
	})
}

func (b blows) land() {
	for _, u := range b.strikers {
		for attacks := u.attacks(); attacks > 0 && len(b.targets()) > 0; attacks-- {
			v := b.choose(u)
			wounds := 0
			u.Aim(v.Model, gamecore.Struck, cmp.Or(u.Holding, "bite"))
			for range b.dice(v) {
				if boost := booster(u.boost); b.wounds(u.Throw().Against(v.ID), boost.unless(wounds >= v.Hits), u, v) {
					wounds++
				}
			}
			for range wounds {
				v.wound()
			}
		}
		if u.Posture == gamecore.Prone {
			u.Pose(gamecore.Standing, "prone", "{model} gets to its feet.")
		}
	}
}

func (b booster) unless(needless bool) booster {
	if needless {
		return nil
	}
	return b
}

func (b blows) choose(u unit) unit {
	q := gamecore.Question{ID: askTarget, Habit: targetHabit, Model: u.ID, Prompt: "Whom does " + u.Name + " strike?"}
	for _, v := range b.targets() {
		help := fmt.Sprintf("%s, needing %v.", words.Count(b.dice(v), "strike"), v.scoreOn(u.stats().Strength))
		q.Options = append(q.Options, gamecore.Option{Answer: gamecore.Answer{Verb: strike, Target: v.ID}, Label: "Strike", Help: help, Rule: "wounds"})
	}
	u.g.pending = pending{blows: b}
	return u.g.Unit(u.g.Ask(u.Side, q).Target)
}

// chance is that of at least one wound on the likeliest target, without Might or Fate.
func (b blows) chance() float64 {
	v := b.targets()[0]
	none := 1.0
	for _, u := range b.strikers {
		each := tabletop.Chance(func(d tabletop.Dice) bool { return b.wounds(d, nil, u, v) })
		for range u.attacks() * b.dice(v) {
			none *= 1 - each
		}
	}
	return 1 - none
}
