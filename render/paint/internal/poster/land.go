package poster

import (
	"math"

	"deadair/render/paint/internal/ink"
)

// treeline paints firs, which dwindle towards the gap that the road comes through.
func (s scene) treeline(foot, tall float64, c ink.Colour, seed int) {
	s.Fill(ink.Box(v(0, foot+.02), 99, .025, 0), c)
	for at, r := range s.Scatter(ink.Rect{Lo: v(s.view.Lo.X-.1, 0), Hi: v(s.view.Hi.X+.1, 0)}, tall*.15, 1, seed) {
		height := tall * r.In(.5, 1.15) * (.12 + ink.Ramp(.08, .6, math.Abs(at.X))) * (1 + .4*ink.Cloud(v(at.X, 0), 4))
		top := v(at.X, foot-height)
		s.Taper(v(at.X, foot), top, height*.14, .0005, c)
		for down := .08; down < 1; down += .085 {
			for _, side := range []float64{-1, 1} {
				s.Taper(top.Add(v(0, height*(down-.05))), top.Add(v(side*down*r.In(.16, .28), down+.03).Mul(height)), height*.06, .0005, c)
			}
		}
	}
}

// kerb returns x on the road at a depth below the horizon, for a lane from -1 to 1.
func kerb(lane, below float64) float64 { return lane*(.012+below*1.25) - below*.25 }

func (s scene) field() {
	s.Shade(ink.Box(v(0, horizon+.5), 99, .5, 0), func(at ink.Vec, _ float64) ink.Colour {
		below := max(at.Y-horizon, 0)
		far := 1 / (below + .03)
		lane := (at.X - kerb(0, below)) / (kerb(1, below) - kerb(0, below))
		rough := ink.Cloud(v(at.X*far, far), 1.3)
		c := ink.Hex(0x10140c).Lit(.5 * rough)
		if road := ink.Ramp(1.02, .98, math.Abs(lane)+.03*rough); road > 0 {
			shine := ink.Ramp(.9, 0, math.Abs(at.X*far)*.6) * ink.Ramp(.42, 0, below) * (.8 + .35*rough)
			tar := ink.Hex(0x18141a).Mix(ink.Hex(0xb85a2c), .7*shine)
			dash := ink.Ramp(.022, .014, math.Abs(lane)) * ink.Ramp(.55, .5, ink.Frac(far*.55+.3))
			c = c.Mix(tar.Mix(ink.Hex(0xc8a848), .6*dash), road)
		}
		return c
	})
	s.fog(horizon+.015, .06, .55)
	for at, r := range s.Scatter(ink.Rect{Lo: v(s.view.Lo.X, .49), Hi: v(s.view.Hi.X, .495)}, .006, 1, 6) {
		if at.X < kerb(-1, .28) || at.X > kerb(1, .28) {
			s.Taper(v(at.X, .51), v(at.X+r.About(.025), .5-r.In(.01, .075)), .004, .0005, night)
		}
	}
}

// fog lays a band of green mist across the picture.
func (s scene) fog(y, deep, strength float64) {
	s.Shade(ink.Box(v(0, y), 99, deep, 0), func(at ink.Vec, depth float64) ink.Colour {
		thick := .7 + .5*ink.Cloud(v(at.X*.2, at.Y), 19)
		return mist.Fade(strength * thick * ink.Ramp(0, deep*1.2, depth) * (.12 + .88*s.calm(at.X)))
	})
}

// mast is a lattice tower, whose lamp still burns.
func (s scene) mast(foot ink.Vec, tall float64) {
	leg := func(side, up float64) ink.Vec { return foot.Add(v(side*(.003+.05*(1-up)*(1-up)), -tall*up*.9)) }
	for _, side := range []float64{-1, 1} {
		for up := 0.0; up < .99; up += 1.0 / 14 {
			next := up + 1.0/14
			s.Line(leg(side, up), leg(side, next), .0035, night)
			s.Path(.0016, night, leg(side, up), leg(-side, next), leg(side, next))
		}
		s.Line(leg(0, .8), foot.Add(v(side*.26, 0)), .0008, night.Fade(.7))
	}
	top := foot.Add(v(0, -tall))
	s.Line(leg(0, 1), top, .0025, night)
	red := ink.Hex(0xff3424)
	s.Soft(ink.Disc(top, .012), .022, red.Fade(.8))
	s.Dot(top, .004, red.Lit(.9))
	for i := 1.0; i <= 3; i++ {
		s.Shade(ink.Edge(ink.Disc(top, .008+.026*i), .0022), func(at ink.Vec, _ float64) ink.Colour {
			return red.Fade(.8 / i * ink.Ramp(.6, .9, math.Abs(at.Sub(top).Unit().X)))
		})
	}
}

// poles carries a telephone line down the right of the road.
func (s scene) poles() {
	var last ink.Vec
	for i, below := range []float64{.012, .024, .045, .085, .16, .34} {
		foot := v(kerb(1.45, below)+.02, horizon+below)
		top := foot.Add(v(below*.16*float64(i%2*2-1), -below*2.7))
		s.Taper(foot, top, below*.07, below*.05, night)
		bar := top.Add(v(0, below*.25))
		s.Line(bar.Sub(v(below*.36, below*.03)), bar.Add(v(below*.36, below*.03)), below*.04, night)
		if i > 0 {
			for _, side := range []float64{-.3, .3} {
				wire := make([]ink.Vec, 13)
				for j := range wire {
					t := float64(j) / 12
					wire[j] = last.Lerp(bar, t).Add(v(side*below*(.5+t/2), t*(1-t)*below*.9))
				}
				s.Path(.0006+below*.003, night, wire...)
			}
		}
		last = bar
	}
}
