package physics

import "math"

// heading is a direction in fixed point: a vector whose length is unit.
type heading struct{ x, y int64 }

const (
	unitBits = 24
	unit     = 1 << unitBits
)

// heading returns the direction of the step p, or zero if it has none.
func (p Point) heading() heading { return heading{int64(p.X), int64(p.Y)}.normalised() }

func (h heading) normalised() heading {
	if h == (heading{}) {
		return h
	}
	length := math.Sqrt(float64(h.x*h.x + h.y*h.y))
	return heading{int64(float64(h.x*unit) / length), int64(float64(h.y*unit) / length)}
}

// times returns the step of length d along h.
func (h heading) times(d Length) Point {
	return Point{Length((h.x*int64(d) + unit/2) >> unitBits), Length((h.y*int64(d) + unit/2) >> unitBits)}
}

// along returns how far the step p goes in the direction h.
func (h heading) along(p Point) Length {
	return Length((h.x*int64(p.X) + h.y*int64(p.Y) + unit/2) >> unitBits)
}

// cos returns the cosine of the angle between h and g, times unit.
func (h heading) cos(g heading) int64 { return (h.x*g.x + h.y*g.y) >> unitBits }

func (h heading) plus(g heading) heading { return heading{h.x + g.x, h.y + g.y} }
func (h heading) left() heading          { return heading{h.y, -h.x} }
func (h heading) right() heading         { return heading{-h.y, h.x} }
func (h heading) back() heading          { return heading{-h.x, -h.y} }

// halfway returns the direction midway through the clockwise turn from h to g,
// which is at most half a circle.
func (h heading) halfway(g heading) heading {
	if h.cos(g) < 0 {
		return h.right().plus(g.left()).normalised()
	}
	return h.plus(g).normalised()
}

// mitre returns the step, for each unit of offset, to where two lines with the
// normals h and g meet once both are offset. It is longer than a unit.
func (h heading) mitre(g heading) heading {
	sum := h.plus(g)
	scale := unit + h.cos(g)
	return heading{sum.x * unit / scale, sum.y * unit / scale}
}

// Bearing returns a step of 1000 inches in the given direction. Zero is east,
// and angles run clockwise on screen.
func Bearing(degrees int) Point {
	degrees = (degrees%360 + 360) % 360
	p := Point{sines[90-degrees%90], sines[degrees%90]}
	for range degrees / 90 {
		p = Point{-p.Y, p.X}
	}
	return p
}

// sines holds a million times the sine of each degree of a right angle.
var sines = [91]Length{
	0, 17452, 34899, 52336, 69756, 87156, 104528, 121869, 139173, 156434, 173648, 190809, 207912,
	224951, 241922, 258819, 275637, 292372, 309017, 325568, 342020, 358368, 374607, 390731, 406737, 422618,
	438371, 453990, 469472, 484810, 500000, 515038, 529919, 544639, 559193, 573576, 587785, 601815, 615661,
	629320, 642788, 656059, 669131, 681998, 694658, 707107, 719340, 731354, 743145, 754710, 766044, 777146,
	788011, 798636, 809017, 819152, 829038, 838671, 848048, 857167, 866025, 874620, 882948, 891007, 898794,
	906308, 913545, 920505, 927184, 933580, 939693, 945519, 951057, 956305, 961262, 965926, 970296, 974370,
	978148, 981627, 984808, 987688, 990268, 992546, 994522, 996195, 997564, 998630, 999391, 999848, 1000000,
}
