package battle

import (
	"deadair/scenes/internal/hud"
	"deadair/scenes/internal/ui"
)

// showTopBar draws the turn at the left, the score in the middle, and the buttons at the right.
func (s *Scene) showTopBar(f *ui.Frame) {
	b := s.shown.Board()
	r := s.panels.Top
	label := s.shown.WhoseTurn()
	hud.Turn{
		Side: label.Side, Head: label.Head, Phase: b.Phase, Primer: s.shown.HUD.Primer, Acting: s.shown.Sides[b.Acting],
		Number: b.Turn, Last: s.shown.Game().Setup().Episode.End.Turns,
	}.Show(f, &r)
	if hud.ShowScore(f, s.panels.Top.Centred(scoreWidth, r.H), s.shown.Scoreboard(), s.shown.Viewer) {
		s.columns.Briefing.Open = true
	}
	s.showTopButtons(f, r.CutTop(topButtonHeight))
}

const scoreWidth, topButtonHeight = 400, 30

// showTopButtons draws them from the right of r.
func (s *Scene) showTopButtons(f *ui.Frame, r ui.Rect) {
	const gap, size = 5, 13
	menu := ui.Button{Label: "Menu", Size: size, Help: "The rules, saves, settings and the list of controls (" + f.Keys.Name(ui.Cancel) + ")"}
	if f.Button(r.CutRight(58), menu) {
		s.menu.Open()
	}
	r.CutRight(gap)
	undo := ui.Button{Label: "Undo", Size: size, Command: ui.Undo, Help: "Take back your last decision.", Refusal: string(s.shown.Session.CanUndo())}
	if f.Button(r.CutRight(98), undo) {
		s.player.Undo()
	}
	r.CutRight(gap)
	hint := ui.Button{Label: "Hint", Size: size, Command: ui.Hint, On: s.hint.IsOpen(), Help: "See what the computer would do in your place, and why."}
	if s.shown.Question() == nil {
		hint.Refusal = "There is nothing for you to decide now."
	}
	if f.Button(r.CutRight(66), hint) && s.shown.Question() != nil {
		s.hint.Ask()
	}
}
