package paint

import "deadair/render/paint/internal/ink"

func heartbeat(p ink.Pen) {
	outlined(p, ink.Union(ink.Disc(v(-.36, -.26), .46), ink.Disc(v(.36, -.26), .46), ink.Poly{v(-.76, -.02), v(.76, -.02), v(0, .84)}), red)
	p.Path(.1, ink.Hex(bone), v(-.66, -.06), v(-.26, -.06), v(-.1, -.42), v(.12, .3), v(.28, -.06), v(.66, -.06))
}

func fist(p ink.Pen) {
	const skin = 0xe8b48c
	outlined(p, ink.Box(v(0, .62), .34, .26, .04), iron)
	outlined(p, ink.Box(v(0, .02), .54, .44, .22), skin)
	for _, x := range []float64{-.42, -.14, .14, .42} {
		outlined(p, ink.Limb(v(x, -.52), v(x, -.18), .14, .13), skin)
	}
	outlined(p, ink.Limb(v(-.56, .2), v(.06, .08), .17, .13), skin)
}

func sights(p ink.Pen) {
	outlined(p, ink.Edge(ink.Disc(v(0, 0), .6), .14), bone)
	outlined(p, ink.Union(ink.Box(v(0, 0), .88, .05, 0), ink.Box(v(0, 0), .05, .88, 0)), bone)
	outlined(p, ink.Disc(v(0, 0), .17), red)
}

func horseshoe(p ink.Pen) {
	bend := []ink.Vec{v(-.42, -.66), v(-.58, -.1), v(-.46, .38), v(0, .62), v(.46, .38), v(.58, -.1), v(.42, -.66)}
	p.Path(.42, ink.Dark(.85), bend...)
	p.Path(.3, ink.Hex(gold), bend...)
	for _, nail := range bend {
		p.Dot(nail, .05, ink.Dark(.8))
	}
}

func swerve(p ink.Pen) {
	dip := []ink.Vec{v(-.8, -.3), v(-.56, .26), v(-.1, .54), v(.36, .34), v(.54, 0)}
	outlined(p, ink.Star(v(-.04, -.36), 7, .4, .2), red)
	p.Path(.3, ink.Dark(.85), dip...)
	outlined(p, ink.Poly{v(.2, -.04), v(.86, .2), v(.74, -.5)}, bone)
	p.Path(.18, ink.Hex(bone), dip...)
}

func tinCan(p ink.Pen) {
	for _, side := range []float64{-1, 1} {
		p.Path(.09, ink.Hex(gold), v(side*.7, -.34), v(side*.84, 0), v(side*.7, .34))
	}
	p = p.At(v(0, 0), .3)
	outlined(p, ink.Box(v(0, 0), .38, .58, .08), iron)
	p.Fill(ink.Box(v(0, 0), .38, .3, 0), ink.Hex(red))
	p.Dot(v(0, 0), .16, ink.Hex(bone))
}
