package paint

import (
	"image"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render/paint/internal/ink"
)

// Switch paints a lever, a radio or a generator in the middle of a square as large as an [Item]'s.
// It is bolted to a plate, whose rim turns from red to green once it is used. An unknown style is a lever.
func Switch(style maps.Style, used bool, ppi float64) *image.RGBA {
	img, p := centred(markerReach(), ppi)
	switchPlate(p, style, used)
	return img
}

func switchPlate(p ink.Pen, style maps.Style, used bool) {
	p = p.Scaled(gamecore.ItemRadius.Inches())
	lamp := ink.Hex(0xf05038)
	if used {
		lamp = ink.Hex(0x58d878)
	}
	plate := ink.Box(v(0, 0), 1.05, 1.05, .22)
	p.Soft(ink.Grown(plate, .15), .3, lamp.Fade(.55))
	p.Solid(plate, .14, lamp)
	p.Fill(ink.Grown(plate, -.15), ink.Hex(0x20242a))
	switch style {
	case "radio":
		radio(p)
	case "generator":
		generator(p.Scaled(1.15))
	default:
		lever(p, used)
	}
	if used { // a tick, so that the state does not rely on colour
		tick := p.At(v(.88, .88), 0)
		outlined(tick, ink.Disc(v(0, 0), .48), 0x58d878)
		tick.Path(.16, ink.Dark(1), v(-.24, .02), v(-.06, .2), v(.24, -.2))
	}
}

func lever(p ink.Pen, thrown bool) {
	knob := v(0, -.52)
	if thrown {
		knob.Y = .52
	}
	outlined(p, ink.Box(v(0, 0), .46, .62, .08), 0x8c98a4)
	p.Fill(ink.Box(v(0, 0), .1, .46, .08), ink.Dark(.9))
	outlined(p, ink.Limb(v(0, 0), knob, .09, .08), 0xe0e4e8)
	outlined(p, ink.Disc(knob, .25), 0xe43226)
}
