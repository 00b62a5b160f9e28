package terrain

import "deadair/render/paint/internal/ink"

// Half returns half of the piece's length and width.
func (s *Piece) Half() ink.Vec { return s.half }

// Heading returns the middle of the piece, and the angle that it faces.
func (s *Piece) Heading() (centre ink.Vec, angle float64) { return s.centre, s.angle }

// Moving paints a vehicle round the pen's origin and facing +x, without its shadow or any rotor.
func (s *Piece) Moving(p ink.Pen) {
	p = p.At(ink.Vec{}, -s.angle).At(s.centre.Mul(-1), 0)
	if s.style == "helicopter" {
		airframe(s.chassis(p))
	} else {
		s.art.layers[upright](p, s)
	}
}
