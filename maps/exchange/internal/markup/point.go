package markup

import (
	"errors"
	"fmt"
	"math"
)

// Furthest bounds every coordinate, so that sums and products of them stay exact enough.
const Furthest = 1e8

// Sensible reports whether all are numbers no larger than [Furthest].
func Sensible(numbers ...float64) bool {
	for _, v := range numbers {
		if !(math.Abs(v) <= Furthest) {
			return false
		}
	}
	return true
}

// Point tells a missing coordinate from zero.
type Point struct {
	X *float64 `json:"x"`
	Y *float64 `json:"y"`
}

// XY returns the coordinates. Its error reads on from the name of the point.
func (p Point) XY() (x, y float64, err error) {
	switch {
	case p.X == nil || p.Y == nil:
		return 0, 0, errors.New("needs the numbers x and y")
	case !Sensible(*p.X, *p.Y):
		return 0, 0, fmt.Errorf("is (%g, %g), which is too far out to be on any map", *p.X, *p.Y)
	}
	return *p.X, *p.Y, nil
}
