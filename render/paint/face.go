package paint

import (
	"image"

	"deadair/gamecore"
	"deadair/render/paint/internal/figure"
	"deadair/render/paint/internal/ink"
)

// Face is everything that decides a model's portrait. It can be a cache key.
type Face struct {
	look Look
	harm figure.Harm
}

// FaceOf returns a model's face as it is now, blood and all.
func FaceOf(m *gamecore.Model, undead bool) Face { return LookOf(m, undead).Face(m) }

// Face returns the face of a model that has the look, with its wounds.
func (l Look) Face(m *gamecore.Model) Face {
	l.Holding, l.Posture, l.Radius = "", gamecore.Standing, 0
	f := Face{look: l}
	switch {
	case m.Posture == gamecore.Body, m.Posture == gamecore.Removed && m.Hits <= 0:
		f.harm = figure.Slain
	case 2*m.Hits < m.MaxHits:
		f.harm = figure.Mauled
	case m.Hits < m.MaxHits:
		f.harm = figure.Hurt
	}
	return f
}

// Paint paints the head and shoulders, in a frame, to fill a square of the given pixels.
func (f Face) Paint(size int) *image.RGBA {
	img, p := ink.Square(size, float64(max(size, 1))/2)
	figure.PaintFace(p, f.look.pose(), f.harm)
	return img
}
