package terrain

import "deadair/render/paint/internal/ink"

// crane runs on tracks, and has a lattice jib lowered over a scrap magnet.
func crane(c chassis) {
	yellow := ink.Hex(0xd0a030)
	for _, side := range bothSides {
		c.treadedTyre(c.at(-.4, side*.76), v(c.long*.58, .22), rubber)
	}
	house := c.box(-.94, -.05, .66, .14)
	c.Shadow(house, .15)
	rusty(c.Pen, house, .18, yellow, c.r)
	c.Shade(c.box(-.92, -.78, .6, .04), func(at ink.Vec, _ float64) ink.Colour { return hazardStripes(c.Pen, at) })
	c.glass(ink.Box(c.at(-.2, -.36), c.long*.1, .2, .05))
	raised(c.Pen, ink.Disc(c.at(-.6, .35), .09), .12, rubber)

	magnet := ink.Disc(v(c.long-.7, 0), .66)
	c.Shadow(magnet, .1)
	rusty(c.Pen, magnet, .2, ink.Hex(0x50545c), c.r)
	c.jib(c.at(-.1, .15), v(c.long-.7, 0), yellow)
}

// jib is two chords that taper from foot to tip, with braces between them.
func (c chassis) jib(foot, tip ink.Vec, coat ink.Colour) {
	const bays = 8
	chord := func(i int, side float64) ink.Vec {
		share := float64(i) / bays
		return foot.Lerp(tip, share).Add(v(0, side*(.3-.2*share)))
	}
	c.Soft(ink.Moved(ink.Limb(foot, tip, .25, .1), c.Away(.25)), .1, ink.Dark(.4))
	for i := range bays {
		side := bothSides[i%2]
		c.Line(chord(i, side), chord(i+1, -side), .05, coat.Lit(-.2))
	}
	for _, side := range bothSides {
		edged(c.Pen, ink.Bar(chord(0, side), chord(bays, side), .08), .04, coat)
	}
	c.Line(c.at(-.55, .1), tip, .03, ink.Dark(.85))
	raised(c.Pen, ink.Disc(tip, .14), .06, chrome.Lit(-.3))
}
