package tray

import (
	"deadair/gamecore"
	"deadair/gamecore/offer"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/standing"
	"deadair/scenes/internal/ui"
)

// Prompt is an offer, and how to show it.
type Prompt struct {
	*offer.Offer
	// To names who is being asked, if more than one person plays.
	To string
	// Ahead is set if the player can give their next order instead. The digits are then the orders'.
	Ahead bool
	// FaceDown is set if the player's cards must not be named.
	FaceDown bool
	// TimeLeft runs from 1 to 0 as an offer lapses. It is zero for one that waits.
	TimeLeft float64
	// Habit, unless it is blank, can be given a standing answer here.
	Habit gamecore.Habit
	// Hinted is the answer that a hint points to, if any.
	Hinted *gamecore.Answer
}

// Reply is what the player has done with a prompt.
type Reply struct {
	// Taken and Hovered index the offer's ways, or are negative.
	Taken, Hovered int
	// Lift asks to see the hand, and Choose to give the question's orders.
	Lift, Choose bool
	// Policy is a new standing answer for the prompt's habit, if it is not empty.
	Policy gamecore.Policy
}

const (
	promptWidth, pad    = 304, 8
	wayHeight, wayGap   = 38, 4
	footerHeight        = 20
	mostWaysInOneColumn = 5
)

// ShowPrompt shows an offer below the dice that it is about.
func (t *Tray) ShowPrompt(f *ui.Frame, table *Table, p *Prompt) Reply {
	text := p.Prompt
	if p.To != "" {
		text = p.To + ": " + text
	}
	style := ui.Strong(14)
	ways, proxies := p.splitProxies()
	buttons := len(ways)
	if p.OpenEnded() {
		buttons++
	}
	columns := 1 + (buttons-1)/mostWaysInOneColumn
	rows := (buttons + columns - 1) / columns
	width := min(promptWidth+float64(columns-1)*180, table.Room.W)
	height := f.Height(text, width-2*pad, style) + float64(rows)*(wayHeight+wayGap) + proxiesHeight(proxies) + footerHeight + 3*pad
	dice := table.diceOf(p.Offer)
	if dice != nil {
		width = max(width, table.Width(f, dice))
		height += gameui.DiceHeight - pad
	}

	if t.offer != p.Offer {
		*t = Tray{corner: t.corner, offer: p.Offer}
	}
	r := t.place(f, table, width, height)
	f.Card(r)
	f.Cover(r)
	f.Border(r, 1.5, paint.Amber)
	if p.TimeLeft > 0 {
		f.Bar(ui.Rect{X: r.X + pad, Y: r.Y + r.H - 5, W: (r.W - 2*pad) * p.TimeLeft, H: 3}, paint.Amber)
	}
	if dice != nil {
		cell := r.CutTop(gameui.DiceHeight)
		f.RuleTip(cell, dice.Line().String(), ui.RuleID(dice.Rule))
		table.Show(f, cell, render.ShownRoll{Roll: dice})
	} else {
		r.CutTop(pad)
	}
	r = r.Inset(pad, 0)
	f.Paragraph(&r, text, style)
	r.CutTop(pad)

	reply := Reply{Taken: -1, Hovered: -1}
	cells := r.CutTop(float64(rows)*(wayHeight+wayGap) - wayGap)
	for place, i := range ways {
		p.showWay(f, cells.Cell(place, columns, rows, wayGap), table.Board, i, &reply)
	}
	if p.OpenEnded() {
		reply.Choose = f.Button(cells.Cell(buttons-1, columns, rows, wayGap), ui.Button{Label: "Let me choose"})
	}
	r.CutTop(wayGap)
	p.showProxies(f, r.CutTop(proxiesHeight(proxies)), table.Board, proxies, &reply)
	reply.Policy = p.showFooter(f, r.CutTop(footerHeight))
	return reply
}

func (p *Prompt) showWay(f *ui.Frame, r ui.Rect, board *gamecore.Board, i int, reply *Reply) {
	w := &p.Ways[i]
	b := ui.Button{Label: p.Label(board, i), Help: orders.WithOdds(w.Help, &w.Preview), Rule: ui.RuleID(w.Rule), Main: i == p.bright(), Size: 14}
	b.Detail = orders.BriefOdds(&w.Preview, func(text string) bool { return f.Width(text, ui.Plain(12)) <= r.W-64 })
	if p.ChangesRoll() && len(w.Preview.Odds) == 1 && w.Preview.Odds[0].P == 1 {
		b.Detail = w.Preview.Odds[0].Label
	}
	hidden := p.FaceDown && w.Card != 0
	if hidden {
		b = ui.Button{Label: "A card could help", Detail: "Lift your hand to see it", Main: b.Main, Size: 14}
	}
	switch {
	case b.Main:
		b.Command = ui.Confirm
	case i == p.Usual:
		b.Command = ui.Skip
	case !p.Ahead:
		b.Command = ui.Slot(i)
	}
	if f.Over(r) {
		reply.Hovered = i
	}
	used := f.Button(r, b) || i == p.Usual && f.Pressed(ui.Skip) || !p.Ahead && f.Pressed(ui.Slot(i))
	if p.Hinted != nil && w.Answers[0].Same(*p.Hinted) {
		f.Border(r.Inset(-2, -2), 2, render.HintColour())
	}
	switch {
	case used && hidden:
		reply.Lift = true
	case used:
		reply.Taken = i
	}
}

// bright is the way to recommend. Advice about a card that lies face down would give it away.
func (p *Prompt) bright() int {
	if p.FaceDown && p.Card != 0 {
		return p.Usual
	}
	return p.Best
}

// Label names a way on its button.
func (p *Prompt) Label(board *gamecore.Board, i int) string {
	return AnswerLabel(board, &p.Question, &p.Ways[i].Option)
}

// showFooter says how to go on, and returns any standing answer that the player gives.
func (p *Prompt) showFooter(f *ui.Frame, r ui.Rect) (chosen gamecore.Policy) {
	for _, policy := range []gamecore.Policy{gamecore.Never, gamecore.Always} {
		if p.Habit.ID == "" || !p.Habit.Allows(policy) {
			continue
		}
		name := standing.Name(policy)
		if f.Button(r.CutRight(58), ui.Button{Label: name, Size: 11, Help: p.Habit.Label + ": " + name + ", from now on."}) {
			chosen = policy
		}
		r.CutRight(wayGap)
	}
	advice := f.Keys.Name(ui.Skip) + " goes on."
	switch {
	case p.Ahead:
		advice = "Or give your next order."
	case p.TimeLeft > 0:
		advice = "Point here to hold it."
	}
	f.Text(r, advice, ui.Quiet(12))
	return chosen
}
