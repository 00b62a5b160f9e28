package ui

import (
	"strings"

	"deadair/internal/typeset"
	"deadair/render/task"
)

// Typesetter measures and wraps text. It never waits for the user's fonts: words that need
// one are blank until it has been read in the background.
type Typesetter struct {
	glyphs  glyphCache
	loading *task.Task[*typeset.Line]
	// wake asks for a frame.
	wake func()
}

func (t *Typesetter) shape(s string, font typeset.Font) *typeset.Line {
	line, ready := typeset.ShapeNow(s, font)
	if ready {
		return line
	}
	if _, done := t.loading.Result(); done || t.loading == nil {
		t.loading = task.Go(t.wake, func() *typeset.Line { return typeset.Shape(s, font) })
	}
	return line
}

// Width measures a line of text.
func (t *Typesetter) Width(s string, style Style) float64 {
	return t.shape(s, style.Font).Width * style.Size
}

// CaretX returns how far from a line's left edge a caret at a byte offset stands.
func (t *Typesetter) CaretX(line string, at int, style Style) float64 {
	return t.shape(line, style.Font).CaretX(at) * style.Size
}

// OffsetAt returns the byte offset whose caret is nearest to x.
func (t *Typesetter) OffsetAt(line string, x float64, style Style) int {
	return t.shape(line, style.Font).OffsetAt(x / style.Size)
}

// Spans returns the stretches of a line that the text between two byte offsets covers.
func (t *Typesetter) Spans(line string, from, to int, style Style) []typeset.Span {
	spans := t.shape(line, style.Font).Spans(from, to)
	for i, s := range spans {
		spans[i] = typeset.Span{From: s.From * style.Size, To: s.To * style.Size}
	}
	return spans
}

// LineStarts breaks text into lines no wider than width, and returns the byte offset of each.
// Unlike [Typesetter.Wrap] it keeps every space, and starts a line after each newline.
func (t *Typesetter) LineStarts(text string, width float64, style Style) (starts []int) {
	shape := func(word string) *typeset.Line { return t.shape(word, style.Font) }
	at := 0
	for paragraph := range strings.SplitSeq(text, "\n") {
		for _, start := range typeset.LineStarts(paragraph, width/style.Size, shape) {
			starts = append(starts, at+start)
		}
		at += len(paragraph) + 1
	}
	return starts
}

// Wrap breaks text into lines no wider than width.
func (t *Typesetter) Wrap(s string, width float64, style Style) []string {
	s = strings.Join(strings.Fields(s), " ")
	if s == "" {
		return nil
	}
	starts := append(t.LineStarts(s, width, style), len(s))
	lines := make([]string, len(starts)-1)
	for i := range lines {
		lines[i] = strings.TrimSuffix(s[starts[i]:starts[i+1]], " ")
	}
	typeset.Direct(lines)
	return lines
}

// Height measures wrapped text.
func (t *Typesetter) Height(s string, width float64, style Style) float64 {
	return float64(len(t.Wrap(s, width, style))) * style.Leading()
}
