package scenario

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/maps"
	"deadair/physics"
)

const (
	// vigil is how near an enemy may come to what is guarded.
	vigil = 8 * physics.Inch
	// mostIntruders are gone for at one place, and guards are posted there.
	mostIntruders, guards = 3, 2
)

func (k *tracker) preventObjective(i int) {
	if k.isOpenObjective(i) && k.firstVisit(visit{maps.AnObjective, i, false}) {
		k.prevent(k.story.objectives[i])
	}
}

// preventTrigger lets be one that the side needs, whatever else comes of it.
func (k *tracker) preventTrigger(i int) {
	if k.mayFire(i) && !slices.Contains(k.visited, visit{maps.ATrigger, i, true}) && k.firstVisit(visit{maps.ATrigger, i, false}) {
		k.prevent(k.story.triggers[i])
	}
}

// prevent keeps some tests from all holding. If one waits for the side's own doing, it is enough not to do it.
func (k *tracker) prevent(list tests) {
	if !k.takesUp(list) {
		return
	}
	spring := k.springOf(list)
	if spring != nil && k.imminent(list, spring) {
		k.Hazards = append(k.Hazards, Hazard{Cost: k.stake, spring: spring, when: list})
	}
	if spring == nil || spring.Kind == maps.IfNear || spring.Kind == maps.IfSees {
		k.thwartAll(list, spring)
	}
}

// springOf returns the test that only the side's own models could meet, if any. One that is unmet comes first.
func (k *tracker) springOf(list tests) (spring *test) {
	for i := range list {
		t := &list[i]
		if k.isOurDoing(t) && (spring == nil || k.holds(spring)) {
			spring = t
		}
	}
	return spring
}

func (k *tracker) isOurDoing(t *test) bool {
	switch t.Kind {
	case maps.IfIn:
		return k.hasOurs(t.who)
	case maps.IfNear, maps.IfSees:
		return k.hasOurs(t.who) || k.hasOurs(t.other)
	case maps.IfHolds:
		return k.hasOurs(t.who) && !k.holds(t)
	case maps.IfUsed, maps.IfSearched:
		return !k.game.Sides[k.side].Undead && !k.holds(t) && !k.hasLivingFoe()
	}
	return false
}

func (k *tracker) hasLivingFoe() bool {
	m, _ := k.nearest(k.isLivingFoe)
	return m != nil
}

func (k *tracker) isLivingFoe(m *gamecore.Model) bool { return k.isFoe(m) && !k.game.OfTheHorde(m) }

// thwartAll works against each of some tests, or only against one if that is given.
func (k *tracker) thwartAll(list tests, only *test) {
	for i := range list {
		if t := &list[i]; (only == nil || t == only) && !k.stays(t, true) {
			k.thwart(t)
		}
	}
}

func (k *tracker) thwart(t *test) {
	switch t.Kind {
	case maps.IfIn:
		lo, hi := t.zone.Bounds()
		k.guard(Lead{zone: t.zone}, physics.Base{At: t.zone.Centre()}, t.Zone.InWords())
		k.repel(physics.Box{Lo: lo, Hi: hi}, k.foesOf(t.who))
	case maps.IfNear, maps.IfSees:
		k.keepApart(t.who, t.other)
		k.keepApart(t.other, t.who)
	case maps.IfLost, maps.IfWounded:
		k.protect(t.who)
	case maps.IfEscaped:
		k.waylay(k.foesOf(t.who))
	case maps.IfHolds, maps.IfItemIn:
		k.withhold(k.item(t))
	case maps.IfUsed:
		k.defend(k.item(t).Base(), k.item(t).Name)
	case maps.IfSearched:
		l := k.SearchLead(k.search(t.Thing))
		k.defend(l.Base(), l.Label)
	case maps.IfBroken:
		k.preventCauses(cause{maps.DoClear, t.Thing, false})
		k.repel(physics.Around(k.game.FirstLayout.Piece(t.pieces[0]).Points...), k.isFoe)
	case maps.IfFired:
		k.preventTrigger(t.index)
	case maps.IfWon:
		k.preventObjective(t.index)
	case maps.IfCounter:
		k.preventCauses(cause{maps.DoAdd, t.Thing, false})
		if k.holds(t) {
			k.followCauses(cause{maps.DoAdd, t.Thing, true})
		}
	case maps.IfNot:
		if k.stake >= Point {
			k.followAll(t.parts)
		}
	case maps.IfAll:
		k.prevent(t.parts)
	case maps.IfAny:
		for i := range t.parts {
			k.prevent(t.parts[i : i+1])
		}
	}
}

