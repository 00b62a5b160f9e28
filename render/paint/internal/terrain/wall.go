package terrain

import (
	"math"

	"deadair/render/paint/internal/ink"
)

// material gives the colour of the top of a wall that runs along x.
type material func(p ink.Pen, at ink.Vec, thickness float64) ink.Colour

func timber(p ink.Pen, at ink.Vec, thickness float64) ink.Colour {
	joint, lot := tiling(at, v(1.7, thickness/2), .43)
	return ink.Hex(0x8a6238).Lit(.16*lot + .2*ink.Streak(at, 45) - .6*groove(p, joint, .02))
}

func brickwork(p ink.Pen, at ink.Vec, thickness float64) ink.Colour {
	joint, lot := tiling(at, v(.3, thickness/2/math.Ceil(thickness/.35)), .5)
	return ink.Hex(0x9c4c34).Lit(.22*lot+.1*ink.Grain(at, 30)).Mix(ink.Hex(0xb0a490), .8*groove(p, joint, .025))
}

func masonry(p ink.Pen, at ink.Vec, thickness float64) ink.Colour {
	joint, lot := tiling(at.Add(v(.08*ink.Cloud(at, 1.5), thickness)), v(.5, thickness*2), 0)
	c := ink.Hex(0x9a988e).Mix(ink.Hex(0x66743c), .6*ink.Ramp(.25, .6, ink.Cloud(at, 1.3)))
	return c.Lit(.17*lot + .12*ink.Grain(at, 24) - .7*groove(p, joint, .035))
}

func stucco(_ ink.Pen, at ink.Vec, _ float64) ink.Colour {
	return ink.Hex(0xd2cab0).Lit(.07*ink.Grain(at, 26) - .25*ink.Ramp(.1, .7, ink.Cloud(at, 1.2)))
}

func plaster(p ink.Pen, at ink.Vec, thickness float64) ink.Colour {
	skirting := groove(p, thickness/2-math.Abs(at.Y), .08)
	return ink.Hex(0xe4e0d4).Mix(ink.Hex(0x7c9490), skirting).Lit(.03*ink.Grain(at, 26) - .12*ink.Ramp(.2, .8, ink.Cloud(at, .9)))
}

func blockwork(p ink.Pen, at ink.Vec, thickness float64) ink.Colour {
	joint, lot := tiling(at.Add(v(0, thickness)), v(.8, thickness*2), 0)
	return ink.Hex(0xc8b898).Lit(.07*lot + .09*ink.Grain(at, 26) - .5*groove(p, joint, .03))
}

func wall(m material) art {
	return art{layers: stack{shadows: lineShadow(.5), upright: walls(m)}}
}

// walls paints each span, and a pier wherever two meet.
func walls(m material) painter {
	return func(p ink.Pen, s *Piece) {
		block := func(p ink.Pen, shape ink.Shape, shift float64) {
			p.Fill(ink.Grown(shape, .02), ink.Dark(.7))
			p.SolidShaded(shape, .05, func(at ink.Vec, _ float64) ink.Colour { return m(p, at.Add(v(shift, 0)), s.thickness) })
		}
		s.eachSpan(p, func(p ink.Pen, length float64, r *ink.Rand) {
			block(p, ink.Bar(v(0, 0), v(length, 0), s.thickness), r.In(0, 50))
		})
		for _, a := range s.spans {
			for _, b := range s.spans {
				if a[1] == b[0] {
					block(p.At(a[1], a[1].Sub(a[0]).Angle()), ink.Box(v(0, 0), s.thickness/2, s.thickness/2, 0), .25)
				}
			}
		}
	}
}

func lineShadow(length float64) painter {
	return func(p ink.Pen, s *Piece) {
		s.eachSpan(p, func(p ink.Pen, run float64, _ *ink.Rand) {
			a, b, fall := v(0, 0), v(run, 0), p.Away(length)
			p.Soft(ink.Grown(ink.Poly{a, b, b.Add(fall), a.Add(fall)}, s.thickness/2), .06+length*.25, ink.Dark(.48))
		})
	}
}

// board paints a length of sawn timber, with its shadow.
func board(p ink.Pen, a, b ink.Vec, width float64, c ink.Colour) {
	step := b.Sub(a)
	p = p.At(a, step.Angle())
	shape := ink.Bar(v(0, 0), v(step.Len(), 0), width)
	p.Soft(ink.Moved(shape, p.Away(.025)), .035, ink.Dark(.75))
	p.SolidShaded(shape, min(.035, width/3), func(at ink.Vec, _ float64) ink.Colour { return c.Lit(.2 * ink.Streak(at.Add(a), 50)) })
}

