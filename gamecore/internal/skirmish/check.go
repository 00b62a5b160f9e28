package skirmish

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// Check implements [gamecore.Ruleset].
func (r *ruleset[B]) Check(e *maps.Episode) []maps.Problem {
	r = r.forEpisode(e)
	book := r.book()
	c := checker{Episode: e, sides: r.sides, words: r.Vocabulary(), casting: r.def.Casting(book, r.sides)}
	c.checkSides(r.def.Sides)
	if len(c.problems) > 0 {
		return c.problems
	}
	c.problems = c.casting.CheckCasts(e)
	c.checkSpecials()
	c.checkSearches()
	c.checkExitsAndSpawns()
	c.checkScores()
	c.checkSolo()
	c.checkStory()
	if r.def.Check != nil {
		c.problems = append(c.problems, r.def.Check(book, e)...)
	}
	return c.problems
}

// checker holds an episode against what a ruleset offers.
type checker struct {
	*maps.Episode
	sides    []gamecore.SideInfo
	words    gamecore.Vocabulary
	casting  Caster
	problems []maps.Problem
}

func (c *checker) fail(key, cause string) {
	c.problems = append(c.problems, maps.Problem{Key: key, Cause: cause})
}

// require makes sure that a word is one of those known, and reports whether it is.
func (c *checker) require(key, noun, word string, known []string) bool {
	if !slices.Contains(known, word) {
		c.fail(key, fmt.Sprintf("these rules have no %s %q%s", noun, word, maps.Suggest(word, known)))
	}
	return slices.Contains(known, word)
}

func wordsOf[ID ~string](words []gamecore.Word[ID]) (ids []string) {
	for _, w := range words {
		ids = append(ids, string(w.ID))
	}
	return ids
}

func (c *checker) profilesOf(side gamecore.Side) (ids []string) {
	for _, role := range c.casting.Roles(side) {
		ids = append(ids, string(role.Profile))
	}
	return ids
}

func (c *checker) sideOf(id maps.SideID) int {
	return slices.IndexFunc(c.sides, func(s gamecore.SideInfo) bool { return s.ID == id })
}

func (c *checker) checkSides(all []gamecore.SideInfo) {
	var known []string
	for _, info := range all {
		known = append(known, string(info.ID))
	}
	for i, terms := range c.Sides {
		key := fmt.Sprintf("side[%d]", i)
		if !c.require(key+".id", "side", string(terms.ID), known) {
			continue
		}
		if !c.words.Shares && (terms.Share > 0 || terms.Fill != "") {
			c.fail(key+".id", "under these rules a side has no share or fill")
		} else if terms.Fill != "" {
			c.checkProfile(key+".fill", terms.ID, terms.Fill)
		}
		for j, post := range terms.Posts {
			c.checkProfile(fmt.Sprintf("%s.post[%d].profile", key, j), terms.ID, post.Profile)
		}
	}
	for _, info := range c.sides {
		if c.Side(info.ID) == nil {
			c.fail("side", fmt.Sprintf("there is no [[side]] with the id %q", info.ID))
		}
	}
}

func (c *checker) checkProfile(key string, side maps.SideID, id maps.ProfileID) {
	if known := c.profilesOf(gamecore.Side(c.sideOf(side))); !slices.Contains(known, string(id)) {
		c.fail(key, fmt.Sprintf("the %s have no profile %q%s", side, id, maps.Suggest(string(id), known)))
	}
}

// checkSpecials refuses special rules that are not on offer, or exclude each other.
func (c *checker) checkSpecials() {
	known := wordsOf(c.words.Specials)
	taken := map[string]maps.Special{}
	for i, special := range c.Specials {
		key := fmt.Sprintf("specials[%d]", i)
		if !c.require(key, "special rule", string(special), known) {
			continue
		}
		group := c.words.Specials[slices.Index(known, string(special))].Group
		if other := taken[group]; group != "" && other != "" && other != special {
			c.fail(key, fmt.Sprintf("%q cannot be played with %q: choose one of them", special, other))
		}
		taken[group] = special
	}
}

func (c *checker) checkSearches() {
	known := wordsOf(c.words.Finds)
	for i, search := range c.Searches {
		if len(known) == 0 && len(search.Finds) > 0 {
			c.fail(fmt.Sprintf("search[%d].finds", i), "under these rules a search has no finds, only the items that are hidden in it")
			continue
		}
		for _, find := range search.Finds {
			c.require(fmt.Sprintf("search[%d].finds", i), "find", string(find), known)
		}
	}
}

// playing returns the side with an id, or says that the episode has none and returns nil.
func (c *checker) playing(key string, id maps.SideID) *gamecore.SideInfo {
	if i := c.sideOf(id); i >= 0 {
		return &c.sides[i]
	}
	c.fail(key, fmt.Sprintf("there is no [[side]] with the id %q", id))
	return nil
}

func (c *checker) checkExitsAndSpawns() {
	for i, exit := range c.Exits {
		key := fmt.Sprintf("exit[%d]", i)
		if side := c.playing(key+".side", exit.Side); side != nil && side.Undead {
			c.fail(key+".side", "only the living can leave the table")
		}
		c.checkCarried(key+".needs", exit.Needs...)
	}
	for i, spawn := range c.Spawns {
		key := fmt.Sprintf("spawn[%d].side", i)
		if side := c.playing(key, spawn.Side); side != nil && !side.Undead {
			c.fail(key, "only the dead get reinforcements")
		}
	}
}

func (c *checker) checkScores() {
	for i, score := range c.Scores {
		key := fmt.Sprintf("score[%d]", i)
		c.playing(key+".side", score.Side)
		for _, kind := range score.Of {
			c.require(key+".of", "rank or profile", kind, slices.Concat(wordsOf(c.words.Ranks), c.profilesOf(0), c.profilesOf(1)))
		}
	}
}
