package skirmish

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// checkCarried makes sure that some items are of the kind that is carried.
func (c *checker) checkCarried(key string, ids ...maps.ID) {
	for i := range c.Items {
		if it := &c.Items[i]; slices.Contains(ids, it.ID) && it.KindUnder(c.words.ItemKind) != maps.Carried {
			c.fail(key, fmt.Sprintf(`%q cannot be carried here unless it has kind = "carried"`, it.ID))
		}
	}
}

// checkStory judges the names of models, which only a ruleset knows.
func (c *checker) checkStory() {
	const mostProblems = 200
	references := c.StoryReferences()
	for i := range c.Switches {
		c.checkCarried(fmt.Sprintf("switch[%d].needs", i), c.Switches[i].Needs...)
	}
	if len(references) == 0 {
		return
	}
	profiles := make([][]string, len(c.sides))
	somebodies := wordsOf(c.words.Ranks)
	for side, info := range c.sides {
		profiles[side] = c.profilesOf(gamecore.Side(side))
		somebodies = append(append(somebodies, string(info.ID)), profiles[side]...)
		for _, id := range c.Side(info.ID).IDs() {
			somebodies = append(somebodies, string(id))
		}
	}
	slices.Sort(somebodies)
	somebodies = slices.Compact(somebodies)
	for _, r := range references {
		if _, known := slices.BinarySearch(somebodies, string(*r.ID)); r.Names == maps.Somebody && !known && *r.ID != "" && len(c.problems) < mostProblems {
			c.fail(r.Key, fmt.Sprintf("no side, model, post, profile or rank is called %q%s", *r.ID, maps.Suggest(string(*r.ID), somebodies)))
		}
	}
	for key, a := range c.Actions() {
		switch side := c.sideOf(a.Side); {
		case a.Kind == maps.DoGive:
			c.checkCarried(key+".give", a.Thing)
		case a.Kind != maps.DoSpawn || a.Profile == "" || len(c.problems) >= mostProblems:
		case side < 0:
			c.require(key+".spawn", "profile", string(a.Profile), slices.Concat(profiles...))
		case !slices.Contains(profiles[side], string(a.Profile)):
			c.checkProfile(key+".spawn", a.Side, a.Profile)
		}
	}
}
