package paint

import (
	"math"

	"deadair/render/paint/internal/ink"
)

func filmReel(p ink.Pen) {
	p.Curve(v(0, .62), v(.6, .9), v(.92, .56), .16, ink.Hex(gold))
	outlined(p, ink.Disc(v(-.06, -.06), .76), steel)
	for i := range 5 {
		p.Dot(v(-.06, -.06).Add(ink.Polar(float64(i)*2*math.Pi/5, .44)), .18, ink.Dark(.9))
	}
	p.Dot(v(-.06, -.06), .08, ink.Dark(.9))
}

func twins(p ink.Pen) {
	for _, q := range []struct {
		at     ink.Vec
		colour uint32
	}{{v(.3, -.12), iron}, {v(-.26, .08), gold}} {
		outlined(p, ink.Union(ink.Disc(q.at.Add(v(0, -.36)), .29), ink.Box(q.at.Add(v(0, .4)), .48, .36, .26)), q.colour)
	}
	outlined(p, ink.Star(v(-.26, .5), 5, .24, .1), red)
}

func television(p ink.Pen) {
	p.Path(.07, ink.Hex(steel), v(-.42, -.9), v(0, -.44), v(.42, -.9))
	outlined(p, ink.Box(v(0, .16), .86, .6, .12), timber)
	for i, bar := range []uint32{bone, gold, rot, red} {
		p.Fill(ink.Box(v(float64(i)*.28-.56, .16), .14, .44, 0), ink.Hex(bar))
	}
	p.Dot(v(.64, -.08), .1, ink.Dark(.85))
	p.Dot(v(.64, .24), .1, ink.Dark(.85))
}

func plunger(p ink.Pen) {
	outlined(p, ink.Union(ink.Box(v(0, -.36), .06, .36, 0), ink.Box(v(0, -.72), .46, .09, .08)), steel)
	outlined(p, ink.Box(v(0, .36), .56, .46, .05), red)
	outlined(p, ink.Star(v(0, .36), 7, .34, .16), gold)
}

func clapperboard(p ink.Pen) {
	outlined(p, ink.Box(v(0, .3), .76, .5, .04), 0x4c525c)
	for _, q := range []ink.Pen{p.At(v(-.76, -.2), 0), p.At(v(-.76, -.4), -.32)} {
		outlined(q, ink.Box(v(.76, 0), .76, .11, .02), bone)
		for x := .16; x < 1.4; x += .38 {
			q.Fill(ink.Poly{v(x, .11), v(x+.1, -.11), v(x+.28, -.11), v(x+.18, .11)}, ink.Dark(.9))
		}
	}
	p.Line(v(-.14, .14), v(-.14, .6), .12, ink.Hex(bone))
	p.Line(v(.14, .14), v(.14, .6), .12, ink.Hex(bone))
}

func fan(p ink.Pen) {
	hub := v(0, -.16)
	outlined(p, ink.Poly{v(-.08, 0), v(.08, 0), v(.12, .76), v(.46, .9), v(-.46, .9), v(-.12, .76)}, iron)
	outlined(p, ink.Edge(ink.Disc(hub, .68), .08), steel)
	for i := range 4 {
		outlined(p.At(hub, .5+float64(i)*math.Pi/2), ink.Limb(v(0, 0), v(.4, 0), .04, .18), gold)
	}
	outlined(p, ink.Disc(hub, .12), red)
}

func eyes(p ink.Pen) {
	for _, side := range []float64{-1, 1} {
		q := p.At(v(side*.46, 0), -side*.3)
		outlined(q, ink.Oval(v(0, 0), .42, .26), 0xf0ec78)
		q.Dot(v(0, 0), .15, ink.Hex(red))
		q.Dot(v(0, 0), .07, ink.Dark(.95))
		q.Line(v(-.42, -.3), v(.42, -.3), .14, ink.Hex(rot))
	}
}

func brokenHeel(p ink.Pen) {
	outlined(p, ink.Poly{v(-.7, -.62), v(-.42, -.5), v(.1, .14), v(.56, .24), v(.9, .54), v(.1, .56), v(-.42, -.02), v(-.76, -.1)}, red)
	outlined(p.At(v(-.62, .2), .5), ink.Poly{v(-.14, 0), v(.14, 0), v(.05, .6), v(-.05, .6)}, red)
	outlined(p, ink.Star(v(-.5, .06), 6, .22, .09), gold)
}

func flagGun(p ink.Pen) {
	p.Line(v(0, -.3), v(.92, -.3), .06, ink.Hex(timber))
	outlined(p, ink.Box(v(.6, .04), .28, .32, 0), bone)
	p.Fill(ink.Star(v(.6, .04), 7, .24, .12), ink.Hex(red))
	outlined(p, ink.Limb(v(-.62, -.16), v(-.74, .46), .14, .17), timber)
	outlined(p, ink.Union(ink.Box(v(-.2, -.3), .42, .1, .02), ink.Box(v(-.48, -.22), .22, .2, .06)), steel)
}

func fogBucket(p ink.Pen) {
	outlined(p, ink.Poly{v(-.52, -.04), v(.52, -.04), v(.4, .84), v(-.4, .84)}, iron)
	outlined(p, ink.Union(
		ink.Disc(v(-.4, -.2), .3), ink.Disc(v(0, -.42), .38), ink.Disc(v(.42, -.2), .3), ink.Limb(v(.56, -.1), v(.76, .5), .2, .1), ink.Limb(v(-.54, -.1), v(-.7, .24), .18, .1),
	), 0xdcecec)
}

func doorAjar(p ink.Pen) {
	outlined(p, ink.Box(v(0, 0), .6, .84, .02), bone)
	p.Fill(ink.Box(v(0, .04), .48, .78, 0), ink.Dark(.95))
	outlined(p, ink.Poly{v(-.48, -.74), v(0, -.6), v(0, .94), v(-.48, .82)}, timber)
	p.Dot(v(-.12, .2), .06, ink.Hex(gold))
	p.Dot(v(.16, -.26), .06, ink.Hex(rot))
	p.Dot(v(.34, -.26), .06, ink.Hex(rot))
}

func coffin(p ink.Pen) {
	box := ink.Poly{v(-.24, -.86), v(.24, -.86), v(.46, -.4), v(.26, .86), v(-.26, .86), v(-.46, -.4)}
	outlined(p, box, 0x4a3020)
	claw(p.At(v(.36, -.16), .6).Scaled(.85))
	lid := p.At(v(-.24, .02), -.16)
	outlined(lid, box, timber)
	lid.Line(v(0, -.56), v(0, .1), .08, ink.Dark(.7))
	lid.Line(v(-.18, -.36), v(.18, -.36), .08, ink.Dark(.7))
}
