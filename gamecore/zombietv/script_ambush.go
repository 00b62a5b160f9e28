package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// These get a zombie ahead of the living, who are too quick to be caught from behind.

// haltsPerTurn is how many of a course's halts a survivor passes in a turn.
const haltsPerTurn = 3

// course is where a survivor is expected to go.
type course struct {
	prey gamecore.ModelID
	// stops are the places that its errands take it to, and halts the spots that it passes on the way, from where it is.
	stops, halts []physics.Point
	worth        appeal
}

// outlook is what the horde makes of the survivors' errands.
type outlook struct {
	living  *tactics.Mind
	courses []course
	// goals are the horde's own leads to a place.
	goals []scenario.Lead
}

// lookAhead returns the present outlook. It has no courses if the living have nowhere to go.
func (g *game) lookAhead() *outlook {
	if g.outlook != nil {
		return g.outlook
	}
	g.outlook = &outlook{living: g.Mind(survivors, gamecore.Brief{})}
	if len(g.Episode.Exits) == 0 && !g.Scenario.LeadsHaveConditions() {
		return g.outlook
	}
	g.outlook.goals = slices.DeleteFunc(g.Scenario.Agenda(zombies).Leads, func(l scenario.Lead) bool { return l.Deed != scenario.GoThere && l.Deed != scenario.Break })
	for u := range g.inPlay(survivors) {
		if !u.Undercover && u.Base.Level == 0 {
			g.outlook.courses = append(g.outlook.courses, g.courseOf(u, g.outlook.living.Itinerary(u.ID)))
		}
	}
	return g.outlook
}

// courseOf follows a survivor's way to each of its stops.
func (g *game) courseOf(u unit, stops []physics.Point) course {
	const mostHalts = 10 * haltsPerTurn
	c := course{u.ID, stops, []physics.Point{u.Base.At}, g.worthOf(u)}
	pace := g.Fighter(u.ID).Pace / haltsPerTurn
	at := u.Base.At
	var room [64]physics.Waypoint
	for i := 0; i < len(stops) && pace > 0; i++ {
		trail := g.flowTo(u.Base.Radius, stops[i:i+1], g.Tolls(u.ID)).Trail(room[:0], at, mostHalts*pace)
		left := pace
		for _, w := range append(trail, physics.Waypoint{At: stops[i]}) {
			for ; at.Dist(w.At) > left && len(c.halts) < mostHalts; left = pace {
				at = at.Toward(w.At, left)
				c.halts = append(c.halts, at)
			}
			left -= at.Dist(w.At)
			at = w.At
		}
		c.halts = append(c.halts, at)
	}
	return c
}

// post is where a zombie should go and wait. It has none if it had better go straight for the living.
func (h horde) post(u unit) (physics.Point, bool) {
	if at, ok := h.ownGoal(u); ok {
		h.explain("The horde has business of its own there.")
		return at, true
	}
	if h.headlong {
		return physics.Point{}, false
	}
	if h.guards != nil {
		h.explain("The living must come this way.")
		return h.guards(h, u)
	}
	h.explain("It cannot catch the living from behind, so it heads them off.")
	return h.meeting(u)
}

// ownGoal is a place where the horde scores, for as many of the nearest zombies as it needs and a few to spare.
func (h horde) ownGoal(u unit) (physics.Point, bool) {
	const spare = 2
	goals := h.lookAhead().goals
	for i := range goals {
		l := &goals[i]
		away := u.Base.At.Dist(l.At)
		nearer := h.count(zombies, func(z unit) bool { return z.able() && z.Base.At.Dist(l.At) < away && h.Scenario.Suits(l, z.Model) })
		if h.Scenario.Suits(l, u.Model) && (l.Heads == 0 || nearer < l.Heads+spare) {
			return l.At, true
		}
	}
	return physics.Point{}, false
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
	if h.singlesOut {
		return 60 * physics.Inch
	}
	return 20 * physics.Inch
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

// lastStop is where the living's errands end: their way out, if they have one.
func (h horde) lastStop(unit) (physics.Point, bool) {
	for _, c := range h.lookAhead().courses {
		if len(c.stops) > 0 {
			return c.stops[len(c.stops)-1], true
		}
	}
	return physics.Point{}, false
}

// makeFor takes a zombie toward a spot, as far as Hunger allows. One that is shut off from it makes for the living's way out.
func (h horde) makeFor(u unit, at physics.Point) (gamecore.Answer, bool) {
	wait := gamecore.Answer{Verb: skip, Model: u.ID}
	scene := h.surroundings(u)
	heading := h.headingTo(u, scene, at)
	waits := h.guards != nil || !heading.Open
	if exit, ok := h.lastStop(u); ok && !heading.Open {
		at = exit
		heading = h.headingTo(u, scene, at)
	}
	switch {
	case !heading.Open:
		return gamecore.Answer{}, false
	case heading.Gate != 0:
		return h.assault(u, scene, heading)
	case u.Base.At.Dist(at) < 3*physics.Inch/2 && !u.prone():
		h.explain("It is lying in wait.")
		return wait, true
	}
	a := stride(u, scene, heading)
	if !h.satisfiesHunger(u, a.At) {
		a = stride(u, scene, tactics.Heading{To: h.sidle(u, a.At)})
		if !h.satisfiesHunger(u, a.At) || a.At.Dist(at) > u.Base.At.Dist(at)-physics.Inch/2 {
			return wait, waits
		}
	}
	if a.At.Dist(u.Base.At) < physics.Inch/2 && !u.prone() {
		return wait, waits
	}
	return h.firstLegal(a)
}

// headingTo is the next stretch of a zombie's way to a spot.
func (h horde) headingTo(u unit, scene *physics.Scene, at physics.Point) tactics.Heading {
	stride := h.allowance(u)
	if bare := h.terrain(); bare.Straight(u.Base, at, sureGait(u)) {
		return tactics.Heading{To: u.Base.At.Toward(at, min(stride, u.Base.At.Dist(at))), Open: true}
	}
	return steer(u, scene, h.flowTo(u.Base.Radius, []physics.Point{at}, h.Tolls(u.ID)), stride)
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

// outdatesOutlook reports whether an event could change anyone's errands or courses.
func (g *game) outdatesOutlook(e *gamecore.Event) bool {
	switch e.Kind {
	case gamecore.Rolled, gamecore.Struck, gamecore.Turned:
		return false
	case gamecore.Marked, gamecore.Noted:
		return e.Model == 0 || g.Board.Model(e.Model).Side == survivors
	case gamecore.Moved:
		return g.Board.Model(e.Model).Side == survivors || g.outlook.living.FollowsEnemies() || len(g.outlook.goals) > 0
	}
	return true
}
