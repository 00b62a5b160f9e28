// Package hand draws the player's cards and powers, and takes the clicks that play or arm them.
package hand

import (
	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/battle/internal/forecast"
	"deadair/scenes/battle/internal/hint"
	"deadair/scenes/battle/internal/marks"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/panels"
	"deadair/scenes/battle/internal/player"
	"deadair/scenes/battle/internal/pointer"
	"deadair/scenes/battle/internal/prompts"
	"deadair/scenes/battle/internal/selection"
	"deadair/scenes/battle/internal/session"
	"deadair/scenes/battle/internal/shown"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/hud"
	"deadair/scenes/internal/ui"
)

// Hand shows the player's cards and powers, and plays them.
type Hand struct {
	Panels    *panels.Layout
	Shown     *shown.State
	Selection *selection.Selection
	Player    *player.Player
	Mouse     *pointer.Mouse
	Hint      *hint.Hint
	Prompts   *prompts.Prompts
	Marks     *marks.Marker

	closeUp closeUp
	// Enlarged is the card that was last shown close up.
	Enlarged gamecore.CardID
}

// Show draws the hand behind the bar, and then the powers that can be used out of turn.
func (h *Hand) Show(f *ui.Frame) {
	const widest = 92
	if !h.Shown.AtScreen() {
		return
	}
	cards := h.Shown.Hand()
	powers := h.Shown.Game().Powers(h.Shown.Viewer)
	row := h.Panels.Cards
	if row.Overlaps(h.Panels.CutIn) {
		row.W = h.Panels.CutIn.X - hud.Gutter - row.X
	}
	if h.Shown.ScreenShared() {
		h.showFaceDown(f, &row, len(cards))
		cards = nil
	}
	pitch := min(widest, row.W/float64(max(len(cards)+len(powers), 1)))
	for i := range cards {
		h.showHeldCard(f, row.CutLeft(pitch), &cards[i])
	}
	for _, power := range powers {
		h.showPower(f, row.CutLeft(pitch), power)
	}
}

// showFaceDown draws the backs of the hand, or a stand-in for secrets on the table. A click lifts them.
func (h *Hand) showFaceDown(f *ui.Frame, row *ui.Rect, cards int) {
	const pitch, labelWidth = 14, 110
	b := ui.Button{Label: "Lift the hand", Size: 13, Help: "Look at your cards. The screen goes blank first, for the others to look away."}
	switch {
	case cards > 0:
	case h.Shown.HasHiddenMarks():
		b.Label, b.Help = "Show secrets", "See what you have hidden. The screen goes blank first, for the others to look away."
	default:
		return
	}
	if h.Shown.Question() == nil {
		b.Refusal = "Wait until you are being asked."
	}
	behind := max(cards-1, 0)
	r := row.CutLeft(float64(behind)*pitch + labelWidth)
	row.CutLeft(hud.Gutter)
	for i := range behind {
		showCardBack(f, ui.Rect{X: r.X + float64(i)*pitch, Y: r.Y, W: labelWidth, H: r.H + hud.Gutter})
	}
	face := r
	face = face.CutRight(labelWidth)
	face.H += hud.Gutter
	showCardBack(f, face)
	f.Text(ui.Rect{X: face.X, Y: r.Y, W: face.W, H: r.H}, b.Label, ui.Strong(13).To(ui.Middle))
	if f.Hotspot(r, b) {
		h.Player.LiftHand()
	}
}

// restingCard returns where a card in the hand is drawn: tucked under the bar, and raised if it is in use.
func (h *Hand) restingCard(f *ui.Frame, cell ui.Rect, raised bool) ui.Rect {
	const gap, lift, armedLift = 3.5, 7, 16
	face := cell.Inset(gap, 0)
	face.H += hud.Gutter + armedLift
	switch {
	case raised:
		face.Y -= armedLift
	case f.Over(cell) && !h.Shown.Animator.Accessibility.ReducedMotion:
		face.Y -= lift
	}
	return face
}

