package maps

import (
	"fmt"
	"slices"

	"deadair/physics"
)

// checkStory checks the switches, triggers and objectives. A ruleset judges the names of models.
func (c *checker) checkStory() {
	declared := map[Noun]names{
		ATerrain: c.terrain, AZone: c.zones, AnItem: c.items, ASearch: c.searches, ASide: c.sides,
		ASwitch:     index(c, "switch", c.Switches, func(s Switch) ID { return s.ID }),
		ATrigger:    index(c, "trigger", c.Triggers, func(t Trigger) ID { return t.ID }),
		AnObjective: index(c, "objective", c.Objectives, func(o Objective) ID { return o.ID }),
		APost:       c.indexModels(),
	}
	for _, r := range c.StoryReferences() {
		if among, ok := declared[r.Names]; ok {
			c.refer(r.Key, *r.ID, among)
		}
		if *r.ID == "" {
			c.fail(r.Key, "this has yet to be chosen")
		}
	}
	each("switch", c.Switches, func(key string, s *Switch) {
		c.onTable(key+".at", s.At)
		c.referToAll(key+".needs", s.Needs, c.items)
	})
	c.checkLevels()
	each("objective", c.Objectives, func(key string, o *Objective) {
		c.refer(key+".side", ID(o.Side), c.sides)
		if len(o.When) == 0 {
			c.fail(key+".when", "an objective needs a condition in when")
		}
	})
	c.eachWhen(func(key string, when []Condition) {
		if Nesting(when) > MaxNesting {
			c.fail(key, fmt.Sprintf("not, any and all are nested past the limit of %d deep", MaxNesting))
		}
	})
	c.EachCondition(c.checkCondition)
	for key, a := range c.Actions() {
		c.checkAction(key, a)
	}
}

// checkLevels makes sure that whatever is above the ground has a roof to stand on.
func (c *checker) checkLevels() {
	check := func(key string, at physics.Point, level physics.Storeys) {
		switch {
		case level == 0:
		case c.RoofAt(at) == 0:
			c.fail(key+".level", fmt.Sprintf("there is no roof at %s", pair(at)))
		case c.RoofAt(at) != level:
			c.fail(key+".level", fmt.Sprintf("the roof at %s is at level %d, not %d", pair(at), c.RoofAt(at), level))
		}
	}
	each("switch", c.Switches, func(key string, s *Switch) { check(key, s.At, s.Level) })
	each("item", c.Items, func(key string, it *Item) {
		if len(it.HiddenIn) == 0 {
			check(key, it.At, it.Level)
		}
	})
	each("side", c.Sides, func(key string, s *Side) {
		each(key+".post", s.Posts, func(key string, p *Post) { check(key, p.At, p.Level) })
	})
}

// RoofAt returns the height of the tallest building or rock at a spot, or zero.
func (e *Episode) RoofAt(at physics.Point) (height physics.Storeys) {
	for i := range e.Terrain {
		if t := &e.Terrain[i]; (t.Kind == physics.Building || t.Kind == physics.Rock) && t.Height > height && physics.Polygon(t.Points).Contains(at) {
			height = t.Height
		}
	}
	return height
}

// indexModels makes sure that no two models or posts have one id, and returns those of the posts.
func (c *checker) indexModels() names {
	posts := names{noun: string(APost), place: map[ID]int{}}
	taken := map[ID]bool{}
	claim := func(key string, id ID) {
		if _, side := c.sides.place[id]; side {
			c.fail(key+".id", fmt.Sprintf("%q is the id of a side; choose another", id))
		} else if taken[id] && id != "" {
			c.fail(key+".id", fmt.Sprintf("another model or post already has the id %q", id))
		}
		taken[id] = true
	}
	each("side", c.Sides, func(key string, s *Side) {
		each(key+".model", s.Models, func(key string, m *Member) { claim(key, m.ID) })
		each(key+".post", s.Posts, func(key string, p *Post) {
			claim(key, p.ID)
			if p.ID != "" {
				posts.place[p.ID] = len(posts.all)
				posts.all = append(posts.all, string(p.ID))
			}
		})
	})
	return posts
}

// Nesting is how many conditions the deepest of some lies within.
func Nesting(list []Condition) (depth int) {
	for _, c := range list {
		if len(c.Parts) > 0 {
			depth = max(depth, 1+Nesting(c.Parts))
		}
	}
	return depth
}

func (c *checker) checkCondition(key string, condition *Condition) {
	if slices.Contains([]ConditionKind{IfNot, IfAny, IfAll}, condition.Kind) && len(condition.Parts) == 0 {
		c.fail(key, fmt.Sprintf("%s needs a condition", condition.Kind))
	}
}

func (c *checker) checkAction(key string, a *Action) {
	var kind physics.Kind
	if i, ok := c.terrain.place[a.Thing]; ok {
		kind = c.Terrain[i].Kind
	}
	switch {
	case (a.Kind == DoLock || a.Kind == DoUnlock) && kind != "" && kind != physics.Door && kind != physics.Window:
		c.fail(key, fmt.Sprintf("%q is of kind %q, and only a door or a window has a lock", a.Thing, kind))
	case a.Kind == DoClear && !CanBeCleared(kind):
		c.fail(key, fmt.Sprintf("%q is a %s, which cannot be cleared", a.Thing, kind))
	case a.Kind == DoEnd && !a.On:
		c.fail(key, "end can only be true; to play on, leave the action out")
	case a.Kind == DoSay && a.Text == "":
		c.fail(key, "there is nothing to say")
	case a.Otherwise != "" && a.Who == "":
		c.fail(key, `"otherwise" is for when a speaker is absent, and the line has no speaker`)
	}
}

// CanBeCleared reports whether a trigger can take away terrain of a kind.
func CanBeCleared(kind physics.Kind) bool {
	return kind != physics.Building && kind != physics.Rock && kind != physics.Hill
}
