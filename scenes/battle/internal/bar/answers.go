package bar

import (
	"slices"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/panels"
	"deadair/scenes/battle/internal/tray"
	"deadair/scenes/internal/ui"
)

// showAnswers draws a button for each answer. The bright one, which Enter presses, is the one that the script would give.
func (qs *Questions) showAnswers(f *ui.Frame, actions []orders.Action, cells []ui.Rect, size float64) {
	best := max(slices.IndexFunc(actions, func(a orders.Action) bool {
		return slices.ContainsFunc(a.Options, func(o gamecore.Option) bool { return o.Same(qs.Prompts.Recommended) })
	}), 0)
	for i := 0; i < len(actions) && qs.Shown.Question() != nil; i++ {
		a := &actions[i]
		cell := cells[i]
		b := qs.answerButton(f, actions, i, cell.W)
		b.Main = i == best
		b.Size = size
		hidden := qs.Shown.HidesCard(a.Primary())
		if f.Over(cell) && !hidden {
			qs.Mouse.HoveredAction = a
		}
		used := f.Button(cell, b) || b.Main && b.Refusal == "" && a != qs.Selection.Armed && f.Pressed(ui.Confirm)
		switch {
		case used && hidden:
			qs.Player.LiftHand()
		case used:
			qs.Player.Use(a)
		}
		qs.Hint.Highlight(f, cell, *a.Primary())
	}
}

func (qs *Questions) answerButton(f *ui.Frame, actions []orders.Action, i int, width float64) ui.Button {
	a := &actions[i]
	o := a.Primary()
	if qs.Shown.HidesCard(o) {
		return ui.Button{Label: "A card could help", Detail: "Lift your hand to see it", Command: ui.Slot(i)}
	}
	b := ui.Button{
		Label: tray.AnswerLabel(qs.Shown.Board(), qs.Shown.Question(), o), Help: o.Help, Rule: ui.RuleID(o.Rule),
		Refusal: string(o.Refusal), Command: ui.Slot(i), On: a == qs.Selection.Armed,
	}
	if o.Refusal == "" && !o.NeedsSpot {
		preview := qs.Shown.Preview(o.Answer, false)
		b.Help = orders.WithOdds(o.Help, preview)
		if len(actions) <= orders.MaxBarAnswers {
			b.Detail = orders.BriefOdds(preview, func(text string) bool { return f.Width(text, ui.Plain(12)) <= width-24 })
		}
	}
	return b
}

// showAnswerList draws a long list of answers over the table, each with its help.
func (qs *Questions) showAnswerList(f *ui.Frame, actions []orders.Action) {
	r, cells := qs.Panels.AnswerList(len(actions))
	f.Box(r, paint.Panel)
	f.Panel(r)
	for i := 0; i < len(actions) && qs.Shown.Question() != nil; i++ {
		o := actions[i].Primary()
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
			qs.Player.Use(&actions[i])
		}
		qs.Hint.Highlight(f, cell, *o)
	}
}

// layOutActions lays out a button for each action: in a grid if there is room, and
// else in three rows, each button as wide as its label needs.
func layOutActions(f *ui.Frame, r ui.Rect, actions []orders.Action) []ui.Rect {
	const narrowest, rows, gap, margins = 112, 3, 3, 30
	cells := panels.Grid(r, len(actions))
	long := func(a orders.Action) bool { return f.Width(a.Label, ui.Strong(13))+margins > cells[0].W }
	if len(cells) == 0 || cells[0].W >= narrowest && (len(cells) < 12 || !slices.ContainsFunc(actions, long)) {
		return cells
	}
	left := 0.0
	for i := range cells {
		cells[i].W = f.Width(actions[i].Label, ui.Strong(13)) + margins
		left += cells[i].W
	}
	rest := cells
	for row := range rows {
		n := 0
		width := 0.0
		for ; n < len(rest) && (row == rows-1 || width+rest[n].W/2 < left/float64(rows-row)); n++ {
			width += rest[n].W
		}
		line := r.Cell(row, 1, rows, gap)
		for i := range n {
			rest[i] = line.CutLeft((r.W + gap) * rest[i].W / width)
			rest[i].W -= gap
		}
		rest = rest[n:]
		left -= width
	}
	return cells
}
