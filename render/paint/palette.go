package paint

import (
	"image/color"

	"deadair/gamecore"
)

// The colours of the interface.
var (
	Panel      = color.RGBA{0x1d, 0x17, 0x15, 0xff}
	PanelLight = color.RGBA{0x36, 0x2b, 0x26, 0xff}
	Cream      = color.RGBA{0xf2, 0xe6, 0xca, 0xff}
	Dim        = color.RGBA{0xa6, 0x98, 0x84, 0xff}
	BloodRed   = color.RGBA{0xc8, 0x2a, 0x24, 0xff}
	Sickly     = color.RGBA{0xa5, 0xd6, 0x3c, 0xff}
	Amber      = color.RGBA{0xf0, 0xb0, 0x3c, 0xff}
)

// The colours of the living sides, and then of the hordes.
var (
	sideColours = [...]color.RGBA{
		{0xe9, 0x65, 0x56, 0xff}, {0x5c, 0xb4, 0xf0, 0xff}, {0xf4, 0xd0, 0x48, 0xff}, {0xd0, 0x88, 0xf0, 0xff},
		Sickly, {0x48, 0xd0, 0xb0, 0xff},
	}
	distinctColours = [len(sideColours)]color.RGBA{
		{0xe9, 0x76, 0x3c, 0xff}, {0x8c, 0x81, 0xe9, 0xff}, {0xff, 0xe2, 0x34, 0xff}, {0xbe, 0x7a, 0x92, 0xff},
		{0x55, 0xeb, 0xff, 0xff}, {0xd3, 0xff, 0xd4, 0xff},
	}
)

// SideColour is the colour that a side is known by.
func SideColour(side gamecore.SideInfo) color.RGBA {
	const living, hordes = 4, 2
	if side.Undead {
		return sideColours[living+side.Hue%hordes]
	}
	return sideColours[side.Hue%living]
}

// FirstSideColour returns the colour of the first living side.
func FirstSideColour() color.RGBA { return sideColours[0] }

// Distinct returns the colour-blind palette's version of a side's colour, and any other
// colour unchanged. Success is drawn in the first horde's colour, [Sickly], and errors in
// the first living side's, so those change too.
func Distinct(c color.RGBA) color.RGBA {
	for i, usual := range sideColours {
		if c == usual {
			return distinctColours[i]
		}
	}
	return c
}
