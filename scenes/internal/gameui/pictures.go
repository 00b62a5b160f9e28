// Package gameui has the widgets that show the game's own things: dice, figures, cards, dialogue, scores, links to rules and the log.
package gameui

import (
	"image"
	"math"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// pictureKey identifies a cached picture by its subject and its size in pixels. Subjects of different types never collide.
type pictureKey struct {
	subject any
	pixels  int
}

// icon returns a square picture of a subject, of an even size that fits in r.
func icon[T comparable](f *ui.Frame, r ui.Rect, subject T, draw func(T, int) *image.RGBA) *ebiten.Image {
	n := 2 * int(min(r.W, r.H)*f.Scale/2)
	return f.Cached(pictureKey{subject, n}, func() *image.RGBA { return draw(subject, n) })
}

// Die draws a six-sided die.
func Die(f *ui.Frame, r ui.Rect, face gamecore.Face, angle float64) {
	f.Picture(r, icon(f, r, face, paint.Die), angle, 1)
}

// polyhedron draws a die of more than six sides.
func polyhedron(f *ui.Frame, r ui.Rect, d gamecore.Die, face gamecore.Face, angle float64) {
	f.Picture(r, icon(f, r, d, paint.Polyhedron), angle, 1)
	f.Text(r, strconv.Itoa(int(face)), ui.Strong(math.Round(r.H*0.44)).In(paint.Panel).To(ui.Middle))
}

// Token draws one token.
func Token(f *ui.Frame, r ui.Rect, t gamecore.Tokens) { f.Picture(r, icon(f, r, t, paint.Token), 0, 1) }

// Emblem draws a card's small picture.
func Emblem(f *ui.Frame, r ui.Rect, card gamecore.RuleID, brightness float64) {
	f.Picture(r, icon(f, r, card, paint.Emblem), 0, brightness)
}

// Portrait draws a model's figure, upright, with its base filling r.
func Portrait(f *ui.Frame, r ui.Rect, m gamecore.Model, undead bool, brightness float64) {
	m.Posture = gamecore.Standing
	look := paint.LookOf(&m, undead)
	look.ColourBlind = f.ColourBlind
	picture := icon(f, r, look, func(look paint.Look, pixels int) *image.RGBA {
		return paint.Figure(look, float64(pixels)/(2*m.Base.Radius.Inches()))
	})
	side := float64(picture.Bounds().Dx()) / f.Scale
	f.Picture(r.Centred(side, side), picture, 0, brightness)
}

// Illustration fills r with the picture on a card's face.
func Illustration(f *ui.Frame, r ui.Rect, card gamecore.RuleID) {
	type key struct {
		card gamecore.RuleID
		size image.Point
	}
	r = f.SnapToPixels(r)
	size := f.Pixels(r)
	f.Picture(r, f.Cached(key{card, size}, func() *image.RGBA { return paint.Illustration(card, size.X, size.Y) }), 0, 1)
}
