package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/maps"
	"deadair/physics"
)

// What a thinking zombie player adds to the solo rules, and how either plays its cards.

// burst sets off a Bloater that would catch more than its claws could.
func (m mind) burst(u unit) (gamecore.Answer, bool) {
	if m.literal || !u.has(unstableInnards) || len(m.splashed(u)) == 0 {
		return gamecore.Answer{}, false
	}
	return m.firstLegal(gamecore.Answer{Verb: explode, Model: u.ID})
}

// cutOff heads for where a running survivor will be, and not where it is.
func (m mind) cutOff(u, prey unit, scene *physics.Scene) (gamecore.Answer, bool) {
	if m.literal || m.headlong || len(m.Episode.Exits) == 0 {
		return gamecore.Answer{}, false
	}
	if m.waylay != nil {
		return m.makeFor(u, scene, m.waylay(m.game))
	}
	pace := m.allowance(u)
	if u.has(fast) {
		pace *= 2
	}
	at := prey.Base.At
	slack := 1
	if m.pounces {
		slack = 0
	}
	for turns, goal := 1, 0; ; turns++ {
		goals := m.itinerary()
		run := 2 * m.allowance(prey)
		for ; goal < len(goals) && at.Dist(goals[goal]) <= run; goal++ {
			at, run = goals[goal], run-at.Dist(goals[goal])
		}
		if goal == len(goals) {
			break
		}
		at = at.Toward(goals[goal], run)
		if at.Dist(u.Base.At) <= pace*physics.Length(turns+slack) {
			break
		}
	}
	return m.makeFor(u, scene, at)
}

// makeFor heads straight for a spot, as far as Hunger allows.
func (m mind) makeFor(u unit, scene *physics.Scene, at physics.Point) (gamecore.Answer, bool) {
	to := u.Base.At.Toward(at, min(m.allowance(u), u.Base.At.Dist(at)))
	if to.Dist(u.Base.At) < physics.Inch {
		return gamecore.Answer{Verb: skip, Model: u.ID}, true // it is lying in wait
	}
	if spot, ok := scene.FreeSpot(u.baseAt(to), nil); ok && m.count(survivors, func(v unit) bool { return closer(u, spot, v) }) > 0 {
		return m.firstLegal(moveTo(u, spot))
	}
	return gamecore.Answer{}, false
}

// itinerary lists where the survivors still have to go.
func (g *game) itinerary() []physics.Point {
	exit := &g.Episode.Exits[0]
	if it := g.Scenario.Wanted(exit.Needs); it != nil && it.Loose() {
		return []physics.Point{it.At, g.Scenario.ExitSpot(exit)}
	}
	return []physics.Point{g.Scenario.ExitSpot(exit)}
}

func (g *game) nextStop() physics.Point { return g.itinerary()[0] }

func (g *game) lastStop() physics.Point { return g.Scenario.ExitSpot(&g.Episode.Exits[0]) }

// hide takes a Leader away from the living, and out of the nearest one's sight if it can.
func (m mind) hide(u unit) (gamecore.Answer, bool) {
	const fan = 45
	scene := m.surroundings(u)
	stride := m.allowance(u)
	safety := func(at physics.Point) physics.Length {
		id, gap := m.nearest(survivors, u.baseAt(at))
		if terrain := m.terrain(); terrain.Sight(m.Unit(id).Base, u.baseAt(at)) == physics.Hidden {
			gap += near
		}
		return gap
	}
	best := u.Base.At
	most := safety(u.Base.At) + physics.Inch
	for degrees := 0; degrees < 360; degrees += fan {
		at := u.Base.At.Toward(u.Base.At.Add(physics.Bearing(degrees)), stride)
		if scene.Fits(u.baseAt(at)) && scene.Straight(u.Base, at, physics.Gait{}) && safety(at) > most {
			best = at
			most = safety(at)
		}
	}
	return m.firstLegal(moveBy(u, best))
}

// chooseBlow trips a survivor who is hard to wound, since one on the ground is
// easier for the rest to hit and slower to get away.
func (m mind) chooseBlow(q *gamecore.Question) gamecore.Answer {
	tough := gamecore.Face(6)
	if m.trips {
		tough = 4
	}
	if u := m.Unit(q.Model); m.literal || !u.Undead || q.Roll == nil || q.Roll.Need < tough {
		return answerIf(q, true)
	}
	return prefer(q, func(o *gamecore.Option) bool { return o.Verb == knockOut })
}

// chooseRecruit buys legs for a chase, and numbers otherwise.
func (m mind) chooseRecruit(q *gamecore.Question) gamecore.Answer {
	return prefer(q, func(o *gamecore.Option) bool {
		p := lookup(m.book.Profiles, maps.ProfileID(o.Variant))
		return p != nil && p.Rank == extra && (lookup(p.Effects, fast) != nil) == (len(m.Episode.Exits) > 0)
	})
}

// hordeEvent plays an Event card: by the book at once, and otherwise when it will tell.
func (m mind) hordeEvent(playsCards bool) (gamecore.Answer, bool) {
	if !playsCards || m.CardsThisTurn.EventBy[zombies] {
		return gamecore.Answer{}, false
	}
	for id := range m.held(zombies, eventDeck) {
		play := gamecore.Answer{Verb: playEvent, Card: id}
		rule := m.Board.Card(id).Rule
		switch {
		case m.mayPlayEvent(id) != "":
		case eventOf(rule).spot:
			if a, ok := m.digOut(play); ok {
				return a, true
			}
		case m.literal || rule != "dead-faint" || m.Board.Turn > 2:
			return play, true
		}
	}
	return gamecore.Answer{}, false
}

// digOut finds a spot for The Restless Dead, as near as is allowed to where the survivors are going.
func (m mind) digOut(a gamecore.Answer) (best gamecore.Answer, found bool) {
	const fan = 30
	goals := m.Scenario.Attractions(true)
	var least physics.Length
	for prey := range m.inPlay(survivors) {
		for degrees := 0; degrees < 360; degrees += fan {
			a.At = prey.Base.At.Toward(prey.Base.At.Add(physics.Bearing(degrees)), restlessClear+physics.Inch)
			if _, away := move.Nearest(goals, a.At); (!found || away < least) && m.Check(a) == "" {
				best = a
				least = away
				found = true
			}
		}
	}
	return best, found
}

// breakIn makes the attacks that They're Breaking In! allows.
func (m mind) breakIn() (gamecore.Answer, bool) {
	if m.CardsThisTurn.BreakIns == 0 {
		return gamecore.Answer{}, false
	}
	for z, prey := range m.grasps() {
		if a, ok := m.firstLegal(gamecore.Answer{Verb: reachIn, Model: z.ID, Target: prey.ID}); ok {
			return a, true
		}
	}
	return gamecore.Answer{}, false
}

// goadToward drags the maker of a Desperate Last Stand to where most zombies can get at it.
func (m mind) goadToward(q *gamecore.Question) gamecore.Answer {
	u := m.Unit(q.Model)
	best := answerIf(q, false)
	most := m.threats(u.Base)
	for _, id := range slices.Backward(m.byDistance(zombies, u.Base)) {
		a := q.Options[0].Answer
		a.At = m.Unit(id).Base.At.Toward(u.Base.At, 2*physics.Inch)
		if n := m.threats(u.baseAt(a.At)); n > most && physics.Within(u.Base, u.baseAt(a.At), 2*m.allowance(u)) && m.Check(a) == "" {
			best = a
			most = n
		}
	}
	return best
}
