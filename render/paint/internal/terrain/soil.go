package terrain

import (
	"deadair/maps"
	"deadair/render/paint/internal/ink"
)

// soil is the bare table: flock in two tones, worn through to earth in places.
type soil struct {
	lush, dry, earth uint32
	// wear is how much earth shows, from -1 to 1.
	wear    float64
	flowers float64
	leaves  []uint32
	// paving covers it, if anything does, and scuffs marks that. The soil then shows only on hills.
	paving flooring
	scuffs func(ink.Pen, ink.Shape)
}

var soils = map[maps.Ground]soil{
	"grass":     {lush: 0x40542f, dry: 0x7c7642, earth: 0x6c5a3e, wear: -.52, flowers: .1, leaves: []uint32{0xb0702c, 0x8e4e24, 0xc09a40}},
	"dirt":      {lush: 0x66683a, dry: 0x8c8048, earth: 0x765e42, wear: .42, leaves: []uint32{0x5e4830, 0xa89068}},
	"graveyard": {lush: 0x3a4e3c, dry: 0x686c54, earth: 0x554c42, wear: -.35, flowers: .03, leaves: []uint32{0x8a5a30, 0x6a4428, 0x9a8a60}},
}

func soilOf(g maps.Ground) *soil {
	s, ok := soils[g]
	if !ok {
		s = soils["grass"]
	}
	switch g {
	case "asphalt":
		s.paving, s.scuffs = blacktop, streetWear
	case "tiles":
		s.paving, s.scuffs = chequers, floorWear
	case "carpet":
		s.paving, s.scuffs = carpet, floorWear
	}
	return &s
}

// turf returns the colour of the grass at a point, and how bare it is there.
func (s *soil) turf(at ink.Vec) (ink.Colour, float64) {
	blotch, swathe := ink.Cloud(at, .55), ink.Cloud(at, .085)
	grass := ink.Hex(s.lush).Mix(ink.Hex(s.dry), ink.Clamp(.42+.7*swathe+.27*blotch))
	return grass, ink.Cloud(at, .15)*.8 + .2*swathe - .25*blotch + s.wear
}

func (s *soil) paint(p ink.Pen) {
	if s.paving != nil {
		p.Wash(func(at ink.Vec) ink.Colour { return s.paving(p, at) })
		s.scuffs(p, ink.Everywhere)
		return
	}
	earth := ink.Hex(s.earth)
	fine := grit(p)
	p.Wash(func(at ink.Vec) ink.Colour {
		grass, bare := s.turf(at)
		clump, speck := ink.Cloud(at, 2.3), ink.Grain(at, fine)
		return grass.Mix(earth, .85*ink.Ramp(-.16, .2, bare-.16*clump+.08*speck)).Lit(.1*clump + .13*speck - .03)
	})
	s.grow(p, ink.Everywhere, 0)
}

// grow paints what grows and lies on the turf inside a shape, in the given light.
func (s *soil) grow(p ink.Pen, in ink.Shape, light float64) {
	// Blades of a few pixels would only add to the grain.
	for i, length := range []float64{.085, .17} {
		if length < 5*p.Pixel() {
			continue
		}
		for at, r := range p.ScatterIn(in, length*1.5, .3, 3+i) {
			if grass, bare := s.turf(at); bare < r.About(.25) {
				blades(p, at, 3, length*r.In(.6, 1.1), grass.Lit(light+r.About(.1)), r)
			}
		}
	}
	for at, r := range p.ScatterIn(in, .62, .8, 2) {
		grass, bare := s.turf(at)
		switch {
		case bare > 0 && r.Chance(.4):
			pebble(p, at, r.In(.025, .08), r)
			pebble(p, r.Near(at, .3), r.In(.02, .04), r)
		case r.Chance(ink.Cloud(at, .24)*1.5 - .08):
			tuft(p, at, r.In(.14, .34), grass.Mix(ink.Hex(0x968c50), r.In(0, .45)).Lit(light), r)
		case r.Chance(ink.Cloud(at, .17) - .12):
			for range 4 {
				leaf(p, r.Near(at, .5), r.Pick(s.leaves...), r)
			}
		case r.Chance(s.flowers * ink.Ramp(0, .5, ink.Cloud(at, .11))):
			petal := r.Pick(0xd8d4c0, 0xd0b850, 0xa898c0)
			for range 7 {
				p.Dot(r.Near(at, .3), .022, petal)
			}
		}
	}
}

