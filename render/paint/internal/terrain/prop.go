package terrain

import (
	"math"

	"deadair/render/paint/internal/ink"
)

// object paints a prop, with a pen at its centre that faces its front. It must
// fill the outline, since that is what stops a base.
type object func(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand)

// prop leaves an object whose shadow is 0 to paint its own.
func prop(shadow float64, paint object) art {
	a := art{layers: stack{upright: framed(paint)}}
	if shadow > 0 {
		a.layers[shadows] = blockShadow(shadow)
	}
	return a
}

func framed(paint object) painter {
	return func(p ink.Pen, s *Piece) {
		q, outline := s.frame(p)
		paint(q, outline, s.half, s.rand())
	}
}

// flat is an object that lies on the floor, under everything's shadow.
func flat(paint object) art { return art{layers: stack{floor: framed(paint)}} }

// backed is a prop with its back at -y, which is kept to its longest edge in either winding.
func backed(shadow float64, paint object) art {
	a := prop(shadow, paint)
	a.layers[upright] = func(p ink.Pen, s *Piece) {
		turned := *s
		if s.mirrored {
			turned.angle += ink.Turn / 2
		}
		framed(paint)(p, &turned)
	}
	return a
}

// bothSides are the signs of a pair of things.
var bothSides = [2]float64{-1, 1}

// edged paints a solid with a dark line round it.
func edged(p ink.Pen, s ink.Shape, bevel float64, c ink.Colour) {
	p.Fill(ink.Grown(s, .018), ink.Dark(.7))
	p.Solid(s, bevel, c)
}

// raised paints a solid that stands a little above what is under it.
func raised(p ink.Pen, s ink.Shape, height float64, c ink.Colour) {
	p.Soft(ink.Moved(s, p.Away(height)), .02+height*.6, ink.Dark(.6))
	p.Solid(s, .03+height*.6, c)
}

// spaced returns the middles of as many equal parts of -half to half as are about a step wide, and half the width of each.
func spaced(half, step float64) (middles []float64, each float64) {
	n := max(1, math.Round(2*half/step))
	for i := range int(n) {
		middles = append(middles, half*((2*float64(i)+1)/n-1))
	}
	return middles, half / n
}

// rusty paints painted steel that has been left out in the rain.
func rusty(p ink.Pen, s ink.Shape, bevel float64, c ink.Colour, r *ink.Rand) {
	weathered(p, s, bevel, c, .9, r)
}

// weathered paints painted steel, with rust of a strength from 0 to 1.
func weathered(p ink.Pen, s ink.Shape, bevel float64, c ink.Colour, strength float64, r *ink.Rand) {
	offset := r.Near(v(0, 0), 30)
	p.Fill(ink.Grown(s, .015), ink.Dark(.7))
	p.SolidShaded(s, bevel, func(at ink.Vec, depth float64) ink.Colour {
		at = at.Add(offset)
		speck := ink.Grain(at, 28)
		rust := ink.Ramp(.18, .5, ink.Cloud(at, 1.7)+.18*speck+.3*ink.Ramp(.16, 0, depth))
		return c.Mix(ink.Hex(0x7e4222).Lit(.3*speck), rust*strength).Lit(.08 * ink.Cloud(at, 1))
	})
}

// slab paints an outline as dressed stone.
func slab(p ink.Pen, s ink.Shape, c ink.Colour, r *ink.Rand) {
	offset := r.Near(v(0, 0), 30)
	p.Fill(ink.Grown(s, .015), ink.Dark(.55))
	p.SolidShaded(s, .07, func(at ink.Vec, _ float64) ink.Colour {
		at = at.Add(offset)
		speck := ink.Grain(at, 28)
		return c.Mix(ink.Hex(0x68783a), .7*ink.Ramp(.25, .6, ink.Cloud(at, 2)+.2*speck)).Lit(.1 * speck)
	})
}

func crate(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	pine := r.Pick(0xb48c50, 0xa07c48, 0xa88c60)
	p.Shade(outline, func(at ink.Vec, _ float64) ink.Colour {
		joint, lot := tiling(at, v(99, min(half.Y/2, .25)), 0)
		return pine.Lit(.12*lot + .18*ink.Streak(at, 40) - .15 - .6*groove(p, joint, .02))
	})
	width := min(.13, half.Y*.3)
	in := half.Sub(v(width/2, width/2))
	board(p, in.Mul(-1), in, width, pine)
	for _, side := range []float64{-1, 1} {
		board(p, v(side*in.X, -half.Y), v(side*in.X, half.Y), width, pine.Lit(.1))
		board(p, v(-half.X, side*in.Y), v(half.X, side*in.Y), width, pine.Lit(.1))
		p.Dot(in.Mul(side), .02, ink.Dark(.8))
		p.Dot(v(in.X, -in.Y).Mul(side), .02, ink.Dark(.8))
	}
}

