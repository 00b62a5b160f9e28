package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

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
	// goals are the places that the horde has to take or guard, and intruders its leads to whoever nears one.
	goals, intruders []scenario.Lead
	// restless is set if those could change as a zombie moves.
	restless bool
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
	g.outlook.read(g.Scenario.Agenda(zombies))
	for u := range g.inPlay(survivors) {
		if !u.Undercover && u.Base.Level == 0 {
			g.outlook.courses = append(g.outlook.courses, g.courseOf(u, g.outlook.living.Itinerary(u.ID)))
		}
	}
	return g.outlook
}

// read takes in the horde's own agenda.
func (o *outlook) read(agenda scenario.Agenda) {
	o.restless = agenda.Restless
	for _, l := range slices.Concat(agenda.Leads, agenda.Denials) {
		if l.Deed == scenario.GoThere || l.Deed == scenario.Break {
			o.goals = append(o.goals, l)
			o.restless = o.restless || l.Model != 0
		}
	}
	// The other attacks depend on where a zombie is, and a model's stake covers them.
	o.intruders = slices.DeleteFunc(agenda.Denials, func(l scenario.Lead) bool { return l.Deed != scenario.Attack || l.Heads > 1 || l.InPassing })
}

// lastStop is where the living's errands end: their way out, if they have one.
func (o *outlook) lastStop() (physics.Point, bool) {
	for _, c := range o.courses {
		if len(c.stops) > 0 {
			return c.stops[len(c.stops)-1], true
		}
	}
	return physics.Point{}, false
}

// intrudes reports whether a survivor is near to winning something that the story offers.
func (g *game) intrudes(u unit) bool {
	return g.Scenario.LeadsHaveConditions() && slices.ContainsFunc(g.lookAhead().intruders, func(l scenario.Lead) bool { return l.Model == u.ID })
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

// outdatesOutlook reports whether an event could change anyone's errands or courses.
func (g *game) outdatesOutlook(e *gamecore.Event) bool {
	switch e.Kind {
	case gamecore.Rolled, gamecore.Struck, gamecore.Turned:
		return false
	case gamecore.Marked:
		return g.Board.Model(e.Model).Side == survivors || !g.marksOnlyActivation(e)
	case gamecore.Noted:
		return e.Model == 0 || g.Board.Model(e.Model).Side == survivors
	case gamecore.Moved:
		return g.Board.Model(e.Model).Side == survivors || g.outlook.living.FollowsEnemies() || g.outlook.restless
	}
	return true
}
