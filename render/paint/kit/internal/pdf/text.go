package pdf

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"deadair/internal/typeset"
	"deadair/render/paint/internal/ink"
)

const point = Inch / 72

// printable joins accents to their letters, and leaves out control characters but for newlines.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n':
			return r
		case unicode.IsControl(r) && unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), typeset.Overrides(r):
			return -1
		}
		return r
	}, norm.NFC.String(s))
}

func oneLine(s string) string { return strings.ReplaceAll(printable(s), "\n", " ") }

// TextStyle is a font at a size, in a colour.
type TextStyle struct {
	Font   typeset.Font
	Size   float64
	Colour Colour
}

// Span is some text and its style.
type Span struct {
	TextStyle
	Text string
}

// Span returns text in this style.
func (t TextStyle) Span(s string) Span { return Span{t, s} }

func (t TextStyle) shape(s string) *typeset.Line { return typeset.Shape(s, t.Font) }

// Width measures one line of text.
func (t TextStyle) Width(s string) float64 { return t.shape(s).Width * t.em() }

func (t TextStyle) em() float64 { return t.Size * point }

func (t TextStyle) capital() float64 { return .73 * t.em() }

func (t TextStyle) leading() float64 { return 1.3 * t.em() }

// Shorten ends text with an ellipsis if it would be wider than width.
func (t TextStyle) Shorten(s string, width float64) string {
	s = oneLine(s)
	if t.Width(s) <= width {
		return s
	}
	width -= t.Width("…")
	kept := strings.TrimRight(s[:t.shape(s).Fit(0, width/t.em())], " ")
	if t.Width(kept) > width {
		kept = kept[:typeset.Before(kept, len(kept))]
	}
	return typeset.Truncated(s, len(kept))
}

// Align says which part of a line of text lies on its anchor.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = .5
	Right  Align = 1
)

// Text draws one line, with the middle of its capitals level with the point.
func (d *Drawing) Text(at ink.Vec, align Align, s Span) {
	s.Text = oneLine(s.Text)
	if s.Text != "" {
		d.marks = append(d.marks, text{s, at.Add(ink.V(-float64(align)*s.Width(s.Text), s.capital()/2))})
	}
}

// Missing calls found for each line of text on a drawing that has letters which no font has.
func (d *Drawing) Missing(found func(text string, letters []string)) {
	for _, m := range d.marks {
		switch m := m.(type) {
		case text:
			if letters := m.shape(m.Text).Missing; len(letters) > 0 {
				found(typeset.Unmarked(m.Text), letters)
			}
		case group:
			m.Missing(found)
		}
	}
}
