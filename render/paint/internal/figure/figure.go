// Package figure paints models from above, facing +x, in units of the base's
// radius. They are turned when drawn, so they are lit from straight overhead.
package figure

import (
	"cmp"

	"deadair/gamecore"
	"deadair/gamecore/persona"
	"deadair/maps"
	"deadair/render/paint/internal/ink"
)

// Reach is how far a figure may stick out from its centre, in base radii.
const Reach = 1.75

// Pose says which figure to paint, and how.
type Pose struct {
	Figure  maps.Style
	Colours maps.Colours
	Holding maps.WeaponID
	Undead  bool
	Variant int
	// Person is who it is, or was in life. It is zero for one of the nameless dead.
	Person  persona.Person
	Posture gamecore.Posture
	// Bulk is the base's radius in standard radii.
	Bulk float64
	// Rim is the colour of the base's rim.
	Rim ink.Colour
	// Bloodless leaves out wounds and stains.
	Bloodless bool
}

// turned reports whether the figure is one of the living who has risen.
func (p Pose) turned() bool { return p.Undead && p.Person != persona.Person{} }

// seed decides all that the costume leaves open.
func (p Pose) seed() int { return cmp.Or(int(p.Person.Seed), p.Variant) }

// Top returns the colour, as 0xRRGGBB, of what a figure wears on its body.
func Top(pose Pose) uint32 { return newPainter(ink.Pen{}, pose).top }

// Human reports whether a figure is one person, and not a beast, a gun or a pit.
func Human(figure maps.Style) bool { return costumes[figure].whole == nil }

// Sunken reports whether a figure is part of the ground, and so casts no shadow.
func Sunken(figure maps.Style) bool { return costumes[figure].sunken }

// painter is one figure being painted.
type painter struct {
	ink.Pen
	costume
	pose Pose
	rand *ink.Rand
}

var v = ink.V

func newPainter(p ink.Pen, pose Pose) painter {
	r := ink.Seed(pose.seed(), 11)
	return painter{p, costumeFor(pose, r), pose, r}
}

// Paint paints a figure and its base round the pen's origin.
func Paint(p ink.Pen, pose Pose) {
	p.Light = ink.Vec{}
	f := newPainter(p, pose)
	if pose.Posture == gamecore.Body {
		f.costume = f.drained()
	} else if !f.sunken {
		base(p, pose.Undead, pose.Rim, 1/max(pose.Bulk, 1), f.rand.Fork())
	}
	if f.whole != nil {
		f.whole(f)
	} else {
		f.person()
	}
}

func (f painter) person() {
	switch f.pose.Posture {
	case gamecore.Body:
		f.sprawled()
	case gamecore.Prone:
		f.crawling()
	default:
		f.standing()
	}
}

// at returns the painter with another origin, angle and scale.
func (f painter) at(origin ink.Vec, angle, scale float64) painter {
	f.Pen = f.At(origin, angle).Scaled(scale)
	return f
}

// part paints a rounded piece of the figure, inked round so that it stands
// clear of what is under it.
func (f painter) part(s ink.Shape, bevel float64, c ink.Colour) {
	const line = .075
	// On a small figure, lines and shading would leave no room for colour.
	px := f.Pixel()
	detail := 1 - .6*ink.Ramp(.03, .11, px)
	c = c.Lit(.08 + .2*(1-detail))
	f.Shade(ink.Grown(s, line), func(at ink.Vec, depth float64) ink.Colour {
		edge := ink.Dark(.95 * detail * ink.Ramp(0, line*.7, depth))
		depth -= line
		if depth < -px/2 {
			return edge
		}
		lit := c.Lit(f.Bevel(s, at, depth, bevel)*.8*detail + .07*ink.Cloud(at, 4))
		return edge.Mix(lit, ink.Clamp(depth/px+.5))
	})
}

// gore stains the part of s that is near a point.
func (f painter) gore(s ink.Shape, at ink.Vec, radius float64) {
	f.Fill(ink.Within(ink.Ragged(ink.Disc(at, radius), radius*.45, radius), s), ink.Hex(f.goreColour(0x6e1414)).Fade(.85))
}

// goreColour returns the colour of blood or flesh, or that of dirt if the figure is bloodless.
func (f painter) goreColour(rgb uint32) uint32 {
	if f.pose.Bloodless {
		return 0x44443a
	}
	return rgb
}
