package exchange

import "math"

// turned returns v turned clockwise about the origin.
func (v vec) turned(degrees float64) vec {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return vec{v.x*cos - v.y*sin, v.x*sin + v.y*cos}
}
