package terrain

import (
	"math"

	"deadair/render/paint/internal/ink"
)

// These roofs keep their middles clear for a sign.

func stationRoof(p ink.Pen, outline ink.Shape, half ink.Vec, r *ink.Rand) {
	deck := flatRoof(p, outline, felt(0x6c6a66), striped(p, 0xe2d8bc, 0xb82c24))
	corner := half.Sub(v(.95, .9))
	airConditioner(p, deck, corner)
	for range 2 {
		vent(p, deck, corner.Mul(-1).Add(v(r.In(0, 1.2), r.About(.1))))
	}
}

func shopRoof(p ink.Pen, outline ink.Shape, half ink.Vec, r *ink.Rand) {
	deck := flatRoof(p, outline, felt(0x5c5a5c), func(at ink.Vec, _ float64) ink.Colour { return brickwork(p, at, parapet) })
	back := 1.05 - half.Y
	airConditioner(p, deck, v(half.X-1.1, back))
	skylight(p, deck, v(-half.X*.4, back+.05), v(min(half.X*.28, 1.6), .45))
	vent(p, deck, v(half.X*r.In(.1, .3), back))
}

// shopSign is in the shop's own colour, as its awning is.
func shopSign(s *Piece) signboard {
	colours := []uint32{0xb42c24, 0x24705c, 0x285890, 0xb45c18, 0x743468}
	return signboard{0xece2c4, colours[int(s.rand().In(0, float64(len(colours))))], 0xfcf4d8}
}

// awning is striped canvas along the front. Like the rest of a roof, it leaves the doors in view.
func awning(p ink.Pen, s *Piece) {
	q, length := s.facingIn(p, s.front())
	depth := min(1, s.half.Y*.36)
	stripes, width := spaced(length/2-.1, .45)
	q = q.At(v(length/2, 0), 0)
	q.Soft(ink.Box(v(0, depth), length/2-.15, .05, 0), .08, ink.Dark(.6))
	for i, x := range stripes {
		canvas := ink.Hex(shopSign(s).face).Lit(.12)
		if i%2 == 1 {
			canvas = ink.Hex(0xece2c4)
		}
		strip := ink.Union(ink.Box(v(x, depth*.6), width+q.Pixel()/2, depth*.4, 0), ink.Oval(v(x, depth*.2), width, depth*.2))
		q.Shade(strip, func(at ink.Vec, _ float64) ink.Colour {
			return canvas.Lit(.1*ink.Cloud(at, 1.3) + .3*(at.Y/depth-.8) - .22*ink.Ramp(depth*.24, depth*.18, at.Y))
		})
	}
	q.Line(v(.1-length/2, depth), v(length/2-.1, depth), .06, ink.Hex(0x38383c))
}

// front returns the edge of a building that has the most doors and windows.
func (s *Piece) front() (front [2]ink.Vec) {
	widest := math.Inf(-1)
	for _, edge := range s.edges() {
		line := ink.Limb(edge[0], edge[1], 0, 0)
		open := edge[1].Sub(edge[0]).Len()
		for _, span := range s.spans {
			if line.Dist(span[0].Lerp(span[1], .5)) < .01 {
				open -= span[1].Sub(span[0]).Len()
			}
		}
		// The southernmost has it in a tie.
		open += (edge[0].Y + edge[1].Y) * .001
		if open > widest {
			front = edge
			widest = open
		}
	}
	return front
}

func mallRoof(p ink.Pen, outline ink.Shape, half ink.Vec, r *ink.Rand) {
	deck := flatRoof(p, outline, felt(0x8c887c), striped(p, 0xdcccac, 0xc87428))
	bays, width := spaced(half.X-.8, 9)
	for _, x := range bays {
		for _, side := range bothSides {
			skylight(p, deck, v(x, side*half.Y*.58), v(width*.72, min(half.Y*.17, 1.7)))
			vent(p, deck, v(x+r.About(width*.7), side*(half.Y-1)))
		}
	}
	for _, side := range bothSides {
		for _, y := range []float64{-1, 0, 1} {
			airConditioner(p, deck, v(side*half.X*.86, y*min(half.Y*.3, 1.1)))
		}
	}
}

