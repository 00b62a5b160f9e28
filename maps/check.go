package maps

import (
	"fmt"
	"slices"

	"deadair/maps/internal/form"
)

// dieFaces is the length of a list that a roll chooses from.
const dieFaces = 6

// Check lists the parts of an episode that do not fit together, under any
// rules: bad outlines, things off the table, names that lead nowhere. [Parse]
// has already run it, and alone judges the range of each single value.
func (e *Episode) Check() []Problem {
	c := checker{Episode: e}
	c.terrain = index(&c, "terrain", e.Terrain, func(t Terrain) ID { return t.ID })
	c.zones = index(&c, "zone", e.Zones, func(z Zone) ID { return z.ID })
	c.items = index(&c, "item", e.Items, func(it Item) ID { return it.ID })
	index(&c, "exit", e.Exits, func(x Exit) ID { return x.ID })
	c.searches = index(&c, "search", e.Searches, func(s Search) ID { return s.ID })
	index(&c, "spawn", e.Spawns, func(s Spawn) ID { return s.ID })
	c.sides = index(&c, "side", e.Sides, func(s Side) ID { return ID(s.ID) })
	if c.withinLimits() {
		each("terrain", e.Terrain, c.checkTerrain)
		c.checkZones()
		c.checkStory()
	}
	each("item", e.Items, c.checkItem)
	c.checkBook()
	each("exit", e.Exits, c.checkExit)
	each("search", e.Searches, c.checkSearch)
	each("spawn", e.Spawns, c.checkSpawn)
	each("side", e.Sides, c.checkSide)
	each("score", e.Scores, c.checkScore)
	if !e.IsMap() && e.Rules == "" {
		c.fail("rules", `a file with sides needs the key "rules"`)
	}
	return c.problems
}

type checker struct {
	*Episode
	terrain, zones, items, searches, sides names
	problems                               []Problem
}

// names is the ids of one list: each id's place in it, and all in order.
type names struct {
	noun  string
	place map[ID]int
	all   []string
}

func (c *checker) fail(key, cause string) {
	if len(c.problems) <= form.MaxFaults {
		c.problems = append(c.problems, Problem{Key: key, Cause: cause})
	}
}

func each[T any](key string, list []T, check func(key string, v *T)) {
	for i := range list {
		check(fmt.Sprintf("%s[%d]", key, i), &list[i])
	}
}

// index gathers a list's ids, and reports any that is used twice.
func index[T any](c *checker, noun string, list []T, idOf func(T) ID) names {
	n := names{noun: noun, place: map[ID]int{}}
	for i, v := range list {
		id := idOf(v)
		if _, taken := n.place[id]; taken {
			c.fail(fmt.Sprintf("%s[%d].id", noun, i), fmt.Sprintf("another [[%s]] already has the id %q", noun, id))
		} else if id != "" {
			n.place[id] = i
			n.all = append(n.all, string(id))
		}
	}
	return n
}

// refer checks that an id, if there is one, names something.
func (c *checker) refer(key string, id ID, among names) {
	if _, ok := among.place[id]; !ok && id != "" {
		c.fail(key, fmt.Sprintf("no [[%s]] has the id %q%s", among.noun, id, c.advise(id, among.all)))
	}
}

// advise stops guessing once a large file has many problems, as each guess
// compares the id with every known one.
func (c *checker) advise(id ID, known []string) string {
	const effort = 30_000
	if len(c.problems)*len(known) > effort {
		return ""
	}
	return form.Advise(string(id), known)
}

func (c *checker) referToAll(key string, ids []ID, among names) {
	each(key, ids, func(key string, id *ID) { c.refer(key, *id, among) })
}

func (c *checker) checkItem(key string, it *Item) {
	c.onTable(key+".at", it.At)
	c.referToAll(key+".hidden_in", it.HiddenIn, c.searches)
	if len(it.HiddenIn) > 0 && it.Kind != "" && it.Kind != Carried {
		c.fail(key+".hidden_in", "only an item that is carried can be hidden")
	}
}