// gasPump is tipped back on its island, so that its dial and its globe show.
func gasPump(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	slab(p, outline, ink.Hex(0xa8a290), r)
	p = p.At(v(0, 0), ink.Turn/4).Upright().Scaled(min(half.Y, half.X/1.6))
	p.Path(.17, ink.Hex(0x1c1c20), v(.6, .9), v(.95, 1.25), v(1.2, 1), v(1.15, .3), v(.85, -.1))
	p.Line(v(.85, -.1), v(.66, -.4), .17, ink.Hex(0xc4ccd4))
	body := ink.Box(v(0, .36), .68, 1.08, .25)
	p.Shadow(body, .25)
	p.Solid(body, .3, ink.Hex(0xbc2c22))
	p.Solid(ink.Box(v(0, -.08), .48, .38, .08), .08, ink.Hex(0xece4cc))
	for _, x := range []float64{-.26, 0, .26} {
		p.Fill(ink.Box(v(x, -.08), .09, .16, 0), ink.Dark(.85))
	}
	for _, y := range []float64{.7, .9, 1.1} {
		p.Line(v(-.45, y), v(.45, y), .07, ink.Pale(.7))
	}
	globe := ink.Disc(v(0, -1.08), .46)
	p.Shadow(globe, .15)
	p.Solid(globe, .25, ink.Hex(0xf4e6b0))
	p.Fill(ink.Star(v(0, -1.08), 5, .32, .13), ink.Hex(0xbc2c22))
}

func gravestone(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	grey := r.Pick(0xa8a8a0, 0x94989c, 0xb4ae9c)
	slab(p, outline, grey.Lit(-.22), r)
	face := ink.Box(v(0, 0), half.X*.86, half.Y*.72, half.Y*r.In(.1, .7))
	p.Shadow(face, .05)
	slab(p, face, grey.Lit(.1), r)
	if r.Chance(.5) {
		write(p, "RIP", v(half.X*.6, half.Y*.48), ink.Dark(.75))
	} else {
		p.Fill(cross(min(half.X*.65, half.Y)), ink.Dark(.6))
	}
}

// plinth is a stepped base with a stone angel on it.
func plinth(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	grey := ink.Hex(0x9c9a90)
	slab(p, outline, grey.Lit(-.15), r)
	step := ink.Grown(outline, -half.Y*.25)
	p.Shadow(step, .07)
	slab(p, step, grey, r)
	p = p.Scaled(half.Y * .8)
	carve := func(part ink.Shape) {
		p.Shadow(part, .06)
		p.Solid(part, .12, ink.Hex(0xa8b4a4))
	}
	for _, side := range []float64{-1, 1} {
		for feather := range 5 {
			out := .25 + .16*float64(feather)
			carve(ink.Limb(v(-.1, side*out), v(-.45-out*.45, side*out*1.15), .11, .05))
		}
		carve(ink.Limb(v(-.15, side*.2), v(0, side*.85), .12, .1))
		carve(ink.Limb(v(.15, side*.32), v(.66, side*.04), .11, .08))
	}
	carve(ink.Oval(v(.1, 0), .24, .42))
	carve(ink.Disc(v(.2, 0), .2))
}

// barrels stands as many drums as fit in a row, on a patch of spilt oil.
func barrels(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	p.Solid(outline, .04, ink.Hex(0x3e362c))
	n := max(1, math.Round(half.X/half.Y))
	radius := min(half.Y, half.X/n)
	for i := range int(n) {
		at := v(half.X*((2*float64(i)+1)/n-1), 0)
		c := r.Pick(0x9c3c2c, 0x3e5e7c, 0x9c8434, 0x4c6848)
		rusty(p, ink.Disc(at, radius), radius*.15, c.Lit(.15), r)
		lid := ink.Disc(at, radius*.82)
		p.Shade(lid, func(q ink.Vec, depth float64) ink.Colour { return ink.Relief(-.14 - p.Bevel(lid, q, depth, radius*.2)) })
		p.Solid(ink.Disc(at.Add(ink.Polar(r.In(0, ink.Turn), radius*.5)), radius*.14), radius*.1, ink.Hex(0xc4c4bc))
	}
}
