package hand

import (
	"image/color"
	"slices"
	"strings"

	"deadair/internal/typeset"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/battle/internal/panels"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// The size of a card at full size.
const cardWidth, cardHeight = 196, 270

func cardInk() color.RGBA { return color.RGBA{0x2a, 0x1e, 0x18, 0xff} }

// showCard draws a card at full size, in the middle of r.
func showCard(f *ui.Frame, r ui.Rect, c *gamecore.Card) {
	r = r.Centred(cardWidth, cardHeight)
	f.Box(ui.Rect{X: r.X + 2, Y: r.Y + 3, W: r.W + 3, H: r.H + 3}, color.RGBA{A: 130})
	f.Box(r, paint.Cream)
	r = r.Inset(7, 7)
	tint := paint.DeckColour(c.Deck)
	title := r.CutTop(30)
	f.Bar(title, cardInk())
	f.Text(title.Inset(5, 0), c.Text, ui.Strong(16).To(ui.Middle))

	style := ui.Plain(13).In(cardInk()).To(ui.Middle)
	words := max(f.Height(c.Detail, r.W-6, style)+12, 80)
	art := r.CutTop(max(r.H-18-words, 60))
	gameui.Illustration(f, art, c.Rule)
	deck := r.CutTop(18)
	f.Bar(deck, render.Mix(tint, cardInk(), 0.6))
	f.Text(deck, ui.Spaced(c.Deck), ui.Strong(10).To(ui.Middle))
	r = r.Centred(r.W-6, min(f.Height(c.Detail, r.W-6, style), r.H))
	f.Paragraph(&r, c.Detail, style)
}

// showCardTop draws the part of a card in the hand that shows above the bar.
func showCardTop(f *ui.Frame, r ui.Rect, c *gamecore.Card, lit bool) {
	paper := paint.Cream
	tint := paint.DeckColour(c.Deck)
	title := ui.Strong(11).To(ui.Middle)
	brightness := 1.0
	if lit {
		f.Box(r.Inset(-2.5, -2.5), paint.Amber)
	} else {
		paper = render.Mix(paint.Panel, paint.Dim, 0.55)
		tint = render.Mix(tint, paint.Panel, 0.55)
		brightness = 0.55
		title.Colour = render.Mix(paint.Dim, paint.Cream, 0.25)
	}
	f.Box(r, paper)
	r = r.Inset(2, 2)
	f.Bar(r, tint)
	head := r.CutTop(26)
	f.Bar(head, cardInk())
	if r.W < 70 {
		title.Font, title.Size = ui.Regular, 10
	}
	lines := splitTitle(f, c.Text, head.W-2, title)
	head = head.Centred(head.W-2, 11.5*float64(len(lines)))
	for _, line := range lines {
		f.Text(head.CutTop(11.5), line, title)
	}
	gameui.Emblem(f, r.CutTop(panels.CardTopHeight-12), c.Rule, brightness)
}

// showPowerTop draws a power among the cards.
func showPowerTop(f *ui.Frame, r ui.Rect, name string, lit bool) {
	edge := ui.BorderColour()
	if lit {
		edge = paint.Amber
	}
	f.Box(r, paint.PanelLight)
	f.Border(r, 1.5, edge)
	title := ui.Strong(11).To(ui.Middle)
	r.CutTop(5)
	for _, line := range splitTitle(f, name, 0, title) {
		f.Text(r.CutTop(14), line, title)
	}
}

// showArmed marks a raised card that play will stop for.
func showArmed(f *ui.Frame, face ui.Rect) {
	f.Border(face, 2, paint.Amber)
	tag := ui.Rect{X: face.X, Y: face.Y + panels.CardTopHeight, W: face.W, H: 15}
	f.Bar(tag, paint.Amber)
	f.Text(tag, "ARMED", ui.Strong(10).In(cardInk()).To(ui.Middle))
}

// showCardBack draws a card that lies face down.
func showCardBack(f *ui.Frame, r ui.Rect) {
	f.Box(r, render.Mix(paint.Panel, paint.Dim, 0.7))
	f.Box(r.Inset(2, 2), render.Mix(cardInk(), paint.BloodRed, 0.3))
	f.Border(r.Inset(5, 5), 1, render.Fade(paint.Amber, 0.35))
}

// splitTitle breaks a title that is too wide into two lines of similar width.
func splitTitle(f *ui.Frame, title string, width float64, style ui.Style) []string {
	best := []string{title}
	widest := f.Width(title, style)
	words := slices.Collect(typeset.Words(title))
	for i := 1; i < len(words) && f.Width(title, style) > width; i++ {
		a, b := strings.TrimSpace(strings.Join(words[:i], "")), strings.Join(words[i:], "")
		if w := max(f.Width(a, style), f.Width(b, style)); w < widest {
			best = []string{a, b}
			widest = w
		}
	}
	return best
}
