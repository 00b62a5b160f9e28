package pdf

import (
	"image/color"

	"deadair/internal/typeset"
)

// Colour is as in 0xrrggbb. Zero is no colour, so black is [Black].
type Colour uint32

// The kit's colours. Solid ones are for text and lines, and areas take tints.
const (
	Black Colour = 0x1d1715
	Grey  Colour = 0x6c645c
	Faint Colour = 0xc4bcb0
	Cream Colour = 0xf8f3e8
	White Colour = 0xffffff
	Red   Colour = 0xb3231e
	Green Colour = 0x4c7a1c
	Blue  Colour = 0x1f5c94
	Amber Colour = 0xb8740c
)

// Tint returns c thinned with white, to the given strength from 0 to 1.
func (c Colour) Tint(strength float64) Colour {
	r, g, b := c.rgb()
	thin := func(v int) Colour { return Colour(255 - int(float64(255-v)*strength)) }
	return thin(r)<<16 | thin(g)<<8 | thin(b)
}

func (c Colour) rgb() (r, g, b int) { return int(c >> 16), int(c >> 8 & 0xff), int(c & 0xff) }

// Stroke returns a pen that only draws lines.
func Stroke(c Colour, width float64) Pen { return Pen{Line: c, Width: width} }

// Cut returns the pen of a line to cut along.
func Cut() Pen { return Stroke(Black, .2) }

// Fold returns the pen of a line to fold along.
func Fold() Pen { return Pen{Line: Black, Width: .25, Dash: 1.2} }

// Body returns the style of running text.
func Body(size float64) TextStyle { return TextStyle{typeset.Regular, size, Black} }

// Strong returns the bold style.
func Strong(size float64, c Colour) TextStyle { return TextStyle{typeset.Bold, size, c} }

// Aside returns the style of notes and captions.
func Aside(size float64) TextStyle { return TextStyle{typeset.Italic, size, Grey} }

// ColourOf returns a colour of the screen.
func ColourOf(c color.RGBA) Colour { return Colour(c.R)<<16 | Colour(c.G)<<8 | Colour(c.B) }

// brightness is from 0 to 255.
func (c Colour) brightness() int {
	r, g, b := c.rgb()
	return (3*r + 6*g + b) / 10
}

// brightestText is that of the palest colour that is easy to read on white.
const brightestText = 112

// Legible returns c, darkened if need be for text on white.
func (c Colour) Legible() Colour {
	r, g, b := c.rgb()
	dim := func(v int) Colour { return Colour(v * brightestText / max(c.brightness(), brightestText)) }
	return dim(r)<<16 | dim(g)<<8 | dim(b)
}

// Contrast returns the colour for text on c.
func (c Colour) Contrast() Colour {
	if c.brightness() > brightestText {
		return Black
	}
	return White
}
