package bar

import (
	"fmt"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/panels"
	"deadair/scenes/internal/hud"
	"deadair/scenes/internal/ui"
)

// showPick asks for a choice of models.
func (br *Bar) showPick(f *ui.Frame, r ui.Rect, q *gamecore.Question) {
	main := r.CutRight(panels.MainWidth)
	r.CutRight(14)
	br.Heading.show(f, &r, br.Heading.Instruction(f, q))
	br.Questions.showHabit(f, &r)

	text := r.Centred(r.W-12, 46)
	f.Text(text.CutTop(24), br.Shown.Names(br.Selection.Models), ui.Strong(16).In(paint.Amber))
	advice := "To change the choice, click ringed models or drag a box round them."
	if br.Selection.CommandsPacks() {
		advice = "Click ringed models to change this, or a letter to give its pack an order."
	}
	if br.Cursor.On {
		advice = f.Keys.Name(ui.Next) + " goes to the next ringed model, and " + f.Keys.Name(ui.Skip) + " takes it or leaves it out."
	}
	f.Text(text, advice, ui.Quiet(13))

	a := gamecore.Answer{Verb: gamecore.Choose, Models: br.Selection.Models}
	confirm := ui.Button{
		Label: "Confirm", Detail: fmt.Sprintf("%d of %d chosen", len(br.Selection.Models), q.Pick.Max),
		Main: true, Command: ui.Confirm, Size: 16, Refusal: string(br.Shown.Game().Check(a)),
	}
	cell := main.Inset(0, 12)
	if len(q.Options) > 0 {
		cell = main.CutBottom(48)
		br.showOptions(f, main, orders.WithoutCards(q.Options))
	}
	if f.Button(cell, confirm) && br.Shown.Question() != nil {
		br.Player.Answer(a)
	}
}

// showPickOffer ends the bar's top row with the way to choose other models. The pick
// comes every turn, so it takes no room from the table.
func (br *Bar) showPickOffer(f *ui.Frame, row *ui.Rect) {
	o := br.Shown.OpenOffer()
	b := ui.Button{Label: "Let me choose", Size: 12, Help: o.Prompt + " Your first order accepts those suggested."}
	cell := row.CutRight(panels.MainWidth)
	switch {
	case f.Button(cell.CutTop(22), b):
		br.Shown.Dismissed = o
	case f.Now >= br.Player.AcceptKeysAt && f.Pressed(ui.Skip):
		br.Player.Take(o.Usual)
	}
	row.CutRight(hud.Gutter)
}
