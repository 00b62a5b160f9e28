package paint

import (
	"image"

	"deadair/gamecore"
	"deadair/gamecore/persona"
	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/internal/figure"
	"deadair/render/paint/internal/ink"
)

// Look is everything that decides a model's picture. It can be a cache key.
type Look struct {
	Figure  maps.Style
	Colours maps.Colours
	Holding maps.WeaponID
	Undead  bool
	// Variant tells apart models that are otherwise alike.
	Variant int
	// Person is who it is, or was in life. It is zero for one of the nameless dead.
	Person  persona.Person
	Posture gamecore.Posture
	Radius  physics.Length
	// Bloodless leaves out wounds and stains, and ColourBlind changes the [Rim].
	Bloodless, ColourBlind bool
}

// variants is how many models of one kind are painted before their looks repeat.
const variants = 72

// LookOf returns how a model looks now.
func LookOf(m *gamecore.Model, undead bool) Look {
	l := Look{Figure: m.Figure, Colours: m.Colours, Holding: m.Holding, Undead: undead, Variant: int(m.ID) % variants, Posture: m.Posture, Radius: m.Base.Radius}
	if !undead {
		l.Person = persona.Named(m.Name)
	}
	return l
}

// RisenFrom returns the look of one of the dead with the face and clothes of whoever it was.
func (l Look) RisenFrom(was *gamecore.Model) Look {
	if figure.Human(was.Figure) || was.Figure == "mutt" {
		alive := LookOf(was, false)
		l.Figure, l.Colours = alive.Figure, alive.Colours
		l.Variant, l.Person = alive.Variant, alive.Person
	}
	return l
}

// Figure paints a model on its base, facing +x, in the middle of a square that
// leaves room for its weapon. A body has no base. An unknown figure is a plain
// survivor or zombie, and an unknown weapon is empty hands.
func Figure(l Look, ppi float64) *image.RGBA {
	img, p := centred(l.inches()*figure.Reach, ppi)
	l.paint(p)
	return img
}

func (l Look) inches() float64 {
	if l.Radius <= 0 {
		return physics.StandardRadius.Inches()
	}
	return l.Radius.Inches()
}

func (l Look) paint(p ink.Pen) { figure.Paint(p.Scaled(l.inches()), l.pose()) }

func (l Look) pose() figure.Pose {
	return figure.Pose{
		Figure: l.Figure, Colours: l.Colours, Holding: l.Holding, Undead: l.Undead, Variant: l.Variant, Person: l.Person, Posture: l.Posture,
		Bulk: l.inches() / physics.StandardRadius.Inches(), Bloodless: l.Bloodless, Rim: inkOf(Rim(l.Undead, l.ColourBlind)),
	}
}

// Sunken reports whether the figure is part of the ground, and so casts no [Shadow].
func (l Look) Sunken() bool { return figure.Sunken(l.Figure) }

// Shadow paints what a standing model casts. Centre it on the base, and do not
// turn it: it is already offset by the light.
func Shadow(radius physics.Length, ppi float64) *image.RGBA {
	img, p := centred(radius.Inches()*2, ppi)
	shadow(p, radius)
	return img
}

func shadow(p ink.Pen, radius physics.Length) {
	p = p.Scaled(radius.Inches())
	p.Soft(ink.Limb(p.Away(.12), p.Away(.85), 1.02, .6), .3, ink.Dark(.55))
}
