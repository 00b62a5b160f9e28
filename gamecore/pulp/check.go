package pulp

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// Check implements [gamecore.Ruleset].
func (r Rules) Check(e *maps.Episode) (problems []maps.Problem) {
	fail := func(key, cause string) { problems = append(problems, maps.Problem{Key: key, Cause: cause}) }
	var ids []string
	for _, info := range allSides {
		ids = append(ids, string(info.ID))
	}
	for _, info := range r.For(e).Sides() {
		if e.Side(info.ID) == nil {
			fail("side", fmt.Sprintf("there is no [[side]] with the id %q", info.ID))
		}
	}
	for i, terms := range e.Sides {
		key, side := fmt.Sprintf("side[%d]", i), slices.Index(ids, string(terms.ID))
		if side < 0 {
			fail(key+".id", fmt.Sprintf("these rules have no side %q%s", terms.ID, maps.Suggest(string(terms.ID), ids)))
		} else {
			problems = append(problems, checkSide(e, gamecore.Side(side), key)...)
		}
	}
	for i, special := range e.Specials {
		if special != strictBlocking {
			fail(fmt.Sprintf("specials[%d]", i), fmt.Sprintf("these rules have no special rule %q%s", special, maps.Suggest(string(special), []string{string(strictBlocking)})))
		}
	}
	if len(e.Items) == 0 {
		fail("item", "there must be a plot point to search: add an [[item]]")
	}
	for _, unused := range []struct {
		key     string
		entries int
	}{{"exit", len(e.Exits)}, {"search", len(e.Searches)}, {"spawn", len(e.Spawns)}, {"score", len(e.Scores)}} {
		if unused.entries > 0 {
			fail(unused.key+"[0]", fmt.Sprintf("these rules have no use for a [[%s]]", unused.key))
		}
	}
	return problems
}

func checkSide(e *maps.Episode, side gamecore.Side, key string) (problems []maps.Problem) {
	terms := e.Side(allSides[side].ID)
	problems = office{}.CheckCast(side, terms.Models)
	if len(problems) == 0 {
		for _, cause := range (office{}).Review(e, side).Problems {
			problems = append(problems, maps.Problem{Key: "budget", Cause: cause})
		}
	}
	d := terms.Deploy
	if terms.Share > 0 || terms.Fill != "" || len(terms.Posts) > 0 || d.Evenly || d.Apart > 0 || d.Together > 0 || side == zombies && len(d.Zones) > 0 {
		problems = append(problems, maps.Problem{Key: "id", Cause: "under these rules a league has only a goal, a budget, a size, zones and models, and the zombies only a goal"})
	}
	for i := range problems {
		problems[i].Key = key + "." + problems[i].Key
	}
	return problems
}
