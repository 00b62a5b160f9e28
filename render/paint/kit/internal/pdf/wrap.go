package pdf

import (
	"slices"
	"strings"

	"deadair/internal/typeset"
	"deadair/render/paint/internal/ink"
)

// Strip is a slice of a column that is never split, such as a line of text.
type Strip struct {
	Drawing
	Height float64
	// Keep asks for the next strip to be in the same column.
	Keep bool
}

// Gap returns blank space, which vanishes at the top of a column.
func Gap(height float64) []Strip { return []Strip{{Height: height}} }

// Height totals the strips' heights.
func Height(strips []Strip) (height float64) {
	for _, s := range strips {
		height += s.Height
	}
	return height
}

// Together keeps strips in one column, if any column is tall enough.
func Together(strips []Strip) []Strip {
	for i := range strips {
		strips[i].Keep = i < len(strips)-1
	}
	return strips
}

// Stack draws strips one under another, and returns their height.
func (d *Drawing) Stack(at ink.Vec, strips []Strip) (height float64) {
	for _, s := range strips {
		d.Place(at.Add(ink.V(0, height)), s.Drawing)
		height += s.Height
	}
	return height
}

// Wrap breaks text into lines. A word that is wider than a line is broken too. Where several
// lines are read from the right, Left means the right.
func Wrap(width float64, align Align, spans ...Span) []Strip {
	w := wrapper{width: width, align: align}
	for _, s := range spans {
		for i, paragraph := range strings.Split(printable(s.Text), "\n") {
			if i > 0 {
				w.endParagraph()
			}
			w.add(s.Span(paragraph))
		}
	}
	w.endParagraph()
	// Neither the first line nor the last is left by itself.
	if n := len(w.lines); n > 1 {
		w.lines[0].Keep, w.lines[n-2].Keep = true, true
	}
	return w.lines
}

// Fit is Wrap for one span, at a size small enough to suit a height. If five points is still
// too large, the last lines are replaced by an ellipsis.
func Fit(width, height float64, align Align, s Span) []Strip {
	const smallest = 5
	words := slices.Collect(typeset.Words(oneLine(s.Text)))
	for {
		lines := Wrap(width, align, s)
		broken := slices.ContainsFunc(words, func(word string) bool { return s.Width(strings.TrimSuffix(word, " ")) > width })
		switch {
		case s.Size > smallest && (broken || Height(lines) > height):
			s.Size = max(s.Size*.94, smallest)
		case Height(lines) > height:
			kept := max(int(height/s.leading())-1, 0)
			return append(lines[:kept], Wrap(width, align, s.Span("…"))...)
		default:
			return lines
		}
	}
}
