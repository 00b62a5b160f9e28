package paint

import (
	"image"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render/paint/internal/ink"
)

// items are painted in units of the marker's radius.
var items = map[maps.Style]func(ink.Pen){
	"crate": supplyCrate, "gas-can": gasCan, "dynamite": dynamite, "alarm-clock": alarmClock, "gatepost": gatepost, "chest": chest,
	"keys": keys, "radio": radio, "generator": generator, "medicine": medicine,
}

// Item paints a thing that can be carried, on an amber marker in the middle of a
// square. An unknown style is a crate.
func Item(style maps.Style, ppi float64) *image.RGBA {
	img, p := centred(markerReach(), ppi)
	item(p, style)
	return img
}

// markerReach is how far a marker and its glow extend, in inches.
func markerReach() float64 { return gamecore.ItemRadius.Inches() * 1.6 }

func item(p ink.Pen, style maps.Style) {
	p = p.Scaled(gamecore.ItemRadius.Inches())
	marker := ink.Disc(v(0, 0), 1)
	p.Soft(ink.Grown(marker, .2), .35, ink.Hex(0xffc850).Fade(.55))
	p.Solid(marker, .14, ink.Hex(0xf0b03c))
	p.Dot(v(0, 0), .86, ink.Hex(0x2a211c))
	paint, ok := items[style]
	if !ok {
		paint = supplyCrate
	}
	paint(p.At(v(0, 0), -.2))
}

// outlined paints a rounded shape with a dark line round it.
func outlined(p ink.Pen, s ink.Shape, rgb uint32) {
	p.Fill(ink.Grown(s, .06), ink.Dark(.85))
	p.Solid(s, .14, ink.Hex(rgb))
}

func supplyCrate(p ink.Pen) {
	outlined(p, ink.Box(v(0, 0), .58, .58, .04), 0xc89c58)
	p.Fill(ink.Box(v(0, 0), .42, .42, 0), ink.Dark(.35))
	p.Line(v(-.42, -.42), v(.42, .42), .17, ink.Hex(0xd8b070))
	p.Line(v(-.42, .42), v(.42, -.42), .17, ink.Hex(0xe0bc7c))
}

func gasCan(p ink.Pen) {
	outlined(p, ink.Limb(v(-.3, -.4), v(-.6, -.76), .12, .09), 0xf0d060)
	outlined(p, ink.Edge(ink.Box(v(.16, -.46), .28, .2, .1), .11), 0xd82c22)
	outlined(p, ink.Box(v(0, .14), .52, .58, .14), 0xe43226)
	for _, x := range []float64{-.26, .26} {
		p.Line(v(x, -.16), v(-x, .44), .09, ink.Hex(0x8e1812))
	}
	p.Fill(ink.Box(v(0, .14), .12, .14, .03), ink.Hex(0xf8ecd0))
}

func dynamite(p ink.Pen) {
	p.Path(.08, ink.Hex(0xf0e8d0), v(0, -.5), v(.06, -.74), v(.34, -.82))
	for _, x := range []float64{-.32, .32, 0} {
		outlined(p, ink.Box(v(x, .08), .15, .62, .06), 0xe03226)
	}
	p.Fill(ink.Box(v(0, .08), .5, .11, 0), ink.Hex(0xe8d8a8))
}

func alarmClock(p ink.Pen) {
	outlined(p, ink.Disc(v(-.4, -.46), .24), 0xe8c050)
	outlined(p, ink.Disc(v(.4, -.46), .24), 0xe8c050)
	outlined(p, ink.Disc(v(0, .1), .58), 0x58a8c8)
	p.Dot(v(0, .1), .44, ink.Hex(0xfaf2dc))
	p.Path(.08, ink.Dark(1), v(0, -.24), v(0, .1), v(.22, .2))
}

func chest(p ink.Pen) {
	outlined(p, ink.Box(v(0, 0), .68, .48, .12), 0xa8622c)
	p.Fill(ink.Box(v(0, .26), .66, .2, .08), ink.Dark(.3))
	p.Line(v(-.66, -.2), v(.66, -.2), .03, ink.Dark(.4))
	p.Line(v(-.66, .06), v(.66, .06), .06, ink.Dark(.9))
	for _, x := range []float64{-.42, .42} {
		p.Solid(ink.Box(v(x, 0), .085, .49, .02), .05, ink.Hex(0xc4ccd4))
	}
	outlined(p, ink.Box(v(0, .1), .13, .16, .05), 0xffd448)
	p.Taper(v(0, .06), v(0, .18), .09, .04, ink.Dark(1))
}

func gatepost(p ink.Pen) {
	outlined(p, ink.Box(v(0, 0), .6, .6, .06), 0x9a968a)
	outlined(p, ink.Box(v(0, 0), .42, .42, .04), 0xb8b4a6)
	outlined(p, ink.Disc(v(0, 0), .26), 0xffd878)
}
