package bar

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/offer"
	"deadair/render/paint"
	"deadair/scenes/battle/internal/clicks"
	"deadair/scenes/battle/internal/hand"
	"deadair/scenes/battle/internal/hint"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/panels"
	"deadair/scenes/battle/internal/player"
	"deadair/scenes/battle/internal/pointer"
	"deadair/scenes/battle/internal/prompts"
	"deadair/scenes/battle/internal/selection"
	"deadair/scenes/battle/internal/shown"
	"deadair/scenes/battle/internal/tray"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/hud"
	"deadair/scenes/internal/standing"
	"deadair/scenes/internal/ui"
)

// Questions fills the bar with the answers to a question that takes no orders.
type Questions struct {
	App       *app.App
	Panels    *panels.Layout
	Shown     *shown.State
	Selection *selection.Selection
	Clicks    *clicks.Reader
	Player    *player.Player
	Mouse     *pointer.Mouse
	Hint      *hint.Hint
	Prompts   *prompts.Prompts
	Hand      *hand.Hand
	Heading   *Heading
}

// show asks a small question, with the odds beside each answer. An offer has its answers beside its dice instead.
func (qs *Questions) show(f *ui.Frame, r ui.Rect, q *gamecore.Question) {
	const columns, rowHeight, gap = 4, 42, 4
	if o := qs.Shown.OpenOffer(); o != nil {
		state, goingOn := qs.OfferAdvice(f, o)
		qs.Heading.show(f, &r, state)
		f.Text(r, goingOn, ui.Quiet(14).To(ui.Middle))
		return
	}
	actions := qs.Selection.Actions
	rows := (len(actions) + columns - 1) / columns
	if rows > 1 && !orders.NeedsList(q) {
		r = qs.growBar(f, r, float64(min(rows-1, 2))*rowHeight)
	}
	head := r
	if o := orders.First(q.Options, func(o *gamecore.Option) bool { return o.Rule != "" }); o != nil && len(q.Options) <= orders.MaxBarAnswers {
		link := head.CutRight(64)
		f.Link(ui.Rect{X: link.X + 10, Y: link.Y, W: 54, H: 22}, ui.Term{Rule: ui.RuleID(o.Rule), Text: "The rule"}, ui.Quiet(13))
	}
	qs.Heading.show(f, &head, qs.Heading.Instruction(f, q))
	r.CutTop(r.H - head.H)
	qs.showHabit(f, &r)
	switch n := len(actions); {
	case qs.Selection.Armed != nil && qs.Selection.Armed.Card != 0:
		qs.Hand.ShowWays(f, r)
	case orders.NeedsList(q):
		f.Text(r, "Choose from the list above.", ui.Quiet(14).To(ui.Middle))
		qs.showAnswerList(f, actions)
	case n > orders.MaxBarAnswers:
		qs.showAnswers(f, actions, layOutActions(f, r, actions), 13)
	default:
		cells := make([]ui.Rect, n)
		for i := range cells {
			cells[i] = r.Cell(i, max((n+rows-1)/rows, 2), rows, gap)
		}
		qs.showAnswers(f, actions, cells, 15)
	}
}

// OfferAdvice is what the bar adds to an offer's prompt: whether play waits, and what going on stands for.
func (qs *Questions) OfferAdvice(f *ui.Frame, o *offer.Offer) (state, goingOn string) {
	usual := &o.Ways[o.Usual].Option
	answer := "“" + tray.AnswerLabel(qs.Shown.Board(), &o.Question, usual) + "”"
	if qs.Shown.HidesCard(usual) {
		answer = "the usual answer"
	}
	key := f.Keys.Name(ui.Skip)
	if qs.Prompts.Lapses(o) {
		return "Play goes on in a moment, with " + answer + ".", "Point at the prompt to hold it, or press " + key + " to go on now."
	}
	return "Play waits for your answer on the prompt.", key + " goes on with " + answer + "."
}

// growBar makes the bar taller, and returns its inside.
func (qs *Questions) growBar(f *ui.Frame, inside ui.Rect, by float64) ui.Rect {
	bar := qs.Panels.Bar
	bar.Y -= by
	bar.H += by
	f.Box(bar, paint.Panel)
	f.Panel(bar)
	f.Border(bar, 2, paint.Amber)
	inside.Y -= by
	inside.H += by
	return inside
}

// showAttackQuestion asks for a free attack. Its ways stand beside the enemy, as an order's do.
func (qs *Questions) showAttackQuestion(f *ui.Frame, r ui.Rect, q *gamecore.Question) {
	qs.Heading.show(f, &r, q.Prompt)
	in := qs.Clicks.IntentOn(orders.Subject{Model: orders.AttackAsked(q)})
	choice, _ := in.Menu.Choice()
	attack := ui.Button{Label: choice.Option.Label, Detail: orders.Odds(choice.Preview), Main: true, Command: ui.Confirm, Size: 15}
	if f.Button(r.CutLeft(2*panels.MainWidth), attack) {
		qs.Player.Give(in)
		return
	}
	others := slices.DeleteFunc(slices.Clone(q.Options), func(o gamecore.Option) bool { return o.Kind == gamecore.FightOrder })
	for i, o := range others {
		if f.Button(r.CutRight(panels.MainWidth), ui.Button{Label: o.Label, Command: ui.Slot(i + 1)}) {
			qs.Player.Answer(o.Answer)
			return
		}
	}
}

// showHabit offers to stop asking this kind of question.
func (qs *Questions) showHabit(f *ui.Frame, r *ui.Rect) {
	habit, ok := qs.Shown.Session.Habit()
	if !ok {
		return
	}
	policies := slices.DeleteFunc([]gamecore.Policy{gamecore.Always, gamecore.Never}, func(p gamecore.Policy) bool { return !habit.Allows(p) })
	column := r.CutRight(124)
	r.CutRight(hud.Gutter)
	column = column.Centred(column.W, 44)
	f.Text(column.CutTop(18), "From now on", ui.Quiet(12).To(ui.Middle))
	for i, policy := range policies {
		name := standing.Name(policy)
		b := ui.Button{Label: name, Size: 12, Help: habit.Label + ": " + name + ", without asking, in this game and later ones."}
		if f.Button(column.Cell(i, len(policies), 1, 4), b) {
			standing.Set(qs.App, qs.Shown.Game().Rules(), habit, policy)
			qs.Player.Reconsider()
		}
	}
}
