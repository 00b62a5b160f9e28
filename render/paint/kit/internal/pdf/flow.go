package pdf

import "deadair/render/paint/internal/ink"

// gutter is the space between two columns.
const gutter = 6

// Flow lays out strips in columns, and makes pages as it needs them.
type Flow struct {
	Pages []Drawing
	size  ink.Vec
	// used is how far down the last page is filled.
	used float64
}

// NewFlow returns a flow with one blank page of the given size.
func NewFlow(size ink.Vec) *Flow { return &Flow{Pages: make([]Drawing, 1), size: size} }

// Column returns the width of each of so many columns.
func (f *Flow) Column(columns int) float64 {
	return (f.size.X+gutter)/float64(columns) - gutter
}

// Skip leaves blank space below what the flow holds.
func (f *Flow) Skip(height float64) { f.used = min(f.used+height, f.size.Y) }

// Add lays out strips below all that came before. The last columns are balanced.
func (f *Flow) Add(columns int, strips []Strip) {
	for {
		room := f.size.Y - f.used
		filled, rest := f.fill(columns, room, strips)
		for ; len(rest) == 0 && room > 1; room-- {
			shorter, over := f.fill(columns, room-1, strips)
			if len(over) > 0 {
				break
			}
			filled = shorter
		}
		tallest := 0.0
		for i, column := range filled {
			at := ink.V(float64(i)*(f.Column(columns)+gutter), f.used)
			tallest = max(tallest, f.Pages[len(f.Pages)-1].Stack(at, column))
		}
		f.used += tallest
		strips = rest
		if len(rest) == 0 {
			return
		}
		f.turnPage()
	}
}

// Need turns the page unless it is blank, or has the given height left.
func (f *Flow) Need(height float64) {
	if f.used > 0 && f.used+height > f.size.Y {
		f.turnPage()
	}
}

// AddUnder is Add below a heading across the page, which is never left alone at the bottom.
func (f *Flow) AddUnder(heading []Strip, columns int, strips []Strip) {
	if len(strips) > 0 {
		f.Need(Height(heading) + 1 + Height(f.run(strips)))
	}
	f.Add(1, heading)
	f.Skip(1)
	f.Add(columns, strips)
}

func (f *Flow) turnPage() { f.Pages, f.used = append(f.Pages, Drawing{}), 0 }

// fill puts strips into columns of a given height, and returns those left over.
func (f *Flow) fill(columns int, room float64, strips []Strip) (filled [][]Strip, rest []Strip) {
	for range columns {
		if columns > 1 || f.used == 0 {
			strips = withoutGap(strips)
		}
		n := 0
		height := 0.0
		for n < len(strips) {
			run := f.run(strips[n:])
			// A strip too tall for any page goes on a page of its own, so that the flow ends.
			height += Height(run)
			if height > room && (n > 0 || room < f.size.Y) {
				break
			}
			n += len(run)
		}
		filled = append(filled, strips[:n])
		strips = strips[n:]
	}
	return filled, withoutGap(strips)
}

// run returns the first strips that are kept together, or only the first if they
// would take most of a page.
func (f *Flow) run(strips []Strip) []Strip {
	n := 1
	height := strips[0].Height
	for ; n < len(strips) && strips[n-1].Keep; n++ {
		height += strips[n].Height
		if height > f.size.Y*2/3 {
			return strips[:1]
		}
	}
	return strips[:n]
}

func withoutGap(strips []Strip) []Strip {
	for len(strips) > 0 && len(strips[0].marks) == 0 {
		strips = strips[1:]
	}
	return strips
}

// Heading returns the title of a section, over a rule.
func Heading(width, size float64, c Colour, title string) []Strip {
	strips := Wrap(width, Left, Strong(size, c).Span(title))
	rule := Strip{Height: size * .2}
	rule.Line(Stroke(c, .3), ink.V(0, .3), ink.V(width, .3))
	strips = Together(append(strips, rule))
	strips[len(strips)-1].Keep = true
	return append(Gap(size*.36), strips...)
}

// Banner is a [Heading] on a band of colour.
func Banner(width, size float64, c Colour, title string) []Strip {
	const pad = 1
	lines := Wrap(width-4*pad, Left, Strong(size, c.Contrast()).Span(title))
	band := Strip{Height: Height(lines) + pad + size*.12, Keep: true}
	band.Rect(Pen{Fill: c}, Box(0, 0, width, Height(lines)+pad))
	band.Stack(ink.V(2*pad, pad/2.0), lines)
	return append(Gap(size*.36), band)
}
