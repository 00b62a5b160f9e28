package battle

import (
	"slices"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// maxBarAnswers is the most answers that fit in the bar with their odds.
const maxBarAnswers = 8

// showPrompt asks a small question, with the odds beside each answer.
func (s *Scene) showPrompt(f *ui.Frame, r ui.Rect, q *gamecore.Question) {
	if o := firstOption(q.Options, func(o *gamecore.Option) bool { return o.Rule != "" }); o != nil && len(q.Options) <= maxBarAnswers {
		link := ui.Rect{X: r.X + r.W - 54, Y: r.Y, W: 54, H: 22}
		f.Link(link, ui.Term{Rule: ui.RuleID(o.Rule), Text: "The rule"}, ui.Quiet(13))
	}
	head := r
	head.CutRight(64)
	s.showInstruction(f, &head, s.instruction(f, q))
	r.CutTop(r.H - head.H)
	if q.Roll != nil {
		cell := r.CutLeft(gameui.RollWidth(f, q.Roll))
		f.RuleTip(cell, q.Roll.Line().String(), ui.RuleID(q.Roll.Rule))
		if f.Over(cell) {
			gameui.SetTopic(f, rulesOf(*q.Roll)...)
		}
		gameui.Roll(f, cell, render.ShownRoll{Roll: q.Roll})
		r.CutLeft(gutter)
	}
	actions := s.actions
	s.showHabit(f, &r, q)
	switch n := len(actions); {
	case s.armed != nil && s.armed.card != 0:
		s.showCardOptions(f, r)
	case needsList(q):
		f.Text(r, "Choose from the list above.", ui.Quiet(14).To(ui.Middle))
		s.showAnswerList(f, actions)
	case n > maxBarAnswers:
		s.showAnswers(f, actions, layOutActions(f, r, actions), 13)
	default:
		rows := (n + 3) / 4
		cells := make([]ui.Rect, n)
		for i := range cells {
			cells[i] = r.Cell(i, max((n+rows-1)/rows, 3), rows, 5)
		}
		s.showAnswers(f, actions, cells, 17-2*float64(rows))
	}
}

func (s *Scene) showAnswers(f *ui.Frame, actions []action, cells []ui.Rect, size float64) {
	for i := 0; i < len(actions) && s.question() != nil; i++ {
		a := &actions[i]
		cell := cells[i]
		o := a.primary()
		b := ui.Button{Label: a.label, Help: o.Help, Rule: ui.RuleID(o.Rule), Refusal: string(o.Refusal), Command: ui.Slot(i), Main: i == 0, On: a == s.armed, Size: size}
		if o.Target != 0 && slices.ContainsFunc(actions, func(other action) bool { return other.label == a.label && other.primary() != o }) {
			b.Label += ": " + s.animator.Board.Model(o.Target).Name
		}
		if o.Refusal == "" && !o.NeedsSpot {
			preview := s.preview(o.Answer, false)
			b.Help = withOdds(o.Help, preview)
			if len(actions) <= maxBarAnswers {
				b.Detail = briefOdds(preview.Odds, func(text string) bool { return f.Width(text, ui.Plain(12)) <= cell.W-24 })
			}
		}
		if f.Over(cell) {
			s.mouse.hoveredAction = a
		}
		if f.Button(cell, b) || i == 0 && o.Refusal == "" && a != s.armed && f.Pressed(ui.Confirm) {
			s.use(a)
		}
		s.highlightIfHinted(f, cell, *o)
	}
}

// needsList reports whether a question has too many answers for the bar, and none that needs the table.
func needsList(q *gamecore.Question) bool {
	return !q.TakesOrders && len(q.Options) > maxBarAnswers && !slices.ContainsFunc(q.Options, func(o gamecore.Option) bool { return needsTarget(&o) })
}

// answerListLayout returns the panel of a long list of answers, and the place of each.
func (s *Scene) answerListLayout(answers int) (panel ui.Rect, cells []ui.Rect) {
	const columns, tallest, pad = 4, 84, 8
	rows := (answers + columns - 1) / columns
	room := s.panels.viewport
	panel = room.CutBottom(min(room.H, float64(rows)*tallest+2*pad))
	for i := range answers {
		cells = append(cells, panel.Inset(pad, pad).Cell(i, columns, rows, 4))
	}
	return panel, cells
}

// showAnswerList draws a long list of answers over the table, each with its help.
func (s *Scene) showAnswerList(f *ui.Frame, actions []action) {
	r, cells := s.answerListLayout(len(actions))
	f.Box(r, paint.Panel)
	f.Panel(r)
	for i := 0; i < len(actions) && s.question() != nil; i++ {
		o := actions[i].primary()
		cell := cells[i]
		f.Box(cell, paint.PanelLight)
		if f.Over(cell) {
			f.Border(cell, 1.5, paint.Amber)
		}
		text := cell.Inset(7, 3)
		name := ui.Strong(13)
		if o.Refusal != "" {
			name.Colour = paint.Dim
		}
		f.Text(text.CutTop(18), o.Label, name)
		f.Paragraph(&text, o.Help, ui.Quiet(11))
		if f.Hotspot(cell, ui.Button{Label: o.Label, Help: o.Help, Rule: ui.RuleID(o.Rule), Refusal: string(o.Refusal)}) {
			s.use(&actions[i])
		}
		s.highlightIfHinted(f, cell, *o)
	}
}

// showHabit offers to stop asking this kind of question.
func (s *Scene) showHabit(f *ui.Frame, r *ui.Rect, q *gamecore.Question) {
	habit, ok := s.session.Habit()
	if !ok {
		return
	}
	column := r.CutRight(150)
	r.CutRight(14)
	column = column.Centred(column.W, 54)
	f.Text(column.CutTop(20), "From now on", ui.Quiet(12).To(ui.Middle))
	policies := app.Policies(habit)[1:]
	for i, policy := range policies {
		a, ok := s.session.AnswerByPolicy(habit.ID, policy)
		if !ok {
			continue
		}
		gives := "take the suggestion"
		if o := firstOption(q.Options, func(o *gamecore.Option) bool { return o.Same(a) }); o != nil {
			gives = "answer “" + o.Label + "”"
		}
		b := ui.Button{Label: app.PolicyName(policy), Size: 13, Help: habit.Label + ": " + gives + " without asking. The settings can change this back."}
		if f.Button(column.Cell(i, len(policies), 1, 5), b) && s.question() != nil {
			s.app.Settings.SetPolicy(s.game().Rules().ID(), habit.ID, policy)
			s.app.SaveSettings()
			s.answer(a)
		}
	}
}
