package ui

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/internal/typeset"
	"deadair/render"
	"deadair/render/paint"
)

// The fonts.
const (
	Regular = typeset.Regular
	Bold    = typeset.Bold
	Italic  = typeset.Italic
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
	Font   typeset.Font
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
	line := f.shape(s, style.Font)
	if width := line.Width * style.Size; width > r.W+0.01 {
		style.Size = max(math.Floor(2*style.Size*r.W/width)/2, style.Size*0.8)
		if line.Width*style.Size > r.W {
			f.truncated = append(f.truncated, s)
			line = f.shape(typeset.Truncated(s, line.Fit(0, r.W/style.Size-1)), style.Font)
		}
	}
	style.Size = f.drawnSize(style)
	f.drawLine(r.X+(r.W-line.Width*style.Size)*float64(style.Align)/2, r, line, style)
}

// drawnSize rounds a size down to whole pixels, at which letters are sharpest.
func (f *Frame) drawnSize(style Style) float64 {
	return max(math.Floor(style.Size*f.Scale+0.01), 1) / f.Scale
}

// TextAt draws the whole of one line from x, centred vertically in r, just as [Typesetter.CaretX] measures it.
func (f *Frame) TextAt(x float64, r Rect, s string, style Style) {
	f.drawLine(x, r, f.shape(s, style.Font), style)
}

func (f *Frame) drawLine(x float64, r Rect, line *typeset.Line, style Style) {
	f.Paint(func(dst *ebiten.Image) {
		const capHeight = 0.72
		size := style.Size * f.Scale
		ascent := typeset.Ascent * size
		top := math.Round((r.Y+r.H/2+style.Size*capHeight/2)*f.Scale) - math.Round(ascent)
		f.glyphs.draw(dst, line, math.Round(x*f.Scale), top+math.Floor(ascent), size, f.DisplayColour(style.Colour))
	})
}

// Paragraph draws wrapped text at the top of r, and cuts its height off r. What does not fit is truncated.
// Several lines that are read from the right start at the right.
func (f *Frame) Paragraph(r *Rect, s string, style Style) {
	lines := f.Wrap(s, r.W, style)
	if len(lines) > 1 && style.Align == Start && typeset.RightToLeft(s) {
		style.Align = End
	}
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
