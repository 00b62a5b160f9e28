package kit

import (
	"image"
	"slices"

	"deadair/maps"
	"deadair/render/paint"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

const (
	tokenWidth   = 25.0
	tokensAcross = 7
)

// tokenPages lays out the tokens in rows, and packs the templates after them.
func (k *kit) tokenPages() []pdf.Drawing {
	const pitch = (bodyWidth - tokenWidth) / (tokensAcross - 1)
	rows := note("Tokens are 25 mm across: glue them to card, or to spare bases. On clear film, a template shows the bases under it.")
	for some := range slices.Chunk(k.tokens(), tokensAcross) {
		row := pdf.Strip{Height: tokenWidth + .5}
		for i, face := range some {
			row.Place(ink.V(tokenWidth/2+float64(i)*pitch, tokenWidth/2), face)
		}
		rows = append(rows, row)
	}
	f := k.flow()
	f.Add(1, rows)
	f.Skip(2)
	f.Pack(k.templates())
	return f.Pages
}

// tokens draws the ruleset's tokens, and then those that the episode calls for.
func (k *kit) tokens() (faces []pdf.Drawing) {
	add := func(copies int, name string, picture *image.RGBA, width float64, colour pdf.Colour) {
		faces = append(faces, slices.Repeat([]pdf.Drawing{token(name, picture, width, colour)}, copies)...)
	}
	colours := []pdf.Colour{pdf.Amber, pdf.Blue, pdf.Green, pdf.Grey, 0x74409c, pdf.Red}
	for i, chit := range k.Chits {
		if colour := colours[i%len(colours)]; chit.Sign != 0 {
			add(chit.Copies, chit.Name, paint.Token(chit.Sign, 140), 10.5, colour)
		} else {
			add(chit.Copies, chit.Name, k.emblem(chit.Emblem), 13, colour)
		}
	}
	items := map[maps.Style]*image.RGBA{}
	item := func(copies int, name string, style maps.Style) {
		if items[style] == nil {
			items[style] = paint.Item(style, 180)
		}
		add(copies, name, items[style], 16, pdf.Black)
	}
	for _, it := range k.Items {
		item(1, named(it.Name, it.ID), it.Style)
		faces = append(faces, slices.Repeat([]pdf.Drawing{blank(named(it.Name, it.ID))}, max(len(hidingPlaces(it))-1, 0))...)
	}
	switches := map[maps.Style]*image.RGBA{}
	for _, lever := range k.Switches {
		if switches[lever.Style] == nil {
			switches[lever.Style] = paint.Switch(lever.Style, false, 180)
		}
		add(1, named(lever.Name, lever.ID), switches[lever.Style], 16, pdf.Black)
	}
	for _, exit := range k.Exits {
		if exit.Across > 0 {
			item(2, named(exit.Name, exit.ID), "gatepost")
		}
	}
	for _, s := range k.Searches {
		if searchedOnce(s) {
			item(1, "Searched", "crate")
		}
	}
	return faces
}

// token draws one token round the origin.
func token(name string, picture *image.RGBA, width float64, colour pdf.Colour) pdf.Drawing {
	d := disc(name, colour)
	d.Picture(picture, ink.V(0, -3.1), width)
	return d
}

// blank is the token for a place where a hidden item is not.
func blank(item string) pdf.Drawing {
	d := disc(item, pdf.Black)
	d.Text(ink.V(0, -5), pdf.Centre, pdf.Strong(11, pdf.Grey).Span("NOT"))
	d.Text(ink.V(0, -.6), pdf.Centre, pdf.Strong(11, pdf.Grey).Span("HERE"))
	return d
}

// disc is a token with only its name.
func disc(name string, colour pdf.Colour) (d pdf.Drawing) {
	d.Disc(pdf.Cut(), ink.Vec{}, tokenWidth/2)
	d.Disc(pdf.Pen{Fill: colour.Tint(.07), Line: colour, Width: .7}, ink.Vec{}, tokenWidth/2-1.2)
	label := pdf.Fit(16.5, 4.8, pdf.Centre, pdf.Strong(7.5, pdf.Black).Span(name))
	d.Stack(ink.V(-16.5/2, 5.2-pdf.Height(label)/2), label)
	return d
}
