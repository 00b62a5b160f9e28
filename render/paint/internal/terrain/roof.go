package terrain

import (
	"math"

	"deadair/render/paint/internal/ink"
)

// gable paints two slopes. The cover is given each point with y measured down
// from the ridge.
func gable(p ink.Pen, outline ink.Shape, half ink.Vec, cover func(at ink.Vec) ink.Colour) {
	p.SolidShaded(outline, .07, func(at ink.Vec, _ float64) ink.Colour {
		side := math.Copysign(1, at.Y)
		light := side*p.Light.Y*.36 - .05 - .14*math.Abs(at.Y)/half.Y + .1*ink.Cloud(at, .6)
		return cover(v(at.X+side*17, at.Y*side)).Lit(light)
	})
}

func ridge(p ink.Pen, outline ink.Shape, half ink.Vec, c ink.Colour) {
	beam := ink.Within(ink.Box(v(0, 0), half.X, .09, 0), outline)
	p.Soft(ink.Within(ink.Box(v(0, 0), half.X, .14, 0), outline), .04, ink.Dark(.5))
	p.SolidShaded(beam, .09, func(at ink.Vec, _ float64) ink.Colour { return c.Lit(.2 * ink.Cloud(at, 2)) })
}

// lapped colours overlapping tiles, each shaded by the course above it.
func lapped(p ink.Pen, at, size ink.Vec, c ink.Colour) ink.Colour {
	joint, lot := tiling(at, size, .5)
	c = c.Mix(ink.Hex(0x5e7034), .65*ink.Ramp(.3, .65, ink.Cloud(at, .55)+.18*lot))
	if lot < -.96 {
		c = c.Lit(-.6)
	}
	return c.Lit(.16*lot + .3*(ink.Frac(at.Y/size.Y)-.5) + .1*ink.Streak(v(at.Y, at.X), 30) - .5*groove(p, joint, .025))
}

func shingles(p ink.Pen, outline ink.Shape, half ink.Vec, r *ink.Rand) {
	gable(p, outline, half, func(at ink.Vec) ink.Colour { return lapped(p, at, v(.32, .36), ink.Hex(0x82603e)) })
	ridge(p, outline, half, ink.Hex(0x6c5034))
	if at := v(half.X*r.In(.4, .6), half.Y*.35); outline.Dist(at) < -.7 {
		stack := ink.Box(at, .4, .34, .02)
		castShadow(p, stack, .4)
		p.SolidShaded(stack, .06, func(at ink.Vec, _ float64) ink.Colour { return brickwork(p, at, .25) })
		p.Fill(ink.Box(at, .23, .17, .03), ink.Dark(.95))
	}
}

func cryptRoof(p ink.Pen, outline ink.Shape, half ink.Vec, _ *ink.Rand) {
	gable(p, outline, half, func(at ink.Vec) ink.Colour { return lapped(p, at, v(.6, .5), ink.Hex(0x666e78)) })
	coping := ink.Edge(ink.Grown(outline, -.13), .26)
	p.SolidShaded(coping, .06, func(at ink.Vec, _ float64) ink.Colour { return flagstones(p, at).Lit(.2) })
	ridge(p, outline, half, ink.Hex(0x9a988e))
	rood := cross(min(half.Y*.55, 1))
	p.Shadow(rood, .15)
	p.Solid(rood, .07, ink.Hex(0xbcb8aa))
}

// cross returns a Latin cross with its head towards +x.
func cross(size float64) ink.Shape {
	return ink.Union(ink.Box(v(0, 0), size, size*.17, 0), ink.Box(v(size*.35, 0), size*.17, size*.6, 0))
}

func tinRoof(p ink.Pen, outline ink.Shape, half ink.Vec, _ *ink.Rand) {
	gable(p, outline, half, func(at ink.Vec) ink.Colour {
		joint, lot := tiling(at, v(.9, 1.5), 0)
		rust := ink.Ramp(-.05, .5, .7*ink.Cloud(v(at.X, at.Y*.35), 1.4)+.3*lot+.15*ink.Grain(at, 20))
		wave := math.Sin(at.X*ink.Turn/.18) * ink.Ramp(.1, .04, p.Pixel())
		return ink.Hex(0x8a9498).Mix(ink.Hex(0x8e4c28), rust).Lit(.2*wave + .08*lot - .5*groove(p, joint, .03))
	})
	ridge(p, outline, half, ink.Hex(0x7c7068))
}
