package zombietv

import (
	"strconv"

	"deadair/gamecore"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// What a thinking zombie player adds to the solo rules: the methods of [cunning].

// burst sets off a Bloater that would catch more than its claws could.
func (m mind) burst(u unit) (gamecore.Answer, bool) {
	if !u.Has(unstableInnards) || len(m.splashed(u)) == 0 {
		return gamecore.Answer{}, false
	}
	return m.firstLegal(gamecore.Answer{Verb: explode, Model: u.ID})
}

// cutOff heads for where a running survivor will be, and not where it is.
func (m mind) cutOff(u, prey unit, scene *physics.Scene) (gamecore.Answer, bool) {
	if m.headlong || m.isQuarry(u) || len(m.Episode.Exits)+len(m.Episode.Objectives) == 0 {
		return gamecore.Answer{}, false
	}
	goals := m.itinerary(prey)
	if len(goals) == 0 {
		return gamecore.Answer{}, false
	}
	if m.waylay != nil {
		return m.makeFor(u, scene, m.waylay(goals))
	}
	pace := m.allowance(u)
	if u.Has(fast) {
		pace *= 2
	}
	at := prey.Base.At
	slack := 1
	if m.pounces {
		slack = 0
	}
	for turns, goal := 1, 0; ; turns++ {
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

// climbAfter goes round by a ladder to a survivor on another level.
func (m mind) climbAfter(u, prey unit) (gamecore.Answer, bool) {
	leg := tactics.NewWay(&m.State, prey.Base, u.Base.Radius, m.Tolls(u.ID)).From(u.Base)
	if leg.Ladder == 0 {
		return gamecore.Answer{}, false
	}
	for i, s := range m.steps(u) {
		if s.Ladder && m.Layout.Table.GapTo(u.Base, leg.Ladder) <= physics.Inch {
			return m.firstLegal(gamecore.Answer{Verb: climb, Variant: strconv.Itoa(i), Model: u.ID})
		}
	}
	if leg.Flow == nil {
		return m.firstLegal(moveTo(u, leg.End))
	}
	scene := m.surroundings(u)
	if h := steer(u, scene, leg.Flow, m.allowance(u)); h.Open && !h.Last && h.Gate == 0 {
		return m.firstLegal(stride(u, scene, h))
	}
	return m.firstLegal(gamecore.Answer{Verb: gamecore.Move, Model: u.ID, Piece: leg.Ladder})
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

// itinerary lists where a survivor still has to go, as the shared player would have it.
func (g *game) itinerary(u unit) []physics.Point {
	if g.livingMind == nil {
		g.livingMind = g.Mind(survivors, gamecore.Brief{})
	}
	return g.livingMind.Itinerary(u.ID)
}

func nextStop(stops []physics.Point) physics.Point { return stops[0] }

func lastStop(stops []physics.Point) physics.Point { return stops[len(stops)-1] }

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
	if u := m.Unit(q.Model); !u.Undead || q.Roll == nil || q.Roll.Need < tough {
		return answerIf(q, true)
	}
	return prefer(q, func(o *gamecore.Option) bool { return o.Verb == knockOut })
}

// approach sends a zombie that is still far off toward the building that its prey
// is in, by a way that no move of the living and no barricade changes.
func (m mind) approach(u, prey unit) *physics.Flow {
	if physics.Within(u.Base, prey.Base, 3*near/2) {
		return nil
	}
	building := m.buildingOf(prey)
	if building == 0 {
		return nil
	}
	key := approach{building, u.Base.Radius}
	if m.approaches[key] == nil {
		if m.approaches == nil {
			m.approaches = map[approach]*physics.Flow{}
		}
		var ways []physics.Point
		for _, gate := range m.Board.Gates {
			if site := &m.gateSites[gate.Piece]; site.building == building && !m.Locked().Has(gate.Piece) {
				ways = append(ways, site.middle.Toward(physics.Polygon(m.Layout.Piece(building).Points).Centre(), physics.Inch))
			}
		}
		m.approaches[key] = m.flowTo(u.Base.Radius, ways, m.tollsFor(zombies, func(*gamecore.Gate) physics.Length { return 0 }))
	}
	return m.approaches[key]
}

func (m mind) hides(u unit) bool { return m.lieLow && m.isQuarry(u) && !u.Has(hunger) }

// preyRank follows a plan to single one survivor out, unless another is within a move.
func (m mind) preyRank(u, prey unit) physics.Length {
	gap := physics.Gap(u.Base, prey.Base)
	if m.appeal != nil && gap > m.allowance(u) {
		return gap + 100*physics.Inch - near*physics.Length(m.appeal(m.game, prey))
	}
	return gap
}
