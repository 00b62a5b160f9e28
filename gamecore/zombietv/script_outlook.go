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
