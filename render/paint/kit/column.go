package kit

import (
	"slices"
	"strconv"

	"deadair/render/paint/internal/ink"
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

func (c *column) banner(colour pdf.Colour, title string) {
	c.strips = append(c.strips, pdf.Banner(c.width, c.size*1.3, colour, title)...)
}

// entry adds a paragraph beside a mark, which is centred on the origin.
func (c *column) entry(mark pdf.Drawing, lead, text string) {
	const indent = 8
	inner := column{width: c.width - indent, size: c.size}
	inner.paragraph(lead, text)
	lines := inner.strips[:len(inner.strips)-1] // without the gap
	for i, line := range lines {
		s := pdf.Strip{Height: line.Height, Keep: i < len(lines)-1}
		if i == 0 {
			s.Place(ink.V(boxSide/2+.2, boxSide/2+.4), mark)
		}
		s.Place(ink.V(indent, 0), line.Drawing)
		c.strips = append(c.strips, s)
	}
	c.strips = append(c.strips, pdf.Gap(max(boxSide+1-pdf.Height(lines), 0)+2.3)...)
}

// boxSide is the size of a box to write a number in.
const boxSide = 5.4

func box(pen pdf.Pen) (d pdf.Drawing) {
	d.Rect(pen, pdf.Box(-boxSide/2, -boxSide/2, boxSide, boxSide))
	return d
}

// track adds rows of boxes, numbered from first to last.
func (c *column) track(first, last int) {
	const pitch = boxSide + .8
	across := int(c.width / pitch)
	for n := first; n <= last; n++ {
		if (n-first)%across == 0 {
			c.strips[len(c.strips)-1].Keep = true
			c.strips = append(c.strips, pdf.Strip{Height: pitch})
		}
		row := &c.strips[len(c.strips)-1]
		at := ink.V(float64((n-first)%across)*pitch+boxSide/2+.2, boxSide/2)
		row.Place(at, box(pdf.Stroke(pdf.Black, .25)))
		row.Text(at, pdf.Centre, pdf.Strong(7, pdf.Grey).Span(strconv.Itoa(n)))
	}
	c.strips = append(c.strips, pdf.Gap(2)...)
}

// paragraph adds a paragraph after a lead in bold. It adds nothing if the text is empty.
func (c *column) paragraph(lead, text string) {
	if text == "" {
		return
	}
	if lead != "" {
		lead = stopped(lead) + " "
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
