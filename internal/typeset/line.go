package typeset

import (
	"cmp"
	"math"
	"slices"
)

// Line is one line of text, shaped. Lines are shared, and must not be changed.
type Line struct {
	// Glyphs go from left to right.
	Glyphs []Glyph
	Width  float64
	// Missing lists the clusters that no font has. Each is drawn with fewer accents, or else as a box.
	Missing []string

	// places has each cluster's, in the order of the text.
	places []place
}

// Glyph is an outline, placed from the left end of the baseline.
type Glyph struct {
	*Outline
	X, Y float64
	// From and To are the offsets of the text that it stands for.
	From, To int
}

// place is where a cluster lies, in the text and on the line.
type place struct {
	from, to    int
	left, width float64
	rightToLeft bool
}

// edges returns the x at which a reader enters the cluster, and leaves it.
func (p place) edges() (enter, leave float64) {
	if p.rightToLeft {
		return p.left + p.width, p.left
	}
	return p.left, p.left + p.width
}

// Span is a stretch of a line, from left to right.
type Span struct{ From, To float64 }

// CaretX returns where a caret at an offset stands: after the cluster before it.
func (l *Line) CaretX(at int) (x float64) {
	for i, p := range l.places {
		enter, leave := p.edges()
		if p.to <= at {
			x = leave
		} else if i == 0 {
			x = enter
		}
	}
	return x
}

// OffsetAt returns the offset whose caret is nearest to x.
func (l *Line) OffsetAt(x float64) (at int) {
	nearest := math.Abs(l.CaretX(0) - x)
	for _, p := range l.places {
		if _, leave := p.edges(); math.Abs(leave-x) < nearest {
			nearest = math.Abs(leave - x)
			at = p.to
		}
	}
	return at
}

// Spans returns the stretches that the text between two offsets covers. There are several if directions mix.
func (l *Line) Spans(from, to int) (spans []Span) {
	within := slices.DeleteFunc(slices.Clone(l.places), func(p place) bool { return p.from < from || p.from >= to })
	slices.SortStableFunc(within, func(a, b place) int { return cmp.Compare(a.left, b.left) })
	for _, p := range within {
		if last := len(spans) - 1; last >= 0 && p.left <= spans[last].To+slack {
			spans[last].To = max(spans[last].To, p.left+p.width)
		} else {
			spans = append(spans, Span{p.left, p.left + p.width})
		}
	}
	return spans
}

// slack allows for rounding when widths are added up.
const slack = 1e-9

// Fit returns the end of as many clusters from an offset on as fit in a width, and of one at least.
func (l *Line) Fit(from int, width float64) (to int) {
	first, _ := slices.BinarySearchFunc(l.places, from, func(p place, at int) int { return cmp.Compare(p.from, at) })
	to = from
	for i, p := range l.places[first:] {
		width -= p.width
		if width < -slack && i > 0 {
			break
		}
		to = p.to
	}
	return to
}
