package ui

import (
	"image/color"
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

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

// Text draws one line, centred vertically in r. A line that is too long is shrunk, and then truncated.
func (f *Frame) Text(r Rect, s string, style Style) {
	s = f.drawable(strings.ReplaceAll(s, "\n", " "))
	if width := f.Width(s, style); width > r.W+0.01 {
		style.Size = max(math.Floor(2*style.Size*r.W/width)/2, style.Size*0.8)
		if f.Width(s, style) > r.W {
			f.truncated = append(f.truncated, s)
			s = s[:f.fits(s, r.W-style.Size, style)] + "…"
		}
	}
	// Letters are spaced for the next whole size in pixels, so a fraction would overrun.
	face := &text.GoTextFace{Source: f.fonts[style.Font], Size: max(math.Floor(style.Size*f.Scale+0.01), 1)}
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

// Truncated lists the texts that there was no room to show in full.
func (f *Frame) Truncated() []string { return f.truncated }
