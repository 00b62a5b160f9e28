package zombietv

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// The special rules that an episode can name.
const (
	totallyUnprepared maps.Special = "totally-unprepared"
	livingVillains    maps.Special = "living-villains"
)

var specials = []maps.Special{totallyUnprepared, livingVillains}

// Check implements [gamecore.Ruleset].
func (Rules) Check(e *maps.Episode) []maps.Problem {
	c := checker{book: theBook()}
	if !c.sides(e) {
		return c.problems
	}
	for i, exit := range e.Exits {
		c.require(exit.Side == sideIDs[survivors], fmt.Sprintf("exit[%d].side", i), "only the survivors can leave the table")
	}
	for i, s := range e.Scores {
		for _, of := range s.Of {
			known := slices.Contains([]rank{star, coStar, extra}, rank(of)) || lookup(c.book.Profiles, maps.ProfileID(of)) != nil
			c.require(known, fmt.Sprintf("score[%d].of", i), unknown("rank or profile", c.book.Profiles, maps.ProfileID(of)))
		}
	}
	for _, s := range e.Specials {
		c.require(slices.Contains(specials, s), "specials", fmt.Sprintf("no special rule is called %q; there are %q", s, specials))
	}
	for i, s := range e.Searches {
		key := fmt.Sprintf("search[%d].finds", i)
		c.require(len(s.Finds) == int(gamecore.D6), key, "a search needs six finds, one for each face of the die")
		for _, f := range s.Finds {
			c.require(slices.Contains(finds, f), key, fmt.Sprintf("no find is called %q; there are %q", f, finds))
		}
	}
	for i, s := range e.Spawns {
		c.require(s.Side == sideIDs[zombies], fmt.Sprintf("spawn[%d].side", i), "only the zombies get reinforcements")
		c.require(len(s.Ratings) == int(gamecore.D6), fmt.Sprintf("spawn[%d].ratings", i), "a spawn needs six amounts, one for each face of the die")
	}
	return append(c.problems, c.book.cast(e).problems...)
}

type checker struct {
	book     *book
	problems []maps.Problem
}

func (c *checker) require(ok bool, key, cause string) {
	if !ok {
		c.problems = append(c.problems, maps.Problem{Key: key, Cause: cause})
	}
}

// sides reports whether the episode's sides are sound enough to be cast.
func (c *checker) sides(e *maps.Episode) bool {
	for i, side := range e.Sides {
		key := fmt.Sprintf("side[%d]", i)
		c.require(slices.Contains(sideIDs[:], side.ID), key+".id",
			fmt.Sprintf("the sides are %q and %q, not %q", sideIDs[survivors], sideIDs[zombies], side.ID))
		if side.Fill != "" {
			c.profile(side.ID, side.Fill, key+".fill")
		}
		for j, post := range side.Posts {
			c.profile(side.ID, post.Profile, fmt.Sprintf("%s.post[%d].profile", key, j))
		}
	}
	for _, id := range sideIDs {
		c.require(e.Side(id) != nil, "side", fmt.Sprintf("an episode needs a side called %q", id))
	}
	return len(c.problems) == 0
}

func (c *checker) profile(side maps.SideID, id maps.ProfileID, key string) {
	if p := lookup(c.book.Profiles, id); p == nil {
		c.require(false, key, unknown("profile", c.book.Profiles, id))
	} else {
		c.require(p.Side == side, key, p.Name+" plays for the "+string(p.Side))
	}
}
