package pdf

import (
	"slices"
	"strings"

	"deadair/internal/typeset"
	"deadair/render/paint/internal/ink"
)

// wrapper fills lines with spans.
type wrapper struct {
	width, used float64
	align       Align
	// line is being filled, and paragraph has the lines before it that are not yet in lines.
	line      []Span
	paragraph [][]Span
	lines     []Strip
}

func (w *wrapper) add(s Span) {
	for word := range typeset.Words(s.Text) {
		bare, spaced := strings.CutSuffix(word, " ")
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
			w.put(s.Span(bare[from:to]))
			from = to
		}
		if spaced && len(w.line) > 0 {
			w.put(s.Span(" "))
		}
	}
}

func (w *wrapper) put(s Span) {
	w.used += s.Width(s.Text)
	if last := len(w.line) - 1; last >= 0 && w.line[last].TextStyle == s.TextStyle {
		w.line[last].Text += s.Text
	} else {
		w.line = append(w.line, s)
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
	texts := directed(slices.Concat(w.paragraph...))
	rightToLeft := !slices.ContainsFunc(texts, func(s string) bool { return !typeset.RightToLeft(s) })
	align := w.align
	if rightToLeft && align == Left && len(w.paragraph) > 1 {
		align = Right
	}
	for _, line := range w.paragraph {
		w.lines = append(w.lines, w.strip(line, texts[:len(line)], align, rightToLeft))
		texts = texts[len(line):]
	}
	w.paragraph = nil
}

// directed returns what to print for each span. A stretch in one style, such as a bold title
// before its English rule, has a direction of its own.
func directed(spans []Span) []string {
	texts := make([]string, len(spans))
	start := 0
	for i, s := range spans {
		texts[i] = strings.TrimRight(s.Text, " ")
		if i+1 == len(spans) || spans[i+1].TextStyle != s.TextStyle {
			typeset.Direct(texts[start : i+1])
			start = i + 1
		}
	}
	return texts
}

// strip lays out a line's spans one after another in a direction, and prints texts for them.
func (w *wrapper) strip(line []Span, texts []string, align Align, rightToLeft bool) (strip Strip) {
	length := 0.0
	for _, s := range line {
		strip.Height = max(strip.Height, s.leading())
		length += s.Width(s.Text)
	}
	along := 0.0
	for i, s := range line {
		x := along
		if rightToLeft {
			x = length - along - s.Width(texts[i])
		}
		if texts[i] != "" {
			strip.marks = append(strip.marks, text{s.Span(texts[i]), ink.V((w.width-length)*float64(align)+x, strip.Height*.76)})
		}
		along += s.Width(s.Text)
	}
	return strip
}
