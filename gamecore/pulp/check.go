package pulp

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/maps"
)

// Check implements [gamecore.Ruleset].
func (r Rules) Check(e *maps.Episode) []maps.Problem {
	problems := rulebook.CheckSides(e, r.For(e).Sides(), allSides, func(side gamecore.Side) []maps.Problem {
		terms := e.Side(allSides[side].ID)
		if side == zombies && len(terms.Deploy.Zones) > 0 {
			return []maps.Problem{{Key: "deploy", Cause: "the zombies have no zones: the rules place them"}}
		}
		return rulebook.CheckCast(office{}, e, side, terms)
	})
	if len(e.Items) == 0 {
		problems = append(problems, maps.Problem{Key: "item", Cause: "there must be a plot point to search: add an [[item]]"})
	}
	return append(problems, rulebook.CheckPlain(e, r.Vocabulary().Specials)...)
}
