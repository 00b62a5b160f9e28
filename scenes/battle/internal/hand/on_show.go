package hand

import (
	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/battle/internal/forecast"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/hud"
	"deadair/scenes/internal/ui"
)

// closeUp is the card that the pointer is on, and a note about playing it.
type closeUp struct {
	card *gamecore.Card
	// at is where the middle of its lower edge should be.
	at   ui.Vec
	note forecast.Paragraph
}

// ShowCloseUp draws the card under the pointer at full size, over all else.
func (h *Hand) ShowCloseUp(f *ui.Frame) {
	c := h.closeUp
	h.closeUp = closeUp{}
	// Do not enlarge a card that has appeared under an idle pointer.
	if c.card == nil || f.PointerIdle() && c.card.ID != h.Enlarged {
		h.Enlarged = 0
		return
	}
	h.Enlarged = c.card.ID
	const pad, width = 7, cardWidth - 14
	hint := ui.Quiet(11).To(ui.Middle)
	note := f.Height(c.note.Text, width, c.note.Style) + hint.Leading() + 2*pad
	r := ui.Rect{X: c.at.X - cardWidth/2, Y: c.at.Y - cardHeight - note - 6, W: cardWidth, H: cardHeight + note + 6}
	r = ui.Within(r, f.Window.Inset(hud.Gutter, hud.Gutter))
	showCard(f, r.CutTop(cardHeight), c.card)
	r.CutTop(6)
	f.Card(r)
	r = r.Inset(pad, pad)
	f.Paragraph(&r, c.note.Text, c.note.Style.To(ui.Middle))
	f.Text(r, f.RuleHint(), hint)
	gameui.SetTopic(f, c.card.Rule)
}

// ShowCurrentCard shows the card that has just been played, or that the question is about.
func (h *Hand) ShowCurrentCard(f *ui.Frame) {
	room := h.Panels.Viewport
	q := h.Shown.Question()
	if played := h.Shown.Animator.Card; played != nil && (q == nil || q.Card != played.Card.ID) {
		r := room.Centred(cardWidth, cardHeight)
		showCard(f, r, played.Card)
		gameui.Tag(f, gameui.TagAt(f, ui.Vec{X: r.Centre().X, Y: r.Y + r.H + 22}, played.Line), played.Line, paint.Cream)
	}
	if q != nil && q.Card != 0 && !q.ChangesRoll() {
		if !q.Public && h.Shown.ScreenShared() && h.Shown.Board().Card(q.Card).Place == gamecore.InHand {
			return
		}
		card := h.Shown.Board().Card(q.Card)
		r := h.PlaceOfQuestionsCard()
		showCard(f, r, card)
		if f.Over(r) {
			gameui.SetTopic(f, card.Rule)
		}
		f.Cover(r)
	}
}

// PlaceOfQuestionsCard is beside the answers: the prompt's if one is open, and otherwise the bar's.
func (h *Hand) PlaceOfQuestionsCard() ui.Rect {
	room := h.Panels.Viewport
	if h.Shown.OpenOffer() != nil {
		return h.Marks.Labels().LeastObscuring(h.Prompts.Tray.PlacesBeside(cardWidth, cardHeight, room)...)
	}
	row := room.CutBottom(cardHeight)
	return h.Marks.Labels().LeastObscuring(row.Centred(cardWidth, row.H), row.CutLeft(cardWidth), row.CutRight(cardWidth))
}

// ShowEquipped draws a small card for each that a model holds, and cuts their width off r.
func (h *Hand) ShowEquipped(f *ui.Frame, r *ui.Rect, holder *gamecore.Model) {
	for i := range h.Shown.Board().Cards {
		c := &h.Shown.Board().Cards[i]
		if c.Place != gamecore.Equipped || c.Holder != holder.ID {
			continue
		}
		height := min(r.H, 28)
		cell := r.CutRight(height*0.8+4).Centred(height*0.8, height)
		f.Box(cell, paint.Cream)
		f.Bar(cell.Inset(1.5, 1.5), paint.DeckColour(c.Deck))
		gameui.Emblem(f, cell.Inset(1, 1), c.Rule, 1)
		if f.LinkArea(cell, ui.RuleID(c.Rule)) {
			x := min(max(cell.X, h.Panels.Viewport.X+cardWidth/2), h.Panels.Viewport.Max().X-cardWidth/2)
			h.closeUp = closeUp{c, ui.Vec{X: x, Y: cell.Y + cardHeight}, forecast.Paragraph{Text: holder.Name + " carries this.", Style: ui.Plain(13)}}
		}
	}
}
