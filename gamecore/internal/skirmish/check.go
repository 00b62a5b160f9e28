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
	_, c.problems = r.def.Library.Designs(e)
	c.checkOwnIDs()
	if len(c.problems) == 0 {
		c.checkSides(r.def.Sides)
	}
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
	sides   []gamecore.SideInfo
	words   gamecore.Vocabulary
	casting Caster
	// profiles keeps those of each side, once they have been listed.
	profiles [maps.MaxSides][]string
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

func (c *checker) profilesOf(side gamecore.Side) []string {
	if c.profiles[side] == nil {
		for _, role := range c.casting.Roles(side) {
			c.profiles[side] = append(c.profiles[side], string(role.Profile))
		}
	}
	return c.profiles[side]
}

func (c *checker) sideOf(id maps.SideID) int {
	return slices.IndexFunc(c.sides, func(s gamecore.SideInfo) bool { return s.ID == id })
}

// checkOwnIDs refuses a profile whose id a condition would take for something else.
func (c *checker) checkOwnIDs() {
	for i, p := range c.Book.Profiles {
		if c.sideOf(maps.SideID(p.ID)) >= 0 || slices.Contains(wordsOf(c.words.Ranks), string(p.ID)) {
			c.fail(fmt.Sprintf("profile[%d].id", i), fmt.Sprintf("a side or a rank is called %q already: choose another id", p.ID))
		}
	}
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
			c.checkPost(fmt.Sprintf("%s.post[%d].", key, j), terms.ID, post.Member)
		}
	}
	for _, info := range c.sides {
		if c.Side(info.ID) == nil {
			c.fail("side", fmt.Sprintf("there is no [[side]] with the id %q", info.ID))
		}
	}
}

// checkProfile makes sure that a side has a profile, and reports whether it has.
func (c *checker) checkProfile(key string, side maps.SideID, id maps.ProfileID) bool {
	known := c.profilesOf(gamecore.Side(c.sideOf(side)))
	if !slices.Contains(known, string(id)) {
		c.fail(key, fmt.Sprintf("the %s have no profile %q%s", side, id, maps.Suggest(string(id), known)))
	}
	return slices.Contains(known, string(id))
}

func (c *checker) checkPost(key string, side maps.SideID, m maps.Member) {
	if c.checkProfile(key+"profile", side, m.Profile) {
		for _, p := range c.casting.CheckPost(m) {
			c.fail(key+p.Key, p.Cause)
		}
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
		} else if side != nil {
			for j, id := range spawn.Of {
				c.checkProfile(fmt.Sprintf("spawn[%d].of[%d]", i, j), side.ID, id)
			}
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
