package maps

import (
	"fmt"
	"iter"
)

// Reference is a place where an episode names one of its own things, or one of its ruleset's.
type Reference struct {
	// Key is its path in the file, such as "trigger[0].when[1].in".
	Key   string
	Names Noun
	// ID is empty in a draft that has yet to choose.
	ID *ID
}

// Actions yields every action of every trigger, with its path in the file.
func (e *Episode) Actions() iter.Seq2[string, *Action] {
	return func(yield func(string, *Action) bool) {
		for i := range e.Triggers {
			for j := range e.Triggers[i].Do {
				if !yield(fmt.Sprintf("trigger[%d].do[%d]", i, j), &e.Triggers[i].Do[j]) {
					return
				}
			}
		}
	}
}

// EachCondition visits every condition, those within others too, with its path in the file.
func (e *Episode) EachCondition(visit func(key string, c *Condition)) {
	var walk func(key string, c *Condition)
	walk = func(key string, c *Condition) {
		visit(key, c)
		if c.Kind == IfNot && len(c.Parts) > 0 {
			walk(key+".not", &c.Parts[0])
		} else {
			each(key+"."+string(c.Kind), c.Parts, walk)
		}
	}
	e.eachWhen(func(key string, when []Condition) { each(key, when, walk) })
}

// eachWhen visits every list of conditions that is within no other.
func (e *Episode) eachWhen(visit func(key string, when []Condition)) {
	each("exit", e.Exits, func(key string, x *Exit) { visit(key+".when", x.When) })
	each("spawn", e.Spawns, func(key string, s *Spawn) { visit(key+".when", s.When) })
	each("trigger", e.Triggers, func(key string, t *Trigger) { visit(key+".when", t.When) })
	each("objective", e.Objectives, func(key string, o *Objective) {
		visit(key+".when", o.When)
		visit(key+".shown", o.Shown)
	})
}

// StoryReferences lists the names in all conditions and actions, but for optional ones that are left out.
func (e *Episode) StoryReferences() (found []Reference) {
	note := func(key string, slots []Slot) {
		for _, s := range slots {
			if s.ID != nil && (*s.ID != "" || !s.Optional) {
				found = append(found, Reference{key + "." + s.Key, s.Names, s.ID})
			}
		}
	}
	e.EachCondition(func(key string, c *Condition) { note(key, c.Slots()) })
	for key, a := range e.Actions() {
		note(key, a.Slots())
	}
	return found
}

// References lists every place that names a piece, zone, item, search, switch, trigger, objective,
// model or counter, and those in conditions and actions that name a side or a profile.
// A zone's Near may name an edge or a style instead of a piece.
func (e *Episode) References() (found []Reference) {
	one := func(key string, names Noun, id *ID) {
		if *id != "" {
			found = append(found, Reference{key, names, id})
		}
	}
	all := func(key string, names Noun, ids []ID) {
		each(key, ids, func(key string, id *ID) { one(key, names, id) })
	}
	each("zone", e.Zones, func(key string, z *Zone) { all(key+".near", ATerrain, z.Near) })
	each("item", e.Items, func(key string, it *Item) { all(key+".hidden_in", ASearch, it.HiddenIn) })
	each("switch", e.Switches, func(key string, s *Switch) { all(key+".needs", AnItem, s.Needs) })
	each("search", e.Searches, func(key string, s *Search) { one(key+".in", APlace, &s.In) })
	each("spawn", e.Spawns, func(key string, s *Spawn) { all(key+".zones", AZone, s.Zones) })
	each("exit", e.Exits, func(key string, x *Exit) {
		one(key+".zone", AZone, &x.Zone)
		all(key+".needs", AnItem, x.Needs)
	})
	each("side", e.Sides, func(key string, s *Side) {
		all(key+".deploy.zones", AZone, s.Deploy.Zones)
		each(key+".post", s.Posts, func(key string, p *Post) {
			one(key+".zone", AZone, &p.Zone)
			one(key+".unless", AZone, &p.Unless)
		})
	})
	return append(found, e.StoryReferences()...)
}
