package kit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deadair/internal/typeset"

	"deadair/internal/words"

	"deadair/maps"
	"deadair/render/paint"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

// sheet is the episode in words, under a picture of its table. Its type is made
// smaller only if that keeps it to one page.
func (k *kit) sheet() (pages []pdf.Drawing) {
	masthead := k.titleBlock()
	for _, size := range []float64{10, 9.5, 9, 8.5, 8, 7.6, 9} {
		f := k.flow()
		f.Add(1, masthead)
		f.Skip(4)
		f.Add(2, k.briefing(f.Column(2), size))
		pages = f.Pages
		if len(pages) == 1 {
			break
		}
	}
	return pages
}

func (k *kit) briefing(width, size float64) []pdf.Strip {
	c := column{width: width, size: size}
	for _, side := range k.Sides {
		c.banner(k.sideColour(side.ID), k.sideName(side.ID))
		c.paragraph("Goal", k.goal(side))
		c.paragraph("Cast", k.castTerms(side))
		c.paragraph("Start", k.deployment(side))
		for _, post := range side.Posts {
			c.paragraph(cmp.Or(post.Name, k.profileName(post.Profile)), k.post(post))
		}
	}
	k.setUp(&c)
	k.errands(&c)
	k.searches(&c)
	k.spawns(&c)
	k.ending(&c)
	k.scores(&c)
	return c.strips
}

// titleBlock has the title and the synopsis beside the picture, and as much of a
// long synopsis as is left below it.
func (k *kit) titleBlock() []pdf.Strip {
	const side = 64
	const width = bodyWidth - side - 8
	facts := []string{k.words.Name, fmt.Sprintf("%s × %s table", k.Table.Width, k.Table.Depth), words.Count(k.End.Turns, "turn") + " at most"}
	if k.Night {
		facts = append(facts, "night")
	}
	text := slices.Concat(
		pdf.Wrap(width, pdf.Left, pdf.Strong(8.5, pdf.Red).Span(strings.ToUpper(strings.Join(facts, "  ·  ")))), pdf.Gap(1),
		pdf.Fit(width, 36, pdf.Left, pdf.Strong(36, pdf.Black).Span(k.title())), pdf.Gap(3),
	)
	story := pdf.TextStyle{Font: typeset.Italic, Size: 12, Colour: pdf.Black}.Span(k.Synopsis)
	var below []pdf.Strip
	if beside := pdf.Wrap(width, pdf.Left, story); pdf.Height(text)+pdf.Height(beside) <= side {
		text = append(text, beside...)
	} else {
		story.Size = 10
		below = slices.Concat(pdf.Gap(3), pdf.Wrap(bodyWidth, pdf.Left, story))
	}

	layout := k.Layout()
	layout.Night = false // darkness costs ink, and hides the table
	longest := max(k.Table.Width, k.Table.Depth).Inches()
	size := ink.V(k.Table.Width.Inches(), k.Table.Depth.Inches()).Mul(side / longest)
	top := pdf.Strip{Height: max(size.Y, pdf.Height(text)) + 2}
	top.Stack(ink.V(0, (top.Height-2-pdf.Height(text))/2), text)
	centre := ink.V(bodyWidth-side/2, top.Height/2-1)
	top.Picture(paint.Still(layout, nil, nil, 640/longest), centre, size.X)
	top.Rect(pdf.Stroke(pdf.Black, .5), ink.Rect{Lo: centre.Sub(size.Mul(.5)), Hi: centre.Add(size.Mul(.5))})
	return append([]pdf.Strip{top}, below...)
}

// named returns what to call something that may have no name.
func named(name string, id maps.ID) string {
	if strings.TrimSpace(name) == "" {
		return words.Label(id)
	}
	return name
}
