package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// These take a zombie to the living, by a way in that is not choked with other zombies.

// chase goes for the living: round what can be walked round, and through what cannot.
func (h horde) chase(u, prey unit) (gamecore.Answer, bool) {
	if prey.Base.Level != u.Base.Level {
		return h.climbAfter(u, prey)
	}
	book := h.byTheBook()
	if h.lureOf(u) != 0 || u.Base.Level > 0 {
		return book.grope(u, prey)
	}
	scene := h.surroundings(u)
	pace := h.allowance(u)
	heading := tactics.Heading{To: u.Base.At.Toward(prey.Base.At, min(pace, physics.Gap(u.Base, prey.Base))), Open: true}
	if physics.Within(u.Base, prey.Base, pace) || !scene.Straight(u.Base, prey.Base.At.Toward(u.Base.At, prey.Base.Radius+u.Base.Radius+physics.Contact), sureGait(u)) {
		heading = steer(u, scene, h.wayIn(u, prey), pace)
	}
	switch {
	case heading.Gate != 0:
		return h.assault(u, scene, heading)
	case !heading.Open:
		return book.grope(u, prey)
	}
	a := stride(u, scene, heading)
	if heading.Last && a.At.Dist(u.Base.At) < physics.Inch {
		return gamecore.Answer{}, false
	}
	return book.shamble(u, a)
}

// assault attacks the gate that bars a heading, or moves up to it.
func (h horde) assault(u unit, scene *physics.Scene, heading tactics.Heading) (gamecore.Answer, bool) {
	h.explain("This is what stands between it and the living.")
	if h.atGate(u, h.Board.Gate(heading.Gate)) {
		return h.firstLegal(gamecore.Answer{Verb: smash, Model: u.ID, Piece: heading.Gate})
	}
	spot, room := h.berthAt(u, scene, heading.Gate, heading.To)
	if room && scene.Straight(u.Base, spot, physics.Gait{}) {
		return h.firstLegal(moveBy(u, spot))
	}
	if room && heading.To.Dist(spot) < 2*physics.Inch {
		heading.To = spot
	}
	return h.byTheBook().shamble(u, stride(u, scene, heading))
}

// batter spends an action that is left over on any barred gate at hand.
func (h horde) batter(u unit) (gamecore.Answer, bool) {
	gate := h.barredGateAt(u)
	if gate == 0 {
		return gamecore.Answer{}, false
	}
	h.explain("Each way in that is broken lets more of the horde through.")
	return h.firstLegal(gamecore.Answer{Verb: smash, Model: u.ID, Piece: gate})
}

// barredGateAt returns a gate that a zombie touches and could break, or zero.
func (g *game) barredGateAt(u unit) physics.PieceID {
	barred := g.currentWays().barred[zombies]
	for i := range g.Board.Gates {
		if gate := &g.Board.Gates[i]; barred.Has(gate.Piece) && !gate.Locked && g.atGate(u, gate) {
			return gate.Piece
		}
	}
	return 0
}

// wayIn is the flow that takes a zombie to the living.
func (h horde) wayIn(u, prey unit) *physics.Flow {
	if h.singlesOut && physics.Within(u.Base, prey.Base, 2*near) && h.hasRoom(prey, u) {
		return h.flowTo(u.Base.Radius, []physics.Point{prey.Base.At}, h.crowdTolls(u))
	}
	if physics.Within(u.Base, prey.Base, near) {
		return h.flowTo(u.Base.Radius, h.unmobbed(u), h.crowdTolls(u))
	}
	if building := h.buildingOf(prey); building != 0 && h.buildingOf(u) != building {
		return h.approach(u, building)
	}
	return h.byTheBook().hordeFlow(u, nil)
}

// unmobbed lists where the survivors are who have room for one more zombie, or all of them if none has.
func (h horde) unmobbed(u unit) []physics.Point {
	var all, open []physics.Point
	for prey := range h.inPlay(survivors) {
		if prey.Undercover || prey.Base.Level > 0 {
			continue
		}
		all = append(all, prey.Base.At)
		if h.hasRoom(prey, u) {
			open = append(open, prey.Base.At)
		}
	}
	if len(open) == 0 {
		return all
	}
	return open
}

