package scenario

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

func (s *Scenario) setNight(dark bool) {
	switch {
	case dark == s.game.Board.Night:
	case dark:
		s.game.Emit(gamecore.Event{Kind: gamecore.NightFell, Rule: storyRule, Text: "It goes dark."})
	default:
		s.game.Emit(gamecore.Event{Kind: gamecore.DayBroke, Rule: storyRule, Text: "It is light again."})
	}
}

// pieceName is what the log calls a piece, after "the".
func (s *Scenario) pieceName(id physics.PieceID) string {
	piece := s.game.FirstLayout.Piece(id)
	if piece.Kind == physics.Door || piece.Kind == physics.Window {
		return s.game.FirstLayout.PieceName(id)
	}
	return Noun(cmp.Or(piece.Name, maps.ID(piece.Style).InWords()))
}

func (s *Scenario) setGate(gate gamecore.Gate, text string) {
	s.game.Emit(gamecore.Event{Kind: gamecore.GateChanged, Gate: &gate, Name: s.pieceName(gate.Piece), Rule: storyRule, Text: text})
}

func (s *Scenario) unlock(id maps.ID) {
	piece := s.game.Layout.Find(id)
	if s.game.Locked().Has(piece) {
		s.setGate(gamecore.Gate{Piece: piece, Open: !s.style.ShutDoors && s.game.Layout.Piece(piece).Kind == physics.Door}, "The lock on the {name} opens.")
	}
}

// lock pushes aside whoever stands in the way.
func (s *Scenario) lock(id maps.ID) {
	piece := s.game.Layout.Find(id)
	if s.game.Locked().Has(piece) {
		return
	}
	s.setGate(gamecore.Gate{Piece: piece, Locked: true}, "The lock on the {name} shuts.")
	for i := range s.game.Board.Models {
		m := &s.game.Board.Models[i]
		if !m.OnTable() || s.game.Layout.Table.GapTo(m.Base, piece) > 0 || s.game.Terrain().Fits(m.Base) {
			continue
		}
		if at, ok := s.game.Crowd(m.ID, nil).FreeSpot(m.Base, nil); ok {
			s.game.Emit(gamecore.Event{Kind: gamecore.Pushed, Model: m.ID, Path: []physics.Point{m.Base.At, at}, Facing: m.Facing, Level: m.Base.Level})
		}
	}
}

// clear leaves the opening of a door or a window.
func (s *Scenario) clear(id maps.ID) {
	pieces := s.game.Layout.Sections(id)
	switch kind := s.game.Layout.Piece(pieces[0]).Kind; {
	case kind == physics.Door || kind == physics.Window:
		s.setGate(gamecore.Gate{Piece: pieces[0], Broken: true}, "Nothing is left of the {name}.")
	case !slices.Contains(s.game.Board.Cleared, pieces[0]):
		if kind != physics.Decor || s.game.Layout.Piece(pieces[0]).Name != "" { // mere paint goes unremarked
			s.game.Emit(gamecore.Event{Kind: gamecore.Noted, Name: s.pieceName(pieces[0]), Rule: storyRule, Text: "Nothing is left of the {name}."})
		}
		s.game.Clear(pieces)
	}
}
