package battle

import (
	"strings"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// mainWidth is the width of the bar's right column, which holds the main button.
const mainWidth = 156

// showBar says what to do next, and holds the buttons that do it.
func (s *Scene) showBar(f *ui.Frame) {
	f.Box(s.panels.bar, paint.Panel) // opaque, to hide the bottom of each card
	f.Panel(s.panels.bar)
	r := s.panels.bar.Inset(8, 6)
	switch q := s.question(); {
	case q == nil:
		s.showWaiting(f, r)
	case q.Pick != nil && s.openOffer() == nil:
		f.Border(s.panels.bar, 2, paint.Amber)
		s.showPick(f, r, q)
	case q.TakesOrders:
		if s.viewer != s.animator.Board.Acting {
			f.Border(s.panels.bar, 2, paint.Amber) // orders out of turn are easily missed
		}
		s.showOrders(f, r, q)
	case attackAsked(q) != 0:
		f.Border(s.panels.bar, 2, paint.Amber)
		s.showAttackQuestion(f, r, q)
	default:
		f.Border(s.panels.bar, 2, paint.Amber)
		s.showPrompt(f, r, q)
	}
}

// showInstruction draws the bar's top row: who is being asked, and what.
func (s *Scene) showInstruction(f *ui.Frame, r *ui.Rect, text string) {
	row := r.CutTop(22)
	r.CutTop(4)
	side := s.sides[s.viewer]
	style := ui.Strong(12).To(ui.Middle)
	name := ui.Capitals(side.Name)
	tag := row.CutLeft(f.Width(name, style) + 18)
	f.Box(tag, render.Mix(paint.Panel, f.DisplayColour(app.SideColour(side)), 0.35))
	f.Text(tag, name, style)
	row.CutLeft(10)
	lines := f.Wrap(text, row.W, ui.Strong(12))
	if len(lines) < 2 {
		f.Text(row, text, ui.Strong(15))
		return
	}
	row = row.Inset(0, -2)
	f.Text(row.CutTop(row.H/2), lines[0], ui.Strong(12))
	f.Text(row, strings.Join(lines[1:], " "), ui.Strong(12))
}

func (s *Scene) showWaiting(f *ui.Frame, r ui.Rect) {
	board := &s.animator.Board
	headline, detail := s.turnLabel().String(), "Click or press "+f.Keys.Name(ui.Skip)+" to skip ahead."
	switch {
	case s.animator.Announcement != nil:
		detail = "Click or press " + f.Keys.Name(ui.Skip) + " to go on. " + f.Keys.Name(ui.Cancel) + " skips all that is said; the log keeps it."
	case board.Result.Over && s.caughtUp():
		headline, detail = "That's a wrap", board.Result.Reason
		if f.Button(r.CutRight(mainWidth+60).Inset(0, 14), ui.Button{Label: "Roll the credits", Main: true, Command: ui.Confirm, Size: 17}) {
			s.app.Open.Results(s.game())
		}
		r.CutLeft(mainWidth / 2)
	case s.session.Err() != nil:
		headline, detail = "The computer cannot go on", s.session.Err().Error()
	case s.caughtUp() && s.waitingForPlanner(f):
		detail = "The computer is trying out its plans."
		s.showSpinner(f, r.CutBottom(14))
		hurry := ui.Button{Label: "Play now", Command: ui.Skip, Size: 16, Help: "Stop its thinking. It follows the best plan that it has found so far."}
		if f.Button(r.CutRight(mainWidth).Inset(0, 10), hurry) {
			s.session.HurryComputer()
		}
		r.CutLeft(mainWidth)
	case s.caughtUp():
		detail = "The computer is thinking."
	}
	r = r.Centred(r.W, 54)
	f.Text(r.CutTop(32), headline, ui.Strong(20).To(ui.Middle))
	f.Text(r, detail, ui.Quiet(14).To(ui.Middle))
}

// waitingForPlanner reports whether a planner is keeping the player waiting.
func (s *Scene) waitingForPlanner(f *ui.Frame) bool {
	return s.session.Thinking() && noticeable(f, s.thinkingSince) && s.session.Seat().Level == gamecore.Planner
}

func (s *Scene) showOrders(f *ui.Frame, r ui.Rect, q *gamecore.Question) {
	top := r
	if s.pickOffered() {
		s.showPickOffer(f, &top)
		if s.question() == nil {
			return
		}
	}
	s.showInstruction(f, &top, s.instruction(f, q))
	r.CutTop(top.Y - r.Y)
	main := r.CutRight(mainWidth)
	r.CutRight(10)
	switch {
	case s.doubted != nil:
		s.showDoubt(f, r, main)
		return
	case s.armed != nil && s.armed.card != 0:
		s.showCardOptions(f, r)
	case len(s.placeable()) > 0:
		s.showPlacingHelp(f, r)
	default:
		s.showActions(f, r)
	}
	if s.question() != nil {
		s.showOptions(f, main, withoutCards(q.Options))
	}
}

func (s *Scene) instruction(f *ui.Frame, q *gamecore.Question) string {
	cancel := "Right-click"
	if s.cursor.on {
		cancel = f.Keys.Name(ui.Cancel)
	}
	pack, sending := s.packToSend()
	switch {
	case s.mouse.measuring:
		return "Ruler: click where to measure from. " + cancel + " puts it away."
	case s.doubted != nil:
		return s.doubt()
	case s.listPinned() && s.armed == nil:
		return s.list.Kind.String() + ": choose from the list. " + cancel + " cancels."
	case s.listPinned():
		return s.list.Kind.String() + ": choose from the list, or on the table. " + cancel + " cancels."
	case !q.TakesOrders && s.armed != nil && s.armed.card == 0 && s.armed.primary().NeedsSpot:
		return q.Prompt + " Click a shaded spot."
	case s.armed != nil && s.armed.needsModel:
		return s.armed.label + ": who uses it? Click one of the marked models. " + cancel + " cancels."
	case s.armed != nil && s.armed.primary().NeedsSpot:
		return s.armed.label + ": click a spot on the table. " + cancel + " cancels."
	case s.armed != nil:
		return s.armed.label + ": click one of the marked targets. " + cancel + " cancels."
	case sending:
		return s.packTable().Counted(&pack) + ": click an enemy, a door or a spot. It keeps the order. " + cancel + " cancels."
	case len(s.selected) > 1 && q.TakesOrders:
		return s.group.instruction(len(s.selected)) + " " + cancel + " cancels."
	case s.pickOffered():
		return "To act: " + s.openOffer().Ways[0].Label + ". Give an order."
	}
	return s.endingsOffered(q) + q.Prompt
}

// showPlacingHelp explains the controls while models are being set down.
func (s *Scene) showPlacingHelp(f *ui.Frame, r ui.Rect) {
	keys := f.Keys
	advice := "Drag a model to a shaded spot, or select it and click there. Drag as you click to set its facing."
	view := "The wheel zooms and a right-drag pans. "
	if s.cursor.on {
		advice = "Move the cursor to a shaded spot, and press " + keys.Name(ui.Skip) + " to put the selected model there."
		view = keys.Name(ui.ZoomIn) + " and " + keys.Name(ui.ZoomOut) + " zoom, and " + panKeys(keys) + " pan. "
	}
	r = r.Centred(r.W, 42)
	f.Text(r.CutTop(22), advice, ui.Plain(13))
	f.Text(r, view+keys.Name(ui.Overview)+" shows the whole table, and "+keys.Name(ui.Next)+" selects the next model.", ui.Quiet(12))
}
