package pdf

import (
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"deadair/render/paint/internal/ink"
)

// Face is one of the Go fonts.
type Face uint8

// The faces.
const (
	Regular Face = iota
	Bold
	Italic
	faces
)

func (f Face) file() []byte { return [...][]byte{goregular.TTF, gobold.TTF, goitalic.TTF}[f] }

const (
	point = Inch / 72
	// missing stands for a character that the fonts lack.
	missing = '□'
)

// advances has the width in ems of each character of each face. The fonts are
// part of the program, so a fault in them is a programming error.
var advances = sync.OnceValue(func() (widths [faces]map[rune]float64) {
	var scratch sfnt.Buffer
	for face := range faces {
		f, err := sfnt.Parse(face.file())
		if err != nil {
			panic(err)
		}
		widths[face] = map[rune]float64{}
		// The PDF writer can only encode the basic plane.
		for r := ' '; r < 0xfffd; r++ {
			if glyph, _ := f.GlyphIndex(&scratch, r); glyph != 0 {
				advance, _ := f.GlyphAdvance(&scratch, glyph, fixed.I(1000), font.HintingNone)
				widths[face][r] = float64(advance.Round()) / 1000
			}
		}
	}
	return widths
})

// printable joins accents to their letters, and replaces what cannot be printed.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		_, known := advances()[Regular][r]
		switch {
		case r == '\u00a0' || r == '\n':
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Mn):
			return -1
		case !known:
			return missing
		}
		return r
	}, norm.NFC.String(s))
}

func oneLine(s string) string { return strings.ReplaceAll(printable(s), "\n", " ") }

// TextStyle is a face at a size, in a colour.
type TextStyle struct {
	Face   Face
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

// Width measures one line of text.
func (t TextStyle) Width(s string) (width float64) {
	for _, r := range oneLine(s) {
		width += t.advance(r)
	}
	return width
}

func (t TextStyle) advance(r rune) float64 { return advances()[t.Face][r] * t.Size * point }

func (t TextStyle) capital() float64 { return .73 * t.Size * point }

func (t TextStyle) leading() float64 { return 1.3 * t.Size * point }

// Shorten ends text with an ellipsis if it would be wider than width.
func (t TextStyle) Shorten(s string, width float64) string {
	s = oneLine(s)
	if t.Width(s) <= width {
		return s
	}
	width -= t.advance('…')
	for i, r := range s {
		width -= t.advance(r)
		if width < 0 {
			return strings.TrimSpace(s[:i]) + "…"
		}
	}
	return s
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
