package terrain

import (
	"math"

	"deadair/render/paint/internal/ink"
)

// hipped paints four slopes. The cover is given each point with x along the
// eaves and y measured down from the ridge. The hips are rounded over soft.
func hipped(p ink.Pen, outline ink.Shape, half ink.Vec, bevel, soft float64, cover func(at ink.Vec) ink.Colour) {
	p.SolidShaded(outline, bevel, func(at ink.Vec, _ float64) ink.Colour {
		endward, sideward := math.Copysign(1, at.X), math.Copysign(1, at.Y)
		end, side := (math.Abs(at.X)-hipRidge(half))*half.Y/(half.X-hipRidge(half)), math.Abs(at.Y)
		slope := v(at.X+sideward*17, side)
		if end > side {
			slope = v(at.Y+endward*41, end)
		}
		turn := ink.Ramp(-soft, soft, end-side)
		facing := turn*endward*p.Light.X + (1-turn)*sideward*p.Light.Y
		return cover(slope).Lit(facing*.34 - .04 - .16*slope.Y/half.Y + .1*ink.Cloud(at, .6))
	})
}

// hipRidge is half the length of a hipped roof's ridge.
func hipRidge(half ink.Vec) float64 { return max(half.X-half.Y*.75, half.X*.1) }

func thatch(p ink.Pen, outline ink.Shape, half ink.Vec, r *ink.Rand) {
	straw := r.Pick(0xb89858, 0xa88c58, 0x9c8860)
	shift := r.Near(v(0, 0), 30)
	reeds := func(at ink.Vec) float64 { return ink.Streak(v(at.Y, at.X), min(grit(p), 26)) }
	hipped(p, outline, half, .22, .18, func(at ink.Vec) ink.Colour {
		reed := reeds(at)
		course := ink.Frac(at.Y/.62 + .14*reed + .12*ink.Cloud(at, 1.1))
		c := straw.Mix(ink.Hex(0x5e6c34), .65*ink.Ramp(.2, .65, ink.Cloud(at.Add(shift), .5)+.2*reed))
		return c.Lit(.2*reed + .1*course - .24*ink.Ramp(.25, 0, course))
	})
	length, width := hipRidge(half), min(.36, half.Y*.3)
	saddle := ink.Box(v(0, 0), length+width, width, width*.7)
	for _, at := range posts(2*length, .55) {
		saddle = ink.Union(saddle, ink.Oval(v(at.X-length, 0), .26, width*1.45))
	}
	saddle = ink.Within(saddle, outline)
	p.Shadow(saddle, .07)
	p.SolidShaded(saddle, .04, func(at ink.Vec, _ float64) ink.Colour {
		return straw.Lit(.3*reeds(at) + .2*p.Light.Y*max(-1, min(at.Y*6, 1)))
	})
	hazel := ink.Hex(0x54401f)
	for _, side := range []float64{-1, 1} {
		y := side * width * .6
		p.Line(v(-length, y), v(length, y), .035, hazel)
		for x := -length; x+.3 < length; x += .35 {
			if outline.Dist(v(x, 0)) < -width {
				p.Line(v(x, y), v(x+.35, -y), .028, hazel)
			}
		}
	}
	chimney(p, outline, v(length*r.In(-1, 1), half.Y*.45), r)
}

func clayTiles(p ink.Pen, outline ink.Shape, half ink.Vec, r *ink.Rand) {
	clay := r.Pick(0xa85a3a, 0x9c5238, 0xa8683e)
	shift := r.In(0, 30)
	tile := func(at ink.Vec) ink.Colour {
		const width = .3
		_, lot := tiling(at, v(width, .42), 0)
		roll := math.Sin(at.X*ink.Turn/width) * ink.Ramp(.14, .06, p.Pixel())
		c := clay.Mix(ink.Hex(0x6c6c3c), .6*ink.Ramp(.25, .7, ink.Cloud(v(at.X+shift, at.Y), .5)+.2*lot))
		if lot < -.97 {
			c = c.Lit(-.6)
		}
		return c.Lit(.13*lot + .17*roll - .35*ink.Ramp(.25, 0, ink.Frac(at.Y/.42)))
	}
	gable(p, outline, half, tile)
	ridge(p, outline, half, clay.Lit(.12))
	for _, x := range []float64{-.42, .42} {
		if at := v(half.X*x, -half.Y*.55); half.X > 2.4 && outline.Dist(at) < -.7 {
			dormer(p.At(at, -ink.Turn/4), tile, clay)
		}
	}
	chimney(p, outline, v(half.X*r.In(.45, .7), half.Y*.3), r)
}

// dormer faces +x, and has a candle in its window.
func dormer(p ink.Pen, cover func(ink.Vec) ink.Colour, c ink.Colour) {
	hood := ink.Poly{v(-.65, 0), v(-.15, -.48), v(.45, -.48), v(.45, .48), v(-.15, .48)}
	castShadow(p, hood, .2)
	p.Soft(ink.Oval(v(.6, 0), .2, .36), .2, ink.Hex(0xffc060).Fade(.5))
	p.Fill(ink.Box(v(.48, 0), .08, .36, 0), ink.Hex(0xffd878))
	p.Line(v(.45, 0), v(.56, 0), .05, ink.Dark(.9))
	gable(p, hood, v(.6, .6), cover)
	ridge(p, hood, v(.6, .48), c.Lit(.12))
}

func slates(p ink.Pen, outline ink.Shape, half ink.Vec, r *ink.Rand) {
	slate, lead := r.Pick(0x66748a, 0x6c7480), ink.Hex(0x8e949a)
	hipped(p, outline, half, .07, .02, func(at ink.Vec) ink.Colour { return lapped(p, at, v(.36, .3), slate) })
	length := hipRidge(half)
	for _, corner := range []ink.Vec{v(-1, -1), v(1, -1), v(1, 1), v(-1, 1)} {
		p.Solid(ink.Within(ink.Limb(v(corner.X*length, 0), v(corner.X*half.X, corner.Y*half.Y), .06, .06), outline), .06, lead.Lit(-.15))
	}
	ridge(p, outline, v(length, half.Y), lead)
	chimney(p, outline, v(-length*r.In(.4, .9), -half.Y*.35), r)
}

// chimney is left out where the roof has no room for it.
func chimney(p ink.Pen, roof ink.Shape, at ink.Vec, r *ink.Rand) {
	if roof.Dist(at) > -.6 {
		return
	}
	stack := ink.Box(at, .42, .28, .04)
	castShadow(p, stack, .45)
	slab(p, stack, ink.Hex(0x9a9488), r)
	for _, x := range []float64{-.18, .18} {
		p.Solid(ink.Disc(at.Add(v(x, 0)), .15), .06, ink.Hex(0xa8603c))
		p.Dot(at.Add(v(x, 0)), .09, ink.Dark(.95))
	}
}

// halfTimber is limewash between dark posts.
func halfTimber(p ink.Pen, at ink.Vec, thickness float64) ink.Colour {
	post := math.Abs(ink.Frac(at.X/.9)-.5) * .9
	return stucco(p, at, thickness).Mix(ink.Hex(0x4a3420), groove(p, post, .18))
}
