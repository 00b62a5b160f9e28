package scenario

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/tabletop"
	"deadair/maps"
	"deadair/physics"
)

// story is an episode's conditions with their names looked up. It never changes.
type story struct {
	// These run parallel to the episode's lists.
	triggers, objectives, shown, exits, spawns []tests

	counters []maps.ID
	// indexes has the place of each thing in its list.
	indexes map[reference]int
	// causes lists the triggers that have each action. payoffs lists, for each side, those that
	// help or harm it, opening those that unlock or clear something, and strikes those that hit some ground.
	causes  map[cause][]int
	payoffs [][]payoff
	opening []int
	strikes []strike
	// named holds the ids of models and posts.
	named map[maps.ID]bool
	// topics are all that any trigger or objective depends on.
	topics tabletop.Topics
	// countsWounds is set if a condition asks who has been wounded, and byPoints if the episode awards any.
	countsWounds, byPoints bool
}

type reference struct {
	noun maps.Noun
	id   maps.ID
}

// cause is an action on some thing, profile or group. lowers is set for one that takes from a counter.
type cause struct {
	kind   maps.ActionKind
	thing  maps.ID
	lowers bool
}

// tests are conditions that must all hold.
type tests []test

// test is a condition with its names looked up.
type test struct {
	*maps.Condition
	who, other group
	zone       *maps.Region
	// index is that of the item, switch, trigger, objective or counter.
	index  int
	pieces []physics.PieceID
	parts  tests
	// topics are all that it depends on.
	topics tabletop.Topics
	// watchesTheDead is set if it could change as one of the dead moves.
	watchesTheDead bool
}

func (list tests) watchTheDead() bool {
	return slices.ContainsFunc(list, func(t test) bool { return t.watchesTheDead })
}

func newStory(game *tabletop.State) *story {
	e := game.Episode
	c := compiler{game, &story{indexes: make(map[reference]int, len(e.Triggers)), named: map[maps.ID]bool{}, byPoints: e.ByPoints()}}
	c.causes = map[cause][]int{}
	c.triggers = make([]tests, 0, len(e.Triggers))
	c.indexNames()
	for i := range e.Triggers {
		c.triggers = append(c.triggers, c.compile(e.Triggers[i].When))
		for j := range e.Triggers[i].Do {
			c.indexAction(i, &e.Triggers[i].Do[j])
		}
	}
	for i := range e.Objectives {
		c.objectives = append(c.objectives, c.compile(e.Objectives[i].When))
		c.shown = append(c.shown, c.compile(e.Objectives[i].Shown))
	}
	for i := range e.Exits {
		c.exits = append(c.exits, c.compile(e.Exits[i].When))
	}
	for i := range e.Spawns {
		c.spawns = append(c.spawns, c.compile(e.Spawns[i].When))
	}
	c.rateTriggers()
	return c.story
}

type compiler struct {
	game *tabletop.State
	*story
}

func (c compiler) indexNames() {
	e := c.game.Episode
	for i := range e.Items {
		c.indexes[reference{maps.AnItem, e.Items[i].ID}] = i
	}
	// On the board, the switches follow the items.
	for i := range e.Switches {
		c.indexes[reference{maps.ASwitch, e.Switches[i].ID}] = len(e.Items) + i
	}
	for i := range e.Triggers {
		c.indexes[reference{maps.ATrigger, e.Triggers[i].ID}] = i
	}
	for i := range e.Objectives {
		c.indexes[reference{maps.AnObjective, e.Objectives[i].ID}] = i
	}
	for i := range e.Sides {
		for _, id := range e.Sides[i].IDs() {
			c.named[id] = true
		}
	}
}

func (c compiler) indexAction(trigger int, a *maps.Action) {
	switch a.Kind {
	case maps.DoAdd:
		c.counter(a.Thing)
	case maps.DoUnlock, maps.DoClear:
		c.opening = append(c.opening, trigger)
	case maps.DoSay:
		return
	}
	c.noteStrike(trigger, a)
	if thing := cmp.Or(a.Thing, maps.ID(a.Profile), maps.ID(a.Who)); thing != "" {
		key := cause{a.Kind, thing, a.Number < 0}
		c.causes[key] = append(c.causes[key], trigger)
	}
}

// counter returns the index of a counter, which is declared by being named.
func (c compiler) counter(id maps.ID) int {
	key := reference{maps.ACounter, id}
	if _, known := c.indexes[key]; !known {
		c.indexes[key] = len(c.counters)
		c.counters = append(c.counters, id)
	}
	return c.indexes[key]
}

func (c compiler) compile(conditions []maps.Condition) tests {
	list := make(tests, len(conditions))
	for i := range conditions {
		list[i] = c.test(&conditions[i])
		c.topics |= list[i].topics
	}
	return list
}

func (c compiler) test(condition *maps.Condition) test {
	t := test{Condition: condition, who: c.group(c.game, condition.Who), other: c.group(c.game, condition.Other), parts: c.compile(condition.Parts)}
	if condition.Zone != "" {
		t.zone = c.game.FirstLayout.Zone(condition.Zone)
	}
	switch t.Kind {
	case maps.IfTurn:
		t.topics = tabletop.Turns
	case maps.IfIn, maps.IfNear:
		t.topics = tabletop.Positions
	case maps.IfSees:
		t.topics = tabletop.Positions | tabletop.Pieces
	case maps.IfHolds, maps.IfItemIn:
		t.index = c.indexes[reference{maps.AnItem, t.Thing}]
		t.topics = tabletop.Items | tabletop.Positions
	case maps.IfLost, maps.IfEscaped, maps.IfWounded:
		t.topics = tabletop.Fates
		c.countsWounds = c.countsWounds || t.Kind == maps.IfWounded
	case maps.IfUsed:
		t.index = c.indexes[reference{maps.ASwitch, t.Thing}]
		t.topics = tabletop.Items
	case maps.IfBroken:
		t.pieces = c.game.FirstLayout.Sections(t.Thing)
		t.topics = tabletop.Pieces
	case maps.IfSearched:
		t.topics = tabletop.Plot
	case maps.IfFired:
		t.index = c.indexes[reference{maps.ATrigger, t.Thing}]
		t.topics = tabletop.Plot | tabletop.Turns
	case maps.IfWon:
		t.index = c.indexes[reference{maps.AnObjective, t.Thing}]
		t.topics = tabletop.Plot
	case maps.IfCounter:
		t.index = c.counter(t.Thing)
		t.topics = tabletop.Plot
	case maps.IfNot, maps.IfAny, maps.IfAll:
		for i := range t.parts {
			t.topics |= t.parts[i].topics
		}
	}
	mayBeDead := func(g group) bool { return g.by == byKind || g.by != nobody && c.namesTheDead(g.name) }
	t.watchesTheDead = t.parts.watchTheDead() || t.topics&tabletop.Positions != 0 && (mayBeDead(t.who) || mayBeDead(t.other))
	return t
}

// item returns the item or the switch that a test is about.
func (s *Scenario) item(t *test) *gamecore.Item { return &s.game.Board.Items[t.index] }
