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
	// at is its position, or for planks their offset from the middle of their piece.
	at    Vec
	piece physics.PieceID
	angle float64
	turn  int
}

type stainKind uint8

const (
	blood stainKind = iota
	undeadBlood
	scorch
	planks
)

// stainLook is all that decides a stain's picture.
type stainLook struct {
	kind    stainKind
	variant int
	radius  physics.Length
}

func (l stainLook) gory() bool { return l.kind == blood || l.kind == undeadBlood }

func (l stainLook) paint() *image.RGBA {
	switch l.kind {
	case scorch:
		return paint.Scorch(l.radius, stainPPI)
	case planks:
		return paint.Planks(l.variant, stainPPI)
	default:
		return paint.Blood(l.variant, l.kind == undeadBlood, stainPPI)
	}
}

// addStain records the stain, if any, left by an event that is about to be applied.
func (a *Animator) addStain(e *gamecore.Event) {
	const variants = 12
	s := stain{stainLook: stainLook{variant: a.played % variants}, angle: float64(a.played), turn: a.Board.Turn}
	switch {
	case e.Kind == gamecore.Wounded:
		m := a.Board.Model(e.Model)
		s.at = inches(m.Base.At).Add(polar(s.angle, 0.25))
		if a.Undead(m) {
			s.kind = undeadBlood
		}
	case e.Kind == gamecore.Blasted && blastFXOf(e).burns:
		s.stainLook = stainLook{kind: scorch, radius: e.Radius}
		s.at = inches(e.At)
	case e.Kind == gamecore.GateChanged && a.Board.Gate(e.Gate.Piece) != nil && smashed(a.Board.Gate(e.Gate.Piece), e.Gate):
		s.kind = planks
		s.piece = e.Gate.Piece
		s.at = polar(s.angle*goldenAngle, 0.6)
	default:
		return
	}
	a.stains = append(a.stains, s)
}

// splashColour returns the colour of what flies from a wound: dust, if gore is reduced.
func (a *Animator) splashColour(m *gamecore.Model) color.RGBA {
	switch {
	case a.Accessibility.ReducedGore:
		return paint.Cream
	case a.Undead(m):
		return color.RGBA{112, 128, 34, 255}
	}
	return color.RGBA{200, 30, 26, 255}
}
