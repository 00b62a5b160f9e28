package terrain

import (
	"math"

	"deadair/render/paint/internal/ink"
)

// write paints weathered text the right way up, to fill a box round the origin.
func write(p ink.Pen, text string, half ink.Vec, c ink.Colour) {
	p = p.Upright()
	letters, height := ink.Text(text, half)
	for _, letter := range letters {
		p.Shade(letter, func(at ink.Vec, _ float64) ink.Colour {
			at = at.Mul(1 / height)
			return c.Fade(.6 + .38*ink.Ramp(-.8, -.1, ink.Cloud(at, 2.5)+.4*ink.Grain(at, 24)))
		})
	}
}

// label is pale lettering with a dark edge, which can be read on any ground.
func label(p ink.Pen, s *Piece) {
	p, _ = s.frame(p)
	p = p.Upright()
	edge := min(s.half.Y, s.half.X) * .16
	letters, height := ink.Text(s.text, s.half.Sub(v(edge, edge)))
	for _, letter := range letters {
		p.Fill(ink.Grown(letter, max(min(edge, height*.13), p.Pixel()*1.2)), ink.Hex(0x1c1816).Fade(.85))
	}
	for _, letter := range letters {
		p.Fill(letter, ink.Hex(0xf6ecd0))
	}
}

// signboard is the colours of a sign. It is tipped back, so that it can be read from above.
type signboard struct{ rim, face, letters uint32 }

var (
	enamelSign   = signboard{0xc02c24, 0xeee2bc, 0xb8241c}
	mallSign     = signboard{0xe0a030, 0x3a2038, 0xffd878}
	hospitalSign = signboard{0x2c8060, 0xf2f0e4, 0x1c6448}
	policeSign   = signboard{0xe4e0d0, 0x1e3468, 0xf6f2e0}
	farmSign     = signboard{0x5c4028, 0xdccca0, 0x40281a}
)

// paint fills an outline with the sign.
func (b signboard) paint(p ink.Pen, outline ink.Shape, half ink.Vec, text string) {
	border := min(.05+half.Y*.07, half.Y*.25)
	weathered(p, outline, border*.7, ink.Hex(b.rim), .35, ink.Seed(len(text)))
	p.Shade(ink.Grown(outline, -border), func(at ink.Vec, depth float64) ink.Colour {
		return ink.Hex(b.face).Lit(.05*ink.Cloud(at, 1.4) - .2*ink.Ramp(border, 0, depth))
	})
	write(p, text, v(half.X-border-half.Y*.2, (half.Y-border)*.72), ink.Hex(b.letters))
}

// stand paints the sign no wider than its text needs, with its shadow.
func (b signboard) stand(p ink.Pen, most ink.Vec, text string) {
	letters, _ := ink.Text(text, v(most.X-most.Y*.4, most.Y*.6))
	if len(letters) == 0 {
		return
	}
	half := v(min(most.X, ink.Union(letters[0], letters[1:]...).Bounds().Half().X+most.Y*.6), most.Y)
	outline := ink.Box(v(0, 0), half.X, half.Y, half.Y*.2)
	castShadow(p, outline, min(half.Y*.4, .35))
	b.paint(p, outline, half, text)
}

// sign is a board that stands by itself.
func sign(p ink.Pen, s *Piece) {
	q, outline := s.frame(p)
	enamelSign.paint(q, outline, s.half, s.text)
}

// signed returns a building's art with its text on a sign on the roof. What an
// author has worded also hangs inside, where it shows when the roof is off.
func (a art) signed(board func(*Piece) signboard) art {
	a.layers[captions] = func(p ink.Pen, s *Piece) { nameplate(p, s, board(s)) }
	return a.topped(func(p ink.Pen, s *Piece) {
		q, half := s.roomOnRoof(p)
		board(s).stand(q, half, s.text)
	})
}

func always(b signboard) func(*Piece) signboard { return func(*Piece) signboard { return b } }

// roomOnRoof returns a pen and a half size for a sign that lies wholly on the roof, near its middle.
// It runs the long way, unless it would then stand on end and there is room across.
func (s *Piece) roomOnRoof(p ink.Pen) (ink.Pen, ink.Vec) {
	q, outline := s.frame(p)
	along, roof := v(1, 0), s.half
	if q.Steep() && roof.X < roof.Y*1.8 {
		along, roof = v(0, 1), v(roof.Y, roof.X)
	}
	half := v(min(roof.X*.8, max(roof.X*.56, 2.8)), min(roof.Y*.34, roof.X*.3, 1.9))
	fits := func(at ink.Vec) bool {
		for i := range 17 {
			middle := at.Add(along.Mul(half.X * float64(i-8) / 8))
			if edge := along.Perp().Mul(half.Y); max(outline.Dist(middle.Add(edge)), outline.Dist(middle.Sub(edge))) > -half.Y*.2 {
				return false
			}
		}
		return true
	}
	offsets := []float64{0, -.25, .25, -.5, .5, -.75, .75}
	for range 8 {
		for _, x := range offsets {
			for _, y := range offsets {
				if at := v(x*s.half.X, y*s.half.Y); fits(at) {
					return q.At(at, along.Angle()), half
				}
			}
		}
		half = half.Mul(.75)
	}
	return q, ink.Vec{}
}

// nameplate hangs on the inside of a long stretch of wall, by choice one that runs across the table.
func nameplate(p ink.Pen, s *Piece, b signboard) {
	if !s.worded || len(s.spans) == 0 {
		return
	}
	merit := func(span [2]ink.Vec) float64 {
		step := span[1].Sub(span[0])
		return step.Len() + 2*math.Abs(step.X)
	}
	wall := s.spans[0]
	for _, span := range s.spans {
		if merit(span) > merit(wall)+.01 {
			wall = span
		}
	}
	q, length := s.facingIn(p, wall)
	half := v(min(length*.45, 5), min(.3, length*.15))
	b.stand(q.At(v(length/2, half.Y), 0), half, s.text)
}
