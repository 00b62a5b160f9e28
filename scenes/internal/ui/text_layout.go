package ui

import (
	"slices"
	"strings"

	"deadair/internal/typeset"
)

// textLayout is a field's text in lines. It turns places in the text, which are byte offsets,
// into distances from a line's left edge, and back.
type textLayout struct {
	setter *Typesetter
	text   string
	style  Style
	wraps  bool
	width  float64
	// rightToLeft is set if the text as a whole is read from the right.
	rightToLeft bool
	// starts are the places where the lines start.
	starts []int
}

// layOut breaks text into the box's lines.
func (box textBox) layOut(t *Typesetter, text string) textLayout {
	l := textLayout{setter: t, text: text, style: box.style, wraps: box.wraps, width: box.inside().W, starts: []int{0}}
	l.rightToLeft = typeset.RightToLeft(text)
	if box.wraps {
		l.starts = t.LineStarts(text, l.width, box.style)
	}
	return l
}

func (l textLayout) lines() int { return len(l.starts) }

// edge returns the start or the end of the text.
func (l textLayout) edge(end bool) int {
	if end {
		return len(l.text)
	}
	return 0
}

// span returns the first and the last place on a line.
func (l textLayout) span(line int) (start, end int) {
	start = l.starts[line]
	if line+1 == l.lines() {
		return start, len(l.text)
	}
	return start, start + len(strings.TrimRight(l.text[start:l.starts[line+1]], "\r\n"))
}

// textLine is one line as it is drawn.
type textLine struct {
	// words may start with a mark of their direction, so origin is the place that their first byte would have.
	words  string
	origin int
	indent float64
}

func (l textLayout) line(i int) textLine {
	start, end := l.span(i)
	words := typeset.Directed(strings.ReplaceAll(l.text[start:end], "\n", " "), l.rightToLeft)
	line := textLine{words: words, origin: end - len(words)}
	if l.wraps && l.rightToLeft {
		line.indent = l.width - l.setter.Width(words, l.style)
	}
	return line
}

// lineOf returns the line that a place is on. Where a line wraps, that is the preferred one if it can be.
func (l textLayout) lineOf(at, preferred int) int {
	if preferred < l.lines() {
		if start, end := l.span(preferred); start <= at && at <= end {
			return preferred
		}
	}
	after, _ := slices.BinarySearch(l.starts, at+1)
	return after - 1
}

// x returns where the caret is drawn for a place on a line.
func (l textLayout) x(i, at int) float64 {
	_, end := l.span(i)
	line := l.line(i)
	return line.indent + l.setter.CaretX(line.words, min(at, end)-line.origin, l.style)
}

// offset returns the place on a line that is nearest to x.
func (l textLayout) offset(i int, x float64) int {
	line := l.line(i)
	return max(line.origin+l.setter.OffsetAt(line.words, x-line.indent, l.style), l.starts[i])
}

// stretches returns the parts of a line that lie between two places. Where directions mix, there are several.
func (l textLayout) stretches(i, from, to int) (spans []typeset.Span) {
	start, end := l.span(i)
	from, to = max(from, start), min(to, end)
	if from >= to {
		return nil
	}
	line := l.line(i)
	for _, s := range l.setter.Spans(line.words, from-line.origin, to-line.origin, l.style) {
		spans = append(spans, typeset.Span{From: line.indent + s.From, To: line.indent + s.To})
	}
	return spans
}
