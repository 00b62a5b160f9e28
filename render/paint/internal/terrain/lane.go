package terrain

import (
	"math"

	"deadair/render/paint/internal/ink"
)

// lane is a straight stretch of road. It runs along x from an origin on one
// verge, and lies between y = 0 and y = across.
type lane struct {
	origin                ink.Vec
	angle, length, across float64
	// lead and trail are how far its start and its end lie further along on the other verge.
	lead, trail float64
}

func (l lane) start(y float64) float64 { return l.lead * y / l.across }
func (l lane) end(y float64) float64   { return l.length + l.trail*y/l.across }

// band returns the stretches of an outline that runs out along one verge and
// back along the other at an even width, or nil for any other.
func band(outline ink.Poly) (lanes []lane) {
	const slack = .02
	n := len(outline)
	if n < 6 || n%2 != 0 {
		return nil
	}
	for i := range n/2 - 1 {
		step := outline[i+1].Sub(outline[i])
		first := outline[n-1-i].Sub(outline[i])
		second := outline[n-2-i].Sub(outline[i+1])
		along := step.Unit()
		l := lane{outline[i], step.Angle(), step.Len(), first.Dot(along.Perp()), first.Dot(along), second.Dot(along)}
		if math.Abs(l.across) < slack || math.Abs(second.Dot(along.Perp())-l.across) > slack || i > 0 && math.Abs(l.across-lanes[0].across) > slack {
			return nil
		}
		lanes = append(lanes, l)
	}
	return lanes
}

// lanes calls paint for each stretch of a band, or else for each edge that runs
// the way of the longest, so that lines follow a road round its bends.
func (s *Piece) lanes(p ink.Pen, paint func(ink.Pen, lane)) {
	for _, l := range s.band {
		paint(p.At(l.origin, l.angle), l)
	}
	if s.band != nil {
		return
	}
	for _, e := range s.edges() {
		step := e[1].Sub(e[0])
		if step.Unit().Dot(ink.Polar(s.angle, 1)) < .4 {
			continue
		}
		middle := e[0].Lerp(e[1], .5)
		in := step.Unit().Perp()
		sign := 1.0
		if s.outline.Dist(middle.Add(in.Mul(.05))) > 0 {
			sign = -1
		}
		width := .05
		for s.outline.Dist(middle.Add(in.Mul(sign*width))) < 0 {
			width += .05
		}
		paint(p.At(e[0], step.Angle()), lane{length: step.Len(), across: sign * width})
	}
}
