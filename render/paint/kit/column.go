package kit

import (
	"slices"

	"deadair/render/paint/kit/internal/pdf"
)

// column gathers headings, paragraphs and tables of one width and size of type.
type column struct {
	width, size float64
	strips      []pdf.Strip
}

func (c *column) heading(colour pdf.Colour, title string) {
	c.strips = append(c.strips, pdf.Heading(c.width, c.size*1.3, colour, title)...)
}

// paragraph adds a paragraph after a lead in bold. It adds nothing if the text is empty.
func (c *column) paragraph(lead, text string) {
	if text == "" {
		return
	}
	if lead != "" {
		lead += ". "
	}
	lines := pdf.Wrap(c.width, pdf.Left, pdf.Strong(c.size, pdf.Black).Span(lead), pdf.Body(c.size).Span(text))
	c.strips = append(c.strips, slices.Concat(lines, pdf.Gap(c.size*.13))...)
}

// table adds a table, in one piece with the line that introduces it.
func (c *column) table(rows [][]string) {
	for i := max(len(c.strips)-2, 0); i < len(c.strips); i++ {
		c.strips[i].Keep = true
	}
	table := pdf.Table(c.width, c.size*.93, rows)
	if len(rows) <= 12 {
		pdf.Together(table)
	}
	c.strips = append(c.strips, slices.Concat(table, pdf.Gap(c.size*.26))...)
}
