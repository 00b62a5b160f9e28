package reference

import (
	"image/color"
	"math"
	"slices"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// row is a strip of a page. Pages scroll by whole rows, so nothing is cut in half.
type row struct {
	height float64
	show   func(ui.Rect)
}

// page lays out an article in rows of one width.
type page struct {
	*ui.Frame
	width float64
	rows  []row
}

func (b *Book) showPage(f *ui.Frame, r ui.Rect) {
	a := &b.articles[b.page]
	f.Text(r.CutTop(18), ui.Spaced(a.Chapter), ui.Strong(11).In(paint.Amber))
	f.Text(r.CutTop(40), a.Title, ui.Strong(28))
	r.CutTop(8)
	if f.Over(r) {
		b.scroll -= 2 * f.Wheel
	}
	track := r.CutRight(4)
	r.CutRight(14)

	p := page{Frame: f, width: r.W}
	for _, text := range a.Paragraphs {
		p.sentence(gamecore.Line{{Text: text}}, ui.Plain(16))
	}
	p.table(a.Table)
	p.rulings(a.Recalled, "RECALLED · from the host game, and not checked against a printed copy", paint.Amber)
	p.rulings(a.House, "HOUSE RULING · this game's own, not the book's", paint.Sickly)
	p.rulings(a.Departures, "DEPARTURE · this game overrides the book here, on purpose", paint.Amber)
	p.sentence(b.links("See also: ", a.See), ui.Plain(15))
	if slices.Contains(b.related, a.ID) {
		p.sentence(b.links("Also in play here: ", b.related), ui.Plain(15))
	}

	last := len(p.rows) // the first row from which all the rest fit
	for room := r.H; last > 0 && p.rows[last-1].height <= room; last-- {
		room -= p.rows[last-1].height
	}
	if f.Pressed(ui.Next) {
		b.scroll = float64(min(int(b.scroll)+8, last) * min(last-int(b.scroll), 1)) // round to the top from the end
	}
	b.scroll = max(min(b.scroll, float64(last)), 0)
	first := int(math.Round(b.scroll))
	f.ScrollBar(track, first, len(p.rows)-last, len(p.rows))
	for _, row := range p.rows[first:] {
		if row.height > r.H {
			break
		}
		row.show(r.CutTop(row.height))
	}
}

// links lists other articles by title. It is nil if there are none.
func (b *Book) links(heading string, ids []gamecore.RuleID) (line gamecore.Line) {
	for i, id := range ids {
		if page := b.find(id); page >= 0 && page != b.page && !slices.Contains(ids[:i], id) {
			line = append(line, gamecore.Term{Text: heading}, gamecore.Term{Rule: id, Text: b.articles[page].Title})
			heading = ", "
		}
	}
	return line
}

func (p *page) add(height float64, show func(ui.Rect)) { p.rows = append(p.rows, row{height, show}) }

func (p *page) gap() { p.add(12, func(ui.Rect) {}) }

func (p *page) sentence(text gamecore.Line, style ui.Style) {
	if text == nil {
		return
	}
	for _, line := range p.Flow(gameui.Line(text), p.width, style) {
		p.add(style.Leading()+2, func(r ui.Rect) { p.Runs(r, line, style) })
	}
	p.gap()
}

// rulings draws house rulings and the like in a box with a heading.
func (p *page) rulings(texts []string, heading string, colour color.RGBA) {
	boxed := func(height float64, text string, style ui.Style) {
		p.add(height, func(r ui.Rect) {
			p.Bar(r, render.Mix(paint.Panel, colour, 0.09))
			p.Bar(r.CutLeft(3), colour)
			p.Text(r.Inset(12, 0), text, style)
		})
	}
	for i, text := range texts {
		if i == 0 {
			boxed(32, heading, ui.Strong(12).In(colour))
		}
		for _, line := range p.Wrap(text, p.width-28, ui.Plain(15)) {
			boxed(21, line, ui.Plain(15))
		}
		boxed(9, "", ui.Plain(15))
		if i == len(texts)-1 {
			p.gap()
		}
	}
}

func (p *page) table(cells [][]string) {
	const pad = 10
	if len(cells) == 0 {
		return
	}
	widths := p.columns(cells, 2*pad+1)
	for i, texts := range cells {
		style := ui.Plain(14)
		fill := render.Fade(paint.PanelLight, 0.4*float64(1-i%2))
		height := 0.0
		if i == 0 {
			style = ui.Strong(14).In(paint.Amber)
			fill = paint.PanelLight
		}
		for k, text := range texts {
			height = max(height, p.Height(text, widths[k]-2*pad, style))
		}
		p.add(height+pad, func(r ui.Rect) {
			for k, text := range texts {
				cell := r.CutLeft(widths[k])
				p.Bar(cell, fill)
				cell = cell.Inset(pad, pad/2)
				p.Paragraph(&cell, text, style)
			}
		})
	}
	p.gap()
}

// columns gives each column the width of its longest text. If that is too much
// in all, the widest are narrowed first.
func (p *page) columns(cells [][]string, margins float64) (widths []float64) {
	for _, texts := range cells {
		for k, text := range texts {
			if k == len(widths) {
				widths = append(widths, 0)
			}
			widths[k] = max(widths[k], p.Width(text, ui.Strong(14))+margins)
		}
	}
	room, most := p.width, p.width
	for k, w := range slices.Sorted(slices.Values(widths)) {
		most = room / float64(len(widths)-k)
		if w > most {
			break
		}
		room -= w
	}
	for k := range widths {
		widths[k] = min(widths[k], most)
	}
	return widths
}
