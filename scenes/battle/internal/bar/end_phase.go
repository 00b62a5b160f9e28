package bar

import (
	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/panels"
	"deadair/scenes/internal/ui"
)

// showOptions stacks the answers that apply to the whole side.
func (br *Bar) showOptions(f *ui.Frame, r ui.Rect, options []gamecore.Option) {
	bright := br.Selection.RecommendedOption()
	for i := 0; i < len(options) && br.Shown.Question() != nil; i++ {
		o := &options[i]
		cell := r.Cell(i, 1, len(options), 4)
		b := ui.Button{Label: o.Label, Help: o.Help, Rule: ui.RuleID(o.Rule), Refusal: string(o.Refusal), Main: bright != nil && bright.Same(o.Answer)}
		if o.Verb != orders.ClosingVerb(br.Shown.Question()) {
			b.Command = ui.Slot(len(gamecore.OrderKinds()))
		} else if !br.Selection.ListPinned() && (br.Shown.OpenOffer() == nil || br.Shown.PickOffered()) {
			b.Command = ui.Confirm
		}
		if len(options) == 1 {
			b.Size = 16
		}
		if f.Over(cell) && o.Verb != gamecore.Done && o.Refusal == "" {
			br.Mouse.HoveredAction = &orders.Action{Label: o.Label, Options: options[i : i+1]}
		}
		used := f.Button(cell, b)
		br.Hint.Highlight(f, cell, *o)
		if used {
			br.Player.AnswerOrDoubt(o.Answer)
			return
		}
	}
}

// showDoubt asks whether to end a phase with actions unspent. The key and the place that
// raised the question withdraw it, so that no repeated input can confirm it.
func (br *Bar) showDoubt(f *ui.Frame, r, main ui.Rect) {
	o := br.Selection.Doubted
	f.Border(br.Panels.Bar, 2, paint.Amber)
	if f.Button(main, ui.Button{Label: "Keep playing", Main: true, Command: ui.Confirm, Size: 16}) {
		br.Selection.Doubted = nil
	}
	end := r.CutRight(panels.MainWidth)
	f.Text(r.Inset(4, 0), "What the ringed models have not done will be lost.", ui.Plain(14))
	if f.Button(end, ui.Button{Label: "End it anyway", Command: ui.Accept, Size: 15}) {
		br.Player.Answer(o.Answer)
	}
}
