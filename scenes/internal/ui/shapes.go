package ui

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/render"
	"deadair/render/paint"
)

const corner = 5

// BorderColour is the colour of borders and dividing lines.
func BorderColour() color.RGBA { return render.Mix(paint.PanelLight, paint.Dim, 0.3) }

// ErrorColour is the blood-red accent, lightened to be read on a panel. It is also the colour of the first living side.
func ErrorColour() color.RGBA { return paint.FirstSideColour() }

// DisplayColour returns a palette colour as it is drawn, allowing for colour blindness. The
// drawing methods apply it themselves, so call it only before mixing colours.
func (f *Frame) DisplayColour(c color.RGBA) color.RGBA {
	if f.ColourBlind {
		return paint.Distinct(c)
	}
	return c
}

// Box fills a rectangle with round corners.
func (f *Frame) Box(r Rect, c color.RGBA) {
	f.Paint(func(*ebiten.Image) { f.pen.Fill(render.Rounded(f.SnapToPixels(r), corner), f.DisplayColour(c)) })
}

// Border strokes a rectangle with round corners.
func (f *Frame) Border(r Rect, width float64, c color.RGBA) {
	f.Paint(func(*ebiten.Image) {
		f.pen.Stroke(render.Rounded(f.SnapToPixels(r).Inset(width/2, width/2), corner), true, width, f.DisplayColour(c))
	})
}

// Gradient fills a rectangle with a colour that changes from left to right.
func (f *Frame) Gradient(r Rect, left, right color.RGBA) {
	f.Paint(func(*ebiten.Image) { f.pen.Gradient(f.SnapToPixels(r), f.DisplayColour(left), f.DisplayColour(right)) })
}

// Bar fills a square-cornered rectangle.
func (f *Frame) Bar(r Rect, c color.RGBA) { f.Gradient(r, c, c) }

// Dot fills a circle.
func (f *Frame) Dot(at Vec, radius float64, c color.RGBA) {
	f.Paint(func(*ebiten.Image) { f.pen.Disc(at, radius, f.DisplayColour(c)) })
}

// Card draws a panel that lets clicks through.
func (f *Frame) Card(r Rect) {
	f.Box(r, render.Fade(paint.Panel, 0.96))
	f.Border(r, 1, BorderColour())
}

// Panel draws a panel that blocks clicks on what is under it.
func (f *Frame) Panel(r Rect) {
	f.Card(r)
	f.Cover(r)
}

// Cover blocks clicks on what is under r.
func (f *Frame) Cover(r Rect) { f.covers = append(f.covers, r) }

// Dialog dims all that has been described, and opens a titled panel over it. It
// returns the room inside.
func (f *Frame) Dialog(title string, w, h float64) Rect {
	f.InputBlocked = false
	f.Bar(f.Window, color.RGBA{A: 150})
	r := f.Window.Centred(w, h)
	f.Box(r, paint.Panel)
	f.Border(r, 1, BorderColour())
	r = r.Inset(28, 22)
	f.Heading(&r, title)
	return r
}

// Heading draws a title over a red line, and cuts its height off r.
func (f *Frame) Heading(r *Rect, title string) {
	f.Text(r.CutTop(36), title, Strong(26))
	f.Gradient(r.CutTop(2), paint.BloodRed, render.Fade(paint.BloodRed, 0))
	r.CutTop(14)
}

// Section draws a section title with a line beside it, and cuts its height off column.
func (f *Frame) Section(column *Rect, title string) {
	column.CutTop(6)
	r := column.CutTop(22)
	style := Strong(12).In(paint.Amber)
	title = Capitals(title)
	f.Text(r.CutLeft(f.Width(title, style)+10), title, style)
	f.Bar(r.Centred(r.W, 1), BorderColour())
	column.CutTop(4)
}

// SnapToPixels moves a rectangle's edges onto whole pixels, to keep them sharp.
func (f *Frame) SnapToPixels(r Rect) Rect {
	round := func(v Vec) Vec {
		return Vec{X: math.Round(v.X*f.Scale) / f.Scale, Y: math.Round(v.Y*f.Scale) / f.Scale}
	}
	return render.Span(round(r.Min()), round(r.Max()))
}
