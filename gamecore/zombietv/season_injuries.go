package zombietv

import (
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

const (
	injuriesRule gamecore.RuleID = "lasting-injuries"
	// mostInjuries is how many anyone can carry. One who falls with that many is not found alive.
	mostInjuries = 3
	// unhurtNeed is the roll on which a close call leaves no mark.
	unhurtNeed gamecore.Face = 4
)

// foundAliveNeed is the roll on which one who fell, and did not rise, pulls through.
func foundAliveNeed(rank catalogue.Rank) gamecore.Face {
	switch rank {
	case catalogue.Star:
		return 2
	case catalogue.CoStar:
		return 4
	}
	return 5
}

// searchFor rolls for one who fell and did not rise. Somebody must be left to look.
func (g *game) searchFor(u unit, fate *gamecore.Fate, dice gamecore.Dice) {
	searchers := g.anyone(survivors, func(v unit) bool { return !g.Lost(v.ID) }) || len(g.Season.Resting) > 0
	if !searchers || len(fate.Injuries) >= mostInjuries {
		return
	}
	need := foundAliveNeed(u.Rank)
	if g.anyone(survivors, func(v unit) bool { return v.Has(medic) && !g.Lost(v.ID) }) {
		need = max(need-1, 2)
	}
	face := dice.Roll(gamecore.D6)
	if face < need {
		fate.Note(fmt.Sprintf("The others went back, too late (rolled %d, needed %d).", face, need))
		return
	}
	fate.Condition = gamecore.Alive
	fate.Note(fmt.Sprintf("Left for dead, and found alive (rolled %d, needed %d).", face, need))
	injure(fate, dice)
}

// closeCall rolls for one who ended on a last Hit, or was brought round.
func closeCall(fate *gamecore.Fate, dice gamecore.Dice) {
	if len(fate.Injuries) >= mostInjuries {
		return
	}
	face := dice.Roll(gamecore.D6)
	if face >= unhurtNeed {
		fate.Note(fmt.Sprintf("A close call, and no lasting harm (rolled %d, needed %d).", face, unhurtNeed))
		return
	}
	fate.Note(fmt.Sprintf("A close call, which leaves its mark (rolled %d, needed %d).", face, unhurtNeed))
	injure(fate, dice)
}

// injure rolls for an injury. One that the member has already gives way to the next in the table.
func injure(fate *gamecore.Fate, dice gamecore.Dice) {
	at := int(dice.Roll(gamecore.D6)) - 1
	for slices.Contains(fate.Injuries, catalogue.Injuries[at].ID) {
		at = (at + 1) % len(catalogue.Injuries)
	}
	injury := catalogue.Injuries[at]
	fate.Injuries = append(slices.Clip(fate.Injuries), injury.ID)
	fate.Note(injury.Name + ": " + injury.Penalty() + ".")
}

// rest heals every injury of one who has sat the episode out.
func rest(m gamecore.CastMember) gamecore.Fate {
	fate := gamecore.Fate{CastMember: m, Condition: gamecore.Alive}
	for _, id := range m.Injuries {
		fate.Note("Rested, and got over " + strings.ToLower(catalogue.InjuryOf(id).Name) + ".")
	}
	fate.Injuries = nil
	return fate
}

// treatments buy off a member's injuries. It is cheaper with another of the cast who is a Medic.
func (b *book) treatments(party gamecore.Party, m *gamecore.CastMember) (list []gamecore.Preparation) {
	price := 3
	detail := " until it is treated, or rested off by sitting out an episode."
	if slices.ContainsFunc(party.Members, func(other gamecore.CastMember) bool { return other.ID != m.ID && b.armed(other).Has(medic) }) {
		price--
		detail += " It costs 1 less, as the cast has a Medic."
	}
	for _, id := range m.Injuries {
		injury := catalogue.InjuryOf(id)
		name := strings.ToLower(injury.Name)
		p := gamecore.Preparation{
			ID: gamecore.PreparationID("treat/" + id), Kind: gamecore.Treatment, Group: "Injuries",
			Note: gamecore.Note{Term: gamecore.Term{Rule: injuriesRule, Text: "Treat " + name}, Detail: injury.Penalty() + detail},
			Done: "Was treated for " + name + ".", Merit: treatmentMerit(injury),
		}
		list = append(list, m.Buy(p, price, func(m *gamecore.CastMember) {
			m.Injuries = slices.DeleteFunc(slices.Clone(m.Injuries), func(other gamecore.InjuryID) bool { return other == id })
		}))
	}
	return list
}
