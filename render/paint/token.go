package paint

import (
	"image"

	"deadair/gamecore"
	"deadair/render/paint/internal/ink"
)

// token is a chit with a sign on it, both within a radius of 1.
type token struct {
	chit, sign ink.Shape
	face, mark uint32
}

// tokens each have their own outline, so that they do not rely on colour.
var tokens = map[gamecore.Tokens]token{
	gamecore.Ready: {
		ink.Disc(v(0, 0), .86), ink.Poly{v(-.28, -.48), v(.54, 0), v(-.28, .48)}, 0xf0b03c, 0x241a14,
	},
	gamecore.Spent: {
		ink.Box(v(0, 0), .72, .72, .16),
		ink.Union(ink.Limb(v(-.38, .02), v(-.1, .32), .12, .12), ink.Limb(v(-.1, .32), v(.4, -.3), .12, .12)), 0x6c665e, 0xf2e6ca,
	},
	gamecore.Stunned: {
		ink.Star(v(0, 0), 8, .9, .62),
		ink.Poly{v(.2, -.58), v(-.34, .1), v(-.04, .12), v(-.2, .58), v(.34, -.12), v(.04, -.14)}, 0x9a6ae0, 0xffffff,
	},
	gamecore.Jammed: {
		ink.Grown(ink.Poly{v(0, -.72), v(.74, .6), v(-.74, .6)}, .12),
		ink.Union(ink.Limb(v(0, -.32), v(0, .1), .12, .08), ink.Disc(v(0, .42), .11)), 0xd8322a, 0xffffff,
	},
	gamecore.Aimed: {
		ink.Grown(ink.Star(v(0, 0), 2, .78, .78), .1),
		ink.Union(ink.Edge(ink.Disc(v(0, 0), .33), .12), ink.Box(v(0, 0), .62, .055, 0), ink.Box(v(0, 0), .055, .62, 0)), 0x58c0e0, 0x10202a,
	},
	gamecore.Heroic: {
		ink.Grown(ink.Poly{v(-.62, -.68), v(.62, -.68), v(.62, .2), v(0, .78), v(-.62, .2)}, .08),
		ink.Star(v(0, -.04), 5, .56, .24), 0xf6ead0, 0xc82a24,
	},
	gamecore.Confused: {
		ink.Union(ink.Disc(v(-.36, -.28), .46), ink.Disc(v(.36, -.28), .46), ink.Poly{v(-.76, -.04), v(.76, -.04), v(0, .84)}),
		ink.Union(ink.Edge(ink.Disc(v(0, -.04), .32), .1), ink.Disc(v(0, -.04), .1)), 0xe878a8, 0x3a1024,
	},
	gamecore.Horrified: {
		ink.Limb(v(0, -.2), v(0, .3), .68, .52),
		ink.Union(ink.Disc(v(-.26, -.28), .16), ink.Disc(v(.26, -.28), .16), ink.Limb(v(0, .2), v(0, .42), .17, .15)), 0xdce8f0, 0x2a1840,
	},
	gamecore.Fleeing: {
		ink.Grown(ink.Poly{v(-.74, -.56), v(.3, -.56), v(.8, 0), v(.3, .56), v(-.74, .56)}, .08),
		ink.Union(ink.Poly{v(-.52, -.36), v(-.04, 0), v(-.52, .36)}, ink.Poly{v(.02, -.36), v(.5, 0), v(.02, .36)}), 0xf4f0dc, 0x7a3a10,
	},
	gamecore.Feeding: {
		ink.Union(ink.Disc(v(0, .22), .64), ink.Poly{v(0, -.9), v(.52, -.14), v(-.52, -.14)}),
		ink.Union(ink.Poly{v(-.42, -.04), v(-.06, -.04), v(-.24, .56)}, ink.Poly{v(.06, -.04), v(.42, -.04), v(.24, .56)}), 0xa01818, 0xffffff,
	},
	gamecore.Uncontrolled: {
		ink.Grown(ink.Poly{v(0, .74), v(.74, -.58), v(-.74, -.58)}, .12),
		ink.Union(ink.Limb(v(-.26, -.4), v(.26, .14), .1, .1), ink.Limb(v(.26, -.4), v(-.26, .14), .1, .1)), 0x8cc440, 0x16220c,
	},
}

// Token paints one marker to fill a square of the given pixels. The square is
// left clear unless t is exactly one token.
func Token(t gamecore.Tokens, size int) *image.RGBA {
	img, p := ink.Square(size, float64(size)/2)
	if k, ok := tokens[t]; ok {
		k.paint(p)
	}
	return img
}

func (t token) paint(p ink.Pen) {
	p.Fill(ink.Grown(t.chit, .11), ink.Dark(.92))
	p.Solid(t.chit, .16, ink.Hex(t.face))
	p.Fill(t.sign, ink.Hex(t.mark))
}
