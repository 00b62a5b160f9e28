package tabletop

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/physics"
)

// terrain is the table with its gates as they stand. It never changes, so copies of a game share it.
type terrain struct {
	scene  physics.Scene
	locked physics.PieceSet
}

func (s *State) currentTerrain() *terrain {
	if s.terrain != nil {
		return s.terrain
	}
	t := &terrain{scene: physics.Scene{Table: s.Layout.Table}}
	for _, gate := range s.Board.Gates {
		if gate.Locked {
			t.locked.Add(gate.Piece)
		}
		if gate.Locked || gate.Bolted || gate.Barricades > 0 {
			t.scene.Barred.Add(gate.Piece)
		} else if (gate.Open || gate.Broken) && s.Layout.Piece(gate.Piece).Kind == physics.Door {
			t.scene.Open.Add(gate.Piece)
		}
	}
	s.terrain = t
	return t
}

// Terrain returns the table with its gates as they stand, and no models. It must not be changed.
func (s *State) Terrain() *physics.Scene { return &s.currentTerrain().scene }

// Locked returns the doors and windows that nobody can open or break. It must not be changed.
func (s *State) Locked() physics.PieceSet { return s.currentTerrain().locked }

// Centre returns the middle of the table.
func (s *Setting) Centre() physics.Point { return s.FirstLayout.Table.Area().Middle() }

// Inside returns the nearest spot at which a 25 mm base is wholly on the table.
func (s *Setting) Inside(at physics.Point) physics.Point {
	return s.FirstLayout.Table.Inside(physics.StandardBase(at))
}

// NearestEdge returns the closest spot at which a 25 mm base touches the table's edge.
func (s *Setting) NearestEdge(at physics.Point) physics.Point {
	return s.FirstLayout.Table.Against(s.FirstLayout.Table.NearestEdge(at), physics.StandardBase(at))
}

// OpenDoors puts the doors and windows on the board, with every door open that is not locked.
func (s *State) OpenDoors() {
	for i, piece := range s.Layout.Pieces {
		if piece.Kind == physics.Door || piece.Kind == physics.Window {
			gate := gamecore.Gate{Piece: physics.PieceID(i + 1), Locked: piece.Locked, Open: piece.Kind == physics.Door && !piece.Locked}
			s.Emit(gamecore.Event{Kind: gamecore.GateChanged, Gate: &gate})
		}
	}
}

// Crowd returns the terrain with every model that takes room but one. margin, unless it is
// nil, says how far a new base must keep from each.
func (s *State) Crowd(but gamecore.ModelID, margin func(*gamecore.Model) physics.Length) *physics.Scene {
	scene := *s.Terrain()
	scene.Bodies = make([]physics.Body, 0, len(s.Board.Models))
	for i := range s.Board.Models {
		if m := &s.Board.Models[i]; m.TakesRoom() && m.ID != but {
			body := physics.Body{Base: m.Base}
			if margin != nil && m.InPlay() {
				body.Radius += margin(m)
			}
			scene.Bodies = append(scene.Bodies, body)
		}
	}
	return &scene
}

// Obstruction is how one model stands in the way of another's move. No move ends on any model.
type Obstruction struct {
	// Solid is set if it must be walked round.
	Solid bool
	// Margin is how far a solid model must be kept from, or as far as it is now. If it is
	// negative, the mover may brush that far into its base in passing.
	Margin physics.Length
}

// Brushing is a model that is walked round, but not by much: bases would wedge each other in a doorway.
var Brushing = Obstruction{Solid: true, Margin: -move.Least}

// Surroundings returns the terrain with the models whose bases are within some distance of the figure's.
func (f Figure) Surroundings(within physics.Length, how func(*gamecore.Model) Obstruction) *physics.Scene {
	bodies := make([]physics.Body, 0, 128) // on the stack, for all but a huge crowd
	for i := range f.state.Board.Models {
		m := &f.state.Board.Models[i]
		if !physics.Within(f.Base, m.Base, within) || m.ID == f.ID || !m.TakesRoom() {
			continue
		}
		var o Obstruction
		if m.InPlay() {
			o = how(m)
		}
		body := physics.Body{Base: m.Base, Solid: o.Solid}
		if o.Margin < 0 {
			bodies = append(bodies, physics.Body{Base: m.Base})
			body.Radius += o.Margin
		} else if o.Margin > 0 {
			body.Radius += max(min(o.Margin, physics.Gap(f.Base, m.Base)-physics.Contact), 0)
		}
		bodies = append(bodies, body)
	}
	scene := *f.state.Terrain()
	scene.Bodies = append(scene.Bodies, bodies...)
	return &scene
}

// Touching reports whether two bases are in contact, directly or over an obstacle.
func (s *State) Touching(a, b physics.Base) bool { return s.Terrain().Reaches(a, b) != physics.Apart }

// TollsAt prices the terrain as it stands. They must not be changed.
func (s *State) TollsAt(prices move.Prices) physics.Tolls {
	if s.tolls.Crossing == nil || s.prices != prices {
		s.prices = prices
		s.tolls = prices.Tolls(s.Terrain())
	}
	return s.tolls
}

// Ahead returns the spot to make for on the way to a goal: the goal itself if
// nothing is in the way, or else one that is some distance along.
func (s *State) Ahead(from physics.Base, goal physics.Point, distance physics.Length, prices move.Prices) physics.Point {
	terrain := s.Terrain()
	if terrain.Straight(from, goal, physics.Gait{}) {
		return goal
	}
	trail := s.Flows.To(terrain.Table.Roadmap(physics.StandardRadius), []physics.Point{goal}, s.TollsAt(prices)).Trail(nil, from.At, distance)
	if len(trail) == 0 {
		return goal
	}
	end := trail[len(trail)-1].At
	if from.At.Dist(goal) < distance && terrain.Straight(physics.StandardBase(end), goal, physics.Gait{}) {
		return goal
	}
	return end
}