func hospitalRoof(p ink.Pen, outline ink.Shape, half ink.Vec, r *ink.Rand) {
	deck := flatRoof(p, outline, felt(0x8e9898), striped(p, 0xeceadc, 0x3c9474))
	size := min(half.X*.18, half.Y*.45)
	if at := v(-half.X*.77, 0); deck.Dist(at) < -size*.9 {
		q := p.At(at, 0).Scaled(size * .85)
		raised(q, ink.Disc(v(0, 0), 1), .06, ink.Hex(0xf2f0e4))
		q.Fill(ink.Union(ink.Box(v(0, 0), .72, .24, .03), ink.Box(v(0, 0), .24, .72, .03)), ink.Hex(0x1c9458))
	}
	if at := v(half.X*.77, 0); deck.Dist(at) < -size*.9 {
		waterTank(p.At(at, 0), min(size*.75, 1.1), r)
	}
	bays, width := spaced(half.X*.7, 3.6)
	for _, x := range bays {
		skylight(p, deck, v(x, -half.Y*.64), v(width*.6, min(half.Y*.13, .6)))
		airConditioner(p, deck, v(x, half.Y*.66))
		vent(p, deck, v(x+1, half.Y*.66+r.About(.3)))
	}
}

func waterTank(p ink.Pen, radius float64, r *ink.Rand) {
	tank := ink.Disc(v(0, 0), radius)
	castShadow(p, tank, .5)
	weathered(p, tank, radius, ink.Hex(0x98a4a8), .6, r)
	for i := range 8 {
		p.Line(v(0, 0), ink.Polar(float64(i)*ink.Turn/8, radius*.95), .025, ink.Dark(.4))
	}
	raised(p, ink.Disc(v(0, 0), radius*.18), .04, ink.Hex(0xc4c8c4))
}

func policeRoof(p ink.Pen, outline ink.Shape, half ink.Vec, r *ink.Rand) {
	deck := flatRoof(p, outline, felt(0x545c68), func(at ink.Vec, _ float64) ink.Colour {
		if chequer(at.Add(half), parapet) {
			return ink.Hex(0x28488c)
		}
		return ink.Hex(0xe4e0d0)
	})
	size := min(half.Y*.24, 1.2)
	if at := v(0, -half.Y*.63); deck.Dist(at) < -size*.8 {
		badge(p.At(at, 0).Scaled(size))
	}
	if at := v(half.X-1.4, 1.4-half.Y); deck.Dist(at) < -.8 {
		radioMast(p.At(at, 0))
	}
	airConditioner(p, deck, v(1.2-half.X, half.Y-1.1))
	airConditioner(p, deck, v(2.3-half.X, half.Y-1.1))
	vent(p, deck, v(half.X*r.In(.3, .7), half.Y-1))
}

// badge is a sheriff's star of radius 1.
func badge(p ink.Pen) {
	gold := ink.Hex(0xe0b040)
	star := ink.Star(v(0, 0), 6, .9, .5)
	raised(p, star, .1, gold)
	for i := 0; i < len(star); i += 2 {
		p.Solid(ink.Disc(star[i], .11), .1, gold)
	}
	p.Fill(ink.Edge(ink.Disc(v(0, 0), .28), .07), gold.Lit(-.45))
}

func radioMast(p ink.Pen) {
	p.Taper(v(0, 0), p.Away(.8), .16, .04, ink.Dark(.45))
	for i := range 3 {
		foot := ink.Polar(float64(i)*ink.Turn/3+.5, .75)
		p.Line(v(0, 0), foot, .03, ink.Hex(0xc8ccd0))
		p.Dot(foot, .06, ink.Hex(0x2c2c30))
	}
	for _, y := range []float64{-.2, 0, .2} {
		p.Line(v(-.34, y), v(.34, y), .04, ink.Hex(0xe4e8ec))
	}
	raised(p, ink.Disc(v(0, 0), .11), .05, ink.Hex(0xe03828))
}