func (c *checker) checkExit(key string, x *Exit) {
	if (x.Zone == "") == (x.Across == 0) {
		c.fail(key, "an exit needs either zone or across")
	}
	if x.Spares && !x.Together {
		c.fail(key+".spares", "spares belongs only to an exit that is left together")
	}
	c.refer(key+".zone", x.Zone, c.zones)
	c.referToAll(key+".needs", x.Needs, c.items)
}

func (c *checker) checkSearch(key string, s *Search) {
	_, inZone := c.zones.place[s.In]
	switch i, inTerrain := c.terrain.place[s.In]; {
	case inTerrain && !c.Terrain[i].IsGround():
		c.fail(key+".in", fmt.Sprintf("%q is of kind %q, which nobody can stand in", s.In, c.Terrain[i].Kind))
	case !inTerrain && !inZone && s.In != "":
		c.fail(key+".in", fmt.Sprintf("no [[terrain]] or [[zone]] has the id %q%s", s.In, c.advise(s.In, slices.Concat(c.terrain.all, c.zones.all))))
	}
	if len(s.Finds) > 0 {
		c.onePerFace(key+".finds", len(s.Finds))
	}
}

func (c *checker) checkSpawn(key string, s *Spawn) {
	if len(s.Zones) == 0 {
		c.fail(key+".zones", "a spawn needs at least one zone")
	}
	c.referToAll(key+".zones", s.Zones, c.zones)
	c.onePerFace(key+".ratings", len(s.Ratings))
}

func (c *checker) onePerFace(key string, entries int) {
	if entries != dieFaces {
		c.fail(key, fmt.Sprintf("the list needs an entry for each of the die's %d faces, and has %d", dieFaces, entries))
	}
}

func (c *checker) checkSide(key string, s *Side) {
	if s.Budget > 0 && s.Share > 0 {
		c.fail(key+".share", "a side has a budget or a share, not both")
	}
	if s.MaxModels > 0 && s.MinModels > s.MaxModels {
		c.fail(key+".min_models", fmt.Sprintf("min_models is %d, which is more than max_models", s.MinModels))
	}
	if d := s.Deploy; d.Together > 0 && d.Apart > d.Together {
		c.fail(key+".deploy.apart", fmt.Sprintf("models cannot be both %s apart and within %s of each other", d.Apart, d.Together))
	}
	if s.Deploy.Evenly && len(s.Deploy.Zones) == 0 {
		c.fail(key+".deploy.evenly", "models cannot be shared evenly among no zones")
	}
	if s.Deploy.Choose && (s.Deploy.Evenly || s.Deploy.NearPosts > 0) {
		c.fail(key+".deploy.choose", "models cannot both start in one zone and be shared out")
	}
	if s.Deploy.NearPosts > 0 && len(s.Posts) == 0 {
		c.fail(key+".deploy.near_posts", "the side has no post for its models to start near")
	}
	c.referToAll(key+".deploy.zones", s.Deploy.Zones, c.zones)
	each(key+".post", s.Posts, func(key string, p *Post) {
		c.onTable(key+".at", p.At)
		c.refer(key+".zone", p.Zone, c.zones)
		c.refer(key+".unless", p.Unless, c.zones)
	})
}

func (c *checker) checkScore(key string, s *Score) {
	switch {
	case s.For == "":
	case s.For == Lasted && s.Every == 0:
		c.fail(key+".every", `a score for "lasted" needs every, a number of turns`)
	case s.For != Lasted && s.Every > 0:
		c.fail(key+".every", `every belongs only to a score for "lasted"`)
	case s.PerHit && s.For != Escaped && s.For != Eliminated:
		c.fail(key+".per_hit", `per_hit belongs only to a score for "escaped" or "eliminated"`)
	}
}
