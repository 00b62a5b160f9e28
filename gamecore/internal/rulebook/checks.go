package rulebook

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// CheckSides makes sure that an episode has the sides that it needs, and only
// those that are known. check judges each, with keys that lie within the side.
func CheckSides(e *maps.Episode, needed, known []gamecore.SideInfo, check func(gamecore.Side) []maps.Problem) (problems []maps.Problem) {
	var ids []string
	for _, info := range known {
		ids = append(ids, string(info.ID))
	}
	for _, info := range needed {
		if e.Side(info.ID) == nil {
			problems = append(problems, maps.Problem{Key: "side", Cause: fmt.Sprintf("there is no [[side]] with the id %q", info.ID)})
		}
	}
	for i, terms := range e.Sides {
		found := []maps.Problem{{Key: "id", Cause: fmt.Sprintf("these rules have no side %q%s", terms.ID, maps.Suggest(string(terms.ID), ids))}}
		if side := slices.Index(ids, string(terms.ID)); side >= 0 {
			found = check(gamecore.Side(side))
		}
		if d := terms.Deploy; terms.Share > 0 || terms.Fill != "" || len(terms.Posts) > 0 || d.Evenly || d.Apart > 0 || d.Together > 0 || d.Choose {
			found = append(found, maps.Problem{Key: "id", Cause: "under these rules a side has no share, fill, posts, spacing or choice of zone"})
		}
		for _, p := range found {
			problems = append(problems, maps.Problem{Key: fmt.Sprintf("side[%d].%s", i, p.Key), Cause: p.Cause})
		}
	}
	return problems
}

// CheckPlain refuses exits, searches, spawns and scores, and special rules that are not on offer or exclude each other.
func CheckPlain(e *maps.Episode, offered []gamecore.Word[maps.Special]) (problems []maps.Problem) {
	var known []string
	for _, w := range offered {
		known = append(known, string(w.ID))
	}
	taken := map[string]maps.Special{}
	for i, special := range e.Specials {
		key := fmt.Sprintf("specials[%d]", i)
		switch at := slices.Index(known, string(special)); {
		case at < 0:
			problems = append(problems, maps.Problem{Key: key, Cause: fmt.Sprintf("these rules have no special rule %q%s", special, maps.Suggest(string(special), known))})
		case offered[at].Group == "":
		case taken[offered[at].Group] != "" && taken[offered[at].Group] != special:
			problems = append(problems, maps.Problem{Key: key, Cause: fmt.Sprintf("%q cannot be played with %q: choose one of them", special, taken[offered[at].Group])})
		default:
			taken[offered[at].Group] = special
		}
	}
	entries := []int{len(e.Exits), len(e.Searches), len(e.Spawns), len(e.Scores)}
	for i, key := range []string{"exit", "search", "spawn", "score"} {
		if entries[i] > 0 {
			problems = append(problems, maps.Problem{Key: key + "[0]", Cause: fmt.Sprintf("these rules have no use for a [[%s]]", key)})
		}
	}
	return problems
}

// CheckCast lists what is wrong with a side's cast, in itself or else in the episode.
func CheckCast(c gamecore.Casting, e *maps.Episode, side gamecore.Side, terms *maps.Side) []maps.Problem {
	problems := c.CheckCast(side, terms.Models)
	if len(problems) == 0 {
		for _, cause := range c.Review(e, side).Problems {
			problems = append(problems, maps.Problem{Key: "budget", Cause: cause})
		}
	}
	return problems
}
