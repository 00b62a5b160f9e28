package checks

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/physics"
)

// plot is an episode's story, indexed for working out what can come of it.
type plot struct {
	*checker
	// land is the table at the start, for the smallest base.
	land  *ground
	names *sentence.Writer
	beats []beat
	// index has the place of each beat, item, switch and search in its list.
	index map[reference]int
	// doers has the triggers that do each deed.
	doers map[deed][]int
	bands []band
	// named has the bands that answer to each name.
	named  map[maps.Who][]int
	places map[placeKey]*place
	// denials has each "not" that denies what a condition beside it asks for, and that condition.
	denials map[*maps.Condition]*maps.Condition
}

type reference struct {
	noun maps.Noun
	id   maps.ID
}

// beat is something that happens once its conditions hold: a trigger fires, an objective
// is won, an exit opens or a spawn begins.
type beat struct {
	key string
	// name is as in `the trigger "Alarm"`, and never as in "can never fire".
	name, never string
	when        []maps.Condition
	// needs are the items that an exit must be brought.
	needs []maps.ID
	do    []maps.Action
	// repeats, rolls and ends say that it can happen every turn, may fail on a die, and stops the game.
	repeats, rolls, ends bool
}

// deed is an action done to a thing. Only a rise counts as adding to a counter.
type deed struct {
	kind  maps.ActionKind
	thing maps.ID
}

func deedOf(a *maps.Action) deed {
	switch {
	case a.Kind == maps.DoRemove || a.Kind == maps.DoRaise:
		return deed{maps.DoRemove, maps.ID(a.Who)}
	case a.Kind == maps.DoAdd && a.Number <= 0:
		return deed{}
	}
	return deed{a.Kind, a.Thing}
}

func newPlot(s *checker, rules gamecore.Ruleset) *plot {
	smallest := physics.StandardRadius
	for i := range s.forces {
		smallest = min(smallest, s.forces[i].sizes()[0].radius)
	}
	p := &plot{
		checker: s, land: s.firstGround(smallest), names: sentence.New(rules, s.Episode),
		index: map[reference]int{}, doers: map[deed][]int{}, named: map[maps.Who][]int{},
		places: map[placeKey]*place{}, denials: map[*maps.Condition]*maps.Condition{},
	}
	p.listBeats()
	for i, it := range s.Items {
		p.index[reference{maps.AnItem, it.ID}] = i
	}
	for i, lever := range s.Switches {
		p.index[reference{maps.ASwitch, lever.ID}] = i
	}
	for i, search := range s.Searches {
		p.index[reference{maps.ASearch, search.ID}] = i
	}
	p.listBands(rules)
	return p
}

func (p *plot) listBeats() {
	add := func(noun maps.Noun, i int, id maps.ID, name string, b beat) {
		b.key = fmt.Sprintf("%s[%d]", noun, i)
		b.name = fmt.Sprintf("the %s %s", noun, called(name, id))
		p.index[reference{noun, id}] = len(p.beats)
		for j := range b.do {
			d := deedOf(&b.do[j])
			p.doers[d] = append(p.doers[d], len(p.beats))
		}
		p.findDenials(b.when)
		p.beats = append(p.beats, b)
	}
	for i, t := range p.Triggers {
		ends := slices.ContainsFunc(t.Do, func(a maps.Action) bool { return a.Kind == maps.DoEnd })
		add(maps.ATrigger, i, t.ID, t.Name, beat{never: "can never fire", when: t.When, do: t.Do, repeats: t.Repeat, rolls: t.Chance > 1, ends: ends})
	}
	for i, o := range p.Objectives {
		add(maps.AnObjective, i, o.ID, o.Text, beat{never: "cannot be won", when: o.When, ends: o.Ends})
	}
	for i, x := range p.Exits {
		add(sentence.AnExit, i, x.ID, x.Name, beat{never: "can never open", when: x.When, needs: x.Needs})
	}
	for i, spawn := range p.Spawns {
		add(sentence.ASpawn, i, spawn.ID, "", beat{never: "can never bring anyone on", when: spawn.When})
	}
}

// findDenials looks through conditions that must all hold, and those within them.
func (p *plot) findDenials(all []maps.Condition) {
	for i := range all {
		c := &all[i]
		if c.Kind == maps.IfAll {
			p.findDenials(c.Parts)
			continue
		}
		for j := range c.Parts {
			p.findDenials(c.Parts[j : j+1])
		}
		for j := 0; j < len(all) && c.Kind == maps.IfNot; j++ {
			if implies(&all[j], &c.Parts[0]) {
				p.denials[c] = &all[j]
			}
		}
	}
}

// implies reports whether one condition asks for the same as another, or for more of it.
func implies(a, b *maps.Condition) bool {
	return len(a.Parts) == 0 && a.Kind == b.Kind && a.Number >= b.Number &&
		a.Who == b.Who && a.Other == b.Other && a.Thing == b.Thing && a.Zone == b.Zone && a.Within == b.Within
}

// openers lists the triggers that unlock or clear a piece.
func (p *plot) openers(piece maps.ID) []int {
	return slices.Concat(p.doers[deed{maps.DoUnlock, piece}], p.doers[deed{maps.DoClear, piece}])
}
