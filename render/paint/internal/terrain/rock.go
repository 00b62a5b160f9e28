package terrain

import (
	"math"

	"deadair/render/paint/internal/ink"
)

// lump returns the outline of a random stone.
func lump(at ink.Vec, radius float64, r *ink.Rand) ink.Poly {
	g := make(ink.Poly, 7)
	start := r.In(0, ink.Turn)
	for i := range g {
		g[i] = at.Add(ink.Polar(start+(float64(i)+r.About(.3))*ink.Turn/7, radius*r.In(.75, 1.05)))
	}
	return g
}

// facet is one sloping face of a stone.
type facet struct {
	slope  ink.Vec
	height float64
}

// stone paints an outline as a rock with flat faces. Its surface is the lowest
// of a set of planes, and of a steep face up from each edge.
func stone(p ink.Pen, outline ink.Poly, c ink.Colour, r *ink.Rand) {
	box := outline.Bounds()
	centre := box.Centre()
	size := min(box.Half().X, box.Half().Y) + .01
	var facets [12]facet
	for i := range facets {
		steep := r.In(.2, .85)
		slope := ink.Polar((float64(i)+r.About(.45))*ink.Turn/float64(len(facets)), steep)
		slope = v(slope.X*size/(box.Half().X+.01), slope.Y*size/(box.Half().Y+.01))
		facets[i] = facet{slope, size * (.42 + steep*steep*.5 + r.About(.03))}
	}
	p.Soft(ink.Moved(outline, p.Away(min(size*.22, .18))), .03+size*.16, ink.Dark(.62))
	fine := grit(p)
	moss := ink.Hex(0x627232)
	p.Shade(outline, func(at ink.Vec, depth float64) ink.Colour {
		clump, speck := ink.Cloud(at, 2.2), ink.Grain(at, fine)
		from := at.Sub(centre).Add(v(clump, -clump).Mul(.025))
		lowest, next, facing := depth*2.2, math.MaxFloat64, math.NaN()
		for _, f := range &facets {
			if h := f.height - f.slope.Dot(from); h < lowest {
				lowest, next, facing = h, lowest, f.slope.Dot(p.Light)
			} else if h < next {
				next = h
			}
		}
		if math.IsNaN(facing) {
			facing = (outline.Dist(at.Add(p.Light.Mul(.02)))+depth)/.02*.85 - .28
		}
		ridge := ink.Ramp(.012+p.Pixel()*.25, 0, next-lowest)
		face := c.Mix(moss, .7*ink.Ramp(.2, .55, ink.Cloud(at, .8)+.2*speck+.15*clump))
		return face.Lit(max(-.85, facing*.62+.1*clump+.08*speck+.16*ridge-.5*ink.Ramp(.04, 0, depth)))
	})
}

// boulder fills its outline with one mass, and piles more on a large one.
func boulder(p ink.Pen, s *Piece) {
	r := s.rand()
	grey := r.Pick(0x807e76, 0x847c6e, 0x76787a)
	if s.half.Y < .8 {
		stone(p, s.outline, grey.Lit(.1), r)
		return
	}
	stone(p, s.outline, grey.Lit(-.2), r)
	// Small stones shoulder the edge, and the largest sit on top of them.
	for tier, size := range []float64{.4, .62, 1} {
		for at, r := range p.ScatterIn(ink.Grown(s.outline, -size*.75), size*1.15, 2, s.seed+tier) {
			if depth := -s.outline.Dist(at); size == 1 || depth < size*1.7 {
				stone(p, lump(at, min(depth, size*1.3), r), grey.Lit(r.About(.08)+.08*float64(tier)), r)
			}
		}
	}
	for at, r := range p.ScatterIn(s.outline, 1.3, crackReach(5), s.seed) {
		crack(p, s.outline, at, 5, r)
	}
}

// scree is the bare earth and loose chips round the foot of a rock.
func scree(p ink.Pen, s *Piece) {
	p.Soft(ink.Ragged(ink.Grown(s.outline, .22), .14, .5), .14, ink.Hex(0x6c5e44).Fade(.75))
	s.alongOutline(p, .22, .9, func(at ink.Vec, r *ink.Rand) {
		if r.Chance(.2) {
			tuft(p, r.Near(at, .2), .28, ink.Hex(0x7c8c40), r)
		} else {
			pebble(p, r.Near(at, .4), r.In(.025, .075), r)
		}
	})
}

// blockShadow casts the shadow of a solid piece.
func blockShadow(length float64) painter {
	return func(p ink.Pen, s *Piece) { castShadow(p, s.outline, length) }
}

// castShadow paints a shadow that stretches from the foot of a shape.
func castShadow(p ink.Pen, s ink.Shape, length float64) {
	p.Soft(swept(s, p.Away(length)), shadowBlur(length), ink.Dark(.52))
}

// swept returns roughly the area that a shape passes over in taking a step.
func swept(s ink.Shape, step ink.Vec) ink.Shape {
	return ink.Union(s, ink.Moved(s, step.Mul(.5)), ink.Moved(s, step))
}

func shadowBlur(length float64) float64 { return .05 + length*.28 }
