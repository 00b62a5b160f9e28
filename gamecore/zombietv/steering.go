package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// The scripts find their way by flows over the table's roadmap, so that a whole
// horde shares one search and the rules have only short moves to judge.

// scent is the horde's way to the living, for one size of base.
type scent struct {
	roadmap *physics.Roadmap
	flow    *physics.Flow
}

// flowTo returns the flow to some spots.
func (g *game) flowTo(radius physics.Length, spots []physics.Point, tolls physics.Tolls) *physics.Flow {
	return g.Flows.To(g.Layout.Table.Roadmap(radius), spots, tolls)
}

// tollsFor prices the terrain for the living or the dead. breach is what it
// costs to get through a gate that is barred to them.
func (g *game) tollsFor(side gamecore.Side, breach func(*gamecore.Gate) physics.Length) physics.Tolls {
	const hurdle, mire = 2 * physics.Inch, 70
	t := physics.Tolls{Crossing: make([]physics.Length, len(g.Layout.Pieces)+1)}
	if side == survivors {
		t.Rough = mire
	}
	for i := range g.Layout.Pieces {
		if g.Layout.Pieces[i].Kind != physics.Door {
			t.Crossing[i+1] = hurdle
		}
	}
	ways := g.currentWays()
	for i := range g.Board.Gates {
		if gate := &g.Board.Gates[i]; gate.Locked {
			t.Crossing[gate.Piece] = -1
		} else if ways.barred[side].Has(gate.Piece) {
			t.Crossing[gate.Piece] += breach(gate)
		}
	}
	return t
}

// steer finds how far along a flow one move of a given length takes a model.
func steer(u unit, scene *physics.Scene, flow *physics.Flow, stride physics.Length) tactics.Heading {
	return tactics.Steer(scene, u.Base, flow, sureGait(u), stride)
}

// berths lists the spots from which a model touches a gate on its own side of it.
func (g *game) berths(u unit, piece physics.PieceID, from physics.Point) [3]physics.Point {
	line := g.Layout.Piece(piece)
	a, b := line.Points[0], line.Points[len(line.Points)-1]
	along := b.Sub(a)
	aside := physics.Point{X: along.Y, Y: -along.X}
	if toward := from.Sub(a); int64(aside.X)*int64(toward.X)+int64(aside.Y)*int64(toward.Y) < 0 {
		aside = physics.Point{X: -aside.X, Y: -aside.Y}
	}
	var spots [3]physics.Point
	half, pitch := a.Dist(b)/2, u.Base.Radius+physics.Contact
	for i, d := range [...]physics.Length{half - pitch, half + pitch, half} {
		on := a.Toward(b, d)
		spots[i] = on.Toward(on.Add(aside), u.Base.Radius+line.Thickness/2+physics.Contact/2)
	}
	return spots
}

// berthAt returns a free one of them.
func (g *game) berthAt(u unit, scene *physics.Scene, piece physics.PieceID, from physics.Point) (physics.Point, bool) {
	for _, spot := range g.berths(u, piece, from) {
		if b := u.baseAt(spot); scene.Fits(b) && scene.Table.GapTo(b, piece) <= physics.Contact {
			return spot, true
		}
	}
	return physics.Point{}, false
}

// stride returns the move that follows a heading as far as the way is open, to a
// free spot. It gives every turn, which spares the rules a search.
func stride(u unit, scene *physics.Scene, h tactics.Heading) gamecore.Answer {
	from := u.Base.At
	for i, turn := range h.Via {
		if turn == h.To || !scene.Straight(u.baseAt(from), turn, physics.Gait{}) {
			h.Via, h.To = h.Via[:i], turn
			break
		}
		from = turn
	}
	back := h.To.Toward(from, physics.Inch).Sub(h.To)
	aside := physics.Point{X: back.Y, Y: -back.X}
	for end, left := h.To, h.To.Dist(from); left > physics.Inch/4; end, left = end.Add(back), left-physics.Inch {
		for _, spot := range [...]physics.Point{end, end.Add(aside), end.Sub(aside)} {
			if scene.Fits(u.baseAt(spot)) && scene.Straight(u.baseAt(from), spot, physics.Gait{}) {
				return moveBy(u, append(slices.Clip(h.Via), spot)...)
			}
		}
	}
	if len(h.Via) > 0 {
		return moveBy(u, h.Via...)
	}
	if !scene.Fits(u.baseAt(h.To)) {
		return moveBy(u, u.Base.At) // it is hemmed in
	}
	return moveTo(u, h.To)
}

func moveBy(u unit, via ...physics.Point) gamecore.Answer {
	return gamecore.Answer{Verb: gamecore.Move, Model: u.ID, At: via[len(via)-1], Via: via}
}

func moveTo(u unit, at physics.Point) gamecore.Answer {
	return gamecore.Answer{Verb: gamecore.Move, Model: u.ID, At: at}
}

// wendTo searches for a way to a spot that one move can cover. A search with a
// limit is far cheaper than the rules' own, which must find any way that there is.
func wendTo(u unit, scene *physics.Scene, to physics.Point, stride physics.Length) (gamecore.Answer, bool) {
	route, ok := scene.Route(u.Base, to, physics.Gait{}, stride)
	if !ok || len(route.Points) < 2 {
		return gamecore.Answer{}, false
	}
	return moveBy(u, route.Points[1:]...), true
}
