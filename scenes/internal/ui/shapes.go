package ui

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
)

const corner = 5

// Edge is the colour of borders and rules.
func Edge() color.RGBA { return render.Mix(paint.PanelLight, paint.Dim, 0.3) }

// Alarm is the blood-red accent, lightened to be read on a panel. It is also the colour of the first living side.
func Alarm() color.RGBA { return paint.SideColour(gamecore.SideInfo{}) }

// Ink returns what a colour of the palette is drawn as. The frame sees to that
// itself, so only a colour that is to be mixed with another need come here first.
func (f *Frame) Ink(c color.RGBA) color.RGBA {
	if f.ColourBlind {
		return paint.Distinct(c)
	}
	return c
}

// Box fills a rectangle with round corners.
func (f *Frame) Box(r Rect, c color.RGBA) {
	f.Paint(func(*ebiten.Image) { f.pen.Fill(render.Rounded(f.snap(r), corner), f.Ink(c)) })
}

// Border strokes a rectangle with round corners.
func (f *Frame) Border(r Rect, width float64, c color.RGBA) {
	f.Paint(func(*ebiten.Image) {
		f.pen.Stroke(render.Rounded(f.snap(r).Inset(width/2, width/2), corner), true, width, f.Ink(c))
	})
}

// Wash fills a rectangle with a colour that changes from left to right.
func (f *Frame) Wash(r Rect, left, right color.RGBA) {
	f.Paint(func(*ebiten.Image) { f.pen.Gradient(f.snap(r), f.Ink(left), f.Ink(right)) })
}

// Bar fills a square-cornered rectangle.
func (f *Frame) Bar(r Rect, c color.RGBA) { f.Wash(r, c, c) }

// Dot fills a circle.
func (f *Frame) Dot(at Vec, radius float64, c color.RGBA) {
	f.Paint(func(*ebiten.Image) { f.pen.Disc(at, radius, f.Ink(c)) })
}

// Card draws a panel that lets the pointer through.
func (f *Frame) Card(r Rect) {
	f.Box(r, render.Fade(paint.Panel, 0.96))
	f.Border(r, 1, Edge())
}

// Panel draws a panel that keeps the pointer from what is under it.
func (f *Frame) Panel(r Rect) {
	f.Card(r)
	f.Cover(r)
}

// Cover keeps the pointer from what is under r.
func (f *Frame) Cover(r Rect) { f.covers = append(f.covers, r) }

// Dialog dims all that has been described, and opens a titled panel over it. It
// returns the room inside.
func (f *Frame) Dialog(title string, w, h float64) Rect {
	f.Deaf = false
	f.Bar(f.Window, color.RGBA{A: 150})
	r := f.Window.Middle(w, h)
	f.Box(r, paint.Panel)
	f.Border(r, 1, Edge())
	r = r.Inset(28, 22)
	f.Heading(&r, title)
	return r
}

// Heading sets a title over a red rule, and takes its room off r.
func (f *Frame) Heading(r *Rect, title string) {
	f.Text(r.CutTop(36), title, Strong(26))
	f.Wash(r.CutTop(2), paint.BloodRed, render.Fade(paint.BloodRed, 0))
	r.CutTop(14)
}

// Section sets the title of a part of a column, with a rule beside it.
func (f *Frame) Section(column *Rect, title string) {
	column.CutTop(6)
	r, style := column.CutTop(22), Strong(12).In(paint.Amber)
	title = Capitals(title)
	f.Text(r.CutLeft(f.Width(title, style)+10), title, style)
	f.Bar(r.Middle(r.W, 1), Edge())
	column.CutTop(4)
}

// snap moves a rectangle's edges onto whole pixels, to keep them sharp.
func (f *Frame) snap(r Rect) Rect {
	round := func(v Vec) Vec {
		return Vec{X: math.Round(v.X*f.Scale) / f.Scale, Y: math.Round(v.Y*f.Scale) / f.Scale}
	}
	return render.Span(round(r.Min()), round(r.Max()))
}

// Picture draws an image as large as fits in r, turned about its centre.
func (f *Frame) Picture(r Rect, picture *ebiten.Image, angle, brightness float64) {
	f.Paint(func(dst *ebiten.Image) {
		w, h := float64(picture.Bounds().Dx()), float64(picture.Bounds().Dy())
		k, at := min(r.W/w, r.H/h)*f.Scale, r.Centre().Mul(f.Scale)
		op := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
		op.GeoM.Translate(-w/2, -h/2)
		op.GeoM.Rotate(angle)
		op.GeoM.Scale(k, k)
		op.GeoM.Translate(math.Round(at.X), math.Round(at.Y))
		op.ColorScale.Scale(float32(brightness), float32(brightness), float32(brightness), 1)
		dst.DrawImage(picture, &op)
	})
}

// art holds the small pictures that panels show, by their size in pixels.
type art struct {
	polyhedra render.Pictures[sized[gamecore.Die]]
	dice      render.Pictures[sized[gamecore.Face]]
	tokens    render.Pictures[sized[gamecore.Tokens]]
	emblems   render.Pictures[sized[gamecore.RuleID]]
	portraits render.Pictures[sized[paint.Look]]
}

type sized[T comparable] struct {
	subject T
	pixels  int
}

func (f *Frame) pixels(r Rect) int { return 2 * int(min(r.W, r.H)*f.Scale/2) }

// Die draws a die.
func (f *Frame) Die(r Rect, face gamecore.Face, angle float64) {
	n := f.pixels(r)
	f.Picture(r, f.art.dice.Get(sized[gamecore.Face]{face, n}, func() *image.RGBA { return paint.Die(face, n) }), angle, 1)
}

// Polyhedron draws a die of more than six sides.
func (f *Frame) Polyhedron(r Rect, d gamecore.Die, face gamecore.Face, angle float64) {
	n := f.pixels(r)
	f.Picture(r, f.art.polyhedra.Get(sized[gamecore.Die]{d, n}, func() *image.RGBA { return paint.Polyhedron(d, n) }), angle, 1)
	f.Text(r, strconv.Itoa(int(face)), Strong(math.Round(r.H*0.44)).In(paint.Panel).To(Middle))
}

// Token draws one token.
func (f *Frame) Token(r Rect, t gamecore.Tokens) {
	n := f.pixels(r)
	f.Picture(r, f.art.tokens.Get(sized[gamecore.Tokens]{t, n}, func() *image.RGBA { return paint.Token(t, n) }), 0, 1)
}

// Emblem draws a card's picture.
func (f *Frame) Emblem(r Rect, card gamecore.RuleID, brightness float64) {
	n := f.pixels(r)
	f.Picture(r, f.art.emblems.Get(sized[gamecore.RuleID]{card, n}, func() *image.RGBA { return paint.Emblem(card, n) }), 0, brightness)
}

// Portrait draws a model's figure, upright, with its base filling r.
func (f *Frame) Portrait(r Rect, m gamecore.Model, undead bool, brightness float64) {
	m.Posture = gamecore.Standing
	look, n := paint.LookOf(&m, undead), f.pixels(r)
	picture := f.art.portraits.Get(sized[paint.Look]{look, n}, func() *image.RGBA {
		return paint.Figure(look, float64(n)/(2*m.Base.Radius.Inches()))
	})
	side := float64(picture.Bounds().Dx()) / f.Scale
	f.Picture(r.Middle(side, side), picture, 0, brightness)
}
