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

type wrapper struct {
	width, used float64
	align       Align
	// line is being filled, and paragraph has the lines before it that are not yet in lines.
	line      []part
	paragraph [][]part
	lines     []Strip
}

// part is as much of a span as lies on one line.
type part struct {
	Span
	// rightToLeft is the way that the whole span runs.
	rightToLeft bool
}

func (w *wrapper) add(s Span) {
	rightToLeft := typeset.RightToLeft(s.Text)
	for word := range typeset.Words(s.Text) {
		bare := strings.TrimSuffix(word, " ")
		if need := s.Width(bare); need > 0 && need <= w.width && w.used+need > w.width {
			w.endLine()
		}
		shaped := s.shape(bare)
		for from := 0; from < len(bare); {
			to := shaped.Fit(from, (w.width-w.used)/s.em())
			if len(w.line) > 0 && (from > 0 || w.used+s.Width(bare[:to]) > w.width+1e-9) {
				w.endLine()
				continue
			}
			w.put(part{s.Span(bare[from:to]), rightToLeft})
			from = to
		}
		if bare != word && len(w.line) > 0 {
			w.put(part{s.Span(" "), rightToLeft})
		}
	}
}

func (w *wrapper) put(p part) {
	w.used += p.Width(p.Text)
	if last := len(w.line) - 1; last >= 0 && w.line[last].TextStyle == p.TextStyle && w.line[last].rightToLeft == p.rightToLeft {
		w.line[last].Text += p.Text
	} else {
		w.line = append(w.line, p)
	}
}

func (w *wrapper) endLine() {
	if len(w.line) == 0 {
		return
	}
	last := &w.line[len(w.line)-1]
	last.Text = strings.TrimRight(last.Text, " ")
	w.paragraph = append(w.paragraph, w.line)
	w.line = nil
	w.used = 0
}

func (w *wrapper) endParagraph() {
	w.endLine()
	rightToLeft := !slices.ContainsFunc(slices.Concat(w.paragraph...), func(p part) bool { return !p.rightToLeft })
	align := w.align
	if rightToLeft && align == Left && len(w.paragraph) > 1 {
		align = Right
	}
	for _, line := range w.paragraph {
		w.lines = append(w.lines, w.strip(line, align, rightToLeft))
	}
	w.paragraph = nil
}

// strip lays out a line whose parts follow one another in the given direction.
func (w *wrapper) strip(line []part, align Align, rightToLeft bool) (strip Strip) {
	slack := w.width
	for _, p := range line {
		strip.Height = max(strip.Height, p.leading())
		slack -= p.Width(p.Text)
	}
	if rightToLeft {
		slices.Reverse(line)
	}
	at := ink.V(slack*float64(align), strip.Height*.76)
	for _, p := range line {
		words := p.Text
		if p.rightToLeft != rightToLeft {
			words = strings.TrimRight(words, " ") // or its last space would lie on the wrong side
		}
		if words != "" {
			strip.marks = append(strip.marks, text{p.TextStyle.Span(typeset.Directed(words, p.rightToLeft)), at})
		}
		at.X += p.Width(p.Text)
	}
	return strip
}