// posts returns places along a length, about a step apart, with one at each end.
func posts(length, step float64) []ink.Vec {
	const leastStep = .05 // a sliver of a piece may ask for none
	n := max(1, math.Round(length/max(step, leastStep)))
	at := make([]ink.Vec, int(n)+1)
	for i := range at {
		at[i].X = length * float64(i) / n
	}
	return at
}

func fenceShadow(p ink.Pen, s *Piece) {
	s.eachSpan(p, func(p ink.Pen, length float64, r *ink.Rand) {
		for _, at := range posts(length, .3) {
			tuft(p, r.Near(at, .13), r.In(.1, .22), r.Pick(0x6c843c, 0x8c9048), r)
		}
		for _, fall := range []ink.Vec{p.Away(.18), p.Away(.38)} {
			p.Soft(ink.Bar(fall, fall.Add(v(length, 0)), .09), .04, ink.Dark(.42))
		}
		for _, at := range posts(length, 1.1) {
			p.Soft(ink.Limb(at, at.Add(p.Away(.5)), .08, .07), .04, ink.Dark(.45))
		}
	})
}

func fence(p ink.Pen, s *Piece) {
	s.eachSpan(p, func(p ink.Pen, length float64, r *ink.Rand) {
		at := posts(length, 1.1)
		width := max(.07, s.thickness*.42)
		for i := 1; i < len(at); i++ {
			for _, y := range []float64{width * .6, -width * .6} {
				board(p, at[i-1].Add(v(0, y+r.About(.025))), at[i].Add(v(0, y+r.About(.025))), width, r.Pick(0xb49c74, 0x9c8460, 0xa89a80))
			}
		}
		for _, post := range at {
			half := max(.1, s.thickness*.55)
			board(p.At(post, r.About(.2)), v(-half, 0), v(half, 0), 2*half, ink.Hex(0xc2ac84))
		}
	})
}

func dryStone(p ink.Pen, s *Piece) {
	s.eachSpan(p, func(p ink.Pen, length float64, r *ink.Rand) {
		p.Fill(ink.Bar(v(0, 0), v(length, 0), s.thickness), ink.Hex(0x3c3830))
		size := s.thickness*.32 + .03
		for _, row := range []float64{.24, -.24, 0} {
			for _, at := range posts(length, size*(2.9-5*math.Abs(row))) {
				stone(p, lump(r.Near(at.Add(v(0, row*s.thickness)), .03), size*r.In(.9, 1.3), r), r.Pick(0x9a9078, 0x847c6c, 0xa69a80, 0x7e8064), r)
			}
		}
	})
}

func hedge(p ink.Pen, s *Piece) {
	s.eachSpan(p, func(p ink.Pen, length float64, r *ink.Rand) {
		size := s.thickness/2 + .07
		p.Fill(ink.Bar(v(0, 0), v(length, 0), s.thickness), ink.Hex(0x1e3018))
		for _, at := range posts(length, size*.95) {
			foliage(p, r.Near(at, .04), size*r.In(.9, 1.2), r.Pick(0x3e5e2e, 0x486630, 0x36562e, 0x566a30), r)
			if r.Chance(.15) {
				p.Dot(r.Near(at, size*.7), .028, ink.Hex(0xd04030))
			}
		}
	})
}

func railingShadow(p ink.Pen, s *Piece) {
	s.eachSpan(p, func(p ink.Pen, length float64, _ *ink.Rand) {
		p.Line(p.Away(.36), p.Away(.36).Add(v(length, 0)), .04, ink.Dark(.4))
		for _, at := range posts(length, .2) {
			p.Taper(at, at.Add(p.Away(.5)), .05, .025, ink.Dark(.45))
		}
	})
}

func railing(p ink.Pen, s *Piece) {
	s.eachSpan(p, func(p ink.Pen, length float64, _ *ink.Rand) {
		p.Solid(ink.Bar(v(0, 0), v(length, 0), s.thickness), .04, ink.Hex(0x8a887e))
		p.Line(v(0, 0), v(length, 0), .055, ink.Hex(0x1c1c22))
		for _, at := range posts(length, .2) {
			p.Dot(at, .052, ink.Hex(0x1c1c22))
			p.Dot(at.Sub(p.Away(.015)), .02, ink.Hex(0xb0b4bc))
		}
		for _, at := range posts(length, 2) {
			pier := ink.Box(at, .14, .14, .02)
			p.Shadow(pier, .05)
			p.Solid(pier, .14, ink.Hex(0x9a988e))
		}
	})
}

func ladder(p ink.Pen, s *Piece) {
	s.eachSpan(p, func(p ink.Pen, length float64, _ *ink.Rand) {
		for _, at := range posts(length-.2, .22) {
			board(p, at.Add(v(.1, -.22)), at.Add(v(.1, .22)), .06, ink.Hex(0xb89860))
		}
		for _, y := range []float64{-.22, .22} {
			board(p, v(0, y), v(length, y), .08, ink.Hex(0xc8a870))
		}
	})
}
