package gamecore

import (
	"slices"

	"deadair/maps"
)

// Players gives the number of sides that people could play under some rules, and
// the least and most that an episode can be made for.
func Players(rules Ruleset) (now, least, most int) {
	spare := rules.Vocabulary().Spare
	for _, side := range rules.Sides() {
		if side.Automatic {
			continue
		}
		if now++; !slices.ContainsFunc(spare, func(s maps.Side) bool { return s.ID == side.ID }) {
			least++
		}
	}
	return now, least, least + len(spare)
}

// WithPlayers returns a copy of an episode with spare sides added or taken away,
// to make a number that [Players] allows. One that is added gets the first side's budget.
func WithPlayers(rules Ruleset, e *maps.Episode, players int) *maps.Episode {
	_, least, _ := Players(rules)
	e = e.Clone()
	for i, spare := range rules.Vocabulary().Spare {
		switch first := e.Side(rules.Sides()[0].ID); {
		case least+i >= players:
			e.Sides = slices.DeleteFunc(e.Sides, func(s maps.Side) bool { return s.ID == spare.ID })
		case e.Side(spare.ID) == nil:
			if first != nil && first.Budget != spare.Budget {
				spare.Budget, spare.Models = first.Budget, rules.Casting().RandomCast(e, 0, first.Budget, Seed(i))
			}
			e.Sides = append(e.Sides, spare)
		}
	}
	return e
}
