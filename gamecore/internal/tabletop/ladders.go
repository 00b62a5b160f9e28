package tabletop

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/physics"
)

// Ladder is where a 25 mm base stands at each end of one.
type Ladder struct {
	Piece     physics.PieceID
	Foot, Top physics.Base
}

// Ladders lists those that lead to a roof. It must not be changed.
func (s *State) Ladders() []Ladder {
	if s.ladders.of != s.Layout {
		s.ladders.of = s.Layout
		s.ladders.list = nil
		for _, id := range s.Layout.Ladders() {
			if l, ok := s.endsOf(id); ok {
				s.ladders.list = append(s.ladders.list, l)
			}
		}
	}
	return s.ladders.list
}

// endsOf puts the foot out of doors, if the ladder can be reached from there.
func (s *State) endsOf(ladder physics.PieceID) (Ladder, bool) {
	bare := physics.Scene{Table: s.Layout.Table}
	var spots []physics.Point
	for _, end := range s.Layout.Piece(ladder).Points {
		spots = append(append(spots, end), move.Ring(end, physics.StandardRadius+physics.Inch/10, 8)...)
	}
	// One that is set along a wall can be reached only at arm's length.
	for _, end := range s.Layout.Piece(ladder).Points {
		spots = append(spots, move.Ring(end, physics.StandardRadius+s.Layout.Piece(ladder).Thickness/2, 16)...)
	}
	for _, at := range move.Ranked(spots, func(at physics.Point) physics.PieceID { return bare.Table.In(at, physics.Building) }) {
		if foot := physics.StandardBase(at); bare.Fits(foot) {
			for _, step := range bare.Ascents(foot) {
				if step.Ladder {
					return Ladder{ladder, foot, step.To}, true
				}
			}
		}
	}
	return Ladder{}, false
}

// Rungs lists the ways up and down the ladders that the figure is at.
func (f Figure) Rungs() []physics.Step {
	if len(f.state.Layout.Ladders()) == 0 {
		return nil
	}
	crowd := f.state.Crowd(f.ID, nil)
	steps := append(crowd.Ascents(f.Base), crowd.Descents(f.Base)...)
	return slices.DeleteFunc(steps, func(s physics.Step) bool { return !s.Ladder })
}

// LaddersAway lists the ladders that the figure could walk to.
func (f Figure) LaddersAway() (forms []gamecore.Answer) {
	table := f.state.Layout.Table
	for _, id := range f.state.Layout.Ladders() {
		away := table.GapTo(f.Base, id)
		if f.Base.Level == 0 && away > physics.Contact || away > physics.Inch && table.LeadsTo(id, f.Base) {
			forms = append(forms, gamecore.Answer{Piece: id})
		}
	}
	return forms
}

// Rise is the height of a step, up or down.
func (f Figure) Rise(step physics.Step) physics.Length {
	const storey = 2 * physics.Inch
	return storey * physics.Length(max(step.To.Level-f.Base.Level, f.Base.Level-step.To.Level))
}

// Climbing shows where a step would take it.
func (f Figure) Climbing(step physics.Step) gamecore.Ghost {
	return gamecore.Ghost{Model: f.ID, Path: []physics.Point{f.Base.At, step.To.At}, Length: f.Rise(step), Facing: f.Facing, Level: step.To.Level}
}

// Climb moves it by a step.
func (f Figure) Climb(step physics.Step) {
	f.Emit(gamecore.Event{Kind: gamecore.Moved, Path: f.Climbing(step).Path, Facing: f.Facing, Level: step.To.Level})
}

// LadderToward returns the nearest ladder that leads off the figure's roof, or from the
// ground to a base's roof. It is zero if the two are on one level, or there is none.
func (f Figure) LadderToward(goal physics.Base) physics.PieceID {
	if f.Base.Level == goal.Level {
		return 0
	}
	high := goal
	if f.Base.Level > 0 {
		high = f.Base
	}
	table := f.state.Layout.Table
	ladders := slices.DeleteFunc(slices.Clone(f.state.Layout.Ladders()), func(id physics.PieceID) bool { return !table.LeadsTo(id, high) })
	if len(ladders) == 0 {
		return 0
	}
	return move.Ranked(ladders, func(id physics.PieceID) physics.Length { return table.GapTo(f.Base, id) })[0]
}

// RungToward returns the step by which the figure follows a base to another level, if it is at the ladder.
func (f Figure) RungToward(goal physics.Base) (physics.Step, bool) {
	if ladder := f.LadderToward(goal); ladder != 0 {
		for _, step := range f.Rungs() {
			if step.To.Level < f.Base.Level || f.Base.Level == 0 && f.state.Layout.Table.GapTo(f.Base, ladder) <= physics.Contact {
				return step, true
			}
		}
	}
	return physics.Step{}, false
}

// WayToLadder is the route, over the bare terrain, to where the figure can use a ladder.
func (f Figure) WayToLadder(ladder physics.PieceID) (physics.Route, bool) {
	terrain := f.state.Terrain()
	if f.Base.Level == 0 {
		return terrain.RouteToPiece(f.Base, ladder, physics.Gait{}, 0)
	}
	top, ok := terrain.FreeSpot(f.On(terrain.Table.Nearest(f.Base.At, ladder)), nil)
	if !ok {
		return physics.Route{}, false
	}
	return terrain.Route(f.Base, top, physics.Gait{}, 0)
}
