package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// These get a zombie ahead of the living, who are too quick to be caught from behind.

// takePost sends a zombie somewhere other than straight at the living, if there is anywhere better.
func (h horde) takePost(u, prey unit) (gamecore.Answer, bool) {
	if goal := h.ownGoal(u); goal != nil {
		h.explain("The horde has an objective of its own there.")
		if goal.Deed == scenario.Break {
			return h.assault(u, h.surroundings(u), tactics.Heading{To: u.Base.At.Toward(goal.At, h.allowance(u)), Gate: goal.Piece})
		}
		return h.waitAt(u, goal.At)
	}
	switch {
	case h.headlong:
		return gamecore.Answer{}, false
	case h.guards != nil:
		h.explain("The living must come this way.")
		if at, ok := h.guards(h, u); ok {
			return h.waitAt(u, at)
		}
	case h.bides && h.isTooSoon(u, prey):
		h.explain("It waits for the rest, out of reach of a charge.")
		return h.waitAt(u, prey.Base.At.Toward(u.Base.At, min(u.Base.At.Dist(prey.Base.At), h.allowance(prey)+2*physics.Inch)))
	}
	return h.headOff(u)
}

// isTooSoon reports whether a zombie would come up to a survivor with few of the horde at hand.
func (h horde) isTooSoon(u, prey unit) bool {
	const pack = 8
	atHand := h.count(zombies, func(z unit) bool { return z.able() && physics.Within(z.Base, prey.Base, 3*near/2) })
	return !h.indoors(prey) && physics.Within(u.Base, prey.Base, 2*near) && atHand < min(pack, h.count(zombies, unit.able)/2)
}

// headOff makes for a meeting with the living. A zombie that is shut off from them waits at their way out.
func (h horde) headOff(u unit) (gamecore.Answer, bool) {
	at, ok := h.meeting(u)
	if !ok {
		return gamecore.Answer{}, false
	}
	h.explain("It cannot catch the living from behind, so it heads them off.")
	if heading := h.headingTo(u, at); heading.Open {
		return h.makeFor(u, at, heading)
	}
	exit, _ := h.lookAhead().lastStop()
	return h.waitAt(u, exit)
}

// waitAt takes a zombie as near to a spot as it can get, and keeps it there. It reports false if there is no way.
func (h horde) waitAt(u unit, at physics.Point) (gamecore.Answer, bool) {
	heading := h.headingTo(u, at)
	if !heading.Open {
		return gamecore.Answer{}, false
	}
	if u.Base.At.Dist(at) > physics.Inch || heading.Gate != 0 {
		if a, ok := h.makeFor(u, at, heading); ok {
			return a, true
		}
	}
	h.explain("It is lying in wait.")
	return h.firstLegal(gamecore.Answer{Verb: stand, Model: u.ID}, gamecore.Answer{Verb: skip, Model: u.ID})
}

// ownGoal is the horde's lead that a zombie is to follow, or nil. Each has the nearest that it needs, and one to spare.
func (h horde) ownGoal(u unit) *scenario.Lead {
	goals := h.lookAhead().goals
	for i := range goals {
		l := &goals[i]
		away := u.Base.At.Dist(l.At)
		nearer := h.count(zombies, func(z unit) bool { return z.able() && z.Base.At.Dist(l.At) < away && h.Scenario.Suits(l, z.Model) })
		if h.Scenario.Suits(l, u.Model) && (l.Heads == 0 || nearer < l.Heads+1) {
			return l
		}
	}
	return nil
}

