package terrain

import (
	"math"
	"strconv"

	"deadair/render/paint/internal/ink"
)

// screen is a drive-in's. It is tipped back, so that its text can be read from above.
func screen(p ink.Pen, s *Piece) {
	q, outline := s.frame(p)
	edged(q, outline, .06, ink.Hex(0x34302c))
	border := min(.16, s.half.Y*.2)
	q.Shade(ink.Grown(outline, -border), func(at ink.Vec, depth float64) ink.Colour {
		joint, lot := tiling(at, v(1.6, 99), 0)
		return ink.Hex(0xdce4e4).Lit(.03*lot - .12*groove(q, joint, .03) - .3*ink.Ramp(.5, 0, depth))
	})
	write(q, s.text, v(s.half.X*.85, s.half.Y*.55), ink.Hex(0x28303c))
}

// bleachers are rows of planks on a steel frame, highest at -y.
func bleachers(p ink.Pen, outline ink.Poly, half ink.Vec, r *ink.Rand) {
	edged(p, outline, .04, gunmetal.Lit(-.5))
	for _, at := range posts(2*half.X-.1, 2) {
		p.Solid(ink.Within(ink.Box(v(at.X+.05-half.X, 0), .05, half.Y, 0), outline), .03, gunmetal.Lit(.3))
	}
	rows, depth := spaced(half.Y, .45)
	for _, y := range rows {
		paint := ink.Hex(0x4c7898).Lit(r.About(.06) - .22*y/half.Y)
		weathered(p, ink.Within(ink.Box(v(0, y), half.X, depth*.66, 0), outline), .04, paint, .35, r)
	}
}

// speakerPost has a drive-in's two loudspeakers hung on it.
func speakerPost(p ink.Pen, _ ink.Poly, half ink.Vec, _ *ink.Rand) {
	p = p.Scaled(min(half.X/1.5, half.Y))
	p.Dot(v(0, 0), .9, ink.Hex(0x98947c).Fade(.7))
	for _, side := range bothSides {
		raised(p, ink.Box(v(side*.9, 0), .5, .6, .2), .2, chrome.Lit(-.15))
		for _, y := range []float64{-.28, 0, .28} {
			p.Line(v(side*.6, y), v(side*1.2, y), .12, ink.Dark(.6))
		}
	}
	raised(p, ink.Disc(v(0, 0), .38), .3, ink.Hex(0xc83c2c))
}

// gridiron is an American football field: ten yards to a stripe, and an end zone at each end.
func gridiron(p ink.Pen, s *Piece) {
	const stripes, chalk = 12, 0xf0ecdc
	q, outline := s.frame(p)
	stripe := 2 * s.half.X / stripes
	q.Shade(outline, func(at ink.Vec, _ float64) ink.Colour {
		turf := ink.Hex(0x4c7434)
		if chequer(v(at.X, 0), stripe) {
			turf = turf.Lit(.1)
		}
		if math.Abs(at.X) > s.half.X-stripe {
			turf = turf.Mix(ink.Hex(0x34548c), .65)
		}
		worn := ink.Ramp(.2, .8, ink.Cloud(at, .4)) * ink.Ramp(s.half.Y*.7, 0, math.Abs(at.Y))
		return turf.Mix(ink.Hex(0x78683c), .6*worn).Lit(.12 * ink.Grain(at, grit(q)))
	})
	roadPaint(q, ink.Edge(ink.Grown(outline, -.07), .14), chalk)
	size := min(stripe*.26, s.half.Y*.12)
	for line := 1; line < stripes; line++ {
		x := float64(line)*stripe - s.half.X
		roadPaint(q, ink.Within(ink.Box(v(x, 0), .035, s.half.Y, 0), outline), chalk)
		yards := 10 * (min(line, stripes-line) - 1)
		for _, side := range bothSides {
			if at := v(x, side*s.half.Y*.75); yards > 0 && outline.Dist(at) < -size {
				write(q.At(at, 0), strconv.Itoa(yards), v(size, size*.6), ink.Hex(chalk))
			}
		}
	}
}
