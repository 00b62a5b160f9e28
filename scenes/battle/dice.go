package battle

import (
	"slices"
	"time"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/scenes/battle/internal/tray"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// showDice shows the prompt that is open, or else the latest rolls, until a little after the last.
func (s *Scene) showDice(f *ui.Frame) {
	if !s.caughtUp() {
		s.prompts.diceUntil = f.Now + 4*time.Second
	}
	if (s.openOffer() == nil || s.pickOffered()) && !f.Until(s.prompts.diceUntil) {
		s.animator.Rolls = nil
	}
	s.noteHurry(f)
	if o := s.openOffer(); o != nil && !s.pickOffered() {
		s.showOffer(f, o)
		return
	}
	var concerned []gamecore.ModelID
	for _, roll := range s.animator.Rolls {
		concerned = append(concerned, roll.By, roll.Against)
	}
	table := &tray.Table{}
	if len(concerned) > 0 {
		table = s.trayTable(concerned)
	}
	s.prompts.tray.ShowRolls(f, table)
}

// trayTable tells the tray what not to cover: the goal's marks, the models concerned and those selected.
func (s *Scene) trayTable(concerned []gamecore.ModelID) *tray.Table {
	board := &s.animator.Board
	t := &tray.Table{Dice: gameui.Dice{Board: board, Viewer: s.viewer}, Rolls: s.animator.Rolls, Room: s.panels.viewport}
	around := func(at physics.Point, radius physics.Length) ui.Rect {
		centre := s.camera.ToScreen(at)
		side := 2 * s.camera.Units(radius)
		return ui.Rect{X: centre.X, Y: centre.Y}.Centred(side, side)
	}
	for i := range board.Models {
		switch m := &board.Models[i]; {
		case !m.OnTable():
		case slices.Contains(concerned, m.ID), m.ID == s.single():
			t.Vital = append(t.Vital, around(m.Base.At, m.Base.Radius+physics.Inch/2))
		default:
			t.Busy = append(t.Busy, around(m.Base.At, m.Base.Radius))
		}
	}
	if id := s.single(); id != 0 && s.session.Ahead() {
		t.Busy = append(t.Busy, around(board.Model(id).Base.At, 6*physics.Inch)) // where the next click is likely to land
	}
	if s.question() != nil {
		for _, move := range s.prompts.topic.moves {
			t.Vital = append(t.Vital, render.Span(s.camera.ToScreen(move.Path[0]), s.camera.ToScreen(move.End())))
		}
	}
	for _, mark := range s.goal().Marks {
		t.Vital = append(t.Vital, around(mark.At, physics.Inch))
	}
	t.Vital = append(t.Vital, s.prompts.markTags...)
	return t
}
