package poster

import (
	"math"

	"deadair/render/paint/internal/ink"
)

// palette is the few colours that a picture uses, besides black.
type palette struct {
	// The sky runs from high to low, and the moon from pale to glow.
	high, low, pale, glow, mist ink.Colour
	day                         bool
}

func newPalette(high, low, pale, glow, mist uint32) palette {
	return palette{high: ink.Hex(high), low: ink.Hex(low), pale: ink.Hex(pale), glow: ink.Hex(glow), mist: ink.Hex(mist)}
}

func (c palette) byDay() palette { c.day = true; return c }

var (
	blood    = newPalette(0x0c0a16, 0xb8241a, 0xeee6a8, 0xe87830, 0x8fae48)
	midnight = newPalette(0x060818, 0x2452a8, 0xf0f4e4, 0x8cc0e8, 0x6c98c8)
	lagoon   = newPalette(0x03101a, 0x12857c, 0xf0f8d0, 0x88e0b0, 0x58c0a0)
	violet   = newPalette(0x0c0620, 0x7c2c94, 0xfcecd8, 0xf088a0, 0xa878c8)
	venom    = newPalette(0x040c08, 0x4c8420, 0xf8f8c0, 0xc0dc50, 0x9cc050)

	amber   = newPalette(0x6c1c14, 0xf08c20, 0xfff8d0, 0xffc838, 0xe89040).byDay()
	scarlet = newPalette(0x300818, 0xe03420, 0xfff0c0, 0xffa038, 0xd86040).byDay()
	bile    = newPalette(0x1c3020, 0xa8bc38, 0xffffe0, 0xf0ec78, 0xa8c050).byDay()
	dawn    = newPalette(0x184c68, 0xf0a880, 0xfffce8, 0xffdc98, 0xc8b088).byDay()
	sepia   = newPalette(0x34241c, 0xc8a060, 0xf05030, 0xb82018, 0xc0a878).byDay()
)

// lamplight is the colour of windows, lanterns and headlights.
var lamplight = ink.Hex(0xffc850)

// haze is the colour of a black thing at a distance from 0 to 1.
func (c palette) haze(distance float64) ink.Colour { return night.Mix(c.low, distance) }

// shifted returns the palette with its hues turned by an angle.
func (c palette) shifted(angle float64) palette {
	sin, cos := math.Sincos(angle)
	same, next, last := cos+(1-cos)/3, (1-cos)/3-sin/math.Sqrt(3), (1-cos)/3+sin/math.Sqrt(3)
	for _, k := range []*ink.Colour{&c.high, &c.low, &c.glow, &c.mist} {
		k.R, k.G, k.B = same*k.R+next*k.G+last*k.B, same*k.G+next*k.B+last*k.R, same*k.B+next*k.R+last*k.G
	}
	return c
}
