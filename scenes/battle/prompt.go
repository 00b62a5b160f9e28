package battle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// showPick asks for a choice of models.
func (s *Scene) showPick(f *ui.Frame, r ui.Rect, q *gamecore.Question) {
	main := r.CutRight(mainWidth)
	r.CutRight(14)
	s.instruct(f, &r, s.instruction(q))
	s.showHabit(f, &r, q)

	text := r.Middle(r.W-12, 46)
	f.Text(text.CutTop(24), s.names(s.selected), ui.Strong(16).In(paint.Amber))
	f.Text(text, "To change the choice, click ringed models or drag a box round them.", ui.Quiet(13))

	a := gamecore.Answer{Verb: gamecore.Choose, Models: s.selected}
	confirm := ui.Button{
		Label: "Confirm", Detail: fmt.Sprintf("%d of %d chosen", len(s.selected), q.Pick.Max),
		Main: true, Command: ui.Confirm, Size: 16, Refusal: string(s.game.Check(a)),
	}
	cell := main.Inset(0, 20)
	if len(q.Options) > 0 {
		cell = main.CutBottom(48)
		s.showOptions(f, main, q.Options)
	}
	if f.Button(cell, confirm) && s.asking() != nil {
		s.answer(a)
	}
}

// names lists models, counting those that share a name.
func (s *Scene) names(ids []gamecore.ModelID) string {
	var names []string
	count := map[string]int{}
	for _, id := range ids {
		name := s.reel.Board.Model(id).Name
		if count[name]++; count[name] == 1 {
			names = append(names, name)
		}
	}
	for i, name := range names {
		if count[name] > 1 {
			names[i] += fmt.Sprintf(" ×%d", count[name])
		}
	}
	return cmp.Or(strings.Join(names, ", "), "Nobody")
}

// showPrompt asks a small question, with the odds beside each answer.
func (s *Scene) showPrompt(f *ui.Frame, r ui.Rect, q *gamecore.Question) {
	s.instruct(f, &r, s.instruction(q))
	if q.Roll != nil {
		cell := r.CutLeft(throwWidth(f, q.Roll))
		f.Tip(cell, q.Roll.Line().String())
		showThrow(f, cell, render.Throw{Roll: q.Roll})
		r.CutLeft(gutter)
	}
	actions := s.actions
	s.showHabit(f, &r, q)
	columns, rows := max(len(actions), 3), 1
	if len(actions) > 4 {
		columns, rows = (len(actions)+1)/2, 2
	}
	for i := 0; i < len(actions) && s.asking() != nil; i++ {
		a, cell := &actions[i], r.Cell(i, columns, rows, 5)
		o := a.lead()
		b := ui.Button{Label: a.label, Help: o.Help, Refusal: string(o.Refusal), Command: ui.Slot(i), Main: i == 0, On: a == s.armed, Size: 17 - 2*float64(rows)}
		if o.Target != 0 && slices.ContainsFunc(actions, func(other action) bool { return other.label == a.label && other.lead() != o }) {
			b.Label += ": " + s.reel.Board.Model(o.Target).Name
		}
		if o.Refusal == "" && !o.NeedsSpot {
			preview := s.foresee(o.Answer, false)
			b.Help = explain(o.Help, preview)
			b.Detail = briefOdds(preview.Odds, func(text string) bool { return f.Width(text, ui.Plain(12)) <= cell.W-24 })
		}
		if f.Over(cell) {
			s.hand.spotlight = a
		}
		if f.Button(cell, b) || i == 0 && o.Refusal == "" && f.Pressed(ui.Confirm) {
			s.use(a)
		}
	}
}

// showHabit offers to stop asking this kind of question.
func (s *Scene) showHabit(f *ui.Frame, r *ui.Rect, q *gamecore.Question) {
	habit, ok := s.habit()
	if !ok {
		return
	}
	column := r.CutRight(150)
	r.CutRight(14)
	column = column.Middle(column.W, 54)
	f.Text(column.CutTop(20), "From now on", ui.Quiet(12).To(ui.Middle))
	policies := policiesOf(habit)[1:]
	for i, policy := range policies {
		a, ok := q.ByPolicy(policy)
		if !ok {
			continue
		}
		gives := "take the suggestion"
		if o := first(q.Options, func(o *gamecore.Option) bool { return o.Same(a) }); o != nil {
			gives = "answer “" + o.Label + "”"
		}
		b := ui.Button{Label: policyName(policy), Size: 13, Help: habit.Label + ": " + gives + " without asking. The menu can change this back."}
		if f.Button(column.Cell(i, len(policies), 1, 5), b) && s.asking() != nil {
			s.stage.Settings.SetPolicy(s.game.Rules().ID(), habit.ID, policy)
			s.stage.KeepSettings()
			s.answer(a)
		}
	}
}

func policiesOf(habit gamecore.Habit) []gamecore.Policy {
	if habit.Refusable {
		return []gamecore.Policy{gamecore.Ask, gamecore.Always, gamecore.Never}
	}
	return []gamecore.Policy{gamecore.Ask, gamecore.Always}
}

func policyName(p gamecore.Policy) string { return strings.ToUpper(string(p[:1])) + string(p[1:]) }