// grit is the frequency of the finest texture that is worth painting.
func grit(p ink.Pen) float64 { return min(.62/p.Pixel(), 48) }

// blades paints a few blades of grass, which lean with the wind.
func blades(p ink.Pen, at ink.Vec, n int, length float64, c ink.Colour, r *ink.Rand) {
	for i := range n {
		tip := at.Add(ink.Polar(-1.1+r.About(1.3), length*r.In(.6, 1)))
		p.Taper(at.Add(v(r.About(.04), 0)), tip, .012+length*.11, .006, c.Lit(-.3+.52*float64(i)/float64(n-1)))
	}
}

// tuft paints a clump of long grass, with its shadow.
func tuft(p ink.Pen, at ink.Vec, size float64, c ink.Colour, r *ink.Rand) {
	r = r.Fork() // how much is drawn from it depends on the scale
	p.Dot(at.Add(p.Away(size*.25)), size*.62, ink.Dark(.1))
	p.Dot(at.Add(p.Away(size*.18)), size*.42, ink.Dark(.18))
	n := min(18, 4+int(size/p.Pixel()))
	for i := range n {
		height := float64(i) / float64(n)
		root := r.Near(ink.Vec{}, .4)
		out := r.Near(root.Mul(2.5).Add(v(.25, -.45)), .5).Unit()
		root = at.Add(root.Mul(size))
		p.Taper(root, root.Add(out.Mul(size*r.In(.45, .85))), .036, .008, c.Lit(out.Dot(p.Light)*.15+height*.5-.3))
	}
}

func leaf(p ink.Pen, at ink.Vec, c ink.Colour, r *ink.Rand) {
	tip, drop := at.Add(ink.Polar(r.In(0, ink.Turn), r.In(.05, .09))), p.Away(.02)
	p.Taper(at.Add(drop), tip.Add(drop), .07, .02, ink.Dark(.3))
	p.Taper(at, tip, .07, .02, c.Lit(r.About(.2)))
}

func pebble(p ink.Pen, at ink.Vec, size float64, r *ink.Rand) {
	c := r.Pick(0x8e8a7e, 0x7a766e, 0x9c9280)
	end := r.Near(at, size*.8)
	p.Taper(at.Add(p.Away(size*.6)), end.Add(p.Away(size*.6)), size*2.1, size*1.7, ink.Dark(.45))
	p.Taper(at, end, size*2, size*1.6, c.Lit(-.15))
	p.Dot(at.Sub(p.Away(size*.3)), size*.6, c.Lit(.25))
}

// crack paints a wandering split that stays inside a shape.
func crack(p ink.Pen, in ink.Shape, at ink.Vec, steps int, r *ink.Rand) {
	heading := r.In(0, ink.Turn)
	for i := range steps {
		next := at.Add(ink.Polar(heading+r.About(.9), r.In(.08, .2)))
		if in.Dist(next) > 0 {
			return
		}
		width := .012 + .028*float64(steps-i)/float64(steps)
		p.Line(at.Add(p.Away(.025)), next.Add(p.Away(.025)), width, ink.Pale(.12))
		p.Line(at, next, width, ink.Dark(.62))
		if r.Chance(.18) {
			crack(p, in, next, (steps-i)/3, r)
		}
		at = next
	}
}

// crackReach is the furthest that a crack of the given steps can run.
func crackReach(steps int) float64 { return .2*float64(steps) + .3 }