// meeting is the spot where a zombie can soonest be at a survivor, allowing a longer walk for one that is worth more.
func (h horde) meeting(u unit) (spot physics.Point, ahead bool) {
	pace := h.allowance(u)
	if u.Has(fast) {
		pace += pace / 2 // it has a token for its second move about half the time
	}
	courses := h.lookAhead().courses
	var top appeal
	for i := range courses {
		top = max(top, h.favour(h.Unit(courses[i].prey), courses[i].worth))
	}
	pace /= haltsPerTurn
	least := everywhere
	for i := range courses {
		c := &courses[i]
		n := 0
		for n < len(c.halts)-1 && !physics.Within(u.Base, physics.Base{At: c.halts[n]}, pace*physics.Length(n)) {
			n++
		}
		walk := max(u.Base.At.Dist(c.halts[n]), pace*physics.Length(n))
		if rank := walk + h.pull()*physics.Length(top-h.favour(h.Unit(c.prey), c.worth))/physics.Length(top); rank < least {
			spot = c.halts[n]
			ahead = n > 0
			least = rank
		}
	}
	// It never waits there, as the living may not come.
	return spot, ahead && u.Base.At.Dist(spot) > h.allowance(u)/2
}

// pull is how much farther a zombie will walk for the survivor who is worth most.
func (h horde) pull() physics.Length {
	const usual = 20 * physics.Inch
	if h.singlesOut {
		return 3 * usual
	}
	return usual
}

// nearestStop is the nearest of the places that the living have to go to.
func (h horde) nearestStop(u unit) (spot physics.Point, found bool) {
	for _, c := range h.lookAhead().courses {
		for _, at := range c.stops {
			if !found || u.Base.At.Dist(at) < u.Base.At.Dist(spot) {
				spot = at
				found = true
			}
		}
	}
	return spot, found
}

// exitPost is the living's way out, for any zombie.
func (h horde) exitPost(unit) (physics.Point, bool) { return h.lookAhead().lastStop() }

// keptExit is the living's way out, for a zombie that is near it and has nobody close to go for.
func (h horde) keptExit(u unit) (physics.Point, bool) {
	at, ok := h.lookAhead().lastStop()
	_, gap := h.nearest(survivors, u.Base)
	return at, ok && u.Base.At.Dist(at) < 2*near && gap > near
}

// makeFor follows a heading toward a spot, as far as Hunger allows.
func (h horde) makeFor(u unit, at physics.Point, heading tactics.Heading) (gamecore.Answer, bool) {
	const least = physics.Inch / 2
	scene := h.surroundings(u)
	if heading.Gate != 0 {
		return h.assault(u, scene, heading)
	}
	a := stride(u, scene, heading)
	if !h.satisfiesHunger(u, a.At) {
		a = stride(u, scene, tactics.Heading{To: h.sidle(u, a.At)})
		if !h.satisfiesHunger(u, a.At) || a.At.Dist(at) > u.Base.At.Dist(at)-least {
			return gamecore.Answer{}, false
		}
	}
	if a.At.Dist(u.Base.At) < least {
		return gamecore.Answer{}, false
	}
	return h.firstLegal(a)
}

// headingTo is the next stretch of a zombie's way to a spot.
func (h horde) headingTo(u unit, at physics.Point) tactics.Heading {
	stride := h.allowance(u)
	if bare := h.terrain(); bare.Straight(u.Base, at, sureGait(u)) {
		return tactics.Heading{To: u.Base.At.Toward(at, min(stride, u.Base.At.Dist(at))), Open: true}
	}
	return steer(u, h.surroundings(u), h.flowTo(u.Base.Radius, []physics.Point{at}, h.Tolls(u.ID)), stride)
}

// satisfiesHunger is the quick half of the rule: the move ends nearer to a survivor as the crow flies.
func (g *game) satisfiesHunger(u unit, end physics.Point) bool {
	return !u.Has(hunger) || g.count(survivors, func(prey unit) bool { return closer(u, end, prey) }) > 0
}

// sidle returns the nearest spot to another that is no farther from some survivor than the zombie is now.
func (g *game) sidle(u unit, to physics.Point) physics.Point {
	best := u.Base.At
	for prey := range g.inPlay(survivors) {
		if at := prey.Base.At.Toward(to, prey.Base.At.Dist(u.Base.At)-physics.Inch/8); at.Dist(to) < best.Dist(to) {
			best = at
		}
	}
	return best
}
