package terrain

import (
	"math"

	"deadair/render/paint/internal/ink"
)

// trodden marks the whole outline under a prop that is too slender to fill it.
func trodden(p ink.Pen, outline ink.Poly) {
	p.Shade(outline, func(at ink.Vec, depth float64) ink.Colour {
		return earthFloor(p, at).Lit(-.35).Fade(ink.Ramp(0, .14, depth+.08*ink.Cloud(at, 4)))
	})
}

func planking(p ink.Pen, at ink.Vec, c ink.Colour) ink.Colour {
	joint, lot := tiling(at, v(99, .19), 0)
	return c.Lit(.13*lot + .18*ink.Streak(at, 40) - .6*groove(p, joint, .022))
}

// cart has two wheels, its shafts towards +x, and a load of sacks.
func cart(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	trodden(p, outline)
	oak := r.Pick(0xa07c4c, 0x94785a)
	back, front, side := -half.X*.96, half.X*.42, half.Y*.68
	axle := (back + front) / 2
	board(p, v(axle, -half.Y), v(axle, half.Y), .12, oak.Lit(-.3))
	p.Shade(ink.Box(v(axle, 0), front-axle, side, 0), func(at ink.Vec, _ float64) ink.Colour { return planking(p, at, oak.Lit(-.2)) })
	for _, y := range []float64{-1, 1} {
		board(p, v(front, y*side*.8), v(half.X, y*side*.6), .1, oak)
		board(p, v(back, y*side), v(front, y*side), .11, oak.Lit(.15))
		wheel := ink.Box(v(axle, y*half.Y*.88), half.X*.42, half.Y*.09, .04)
		p.Solid(ink.Grown(wheel, .025), .04, oak)
		p.Solid(ink.Grown(wheel, -.01), .06, ink.Hex(0x4c4e56))
	}
	for _, x := range []float64{back, front} {
		board(p, v(x, -side), v(x, side), .11, oak.Lit(.1))
	}
	for i := range 4 {
		q := p.At(v(axle+(float64(i)-1.6)*half.X*.27, r.About(side*.3)), ink.Turn/4+r.About(.6)).Scaled(side)
		sack := ink.Union(ink.Box(v(0, 0), .45, .32, .24), ink.Limb(v(.4, 0), v(.58, 0), .06, .11))
		q.Shadow(sack, .1)
		q.Solid(sack, .25, r.Pick(0xc8b488, 0xb49c70, 0xd0c4a0))
	}
}

// casks stands wooden barrels in a row. Some are open, and full of herring.
func casks(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	trodden(p, outline)
	n := max(1, math.Round(half.X/half.Y))
	for i := range int(n) {
		q := p.At(v(half.X*((2*float64(i)+1)/n-1), 0), r.In(0, ink.Turn)).Scaled(min(half.Y, half.X/n))
		oak := r.Pick(0xa87c48, 0x946c40, 0xb08c58)
		q.Solid(ink.Disc(v(0, 0), 1), .3, oak)
		q.Fill(ink.Edge(ink.Disc(v(0, 0), .86), .1), ink.Hex(0x3c3e46))
		q.Dot(v(0, 0), .7, ink.Dark(.75))
		if r.Chance(.4) {
			for range 9 {
				q.At(r.Near(v(0, 0), .36), r.In(0, ink.Turn)).Solid(ink.Oval(v(0, 0), .3, .09), .08, r.Pick(0xb8c8d0, 0x8ca4b4))
			}
			continue
		}
		q.Shade(ink.Disc(v(0, 0), .65), func(at ink.Vec, _ float64) ink.Colour { return planking(p, at.Mul(.55), oak) })
	}
}

// boat is a fisherman's skiff, hauled out with its bow towards +x.
func boat(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	trodden(p, outline)
	var hull ink.Poly
	for i := -12; i < 12; i++ {
		aft := math.Abs(float64(i)+.5) / 11.5
		hull = append(hull, v(half.X*(1-2*aft), math.Copysign(half.Y*math.Sin(aft*2.45), float64(i))))
	}
	oak := ink.Hex(0xa4845a)
	gunwale := min(.12, half.Y*.2)
	p.Fill(ink.Grown(hull, .02), ink.Dark(.7))
	p.Solid(hull, .06, r.Pick(0x4c8494, 0xa84c38, 0x5c8c68))
	well := ink.Grown(hull, -gunwale)
	p.Shade(well, func(at ink.Vec, depth float64) ink.Colour {
		rib := groove(p, math.Abs(ink.Frac(at.X/.35)-.5)*.35, .05)
		return planking(p, v(at.X, depth*1.4), oak).Lit(-.2 + .2*rib - .7*p.Bevel(well, at, depth, .3))
	})
	for _, thwart := range []ink.Vec{v(-.62, .8), v(-.15, .9), v(.35, .7)} {
		board(p, v(half.X*thwart.X, -half.Y*thwart.Y), v(half.X*thwart.X, half.Y*thwart.Y), half.X*.14, oak.Lit(.15))
	}
	grip, tip := v(half.X*.55, half.Y*.12), v(-half.X*.8, -half.Y*.4)
	board(p, grip, tip, .06, ink.Hex(0xd0b480))
	board(p, grip.Lerp(tip, .75), tip, .17, ink.Hex(0xd0b480))
}

// garden is dug in rows along its longest edge, and planted with cabbages.
func garden(p ink.Pen, s *Piece) {
	const row = .62
	patch(p, s, ink.Hex(0x5c4630), ink.Hex(0x4c3a28))
	q, outline := s.frame(p)
	q.Shade(outline, func(at ink.Vec, depth float64) ink.Colour {
		return ink.Relief(.16 * math.Cos(at.Y*ink.Turn/row+.6*ink.Cloud(at, 1.5)) * ink.Ramp(0, .25, depth))
	})
	r := s.rand()
	for y := -math.Floor(s.half.Y/row) * row; y < s.half.Y; y += row {
		green := r.Pick(0x6c9450, 0x5c8c68, 0x84a04c, 0x7a5c84)
		for x := -s.half.X; x < s.half.X; x += .5 {
			own := r.Fork()
			if at := own.Near(v(x, y), .05); own.Chance(.85) && q.Sees(ink.Disc(at, .6).Bounds()) && outline.Dist(at) < -.18 {
				size := own.In(.15, .22)
				foliage(q, at, size, green, own)
				q.Solid(ink.Disc(at, size*.45), size*.45, green.Lit(.3))
			}
		}
	}
}
