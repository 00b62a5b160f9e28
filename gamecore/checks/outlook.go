package checks

import (
	"slices"

	"deadair/maps"
)

// outlook is all that can have happened by some turn, if the dice and both players wish it.
// It errs on the side of hope: nothing is ever used up, locked again or too far to walk, so
// what it rules out cannot happen in any game.
type outlook struct {
	*plot
	turn int
	// last is the last turn that a game can have, and ender the beat that makes it so, if any does.
	last  int
	ender *beat
	// first has the earliest turn in which each beat can happen, and sure the turn by which
	// it must have. Zero is none so far.
	first, sure []int
	done        map[deed]bool
	// gone has the pieces that can have been unlocked or cleared, and the forest the parts that are left without them.
	gone map[maps.ID]bool
	forest
	// lowest and highest bound each counter.
	lowest, highest map[maps.ID]int
	// crowds holds those that have been asked for since anything changed.
	crowds map[maps.Who]*crowd
	// withheld is an item that no search is to find.
	withheld maps.ID
}

// opening returns the outlook before anything has happened.
func (p *plot) opening() *outlook {
	return &outlook{
		plot: p, last: p.End.Turns, first: make([]int, len(p.beats)), sure: make([]int, len(p.beats)),
		done: map[deed]bool{}, gone: map[maps.ID]bool{}, forest: slices.Clone(p.land.forest),
		lowest: map[maps.ID]int{}, highest: map[maps.ID]int{}, crowds: map[maps.Who]*crowd{},
	}
}

// unfold goes on to the last turn.
func (o *outlook) unfold() *outlook {
	for o.turn < o.last {
		o.turn++
		o.playTurn()
		o.noteCertainties()
	}
	return o
}

// playTurn lets each beat happen once if it can, until no more can.
func (o *outlook) playTurn() {
	var pending []int
	for i := range o.beats {
		if o.first[i] == 0 || o.beats[i].repeats {
			pending = append(pending, i)
		}
	}
	for before := -1; len(pending) != before; {
		before = len(pending)
		pending = slices.DeleteFunc(pending, o.try)
		// A chain of beats is settled in two passes, whichever way the file lists it.
		slices.Reverse(pending)
	}
}

// try has a beat happen if it can, and reports whether it did.
func (o *outlook) try(i int) bool {
	b := &o.beats[i]
	if !o.mayAll(b.when) || o.fetching(b.needs) != nil {
		return false
	}
	for j := range b.do {
		if a := &b.do[j]; a.Kind == maps.DoAdd {
			o.count(a)
		}
	}
	if o.first[i] == 0 {
		o.first[i] = o.turn
		o.change(b)
	}
	return true
}

func (o *outlook) count(a *maps.Action) {
	const most = 1000 * maps.MaxCount // fits any machine's int
	o.lowest[a.Thing] = max(o.lowest[a.Thing]+min(a.Number, 0), -most)
	o.highest[a.Thing] = min(o.highest[a.Thing]+max(a.Number, 0), most)
}

// change makes the lasting changes of a beat.
func (o *outlook) change(b *beat) {
	for j := range b.do {
		a := &b.do[j]
		o.done[deedOf(a)] = true
		if (a.Kind == maps.DoUnlock || a.Kind == maps.DoClear) && !o.gone[a.Thing] {
			o.gone[a.Thing] = true
			o.land.open(o.forest, a.Thing, o.gone)
		}
	}
	clear(o.crowds)
}

// noteCertainties finds the beats that must have happened as a turn ends. One that ends the game makes it the last.
func (o *outlook) noteCertainties() {
	for i := range o.beats {
		b := &o.beats[i]
		if o.first[i] == 0 || o.sure[i] > 0 || b.rolls || !o.mustAll(b.when) {
			continue
		}
		o.sure[i] = o.turn
		if b.ends && o.turn < o.last {
			o.last = o.turn
			o.ender = b
		}
	}
}

// happens reports whether a trigger can fire, or an objective be won.
func (o *outlook) happens(noun maps.Noun, id maps.ID) bool {
	return o.first[o.index[reference{noun, id}]] > 0
}

// may reports whether a condition can hold at some time in this turn.
func (o *outlook) may(c *maps.Condition) bool {
	switch c.Kind {
	case maps.IfNot:
		return o.denials[c] == nil && !o.must(&c.Parts[0])
	case maps.IfAny:
		return anyOf(c.Parts, o.may)
	case maps.IfAll:
		return o.mayAll(c.Parts)
	}
	return o.snagIn(c) == nil
}

// must reports whether a condition holds all through this turn, in every game.
func (o *outlook) must(c *maps.Condition) bool {
	switch c.Kind {
	case maps.IfNot:
		return !o.may(&c.Parts[0])
	case maps.IfAny:
		return anyOf(c.Parts, o.must)
	case maps.IfAll:
		return o.mustAll(c.Parts)
	case maps.IfTurn:
		return o.turn >= c.Number
	case maps.IfFired, maps.IfWon:
		sure := o.sure[o.awaited(c)]
		return sure > 0 && sure+max(c.Number, 1) <= o.turn
	case maps.IfCounter:
		return o.lowest[c.Thing] >= c.Number
	}
	return false
}

// awaited returns the beat that a "fired" or a "won" is about.
func (p *plot) awaited(c *maps.Condition) int {
	if c.Kind == maps.IfWon {
		return p.index[reference{maps.AnObjective, c.Thing}]
	}
	return p.index[reference{maps.ATrigger, c.Thing}]
}

func (o *outlook) mayAll(list []maps.Condition) bool {
	return !anyOf(list, func(c *maps.Condition) bool { return !o.may(c) })
}

func (o *outlook) mustAll(list []maps.Condition) bool {
	return !anyOf(list, func(c *maps.Condition) bool { return !o.must(c) })
}

func anyOf(list []maps.Condition, test func(*maps.Condition) bool) bool {
	for i := range list {
		if test(&list[i]) {
			return true
		}
	}
	return false
}
