package zombietv

import (
	"iter"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
)

// ways is what the doors, windows and barricades allow at the moment.
type ways struct {
	open   physics.PieceSet
	barred [2]physics.PieceSet
}

func (g *game) currentWays() *ways {
	if g.ways != nil {
		return g.ways
	}
	g.ways = &ways{}
	for _, gate := range g.Board.Gates {
		piece := g.Layout.Piece(gate.Piece)
		sealed := gate.Locked || gate.Bolted || gate.Barricades > 0
		gaping := gate.Open || gate.Broken
		if sealed {
			g.ways.barred[survivors].Add(gate.Piece)
		}
		if sealed || !gaping && piece.Kind != physics.Obstacle {
			g.ways.barred[zombies].Add(gate.Piece)
		}
		if !sealed && gaping && piece.Kind == physics.Door {
			g.ways.open.Add(gate.Piece)
		}
	}
	return g.ways
}

// terrain is the table with no models on it. What stops a zombie also keeps two
// models from touching.
func (g *game) terrain() physics.Scene {
	w := g.currentWays()
	return physics.Scene{Table: g.Layout.Table, Open: w.open, Barred: w.barred[zombies]}
}

// breached is the bare table with everything broken that can be.
func (g *game) breached() physics.Scene {
	return physics.Scene{Table: g.Layout.Table, Barred: g.Locked()}
}

// scene is the table as it is for a model that moves or looks, perhaps at another.
func (g *game) scene(u unit, other gamecore.ModelID) *physics.Scene {
	s := g.sceneWith(u, other, everywhere)
	s.Bodies = slices.Clone(s.Bodies)
	return &s
}

// surroundings is the scene of one move. It leaves out the friends that the move
// cannot reach, so that a zombie's go costs little more in a larger horde. It
// must not be changed.
func (g *game) surroundings(u unit) *physics.Scene {
	if g.viewer != u.ID {
		reach := g.allowance(u) + physics.Inch
		if u.Has(daringLeap) {
			reach += longestRoll
		}
		s := g.sceneWith(u, 0, reach)
		s.Bodies = slices.Clone(s.Bodies)
		g.viewer, g.view = u.ID, &s
	}
	return g.view
}

const everywhere = 1000 * physics.Inch

// sceneWith holds a model's enemies, and its friends within reach. Its bodies
// last only until the next call.
func (g *game) sceneWith(u unit, without gamecore.ModelID, reach physics.Length) physics.Scene {
	s := g.terrain()
	if !u.Undead {
		s.Barred = g.ways.barred[survivors]
	}
	s.Bodies = g.bodies[:0]
	for i := range g.Board.Models {
		m := &g.Board.Models[i]
		if m.TakesRoom() && m.ID != u.ID && m.ID != without && (m.Side != u.Side || reach == everywhere || physics.Within(u.Base, m.Base, reach)) {
			s.Bodies = append(s.Bodies, physics.Body{Base: m.Base, Solid: m.Side != u.Side && m.InPlay(), Screens: m.Posture == gamecore.Standing})
		}
	}
	g.bodies = s.Bodies
	return s
}

func (g *game) sight(u, target unit) physics.Sight {
	if g.look.from != u.ID || g.look.to != target.ID {
		s := g.sceneWith(u, target.ID, everywhere)
		g.look = look{u.ID, target.ID, s.Sight(u.Base, target.Base)}
	}
	return g.look.sight
}

// touch says whether two bases are in contact, directly or over an obstacle.
func (g *game) touch(a, b physics.Base) physics.Touch {
	if !physics.Within(a, b, 2*physics.Inch) {
		return physics.Apart
	}
	s := g.terrain()
	return s.Reaches(a, b)
}

func (g *game) touching(a, b unit) bool { return g.touch(a.Base, b.Base) != physics.Apart }

// foes lists the enemies in base contact with a model.
func (g *game) foes(u unit) []gamecore.ModelID { return slices.Collect(g.inContact(u)) }

func (g *game) inContact(u unit) iter.Seq[gamecore.ModelID] {
	return func(yield func(gamecore.ModelID) bool) {
		side := opponent(u.Side)
		for i := range g.Span(side) {
			if m := &g.Board.Models[i]; m.Side == side && m.InPlay() && g.touch(u.Base, m.Base) != physics.Apart && !yield(m.ID) {
				return
			}
		}
	}
}

func (g *game) inMelee(u unit) bool {
	for range g.inContact(u) {
		return true
	}
	return false
}

// baseAt returns the model's base as if it stood elsewhere.
func (u unit) baseAt(at physics.Point) physics.Base {
	b := u.Base
	b.At = at
	return b
}
