package render

import (
	"image"
	"image/color"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render/paint"
)

const stainPPI = 64.0

// stain is a lasting mark on the ground.
type stain struct {
	stainLook
	// at is where it lies, or for planks how far that is from the middle of their piece.
	at    Vec
	piece physics.PieceID
	angle float64
	turn  int
}

type stainKind uint8

const (
	blood stainKind = iota
	ichor           // the blood of the dead
	scorch
	planks
)

// stainLook is all that decides a stain's picture.
type stainLook struct {
	kind    stainKind
	variant int
	radius  physics.Length
}

func (l stainLook) gory() bool { return l.kind == blood || l.kind == ichor }

func (l stainLook) paint() *image.RGBA {
	switch l.kind {
	case scorch:
		return paint.Scorch(l.radius, stainPPI)
	case planks:
		return paint.Planks(l.variant, stainPPI)
	default:
		return paint.Blood(l.variant, l.kind == ichor, stainPPI)
	}
}

// mark leaves on the ground whatever an event that is about to be applied will leave.
func (r *Reel) mark(e *gamecore.Event) {
	const variants = 12
	s := stain{stainLook: stainLook{variant: r.played % variants}, angle: float64(r.played), turn: r.Board.Turn}
	switch {
	case e.Kind == gamecore.Wounded:
		m := r.Board.Model(e.Model)
		s.at = inches(m.Base.At).Add(polar(s.angle, 0.25))
		if r.Undead(m) {
			s.kind = ichor
		}
	case e.Kind == gamecore.Blasted && armsOf(e.Weapon).burns:
		s.stainLook = stainLook{kind: scorch, radius: e.Radius}
		s.at = inches(e.At)
	case e.Kind == gamecore.GateChanged && r.Board.Gate(e.Gate.Piece) != nil && smashed(r.Board.Gate(e.Gate.Piece), e.Gate):
		s.kind = planks
		s.piece = e.Gate.Piece
		s.at = polar(s.angle*goldenAngle, 0.6)
	default:
		return
	}
	r.stains = append(r.stains, s)
}

// spilt returns the colour of what flies from a wound: dust, if gore is reduced.
func (r *Reel) spilt(m *gamecore.Model) color.RGBA {
	switch {
	case r.Comfort.ReducedGore:
		return paint.Cream
	case r.Undead(m):
		return color.RGBA{112, 128, 34, 255}
	}
	return color.RGBA{200, 30, 26, 255}
}