func (h *Hand) showHeldCard(f *ui.Frame, cell ui.Rect, c *gamecore.Card) {
	wish := session.Wish{Side: h.Shown.Viewer, Card: c.ID}
	p := h.Selection.CardPlayOf(c)
	_, offered := h.Shown.WayFor(wish)
	inUse := h.Selection.Armed != nil && h.Selection.Armed.Card == c.ID
	wished := h.Shown.Session.Wishes(wish)
	face := h.restingCard(f, cell, inUse || wished)
	showCardTop(f, face, c, p.Refusal == "" || offered)
	if wished {
		showArmed(f, face)
	}
	if advice := h.Hint.Advice; advice != nil && advice.Answer.Card == c.ID {
		gameui.Highlight(f, face)
	}
	if f.Over(cell) && !inUse {
		h.closeUp = closeUp{c, ui.Vec{X: cell.Centre().X, Y: face.Y - hud.Gutter}, h.cardNote(wish, &p)}
		if p.Refusal == "" {
			h.Mouse.HoveredAction = &p.Action
		}
	}
	switch {
	case !f.Hotspot(cell, ui.Button{Label: c.Text}):
	case inUse:
		h.Selection.Arm(nil)
	case offered, wished, p.Refusal != "", f.Shift():
		h.Player.WishFor(wish)
	default:
		h.Player.PlayCard(c)
	}
}

// armedNote explains a card or a power that play will stop for.
const armedNote = "Armed: play will stop when it can be used. Click to disarm it."

// cardNote says what a click on a card would do.
func (h *Hand) cardNote(w session.Wish, p *selection.CardPlay) forecast.Paragraph {
	text := "Click to play it. Shift-click arms it for the enemy's phase."
	switch way, offered := h.Shown.WayFor(w); {
	case offered:
		text = "Click: " + h.Shown.OpenOffer().Ways[way].Label + "."
	case h.Shown.Session.Wishes(w):
		text = armedNote
	case p.Refusal != "":
		return forecast.Paragraph{Text: string(p.Refusal) + " Click to arm it: play will stop when it can be.", Style: ui.Plain(13)}
	case !h.Shown.Question().TakesOrders:
		text = "Click: " + p.Options[0].Label + "."
	case p.NeedsModel:
		text = "Click, then choose who uses it."
	case p.Options[0].NeedsSpot:
		text = "Click, then choose a spot."
	case len(p.Options) > 1 || orders.NeedsTarget(&p.Options[0]):
		text = "Click, then choose how to use it."
	case p.Options[0].Model != 0:
		text = "Click to play it on " + h.Shown.Board().Model(p.Options[0].Model).Name + "."
	}
	return forecast.Paragraph{Text: text, Style: ui.Strong(13).In(paint.Amber)}
}

// showPower draws a power as if it were a card. In its side's own phase it is an order like any other, so a click there arms it.
func (h *Hand) showPower(f *ui.Frame, cell ui.Rect, power gamecore.Note) {
	wish := session.Wish{Side: h.Shown.Viewer, Power: power.Rule}
	var options []gamecore.Option
	if q := h.Shown.Question(); q != nil && q.Aside {
		options = h.Shown.PowerOptions(wish)
	}
	_, offered := h.Shown.WayFor(wish)
	wished := h.Shown.Session.Wishes(wish)
	usable := offered || len(options) > 0
	face := h.restingCard(f, cell, wished)
	showPowerTop(f, face, power.Text, usable)
	note := "Click to arm it: play will stop when it can be used out of turn."
	switch {
	case usable:
		note = "Click to use it."
	case wished:
		note = armedNote
		showArmed(f, face)
	}
	switch {
	case !f.Hotspot(cell, ui.Button{Label: "Arm: " + power.Text, Help: power.Detail + " " + note, Rule: ui.RuleID(power.Rule)}):
	case len(options) == 1:
		h.Player.Answer(options[0].Answer)
	case len(options) > 1:
		h.Selection.Arm(&orders.Action{Label: power.Text, Options: options})
	default:
		h.Player.WishFor(wish)
	}
}
