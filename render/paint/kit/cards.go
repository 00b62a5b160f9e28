package kit

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

// Cards are the size that Mini European sleeves take.
const (
	cardWidth, cardHeight = 44, 68
	cardsAcross           = 4
	cardsAPage            = 3 * cardsAcross
)

// cards lays out every copy of every card edge to edge, so that one cut serves two.
func (k *kit) cards() (pages []pdf.Drawing) {
	var faces []pdf.Drawing
	var decks []string
	for _, deck := range k.Decks {
		before := len(faces)
		for _, card := range deck.Cards {
			faces = append(faces, slices.Repeat([]pdf.Drawing{k.card(deck.Name, card)}, card.Copies)...)
		}
		decks = append(decks, words.Count(len(faces)-before, deck.Name+" card"))
	}
	for some := range slices.Chunk(faces, cardsAPage) {
		var page pdf.Drawing
		text := fmt.Sprintf("%s, %d × %d mm. Print on card, and cut along the grey lines.", words.List(decks, "and"), cardWidth, cardHeight)
		corner := ink.V((bodyWidth-cardsAcross*cardWidth)/2, page.Stack(ink.Vec{}, note(text))+6)
		rows := (len(some) + cardsAcross - 1) / cardsAcross
		const beyond = 4
		pen := pdf.Stroke(pdf.Grey, .12)
		for i := range cardsAcross + 1 {
			x := float64(i * cardWidth)
			page.Line(pen, corner.Add(ink.V(x, -beyond)), corner.Add(ink.V(x, float64(rows*cardHeight)+beyond)))
		}
		for i := range rows + 1 {
			y := float64(i * cardHeight)
			page.Line(pen, corner.Add(ink.V(-beyond, y)), corner.Add(ink.V(cardsAcross*cardWidth+beyond, y)))
		}
		for i, face := range some {
			page.Place(corner.Add(ink.V(float64(i%cardsAcross*cardWidth), float64(i/cardsAcross*cardHeight))), face)
		}
		pages = append(pages, page)
	}
	return pages
}

func (k *kit) card(deck string, c gamecore.CardFace) (d pdf.Drawing) {
	const margin, middle = 2.5, cardWidth / 2
	const width, textWidth = cardWidth - 2*margin, cardWidth - 2*margin - 3
	colour := pdf.ColourOf(paint.DeckColour(deck))
	centred := func(top, height float64, s pdf.Span) {
		lines := pdf.Fit(textWidth, height, pdf.Centre, s)
		d.Stack(ink.V(middle-textWidth/2, top+(height-pdf.Height(lines))/2), lines)
	}

	// The picture stands in a burst of rays, as on a film poster.
	window := pdf.Box(margin, 13, width, 23)
	centre := ink.V(middle, 24.5)
	var rays pdf.Drawing
	for i := range 14 {
		angle := float64(i) * ink.Turn / 14
		rays.Polygon(pdf.Pen{Fill: colour.Tint(.16)}, centre, centre.Add(ink.Polar(angle, 24)), centre.Add(ink.Polar(angle+ink.Turn/28, 24)))
	}
	d.Clip(pdf.Corners(window), rays)
	d.Rect(pdf.Stroke(colour, .2), window)
	d.Picture(k.emblem(c.Rule), centre, 22)

	d.Rect(pdf.Pen{Fill: colour}, pdf.Box(margin, cardHeight-margin-4, width, 4))
	d.Rect(pdf.Stroke(colour, .6), pdf.Box(margin, margin, width, cardHeight-2*margin))
	centred(margin+.6, 9.6, pdf.Strong(10.5, colour).Span(c.Text))
	centred(37, 23.6, pdf.Body(8).Span(c.Detail))
	kind := deck
	if c.Kind != "" {
		kind += " · " + c.Kind
	}
	centred(cardHeight-margin-3.9, 4, pdf.Strong(6.5, pdf.White).Span(strings.ToUpper(kind)))
	return d
}

func (k *kit) emblem(card gamecore.RuleID) *image.RGBA {
	if k.emblems[card] == nil {
		k.emblems[card] = paint.Emblem(card, 240)
	}
	return k.emblems[card]
}
