package kit

import (
	"fmt"
	"strconv"
	"strings"

	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

// A page's body has the same width on every paper.
const (
	bodyWidth = 188
	bodyTop   = 22
	bodyFoot  = 21
)

func (k *kit) body() ink.Vec { return ink.V(bodyWidth, k.Paper.size().Y-bodyTop-bodyFoot) }

func (k *kit) flow() *pdf.Flow { return pdf.NewFlow(k.body()) }

// pages puts each chapter's bodies between a header and a footer.
func (k *kit) pages() (pages []pdf.Page) {
	chapters := k.chapters()
	total := 0
	for _, s := range chapters {
		total += len(s.pages)
	}
	for _, s := range chapters {
		for i, body := range s.pages {
			var page pdf.Page
			heading := s.name
			if i == 0 {
				page.Bookmark = s.name
			}
			if len(s.pages) > 1 {
				heading += fmt.Sprintf(" %d/%d", i+1, len(s.pages))
			}
			left := (k.Paper.size().X - bodyWidth) / 2
			page.Place(ink.V(left, 10), k.header(heading))
			page.Place(ink.V(left, bodyTop), body)
			page.Place(ink.V(left, bodyTop+k.body().Y+3), footer(len(pages)+1, total, s.trueScale))
			pages = append(pages, page)
		}
	}
	return pages
}

func (k *kit) header(heading string) (d pdf.Drawing) {
	// The stripes of a clapperboard.
	for i := range 4 {
		x := float64(i) * 3.2
		d.Polygon(pdf.Pen{Fill: pdf.Black}, ink.V(x+1.8, 1.4), ink.V(x+3.5, 1.4), ink.V(x+1.7, 5.6), ink.V(x, 5.6))
	}
	d.Text(ink.V(15, 3.5), pdf.Left, pdf.Strong(16, pdf.Red).Span("DEAD AIR"))
	right := pdf.Strong(12, pdf.Black).Span(strings.ToUpper(heading))
	d.Text(ink.V(bodyWidth, 4), pdf.Right, right)
	title := pdf.Aside(10)
	d.Text(ink.V(48, 4.3), pdf.Left, title.Span(title.Shorten(k.title(), bodyWidth-54-right.Width(right.Text))))
	d.Line(pdf.Stroke(pdf.Black, .5), ink.V(0, 8), ink.V(bodyWidth, 8))
	return d
}

func footer(page, total int, trueScale bool) (d pdf.Drawing) {
	d.Text(ink.V(bodyWidth, 5), pdf.Right, pdf.Strong(8, pdf.Black).Span(fmt.Sprintf("%d / %d", page, total)))
	if !trueScale {
		d.Line(pdf.Stroke(pdf.Faint, .25), ink.V(0, 5), ink.V(bodyWidth-18, 5))
		return d
	}
	d.Place(ink.V(0, 4), checkRuler())
	note := pdf.Aside(7).Span("Print at 100%, not fitted to the page. This ruler should measure 4\" above, and 100 mm below.")
	d.Stack(ink.V(108, 1.6), pdf.Wrap(60, pdf.Left, note))
	return d
}

// checkRuler has inches above its line, and millimetres below.
func checkRuler() (d pdf.Drawing) {
	pen := pdf.Stroke(pdf.Black, .15)
	figures := pdf.Body(5.5)
	d.Line(pen, ink.Vec{}, ink.V(4*pdf.Inch, 0))
	for i := range 4*8 + 1 {
		x := float64(i) * pdf.Inch / 8
		d.Line(pen, ink.V(x, 0), ink.V(x, -tick(i)*3.4))
		if i%8 == 0 && i > 0 {
			d.Text(ink.V(x-.5, -2.7), pdf.Right, figures.Span(strconv.Itoa(i/8)+`"`))
		}
	}
	for mm := 0; mm <= 100; mm += 5 {
		x := float64(mm)
		d.Line(pen, ink.V(x, 0), ink.V(x, 1+float64(1-mm%10/5)))
		if mm%50 == 0 && mm > 0 {
			d.Text(ink.V(x, 3.3), pdf.Centre, figures.Span(strconv.Itoa(mm)))
		}
	}
	return d
}

// tick is the relative length of the mark for so many eighths of an inch.
func tick(eighths int) float64 {
	return [...]float64{1, .25, .4, .25, .65, .25, .4, .25}[eighths%8]
}

// note returns a line of instructions across the top of a page.
func note(text string) []pdf.Strip {
	return append(pdf.Wrap(bodyWidth, pdf.Left, pdf.Aside(8).Span(text)), pdf.Strip{Height: 2})
}
