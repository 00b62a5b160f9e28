package paint

import (
	"image"

	"deadair/gamecore"
	"deadair/render/paint/internal/ink"
)

// ActionIcon paints the picture on an action's button, to fill a square of the given pixels.
func ActionIcon(kind gamecore.OrderKind, size int) *image.RGBA {
	img, p := ink.Square(size, float64(size)/2.1)
	switch kind {
	case gamecore.MoveOrder:
		bootPrints(p)
	case gamecore.ShootOrder:
		revolver(p)
	case gamecore.FightOrder:
		fist(p)
	case gamecore.UseOrder:
		hammer(p)
	case gamecore.SpecialOrder:
		outlined(p, ink.Star(v(0, .06), 5, .92, .42), gold)
	case gamecore.WaitOrder:
		hourglass(p)
	}
	return img
}

func bootPrints(p ink.Pen) {
	for _, q := range []ink.Pen{p.At(v(-.38, .22), -.15), p.At(v(.38, -.22), .2)} {
		outlined(q, ink.Limb(v(0, .02), v(0, -.4), .19, .25), bone)
		outlined(q, ink.Box(v(0, .5), .19, .16, .1), bone)
	}
}

func hourglass(p ink.Pen) {
	outlined(p, ink.Poly{v(-.5, -.72), v(.5, -.72), v(.08, 0), v(.5, .72), v(-.5, .72), v(-.08, 0)}, 0x88b8cc)
	p.Fill(ink.Poly{v(-.26, -.38), v(.26, -.38), v(0, .04)}, ink.Hex(gold))
	p.Fill(ink.Poly{v(0, .3), v(.42, .7), v(-.42, .7)}, ink.Hex(gold))
	rod(p, -.64, .64, -.78, .16, timber)
	rod(p, -.64, .64, .78, .16, timber)
}
