package physics

import (
	"math"
	"strconv"
)

// Length is a distance in thousandths of an inch. Whole numbers keep a game
// identical on every processor.
type Length int32

const (
	// Inch is the unit that the rules speak in.
	Inch Length = 1000
	// Contact is the widest gap at which two things still touch. Whole-number
	// centres seldom meet exactly.
	Contact Length = 20
	// StandardRadius is the radius of a 25 mm base.
	StandardRadius Length = 492
)

// Inches converts inches to the nearest Length.
func Inches(in float64) Length { return Length(math.Round(in * float64(Inch))) }

// Inches returns l in inches.
func (l Length) Inches() float64 { return float64(l) / float64(Inch) }

// String formats l to a tenth of an inch, as in 4.5".
func (l Length) String() string {
	return strconv.FormatFloat(math.Round(float64(l)/100)/10, 'f', -1, 64) + `"`
}

// Storeys is a height in steps of two inches.
type Storeys int8