func (k *tracker) preventCauses(c cause) {
	for _, i := range k.story.causes[c] {
		k.preventTrigger(i)
	}
}

func (k *tracker) foesOf(g group) func(*gamecore.Model) bool {
	return func(m *gamecore.Model) bool { return k.isFoe(m) && k.includes(g, m) }
}

// deny adds a lead against the enemy, if enough is at stake.
func (k *tracker) deny(l Lead, where physics.Base, label string) {
	if k.stake >= Point {
		k.Denials = k.appendLead(k.Denials, l, where, label)
	}
}

func (k *tracker) guard(l Lead, where physics.Base, label string) {
	l.Deed = GoThere
	l.Heads = guards
	l.Later = true
	k.deny(l, where, label)
}

// defend guards a place where the living could do something.
func (k *tracker) defend(place physics.Base, label string) {
	if k.hasLivingFoe() {
		k.guard(Lead{Within: 2 * physics.Inch}, place, label)
		k.repel(physics.Around(place.At), k.isLivingFoe)
	}
}

// repel goes for the enemies who have come nearest to a place.
func (k *tracker) repel(place physics.Box, match func(*gamecore.Model) bool) {
	for _, m := range k.intruders(place, match) {
		k.deny(Lead{Deed: Attack, Model: m.ID, Heads: 1}, m.Base, "")
	}
}

func (k *tracker) intruders(place physics.Box, match func(*gamecore.Model) bool) (intruders []*gamecore.Model) {
	for i := range k.game.Board.Models {
		if m := &k.game.Board.Models[i]; m.InPlay() && place.Gap(m.Base) <= vigil && match(m) {
			intruders = append(intruders, m)
		}
	}
	move.Ranked(intruders, func(m *gamecore.Model) physics.Length { return place.Middle().Dist(m.Base.At) })
	return intruders[:min(len(intruders), mostIntruders)]
}

// keepApart goes for the enemies of one group who near a model that another singles out.
func (k *tracker) keepApart(foes, from group) {
	for m := range k.members(from) {
		if from.by == byID && m.TakesRoom() {
			k.repel(physics.Around(m.Base.At), k.foesOf(foes))
		}
	}
}

// protect strikes at the enemies who near one of the side's own whom a group singles out. To chase them would leave it alone.
func (k *tracker) protect(g group) {
	for ward := range k.members(g) {
		if g.by != byID || !ward.InPlay() || !k.playsFor(k.side, ward) {
			continue
		}
		for _, m := range k.intruders(physics.Around(ward.Base.At), k.isFoe) {
			k.deny(Lead{Deed: Attack, Model: m.ID, Heads: 1, InPassing: true}, m.Base, "")
		}
	}
}

// waylay goes for the nearest of some enemies, wherever it is.
func (k *tracker) waylay(match func(*gamecore.Model) bool) {
	if m, _ := k.nearest(match); m != nil {
		k.deny(Lead{Deed: Attack, Model: m.ID, Heads: guards}, m.Base, "")
	}
}

// withhold gets to an item first, or brings down the enemy who has it. The dead can only stand over it.
func (k *tracker) withhold(it *gamecore.Item) {
	switch {
	case it.Carrier != 0:
		k.waylay(func(m *gamecore.Model) bool { return m.ID == it.Carrier && k.isFoe(m) })
	case !it.Loose():
	case k.game.Sides[k.side].Undead:
		k.defend(it.Base(), it.Name)
	case k.hasLivingFoe():
		k.deny(Lead{Deed: PickUp, Item: it.ID, Heads: 1}, it.Base(), it.Name)
	}
}
