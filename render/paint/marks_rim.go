package paint

import (
	"image"
	"image/color"

	"deadair/render/paint/internal/ink"
)

// Rim is the colour of a base's rim. To a colour-blind eye the green of the dead is close to
// the cream of the living, so blue replaces it.
func Rim(undead, colourBlind bool) color.RGBA {
	switch {
	case !undead:
		return color.RGBA{0xfa, 0xee, 0xd2, 0xff}
	case colourBlind:
		return color.RGBA{0x58, 0xd4, 0xff, 0xff}
	}
	return color.RGBA{0xb6, 0xe6, 0x48, 0xff}
}

// SideRing is a ring that highlights a base and shows its side. It can be a cache key.
type SideRing struct {
	Colour color.RGBA
	// Undead makes the ring a spiked one.
	Undead bool
	// Studs is the number of studs on the ring, which tell apart sides that are alike.
	Studs int
}

// Paint paints the ring round a base of so many pixels' radius, in the middle of a square.
func (b SideRing) Paint(radius float64) *image.RGBA {
	img, p := centred(radius+7, 1)
	c := inkOf(b.Colour)
	width := 1.5
	if b.Studs > 0 {
		width = 2.6
	}
	p.Fill(ink.Edge(ink.Disc(v(0, 0), radius), width), c)
	if b.Undead {
		p.Fill(ink.Without(ink.Star(v(0, 0), 8, radius+3.5, radius-.5), ink.Disc(v(0, 0), radius)), c)
	}
	for i := range b.Studs {
		at := ink.Polar(ink.Turn/4+(float64(i)-float64(b.Studs-1)/2)*min(7/radius, 1), radius+1.5)
		p.Dot(at, 3.6, ink.Dark(.85))
		p.Dot(at, 2.5, c)
	}
	return img
}

func inkOf(c color.RGBA) ink.Colour { return ink.Hex(uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B)) }
