package battle

import (
	"image/color"
	"strings"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// The size of a card at full size.
const cardWidth, cardHeight = 196, 270

func cardInk() color.RGBA { return color.RGBA{0x2a, 0x1e, 0x18, 0xff} }

// showCard draws a card at full size, in the middle of r.
func showCard(f *ui.Frame, r ui.Rect, c *gamecore.Card) {
	r = r.Middle(cardWidth, cardHeight)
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
	f.Illustration(art, c.Rule)
	deck := r.CutTop(18)
	f.Bar(deck, render.Mix(tint, cardInk(), 0.6))
	f.Text(deck, ui.Spaced(c.Deck), ui.Strong(10).To(ui.Middle))
	r = r.Middle(r.W-6, min(f.Height(c.Detail, r.W-6, style), r.H))
	f.Paragraph(&r, c.Detail, style)
}

// showStub draws the top of a card, as it stands in the hand.
func showStub(f *ui.Frame, r ui.Rect, c *gamecore.Card, lit bool) {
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
	lines := halves(f, c.Text, head.W-2, title)
	head = head.Middle(head.W-2, 11.5*float64(len(lines)))
	for _, line := range lines {
		f.Text(head.CutTop(11.5), line, title)
	}
	f.Emblem(r.CutTop(stubHeight-28), c.Rule, brightness)
}

// halves breaks a title that is too wide between the words nearest its middle.
func halves(f *ui.Frame, title string, width float64, style ui.Style) []string {
	best := []string{title}
	widest := f.Width(title, style)
	words := strings.Fields(title)
	for i := 1; i < len(words) && f.Width(title, style) > width; i++ {
		a, b := strings.Join(words[:i], " "), strings.Join(words[i:], " ")
		if w := max(f.Width(a, style), f.Width(b, style)); w < widest {
			best = []string{a, b}
			widest = w
		}
	}
	return best
}

// closeUp is the card that the pointer is on, and a word about playing it.
type closeUp struct {
	card *gamecore.Card
	// at is where the middle of its lower edge should be.
	at   ui.Vec
	note remark
}

// showCloseUp draws the card under the pointer at full size, over all else.
func (s *Scene) showCloseUp(f *ui.Frame) {
	c := s.closeUp
	s.closeUp = closeUp{}
	// A card that turns up under a pointer at rest was not asked for.
	if c.card == nil || f.Resting() && c.card.ID != s.enlarged {
		s.enlarged = 0
		return
	}
	s.enlarged = c.card.ID
	const pad, width = 7, cardWidth - 14
	hint := ui.Quiet(11).To(ui.Middle)
	note := f.Height(c.note.text, width, c.note.style) + hint.Leading() + 2*pad
	r := ui.Rect{X: c.at.X - cardWidth/2, Y: c.at.Y - cardHeight - note - 6, W: cardWidth, H: cardHeight + note + 6}
	r = ui.Within(r, f.Window.Inset(gutter, gutter))
	showCard(f, r.CutTop(cardHeight), c.card)
	r.CutTop(6)
	f.Card(r)
	r = r.Inset(pad, pad)
	f.Paragraph(&r, c.note.text, c.note.style.To(ui.Middle))
	f.Text(r, f.RuleHint(), hint)
	f.Topic(c.card.Rule)
}

// showFeatured shows the card that has just been played, or that the question is about.
func (s *Scene) showFeatured(f *ui.Frame) {
	room := s.panels.clear
	if played := s.reel.Played; played != nil {
		r := room.Middle(cardWidth, cardHeight)
		showCard(f, r, played.Card)
		showTag(f, tagAt(f, ui.Vec{X: r.Centre().X, Y: r.Y + r.H + 22}, played.Line), played.Line, paint.Cream)
	}
	if q := s.asking(); q != nil && q.Card != 0 {
		middle := room.Middle(cardWidth, cardHeight)
		row := room.CutBottom(cardHeight + gutter)
		r := s.clearest(middle, row.CutLeft(cardWidth), row.CutRight(cardWidth))
		showCard(f, r, s.reel.Board.Card(q.Card))
		f.Cite(r, s.reel.Board.Card(q.Card).Rule)
		f.Cover(r)
	}
}

// showEquipped draws a small card for each that a model holds, and takes their room off r.
func (s *Scene) showEquipped(f *ui.Frame, r *ui.Rect, holder *gamecore.Model) {
	for i := range s.reel.Board.Cards {
		c := &s.reel.Board.Cards[i]
		if c.Place != gamecore.Equipped || c.Holder != holder.ID {
			continue
		}
		height := min(r.H, 28)
		cell := r.CutRight(height*0.8+4).Middle(height*0.8, height)
		f.Box(cell, paint.Cream)
		f.Bar(cell.Inset(1.5, 1.5), paint.DeckColour(c.Deck))
		f.Emblem(cell.Inset(1, 1), c.Rule, 1)
		if f.Cite(cell, c.Rule) {
			x := min(max(cell.X, s.panels.clear.X+cardWidth/2), s.panels.clear.Max().X-cardWidth/2)
			s.closeUp = closeUp{c, ui.Vec{X: x, Y: cell.Y + cardHeight}, remark{holder.Name + " carries this.", ui.Plain(13)}}
		}
	}
}
