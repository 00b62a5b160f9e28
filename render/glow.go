package render

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
)

// glowVertex puts a spot of the glow, whose rim is at 1, on a pixel.
func glowVertex(pixel, spot Vec, tint color.RGBA) ebiten.Vertex {
	return vertexAt(pixel, spot.Mul(glowRadius-1).Add(Vec{glowRadius, glowRadius}), tint)
}

// drawShadows draws the soft shadow of each standing figure, away from the light that shines most on it.
func (n *night) drawShadows(dst *ebiten.Image, c *Camera, a *Animator, glow *ebiten.Image) {
	const length = 3.0 // inches
	for i := range a.Board.Models {
		m := &a.Board.Models[i]
		if m.Posture != gamecore.Standing || m.Base.Level > 0 || a.look(m).Sunken() {
			continue
		}
		at := a.pose(m).at
		if !c.mayShow(at, length) {
			continue
		}
		l := n.lightOn(m.ID, at)
		if l.lit == 0 || l.carrier == m.ID {
			continue
		}
		away := at.Sub(l.at).unit()
		along := away.Mul(length * n.clearShare(at, away.Mul(length)))
		across := away.normal().Mul(m.Base.Radius.Inches() * 1.5)
		shade := Fade(color.RGBA{4, 8, 20, 255}, 1.2*l.lit*a.darkness())
		vertex := func(x, y float64) ebiten.Vertex {
			return glowVertex(c.at(at.Add(along.Mul(x)).Add(across.Mul(y))).Mul(c.Scale), Vec{x, y}, shade)
		}
		n.mesh.triangle(vertex(0, -0.7), vertex(0, 0.7), vertex(0.9, 0.6))
		n.mesh.triangle(vertex(0, -0.7), vertex(0.9, 0.6), vertex(0.9, -0.6))
	}
	n.mesh.flush(dst, glow)
}
