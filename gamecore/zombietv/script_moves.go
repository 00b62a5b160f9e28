package zombietv

import (
	"deadair/gamecore"
	"deadair/physics"
)

// reposition makes the move that best trades progress against danger, if any is
// better than standing still.
func (m mind) reposition(u unit) (gamecore.Answer, bool) {
	e, busy := m.errandOf(u)
	if m.actionsLeft(u) == 0 || m.mayMove(u) != "" || busy && e.arrived && e.urgent || !busy && m.indoors(u) && !m.digsIn {
		return gamecore.Answer{}, false
	}
	busy = busy && !e.arrived
	scene := m.surroundings(u)
	stride := m.allowance(u) - physics.Contact
	if busy && e.urgent && e.at.Dist(u.Base.At) <= stride+u.Base.Radius {
		if a, ok := m.firstLegal(e.finish); ok {
			return a, true
		}
	}
	var flow *physics.Flow
	if busy {
		flow = m.flowTo(u.Base.Radius, []physics.Point{e.at}, m.tollsFor(survivors, func(*gamecore.Gate) physics.Length { return near }))
	}
	cost := m.spotCost(u, e, flow)

	// Each candidate is a straight walk, so the rules need search for none but the one chosen.
	const fan = 30
	best := u.Base.At
	least := cost(u.Base.At) - physics.Inch/2
	consider := func(at physics.Point, bias physics.Length) {
		if c := cost(at) + bias; c < least && scene.Fits(u.baseAt(at)) && (busy || !m.indoors(u) || m.Layout.Table.In(at, physics.Building) != 0) {
			best = at
			least = c
		}
	}
	if busy {
		h := m.steer(u, scene, flow, stride)
		if h.gate != 0 {
			if a, ok := m.firstLegal(gamecore.Answer{Verb: unbar, Model: u.ID, Piece: h.gate}); ok {
				return a, true
			}
		}
		if !h.ok || h.last {
			return m.firstLegal(e.finish)
		}
		if spot, ok := scene.FreeSpot(u.baseAt(h.to), nil); ok {
			consider(spot, -physics.Inch/2)
		}
	}
	if m.danger(u, best) > 0 || busy && m.flank != 0 {
		for degrees := 0; degrees < 360; degrees += fan {
			for _, d := range [...]physics.Length{stride, stride / 2} {
				at := u.Base.At.Toward(u.Base.At.Add(physics.Bearing(degrees)), d)
				if scene.Straight(u.Base, at, sureGait(u)) {
					consider(at, 0)
				} else if scene.Straight(u.Base, at, physics.Gait{}) {
					consider(at, d/2)
				}
			}
		}
	}
	if best == u.Base.At {
		return gamecore.Answer{}, false
	}
	return m.firstLegal(moveTo(u, best))
}

// spotCost prices the end of a move in inches: the way still to go, the danger,
// and straying from friends.
func (m mind) spotCost(u unit, e errand, flow *physics.Flow) func(physics.Point) physics.Length {
	caution := 2 * physics.Inch / physics.Length(u.Hits+1) * physics.Length(100-m.nerve) / 250
	// Waiting only makes things worse while the dead keep coming.
	if flow != nil && m.Scenario.MoreCanArrive() {
		caution = 4 * caution / physics.Length(m.Board.Turn+3)
	}
	// On the way somewhere, with a second move to come, where this one ends is less of a worry.
	if flow != nil && m.actionsLeft(u) > 1 && !u.Has(slow) {
		caution /= 4
	}
	size := m.Layout.Table.Size()
	return func(at physics.Point) physics.Length {
		c := caution * physics.Length(m.danger(u, at))
		if m.tether && m.actionsLeft(u) == 1 {
			c += m.straying(u, at) / 2
		}
		if flow == nil {
			// With nowhere to go, keep out of corners.
			return c + at.Dist(physics.Point{X: size.X / 2, Y: size.Y / 2})/8
		}
		if ahead, far := e.at.Sub(u.Base.At), e.at.Dist(u.Base.At); far > 2*near {
			step := at.Sub(u.Base.At)
			aside := (int64(ahead.X)*int64(step.Y) - int64(ahead.Y)*int64(step.X)) / int64(far)
			c -= physics.Length(aside) * physics.Length(m.flank) * 3 / 4
		}
		if way, ok := flow.Cost(at); ok {
			return c + way
		}
		return c + 2*at.Dist(e.at)
	}
}

// straying sums how far a spot is beyond helping distance of each friend who has no move to come.
func (m mind) straying(u unit, at physics.Point) (sum physics.Length) {
	for v := range m.inPlay(survivors) {
		if v.able() && v.ID != u.ID && !v.Tokens.Has(gamecore.Ready) {
			sum += max(v.Base.At.Dist(at)-near, 0)
		}
	}
	return sum
}

// danger grows faster than the number of zombies that could reach a spot, since
// each one in contact strengthens the rest. Those a second move away count for half.
func (m mind) danger(u unit, at physics.Point) int {
	halves := 0
	b := u.baseAt(at)
	for i := range m.Board.Models {
		z := &m.Board.Models[i]
		if z.Side != zombies || !z.InPlay() || z.Tokens.Has(statuses) || !physics.Within(z.Base, b, near+physics.Inch) {
			continue
		}
		if physics.Within(z.Base, b, m.allowance(m.Unit(z.ID))) {
			halves += 2
		} else {
			halves++
		}
	}
	const worst = 12 // no more can crowd round one base
	halves = min(halves, worst)
	if m.underFuse(b) {
		halves += worst
	}
	return halves * (halves + 6) / 8
}
