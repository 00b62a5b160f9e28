package hint

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/battle/internal/forecast"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// Show draws the hint in a corner of the table, with the buttons that accept or dismiss it.
func (hn *Hint) Show(f *ui.Frame) {
	const pad, head, foot = 10, 18, 38
	width := hn.Panels.Sheet.W - 2*pad
	a := hn.Advice
	about := &orders.Intent{}
	c := forecast.Card{Above: []forecast.Paragraph{{Text: "Trying out some plans…", Style: ui.Plain(13)}}}
	switch {
	case a != nil:
		c = a.forecast()
		about = &a.Intent
	case hn.Pending == nil || !gameui.Noticeable(f, hn.askedAt):
		return
	}
	r := hn.placeInCorner(ui.Rect{W: width + 2*pad, H: head + c.Height(f, width) + foot + 2*pad}, about)
	if hn.TakesSheet() {
		r.X, r.Y = hn.Panels.Sheet.X, hn.Panels.Sheet.Y
	}
	f.Box(r, paint.Panel)
	f.Border(r, 1.5, render.HintColour())
	f.Cover(r)
	if f.Over(r) && a != nil {
		gameui.SetTopic(f, append([]gamecore.RuleID{a.Rule}, forecast.RulesOf(a.Preview.Rolls...)...)...)
	}
	r = r.Inset(pad, pad)
	title, buttons := r.CutTop(head), r.CutBottom(foot-8)
	f.Text(title, ui.Spaced("Hint"), ui.Strong(11).In(render.HintColour()))
	c.Show(f, r)

	left := buttons.Cell(0, 2, 1, 6)
	if a == nil {
		gameui.Spinner(f, title.CutRight(56), hn.Shown.Animator.Accessibility)
		if f.Button(left, ui.Button{Label: "Hurry", Command: ui.Skip, Size: 13}) {
			hn.Pending.Hurry()
		}
	} else if f.Button(left, ui.Button{Label: "Do it", Command: ui.Accept, Size: 13}) {
		hn.Player.AnswerOrDoubt(a.Answer)
	}
	if f.Button(buttons.Cell(1, 2, 1, 6), ui.Button{Label: "Dismiss", Command: ui.Cancel, Size: 13}) {
		hn.Drop()
	}
}

// TakesSheet reports whether the hint replaces the model sheet, because a list of answers covers the table.
func (hn *Hint) TakesSheet() bool { return hn.IsOpen() && orders.NeedsList(hn.Shown.Game().Question()) }

// forecast returns the preview's forecast, with the order above it and the reasons below.
func (a *Advice) forecast() forecast.Card {
	c := forecast.Of(&a.Preview)
	c.Above[0].Style = ui.Plain(13)
	c.Above = slices.Insert(c.Above, 0, forecast.Paragraph{Text: a.Order, Style: ui.Strong(15)})
	c.Below = append(c.Below, []forecast.Paragraph{
		{Text: a.Why, Style: ui.Plain(13)},
		{Text: a.CardFirst, Style: ui.Plain(13)},
		{Text: a.Plan, Style: ui.Plain(13).In(render.HintColour())},
	}...)
	return c
}

// placeInCorner places a card in the corner that hides least of an intent, and then of the
// models. It ignores the pointer, so that the card stays still to be clicked.
func (hn *Hint) placeInCorner(card ui.Rect, in *orders.Intent) ui.Rect {
	room := hn.Panels.Viewport.Inset(0, 4)
	trace := hn.Shown.SpotsAffected(in)
	models := hn.Shown.SpotsOf(hn.Shown.ModelsWhere((*gamecore.Model).InPlay))
	var corners []ui.Rect
	for _, y := range []float64{room.Y, room.Max().Y - card.H} {
		for _, x := range []float64{room.Max().X - card.W, room.X} {
			corners = append(corners, ui.Rect{X: x, Y: y, W: card.W, H: card.H})
		}
	}
	return slices.MinFunc(corners, func(a, b ui.Rect) int {
		covered := hn.Shown.CountCovered
		return cmp.Or(cmp.Compare(covered(a, trace), covered(b, trace)), cmp.Compare(covered(a, models), covered(b, models)))
	})
}

// Highlight marks a button if the hint is one of its options.
func (hn *Hint) Highlight(f *ui.Frame, button ui.Rect, options ...gamecore.Option) {
	if a := hn.Advice; a != nil && slices.ContainsFunc(options, func(o gamecore.Option) bool { return o.Same(a.Answer) }) {
		gameui.Highlight(f, button)
	}
}
