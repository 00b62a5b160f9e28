package battle

import (
	"fmt"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// mainWidth is the width of the bar's right column, which holds the main button.
const mainWidth = 196

// showBar says what to do next, and holds the buttons that do it.
func (s *Scene) showBar(f *ui.Frame) {
	f.Box(s.panels.bar, paint.Panel) // opaque, to hide the bottom of each card
	f.Panel(s.panels.bar)
	r := s.panels.bar.Inset(10, 8)
	switch q := s.question(); {
	case q == nil:
		s.showWaiting(f, r)
	case q.Pick != nil:
		f.Border(s.panels.bar, 2, paint.Amber)
		s.showPick(f, r, q)
	case q.TakesOrders:
		if s.viewer != s.animator.Board.Acting {
			f.Border(s.panels.bar, 2, paint.Amber) // orders out of turn are easily missed
		}
		s.showOrders(f, r, q)
	default:
		f.Border(s.panels.bar, 2, paint.Amber)
		s.showPrompt(f, r, q)
	}
}

// showInstruction draws the bar's top row: who is being asked, and what.
func (s *Scene) showInstruction(f *ui.Frame, r *ui.Rect, text string) {
	row := r.CutTop(22)
	r.CutTop(6)
	side := s.sides[s.viewer]
	style := ui.Strong(12).To(ui.Middle)
	name := ui.Capitals(side.Name)
	tag := row.CutLeft(f.Width(name, style) + 18)
	f.Box(tag, render.Mix(paint.Panel, f.DisplayColour(app.SideColour(side)), 0.35))
	f.Text(tag, name, style)
	row.CutLeft(10)
	f.Text(row, text, ui.Strong(15))
}

func (s *Scene) showWaiting(f *ui.Frame, r ui.Rect) {
	board := &s.animator.Board
	headline, detail := s.turnLabel().String(), "Click or press "+f.Keys.Name(ui.Skip)+" to skip ahead."
	switch {
	case s.animator.Announcement != nil:
		detail = "Click or press " + f.Keys.Name(ui.Skip) + " to go on. " + f.Keys.Name(ui.Cancel) + " skips all that is said; the log keeps it."
	case board.Result.Over && s.caughtUp():
		headline, detail = "That's a wrap", board.Result.Reason
		if f.Button(r.CutRight(mainWidth+30).Inset(0, 20), ui.Button{Label: "Roll the credits", Main: true, Command: ui.Confirm, Size: 17}) {
			s.app.Open.Results(s.game())
		}
		r.CutLeft(mainWidth + 30)
	case s.session.Err() != nil:
		headline, detail = "The computer cannot go on", s.session.Err().Error()
	case s.caughtUp() && s.waitingForPlanner(f):
		detail = "The computer is trying out its plans."
		s.showSpinner(f, r.CutBottom(14))
		hurry := ui.Button{Label: "Play now", Command: ui.Skip, Size: 16, Help: "Stop its thinking. It follows the best plan that it has found so far."}
		if f.Button(r.CutRight(mainWidth).Inset(0, 20), hurry) {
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
	main := r.CutRight(mainWidth)
	r.CutRight(14)
	s.showInstruction(f, &r, s.instruction(f, q))
	switch {
	case s.armed != nil && s.armed.card != 0:
		s.showCardOptions(f, r)
	case len(s.actions) <= 1:
		s.showHelp(f, r)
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
	switch {
	case s.mouse.measuring:
		return "Ruler: click where to measure from. " + cancel + " puts it away."
	case s.warned:
		return s.unusedTokensWarning() + " Stop here anyway?"
	case !q.TakesOrders && s.armed != nil && s.armed.card == 0 && s.armed.primary().NeedsSpot:
		return q.Prompt + " Click a shaded spot."
	case s.armed != nil && s.armed.needsModel:
		return s.armed.label + ": who uses it? Click one of the marked models. " + cancel + " cancels."
	case s.armed != nil && s.armed.primary().NeedsSpot:
		return s.armed.label + ": click a spot on the table. " + cancel + " cancels."
	case s.armed != nil:
		return s.armed.label + ": click one of the marked targets. " + cancel + " cancels."
	case len(s.selected) > 1 && q.TakesOrders:
		return fmt.Sprintf("Click where these %d should head for. %s cancels.", len(s.selected), cancel)
	}
	return q.Prompt
}

// showHelp explains the controls when there are no actions to choose between.
func (s *Scene) showHelp(f *ui.Frame, r ui.Rect) {
	if len(s.actions) == 1 && s.groundOption() == nil {
		s.showActions(f, r)
		return
	}
	advice := "Click one of your models to select it, or drag a box round several."
	switch o := s.groundOption(); {
	case len(s.selected) > 1:
		advice = "Each goes as far as it can. Shift-click adds a model, or leaves one out."
	case o != nil && o.Refusal == "" && s.cursor.on:
		advice = "Move the cursor to a shaded spot, and press " + f.Keys.Name(ui.Skip) + " to put the selected model there."
	case o != nil && o.Refusal == "":
		advice = "Drag a model to a shaded spot, or select it and click there. Drag as you click to set its facing."
	case s.single() != 0:
		advice = s.animator.Board.Model(s.single()).Name + ": " + s.sheet(s.single()).Status
	}
	r = r.Centred(r.W, 46)
	f.Text(r.CutTop(24), advice, ui.Plain(14))
	keys := f.Keys
	view := "The wheel zooms, a right-drag pans, and " + cursorKeys(keys) + " play without the mouse. "
	if s.cursor.on {
		view = keys.Name(ui.ZoomIn) + " and " + keys.Name(ui.ZoomOut) + " zoom, and " + panKeys(keys) + " pan. "
	}
	f.Text(r, view+keys.Name(ui.Overview)+" shows the whole table, "+
		keys.Name(ui.Next)+" selects the next model, and "+keys.Name(ui.Ruler)+" takes out the ruler.", ui.Quiet(13))
}

func (s *Scene) showActions(f *ui.Frame, r ui.Rect) {
	actions := s.actions
	for i, cell := range layOutActions(f, r, actions) {
		a := &actions[i]
		o := a.primary()
		b := ui.Button{Label: a.label, Help: o.Help, Rule: ui.RuleID(o.Rule), Refusal: string(o.Refusal), Command: ui.Slot(i), On: a == s.armed, Size: 13}
		if f.Over(cell) && s.question() != nil && o.Refusal == "" {
			s.mouse.hoveredAction = a
			if !needsTarget(o) || len(a.options) == 1 && s.atHand(o) {
				b.Help = withOdds(o.Help, s.preview(o.Answer, false))
			}
		}
		if f.Button(cell, b) && s.question() != nil {
			s.use(a)
		}
		s.highlightIfHinted(f, cell, a.options...)
	}
}

// showOptions stacks the answers that apply to the whole side, with Done last and largest.
func (s *Scene) showOptions(f *ui.Frame, r ui.Rect, options []gamecore.Option) {
	rows := max(len(options), 2)
	for i, o := range options {
		b := ui.Button{Label: o.Label, Help: o.Help, Rule: ui.RuleID(o.Rule), Refusal: string(o.Refusal)}
		cell := r.Cell(i, 1, rows, 5)
		if len(options) == 1 {
			cell = r.Inset(0, 20)
		}
		if o.Verb == gamecore.Done {
			b.Main, b.Command, b.Size = true, ui.Confirm, 16
			if s.warned {
				b.Label = "End it anyway"
			}
		}
		if f.Over(cell) && o.Verb != gamecore.Done && o.Refusal == "" && s.question() != nil {
			s.mouse.hoveredAction = &action{label: o.Label, options: options[i : i+1]}
		}
		switch {
		case !f.Button(cell, b) || s.question() == nil:
		case o.Verb == gamecore.Done && !s.warned && s.unusedTokensWarning() != "":
			s.warned = true
		default:
			s.answer(o.Answer)
		}
		s.highlightIfHinted(f, cell, o)
	}
}

// unusedTokensWarning says which activation tokens would go unused if the phase ended now.
func (s *Scene) unusedTokensWarning() string {
	if len(s.placeable()) > 0 {
		return "" // only a placement is being ended
	}
	idle := s.modelsWhere(func(m *gamecore.Model) bool {
		return s.selectable(m.ID) && m.Tokens.Has(gamecore.Ready) && !m.Tokens.Has(gamecore.Spent) && s.sheet(m.ID).Actions > 0
	})
	switch len(idle) {
	case 0:
		return ""
	case 1:
		return s.animator.Board.Model(idle[0]).Name + " can still act."
	}
	return fmt.Sprintf("%d models with tokens can still act.", len(idle))
}