// hasRoom reports whether a zombie would fit in contact with a survivor.
func (h horde) hasRoom(prey, u unit) bool {
	const fan = 30
	var room [16]physics.Body
	scene := h.terrain()
	scene.Bodies = room[:0]
	mobbed := false
	for i := range h.Board.Models {
		if m := &h.Board.Models[i]; physics.Within(m.Base, prey.Base, 2*u.Base.Radius) && m.TakesRoom() && m.ID != u.ID && m.ID != prey.ID {
			scene.Bodies = append(scene.Bodies, physics.Body{Base: m.Base})
			mobbed = mobbed || m.Side == u.Side
		}
	}
	for degrees := 0; degrees < 360 && mobbed; degrees += fan {
		b := u.baseAt(prey.Base.At.Toward(prey.Base.At.Add(physics.Bearing(degrees)), prey.Base.Radius+u.Base.Radius+physics.Contact/2))
		if scene.Fits(b) && scene.Reaches(b, prey.Base) != physics.Apart {
			return true
		}
	}
	return !mobbed
}

// crowdTolls prices each door and window by the work of breaking it, and by the queue at it.
func (h horde) crowdTolls(u unit) physics.Tolls {
	const blow, queue = 2 * physics.Inch, 18 * physics.Inch
	tolls := h.tollsFor(zombies, func(gate *gamecore.Gate) physics.Length {
		if h.surrounds {
			return 0
		}
		return blow * physics.Length(1+gate.Barricades)
	})
	for i := range h.Board.Gates {
		if gate := &h.Board.Gates[i]; !gate.Locked && h.Layout.Piece(gate.Piece).Kind != physics.Obstacle && h.isChoked(gate, u) {
			tolls.Crossing[gate.Piece] += queue
		}
	}
	return tolls
}

// isChoked reports whether other zombies have the places at a barred gate, or are fighting a survivor who holds an open one.
func (g *game) isChoked(gate *gamecore.Gate, u unit) bool {
	if g.currentWays().barred[zombies].Has(gate.Piece) {
		return !g.atGate(u, gate) && g.crowdAt(gate, zombies, u) > 1
	}
	return g.crowdAt(gate, survivors, u) > 0 && g.crowdAt(gate, zombies, u) > 0
}

// crowdAt counts a side's models that are up against a gate, but for one.
func (g *game) crowdAt(gate *gamecore.Gate, side gamecore.Side, but unit) (n int) {
	for m := range g.InPlay(side) {
		if m.ID != but.ID && g.isAgainst(m.Base, gate) {
			n++
		}
	}
	return n
}

func (g *game) isAgainst(b physics.Base, gate *gamecore.Gate) bool {
	const reach = physics.Inch / 2
	return g.nearGate(b, gate, reach) && b.Level == 0 && g.Layout.Table.GapTo(b, gate.Piece) <= reach
}

// approach is the way to a building from afar, which no move of the living and no barricade changes.
func (h horde) approach(u unit, building physics.PieceID) *physics.Flow {
	key := approach{building, u.Base.Radius}
	if h.approaches[key] == nil {
		if h.approaches == nil {
			h.approaches = map[approach]*physics.Flow{}
		}
		var ways []physics.Point
		for _, gate := range h.Board.Gates {
			if site := &h.gateSites[gate.Piece]; site.building == building && !h.Locked().Has(gate.Piece) {
				ways = append(ways, site.middle.Toward(physics.Polygon(h.Layout.Piece(building).Points).Centre(), physics.Inch))
			}
		}
		h.approaches[key] = h.flowTo(u.Base.Radius, ways, h.tollsFor(zombies, func(*gamecore.Gate) physics.Length { return 0 }))
	}
	return h.approaches[key]
}
