package ui

import (
	"bytes"
	"image/color"
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"

	"deadair/render"
	"deadair/render/paint"
)

// Font is one of the Go fonts.
type Font uint8

// The fonts.
const (
	Regular Font = iota
	Bold
	Italic
)

// Align places text across its rectangle.
type Align uint8

// The alignments.
const (
	Start Align = iota
	Middle
	End
)

// Style is how text is drawn.
type Style struct {
	Font   Font
	Size   float64
	Colour color.RGBA
	Align  Align
}

// Plain returns the style of ordinary text.
func Plain(size float64) Style { return Style{Size: size, Colour: paint.Cream} }

// Strong returns the style of names and headings.
func Strong(size float64) Style { return Style{Font: Bold, Size: size, Colour: paint.Cream} }

// Quiet returns the style of text that matters less.
func Quiet(size float64) Style {
	return Style{Size: size, Colour: render.Mix(paint.Dim, paint.Cream, 0.2)}
}

// In returns the style in another colour.
func (s Style) In(c color.RGBA) Style { s.Colour = c; return s }

// To returns the style with another alignment.
func (s Style) To(a Align) Style { s.Align = a; return s }

// Leading returns the height of a line.
func (s Style) Leading() float64 { return math.Ceil(s.Size * 1.3) }

// typesetter holds the fonts, and remembers the widths of what it has measured.
type typesetter struct {
	fonts  []*text.GoTextFaceSource
	widths map[widthKey]float64
	// glyphs tells which letters the fonts have.
	glyphs *sfnt.Font
}

type widthKey struct {
	font Font
	text string
}

func newTypesetter() typesetter {
	t := typesetter{widths: map[widthKey]float64{}}
	for _, ttf := range [][]byte{Regular: goregular.TTF, Bold: gobold.TTF, Italic: goitalic.TTF} {
		source, err := text.NewGoTextFaceSource(bytes.NewReader(ttf))
		if err != nil {
			panic(err) // the fonts are compiled in
		}
		t.fonts = append(t.fonts, source)
	}
	glyphs, err := sfnt.Parse(goregular.TTF)
	if err != nil {
		panic(err)
	}
	t.glyphs = glyphs
	return t
}

// Width measures a line of text.
func (f *Frame) Width(s string, style Style) float64 {
	const size, most = 100, 8192
	t := &f.typesetter
	key := widthKey{style.Font, s}
	width, ok := t.widths[key]
	if !ok {
		if len(t.widths) == most {
			clear(t.widths)
		}
		width = text.Advance(t.drawable(s), &text.GoTextFace{Source: t.fonts[style.Font], Size: size}) / size
		t.widths[key] = width
	}
	return width * style.Size
}

// Text draws one line, centred vertically in r. A line that is too long is shrunk, and then truncated.
func (f *Frame) Text(r Rect, s string, style Style) {
	s = f.typesetter.drawable(strings.ReplaceAll(s, "\n", " "))
	if width := f.Width(s, style); width > r.W+0.01 {
		style.Size = max(math.Floor(2*style.Size*r.W/width)/2, style.Size*0.8)
		if f.Width(s, style) > r.W {
			f.truncated = append(f.truncated, s)
			s = s[:f.fits(s, r.W-style.Size, style)] + "…"
		}
	}
	// Letters are spaced for the next whole size in pixels, so a fraction would overrun.
	face := &text.GoTextFace{Source: f.typesetter.fonts[style.Font], Size: max(math.Floor(style.Size*f.Scale+0.01), 1)}
	style.Size = face.Size / f.Scale
	x := r.X + (r.W-f.Width(s, style))*float64(style.Align)/2
	f.Paint(func(dst *ebiten.Image) {
		const capHeight = 0.72
		baseline := math.Round((r.Y + r.H/2 + style.Size*capHeight/2) * f.Scale)
		var op text.DrawOptions
		op.GeoM.Translate(math.Round(x*f.Scale), baseline-face.Metrics().HAscent)
		op.ColorScale.ScaleWithColor(f.DisplayColour(style.Colour))
		text.Draw(dst, s, face, &op)
	})
}

// fits returns how many bytes of s fit in a width, and at least one letter's.
func (f *Frame) fits(s string, width float64, style Style) int {
	for i, letter := range s {
		width -= f.Width(string(letter), style)
		if width < 0 && i > 0 {
			return i
		}
	}
	return len(s)
}

// Wrap breaks text into lines no wider than width.
func (f *Frame) Wrap(s string, width float64, style Style) (lines []string) {
	line := ""
	used := 0.0
	space := f.Width(" ", style)
	for word := range strings.FieldsSeq(s) {
		w := f.Width(word, style)
		if line != "" && used+space+w <= width {
			line += " " + word
			used += space + w
			continue
		}
		if line != "" {
			lines = append(lines, line)
		}
		for n := f.fits(word, width, style); w > width && n < len(word); n = f.fits(word, width, style) {
			lines = append(lines, word[:n])
			word = word[n:]
		}
		line = word
		used = f.Width(word, style)
	}
	if line != "" {
		lines = append(lines, line)
	}
	return lines
}

// Paragraph draws wrapped text at the top of r, and cuts its height off r. What does not fit is truncated.
func (f *Frame) Paragraph(r *Rect, s string, style Style) {
	lines := f.Wrap(s, r.W, style)
	if room := max(int(r.H/style.Leading()+0.01), 0); len(lines) > room {
		lines, f.truncated = lines[:room], append(f.truncated, s)
		if room > 0 {
			lines[room-1] += " …"
		}
	}
	for _, line := range lines {
		f.Text(r.CutTop(style.Leading()), line, style)
	}
}

// Height measures wrapped text.
func (f *Frame) Height(s string, width float64, style Style) float64 {
	return float64(len(f.Wrap(s, width, style))) * style.Leading()
}

// Truncated lists the texts that there was no room to show in full.
func (f *Frame) Truncated() []string { return f.truncated }
