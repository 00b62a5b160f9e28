package poster

import "deadair/render/paint/internal/ink"

// Icon paints a dead hand against the moon, on a tile that reaches one unit each
// way from the pen's origin. A small icon has a stouter, plainer hand.
func Icon(p ink.Pen) {
	tile := ink.Box(v(0, 0), 1, 1, .36)
	p.Shade(tile, func(at ink.Vec, _ float64) ink.Colour { return blood.haze(.55 + .45*ink.Ramp(-1, .6, at.Y)) })
	p.Shade(ink.Disc(v(0, -.08), .8), func(at ink.Vec, _ float64) ink.Colour {
		return blood.pale.Lit(.15).Mix(blood.glow, .8*ink.Ramp(-.3, .9, at.Y))
	})
	ground := ink.Within(ink.Oval(v(0, 1.08), 1.3, .36), tile)
	p.Fill(ground, night)
	if p.Pixel() < .05 {
		claw(p.At(v(-.04, .88), 0).Scaled(1.62), night)
		return
	}
	parts := []ink.Shape{ink.Limb(v(0, .3), v(0, .08), .17, .25)}
	for _, f := range []ink.Poly{
		outline(-.12, .24, -.44, .12, -.6, -.12), outline(-.15, 0, -.33, -.36, -.28, -.64), outline(0, -.04, -.02, -.46, .1, -.74),
		outline(.13, 0, .27, -.34, .46, -.54), outline(.18, .14, .46, -.02, .66, -.12),
	} {
		parts = append(parts, ink.Limb(f[0], f[1], .085, .066), ink.Limb(f[1], f[2], .07, .045))
	}
	p.Fill(ink.Within(ink.Union(ink.Limb(v(-.04, 1), v(0, .3), .2, .15), parts...), tile), night)
}
