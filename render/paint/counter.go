package paint

import (
	"image"

	"deadair/maps"
	"deadair/render/paint/internal/figure"
	"deadair/render/paint/internal/ink"
)

// Counter stands for a figure that is too small to make out. Each kind has a shape of its
// own as well as a colour. It can be a cache key.
type Counter struct {
	// special is the figure of one of the dead that has a mark of its own.
	special maps.Style
	undead  bool
	// top is the colour of the clothes of one of the living, or of those that an author gave one of the dead.
	top maps.Colour
	// colourBlind changes the [Rim].
	colourBlind bool
}

// specialMark is a shape of about one unit's radius, and its colour.
type specialMark struct {
	shape  ink.Shape
	colour uint32
}

var specialMarks = map[maps.Style]specialMark{
	"zombie-dog":    {shape: ink.Poly{v(0, 1.1), v(-.95, -.1), v(-.9, -1), v(0, -.45), v(.9, -1), v(.95, -.1)}},
	"rager":         {ink.Star(v(0, 0), 4, 1.4, .55), 0xff5238},
	"bloater":       {ink.Union(ink.Disc(v(0, -.5), .6), ink.Disc(v(-.52, .38), .6), ink.Disc(v(.52, .38), .6)), 0xffdc30},
	"tank":          {ink.Box(v(0, 0), .9, .9, .1), 0xa8b8c8},
	"zombie-leader": {ink.Poly{v(-.9, .85), v(-1.15, -.9), v(-.45, -.15), v(0, -1.15), v(.45, -.15), v(1.15, -.9), v(.9, .85)}, 0xd488ff},
	"cellar-beast":  {ink.Without(ink.Disc(v(0, 0), 1.1), ink.Disc(v(0, -.55), .72)), 0xff88b8},
}

// Counter returns the counter for a look.
func (l Look) Counter() Counter {
	c := Counter{undead: l.Undead, colourBlind: l.ColourBlind}
	switch _, special := specialMarks[l.Figure]; {
	case !l.Undead:
		c.top = maps.RGB(figure.Top(l.pose()))
	case special:
		c.special = l.Figure
	case l.Person.Seed == 0:
		c.top = l.Colours.Top
	}
	return c
}

// Badged reports whether the figure is one of the dead that is rare enough to wear its counter as a badge.
func (l Look) Badged() bool { return l.Undead && specialMarks[l.Figure].colour != 0 }

// Paint paints the counter for a base of so many pixels' radius, in the middle of a square.
func (c Counter) Paint(radius float64) *image.RGBA {
	img, p := centred(radius*1.4+3, 1)
	p = p.Scaled(radius)
	rim, line := inkOf(Rim(c.undead, c.colourBlind)), 1.3*p.Pixel()
	disc := ink.Disc(v(0, 0), 1)
	switch mark := specialMarks[c.special]; {
	case !c.undead:
		p.Fill(ink.Grown(disc, line), ink.Dark(.95))
		p.Fill(disc, rim)
		p.Solid(ink.Disc(v(0, 0), .58), .3, ink.Hex(c.top.RGB()))
	case mark.shape != nil:
		if mark.colour != 0 {
			rim = ink.Hex(mark.colour)
		}
		p.Fill(ink.Grown(mark.shape, line), ink.Dark(.95))
		p.Solid(mark.shape, .3, rim)
		deadEyes(p, .2, ink.Dark(.95))
	default:
		cog := ink.Star(v(0, 0), 9, 1.12, .84)
		p.Fill(ink.Grown(cog, line), ink.Dark(.9))
		p.Fill(cog, rim.Lit(-.15))
		face := ink.Hex(0x1c2416)
		if c.top != 0 {
			face = ink.Hex(c.top.RGB()).Lit(-.2)
		}
		p.Fill(ink.Disc(v(0, 0), .7), face)
		deadEyes(p, -.05, rim)
	}
	return img
}

func deadEyes(p ink.Pen, level float64, c ink.Colour) {
	p.Dot(v(-.28, level), .16, c)
	p.Dot(v(.28, level), .16, c)
}
