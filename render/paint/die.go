package paint

import (
	"image"

	"deadair/gamecore"
	"deadair/render/paint/internal/ink"
)

// Die paints an ivory die to fill a square of the given pixels. Faces other than
// 1 to 6 are blank.
func Die(face gamecore.Face, size int) *image.RGBA {
	img, p := ink.Square(size, float64(size)/2)
	cube := ink.Box(v(0, 0), .92, .92, .26)
	p.Fill(ink.Grown(cube, .06), ink.Dark(.8))
	p.SolidShaded(cube, .2, func(at ink.Vec, _ float64) ink.Colour {
		return ink.Hex(0xeee2c4).Lit(.06*at.Dot(p.Light) + .025*ink.Cloud(at, 1.5))
	})
	radius := .17
	c := ink.Hex(0x261c1a)
	if face == 1 {
		radius = .28
		c = ink.Hex(0xc02420)
	}
	for _, at := range pips(face) {
		p.Dot(at.Add(p.Away(.03)), radius, ink.Pale(.9))
		p.Dot(at, radius, c)
	}
	return img
}

func pips(face gamecore.Face) []ink.Vec {
	if face < 1 || face > 6 {
		return nil
	}
	var at []ink.Vec
	if face%2 == 1 {
		at = append(at, v(0, 0))
	}
	for _, pair := range []ink.Vec{v(.46, -.48), v(.46, .48), v(.46, 0)}[:face/2] {
		at = append(at, pair, pair.Mul(-1))
	}
	return at
}

// Polyhedron paints a blank die of more than six sides, for its number to be
// written on: a d8 is a blue diamond, and any larger one a gold kite.
func Polyhedron(d gamecore.Die, size int) *image.RGBA {
	img, p := ink.Square(size, float64(size)/2)
	outline := ink.Poly{v(0, -.9), v(.88, .1), v(.56, .6), v(0, .9), v(-.56, .6), v(-.88, .1)}
	colour := uint32(0xf4d484)
	if d == gamecore.D8 {
		outline = ink.Poly{v(0, -.9), v(.88, 0), v(0, .9), v(-.88, 0)}
		colour = 0xb8d8ec
	}
	p.Fill(ink.Grown(outline, .1), ink.Dark(.8))
	p.Solid(ink.Grown(outline, .04), .22, ink.Hex(colour))
	return img
}
