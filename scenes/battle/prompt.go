package battle

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/offer"
	"deadair/render/paint"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/tray"
	"deadair/scenes/internal/standing"
	"deadair/scenes/internal/ui"
)

// maxBarAnswers is the most answers that fit in the bar with their odds.
const maxBarAnswers = 8

// showPrompt asks a small question, with the odds beside each answer. An offer has its answers beside its dice instead.
func (s *Scene) showPrompt(f *ui.Frame, r ui.Rect, q *gamecore.Question) {
	const columns, rowHeight, gap = 4, 42, 4
	if o := s.openOffer(); o != nil {
		state, goingOn := s.offerAdvice(f, o)
		s.showInstruction(f, &r, state)
		f.Text(r, goingOn, ui.Quiet(14).To(ui.Middle))
		return
	}
	actions := s.actions
	rows := (len(actions) + columns - 1) / columns
	if rows > 1 && !needsList(q) {
		r = s.growBar(f, r, float64(min(rows-1, 2))*rowHeight)
	}
	head := r
	if o := firstOption(q.Options, func(o *gamecore.Option) bool { return o.Rule != "" }); o != nil && len(q.Options) <= maxBarAnswers {
		link := head.CutRight(64)
		f.Link(ui.Rect{X: link.X + 10, Y: link.Y, W: 54, H: 22}, ui.Term{Rule: ui.RuleID(o.Rule), Text: "The rule"}, ui.Quiet(13))
	}
	s.showInstruction(f, &head, s.instruction(f, q))
	r.CutTop(r.H - head.H)
	s.showHabit(f, &r)
	switch n := len(actions); {
	case s.armed != nil && s.armed.card != 0:
		s.showCardOptions(f, r)
	case needsList(q):
		f.Text(r, "Choose from the list above.", ui.Quiet(14).To(ui.Middle))
		s.showAnswerList(f, actions)
	case n > maxBarAnswers:
		s.showAnswers(f, actions, layOutActions(f, r, actions), 13)
	default:
		cells := make([]ui.Rect, n)
		for i := range cells {
			cells[i] = r.Cell(i, max((n+rows-1)/rows, 2), rows, gap)
		}
		s.showAnswers(f, actions, cells, 15)
	}
}

// offerAdvice is what the bar adds to an offer's prompt: whether play waits, and what going on stands for.
func (s *Scene) offerAdvice(f *ui.Frame, o *offer.Offer) (state, goingOn string) {
	usual := &o.Ways[o.Usual].Option
	answer := "“" + tray.AnswerLabel(&s.animator.Board, &o.Question, usual) + "”"
	if s.hidesCard(usual) {
		answer = "the usual answer"
	}
	key := f.Keys.Name(ui.Skip)
	if s.lapses(o) {
		return "Play goes on in a moment, with " + answer + ".", "Point at the prompt to hold it, or press " + key + " to go on now."
	}
	return "Play waits for your answer on the prompt.", key + " goes on with " + answer + "."
}

// growBar makes the bar taller, and returns its inside.
func (s *Scene) growBar(f *ui.Frame, inside ui.Rect, by float64) ui.Rect {
	bar := s.panels.bar
	bar.Y -= by
	bar.H += by
	f.Box(bar, paint.Panel)
	f.Panel(bar)
	f.Border(bar, 2, paint.Amber)
	inside.Y -= by
	inside.H += by
	return inside
}

// showAnswers draws a button for each answer. The bright one, which Enter presses, is the one that the script would give.
func (s *Scene) showAnswers(f *ui.Frame, actions []action, cells []ui.Rect, size float64) {
	best := max(slices.IndexFunc(actions, func(a action) bool {
		return slices.ContainsFunc(a.options, func(o gamecore.Option) bool { return o.Same(s.prompts.recommended) })
	}), 0)
	for i := 0; i < len(actions) && s.question() != nil; i++ {
		a := &actions[i]
		cell := cells[i]
		b := s.answerButton(f, actions, i, cell.W)
		b.Main = i == best
		b.Size = size
		hidden := s.hidesCard(a.primary())
		if f.Over(cell) && !hidden {
			s.mouse.hoveredAction = a
		}
		used := f.Button(cell, b) || b.Main && b.Refusal == "" && a != s.armed && f.Pressed(ui.Confirm)
		switch {
		case used && hidden:
			s.liftHand()
		case used:
			s.use(a)
		}
		s.highlightIfHinted(f, cell, *a.primary())
	}
}

func (s *Scene) answerButton(f *ui.Frame, actions []action, i int, width float64) ui.Button {
	a := &actions[i]
	o := a.primary()
	if s.hidesCard(o) {
		return ui.Button{Label: "A card could help", Detail: "Lift your hand to see it", Command: ui.Slot(i)}
	}
	b := ui.Button{Label: tray.AnswerLabel(&s.animator.Board, s.question(), o), Help: o.Help, Rule: ui.RuleID(o.Rule), Refusal: string(o.Refusal), Command: ui.Slot(i), On: a == s.armed}
	if o.Refusal == "" && !o.NeedsSpot {
		preview := s.preview(o.Answer, false)
		b.Help = orders.WithOdds(o.Help, preview)
		if len(actions) <= maxBarAnswers {
			b.Detail = orders.BriefOdds(preview, func(text string) bool { return f.Width(text, ui.Plain(12)) <= width-24 })
		}
	}
	return b
}

// hidesCard reports whether an option plays a card that lies face down.
func (s *Scene) hidesCard(o *gamecore.Option) bool {
	return o.Card != 0 && s.screenShared() && !s.question().Public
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
func (s *Scene) showHabit(f *ui.Frame, r *ui.Rect) {
	habit, ok := s.session.Habit()
	if !ok {
		return
	}
	policies := slices.DeleteFunc([]gamecore.Policy{gamecore.Always, gamecore.Never}, func(p gamecore.Policy) bool { return !habit.Allows(p) })
	column := r.CutRight(124)
	r.CutRight(gutter)
	column = column.Centred(column.W, 44)
	f.Text(column.CutTop(18), "From now on", ui.Quiet(12).To(ui.Middle))
	for i, policy := range policies {
		name := standing.Name(policy)
		b := ui.Button{Label: name, Size: 12, Help: habit.Label + ": " + name + ", without asking, in this game and later ones."}
		if f.Button(column.Cell(i, len(policies), 1, 4), b) {
			standing.Set(s.app, s.game().Rules(), habit, policy)
			s.reconsider()
		}
	}
}
