package terrain

import (
	"math"

	"deadair/render/paint/internal/ink"
)

// parapet is the width of the wall round a flat roof.
const parapet = .3

// flatRoof paints a deck inside a parapet, with leaves blown into its corners. The coping is given each
// point and how far that is from the parapet's centre line. It returns the deck.
func flatRoof(p ink.Pen, outline ink.Shape, cover flooring, coping ink.Shader) ink.Shape {
	const shade = .2
	deck := ink.Grown(outline, -parapet)
	p.SolidShaded(outline, .06, func(at ink.Vec, depth float64) ink.Colour {
		switch {
		case depth < parapet:
			return coping(at, math.Abs(depth-parapet/2)).Lit(-.3 * ink.Ramp(0, .8, ink.Cloud(at, 1.5)))
		case depth < parapet+2*shade:
			return cover(p, at).Lit(-.5 * ink.Ramp(-.12, .08, deck.Dist(at.Add(p.Light.Mul(shade)))))
		}
		return cover(p, at)
	})
	for at, r := range p.ScatterIn(ink.Grown(deck, -.1), .3, .2, 5) {
		if deck.Dist(at) > -r.In(0, .6) && r.Chance(.4) {
			leaf(p, at, r.Pick(0xb0702c, 0x8e4e24), r)
		}
	}
	return deck
}

// felt is laid in strips, and stained where the rain has stood.
func felt(rgb uint32) flooring {
	return func(p ink.Pen, at ink.Vec) ink.Colour {
		joint, lot := tiling(at, v(7, .95), .4)
		blotch := ink.Cloud(at, .27)
		c := ink.Hex(rgb).Mix(ink.Hex(0x5c5640), .42*ink.Ramp(.05, .75, blotch))
		puddle := ink.Ramp(-.56, -.6, blotch)
		c = c.Lit(.05*lot + .13*ink.Grain(at, grit(p)) - .28*groove(p, joint, .05) - .22*ink.Ramp(-.4, -.58, blotch))
		return c.Mix(ink.Hex(0x5c7078), .7*puddle)
	}
}

// striped is a coping with a line down its middle.
func striped(p ink.Pen, stone, stripe uint32) ink.Shader {
	return func(_ ink.Vec, off float64) ink.Colour {
		return ink.Hex(stone).Mix(ink.Hex(stripe), groove(p, off, .13))
	}
}

// airConditioner is left out where the deck has no room for it, as are the other fittings.
func airConditioner(p ink.Pen, deck ink.Shape, at ink.Vec) {
	if deck.Dist(at) > -.5 {
		return
	}
	unit := ink.Box(at, .42, .34, .04)
	castShadow(p, unit, .25)
	edged(p, unit, .07, ink.Hex(0xa4aaa8))
	p.Dot(at, .26, ink.Dark(.85))
	p.Fill(ink.Star(at, 5, .24, .06), ink.Hex(0x8a9090))
}

func vent(p ink.Pen, deck ink.Shape, at ink.Vec) {
	if deck.Dist(at) < -.3 {
		castShadow(p, ink.Disc(at, .16), .25)
		p.Solid(ink.Disc(at, .16), .16, ink.Hex(0x9a948a))
	}
}

// skylight is a ridge of glass along x, with a pane missing here and there.
func skylight(p ink.Pen, deck ink.Shape, at, half ink.Vec) {
	for _, corner := range []ink.Vec{v(-1, -1), v(0, -1), v(1, -1), v(1, 1), v(0, 1), v(-1, 1)} {
		if deck.Dist(at.Add(v(corner.X*half.X, corner.Y*half.Y))) > -.15 {
			return
		}
	}
	kerb := ink.Box(at, half.X, half.Y, .03)
	frame := ink.Hex(0xd4d6d0)
	p.Soft(ink.Moved(kerb, p.Away(.18)), .12, ink.Dark(.55))
	edged(p, kerb, .05, frame)
	pane := v(half.X/math.Ceil(half.X/.8), half.Y/math.Ceil(half.Y/1.1))
	shift := v(pane.X*math.Round(at.X*9), pane.Y*math.Round(at.Y*9)) // so that no two lose the same panes
	p.Shade(ink.Grown(kerb, -.1), func(spot ink.Vec, _ float64) ink.Colour {
		joint, lot := tiling(spot.Sub(at).Add(shift), pane, 0)
		c := glazing(spot.Mul(.3)).Mix(ink.Hex(0x5c9cb0), .5).Lit(.1*lot + .4*p.Light.Y*math.Copysign(1, spot.Y-at.Y))
		if lot > .95 {
			c = ink.Hex(0x14181c)
		}
		return c.Mix(frame, groove(p, joint, .06))
	})
}

// glazing is dark glass with the sky in it.
func glazing(at ink.Vec) ink.Colour {
	glint := ink.Ramp(.2, .5, ink.Streak(v(0, at.X+at.Y*.7), 4))
	return ink.Hex(0x1e303c).Mix(ink.Hex(0x8cacb8), .12+.35*glint)
}
