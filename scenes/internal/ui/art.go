package ui

import (
	"image"
	"math"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
)

// Picture draws an image as large as fits in r, rotated about its centre.
func (f *Frame) Picture(r Rect, picture *ebiten.Image, angle, brightness float64) {
	f.Paint(func(dst *ebiten.Image) {
		w, h := float64(picture.Bounds().Dx()), float64(picture.Bounds().Dy())
		k := min(r.W/w, r.H/h) * f.Scale
		at := r.Centre().Mul(f.Scale)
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
	polyhedra     render.PictureCache[sized[gamecore.Die]]
	dice          render.PictureCache[sized[gamecore.Face]]
	tokens        render.PictureCache[sized[gamecore.Tokens]]
	emblems       render.PictureCache[sized[gamecore.RuleID]]
	illustrations render.PictureCache[illustration]
	portraits     render.PictureCache[sized[paint.Look]]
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
	look := paint.LookOf(&m, undead)
	n := f.pixels(r)
	picture := f.art.portraits.Get(sized[paint.Look]{look, n}, func() *image.RGBA {
		return paint.Figure(look, float64(n)/(2*m.Base.Radius.Inches()))
	})
	side := float64(picture.Bounds().Dx()) / f.Scale
	f.Picture(r.Centred(side, side), picture, 0, brightness)
}

// Illustration fills r with the scene on a card's face.
func (f *Frame) Illustration(r Rect, card gamecore.RuleID) {
	r = f.snap(r)
	key := illustration{card, f.Pixels(r)}
	f.Picture(r, f.art.illustrations.Get(key, func() *image.RGBA { return paint.Illustration(card, key.size.X, key.size.Y) }), 0, 1)
}

type illustration struct {
	card gamecore.RuleID
	size image.Point
}

// Pixels returns the size of a picture that fills r.
func (f *Frame) Pixels(r Rect) image.Point {
	return image.Pt(int(r.W*f.Scale+0.5), int(r.H*f.Scale+0.5))
}
