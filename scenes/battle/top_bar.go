package battle

import (
	"deadair/gamecore"
	"deadair/scenes/internal/hud"
	"deadair/scenes/internal/ui"
)

// turnLabel is the two lines that say whose turn it is, and the side whose colour they take.
type turnLabel struct {
	side       gamecore.SideInfo
	head, rest string
}

func (b turnLabel) String() string { return b.head + " · " + b.rest }

// turnLabel names the side whose phase it is, unless the game is waiting for another.
func (s *Scene) turnLabel() turnLabel {
	b := &s.animator.Board
	if s.caughtUp() && s.game().Question() != nil && s.session.Seat().Side != b.Acting {
		asked := s.sides[s.session.Seat().Side]
		return turnLabel{asked, asked.Name + " to decide", b.Phase}
	}
	return turnLabel{s.sides[b.Acting], s.sides[b.Acting].Name, b.Phase}
}

// showTopBar draws the turn at the left, the score in the middle, and the buttons at the right.
func (s *Scene) showTopBar(f *ui.Frame) {
	b := &s.animator.Board
	r := s.panels.top
	label := s.turnLabel()
	hud.Turn{
		Side: label.side, Head: label.head, Phase: b.Phase, Primer: s.dash.Primer, Acting: s.sides[b.Acting],
		Number: b.Turn, Last: s.game().Setup().Episode.End.Turns,
	}.Show(f, &r)
	if hud.ShowScore(f, s.panels.top.Centred(scoreWidth, r.H), s.scoreboard(), s.viewer) {
		s.briefing.Open = true
	}
	s.showTopButtons(f, r.CutTop(topButtonHeight))
}

const scoreWidth, topButtonHeight = 400, 30

// showTopButtons draws them from the right of r.
func (s *Scene) showTopButtons(f *ui.Frame, r ui.Rect) {
	const gap, size = 5, 13
	menu := ui.Button{Label: "Menu", Size: size, Help: "The rules, saves, settings and the list of controls (" + f.Keys.Name(ui.Cancel) + ")"}
	if f.Button(r.CutRight(58), menu) {
		s.menu = menuPause
	}
	r.CutRight(gap)
	undo := ui.Button{Label: "Undo", Size: size, Command: ui.Undo, Help: "Take back your last decision.", Refusal: string(s.session.CanUndo())}
	if f.Button(r.CutRight(98), undo) {
		s.undoDecision()
	}
	r.CutRight(gap)
	hint := ui.Button{Label: "Hint", Size: size, Command: ui.Hint, On: s.hint != hint{}, Help: "See what the computer would do in your place, and why."}
	if s.question() == nil {
		hint.Refusal = "There is nothing for you to decide now."
	}
	if f.Button(r.CutRight(66), hint) && s.question() != nil {
		s.askHint()
	}
}
