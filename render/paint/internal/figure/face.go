package figure

import (
	"cmp"

	"deadair/gamecore/persona"
	"deadair/render/paint/internal/ink"
)

// A face is painted in a square that reaches one unit each way from the bridge of the nose. A warm lamp
// lights it from the left, and the backdrop's colour from the right.

// Harm is how much a face has been through.
type Harm uint8

// The degrees of harm.
const (
	Unhurt Harm = iota
	Hurt
	Mauled
	Slain
)

// front is a costume as a face shows it. Whatever is left out is chosen at random.
type front struct {
	hair *hairstyle
	// over is a hat, or whatever else is worn on the head.
	over, beard, collar func(sitter)
	// sex is for one whose name does not tell.
	sex persona.Sex
	// whole paints one who is not human.
	whole func(sitter)
}

// sitter is one face being painted.
type sitter struct {
	painter
	features
	harm Harm
	sex  persona.Sex
	// skull is the outline of the head, without ears or hair.
	skull ink.Shape
	// glow is the colour of the light from behind.
	glow ink.Colour
}

func newSitter(f painter, harm Harm) sitter {
	f.rand = ink.Seed(f.pose.seed(), 23)
	s := sitter{painter: f, harm: harm, sex: cmp.Or(f.pose.Person.Sex, f.front.sex)}
	s.features = s.drawLots()
	s.skull = ink.Poly{v(.26, -.66), v(s.width, -.44), v(s.width+.01, 0), v(s.width-.02, .22), v(s.jaw, .47), v(s.chin, .64)}.Mirrored().Smooth()
	s.glow = s.rand.Pick(0xe8903c, 0xd8603c, 0xe8b050, 0x4c9cc8, 0xc8587c)
	switch {
	case harm == Slain:
		s.glow = ink.Hex(0x98a0b4)
		s.greyness = .6
	case f.pose.Undead:
		s.glow = f.pose.Rim.Lit(-.25)
	case harm == Mauled:
		s.greyness = .2
	}
	return s
}

// PaintFace paints a figure's head and shoulders in a frame.
func PaintFace(p ink.Pen, pose Pose, harm Harm) {
	p.Light = v(-.8, -.6)
	s := newSitter(newPainter(p, pose), harm)
	p.Wash(func(at ink.Vec) ink.Colour {
		halo := ink.Ramp(1.7, .2, at.Sub(v(.3, -.1)).Len()) + .06*ink.Cloud(at, 2)
		return ink.Hex(0x120e14).Mix(s.glow, .72*halo)
	})
	if s.front.whole != nil {
		s.front.whole(s)
	} else {
		s.at(v(0, 0), 0, 1+.24*ink.Ramp(.015, .05, p.Pixel())).bust() // a small face is cropped closer
	}
	p.Wash(func(at ink.Vec) ink.Colour {
		return ink.Dark(.5*ink.Ramp(.85, 1.5, at.Len()) + .035*(1+ink.Grain(at, 60)))
	})
	p.Fill(ink.Without(ink.Everywhere, ink.Box(v(0, 0), 1-p.Pixel(), 1-p.Pixel(), .08)), ink.Hex(0x0c0a0c))
}

func (s sitter) bust() {
	tilt := s.rand.About(.05)
	if s.pose.Undead || s.harm == Slain {
		tilt = 4 * tilt
	}
	head := s.at(v(0, .04), tilt, 1.04*s.size)
	head.hairBehind()
	s.shoulders()
	head.headInFront()
}

// wholeHead paints a head with no neck or shoulders.
func (s sitter) wholeHead() {
	s.hairBehind()
	s.headInFront()
}

func (s sitter) headInFront() {
	for _, side := range sides {
		s.inked(ink.Oval(v(side*(s.width+.02)-s.turn*.4, .05), .075, .125), s.flesh().Lit(-.15-.15*side))
	}
	s.complexion()
	looking := s.at(v(s.turn, 0), 0, 1)
	looking.injuries()
	if s.beard != nil {
		s.beard(looking)
	}
	looking.mouth()
	looking.nose()
	looking.eyes()
	s.hairdo.before(s)
	if s.front.over != nil {
		s.front.over(s)
	}
	s.dressing()
}

var sides = [...]float64{-1, 1}

func (s sitter) at(origin ink.Vec, angle, scale float64) sitter {
	s.painter = s.painter.at(origin, angle, scale)
	return s
}

func (s sitter) flesh() ink.Colour { return s.dye(s.skin) }

// lineColour is the ink that a face is drawn in.
func lineColour(alpha float64) ink.Colour { return ink.Hex(0x1c1012).Fade(alpha) }

// line returns a width, or what is needed for a line to be seen on a small face.
func (s sitter) line(width float64) float64 { return max(width, .8*s.Pixel()) }

// inked paints a shape in one colour, outlined and lit.
func (s sitter) inked(shape ink.Shape, c ink.Colour) {
	s.textured(shape, func(ink.Vec) ink.Colour { return c })
}

// textured is inked with a colour for each point.
func (s sitter) textured(shape ink.Shape, colour func(ink.Vec) ink.Colour) {
	line := s.line(.022)
	s.Shade(ink.Grown(shape, line), func(at ink.Vec, depth float64) ink.Colour {
		depth -= line
		c := colour(at).Lit(.45*s.Bevel(shape, at, max(depth, 0), .16) - .3*ink.Ramp(-.2, .6, at.X))
		if depth < .06 && at.X > 0 {
			c = c.Mix(s.glow.Lit(.6), .6*ink.Ramp(-.01, .02, shape.Dist(at.Add(v(.045, -.01)))))
		}
		return lineColour(1).Mix(c, ink.Clamp(depth/s.Pixel()+.5))
	})
}

// glaze softly tints a part of the skin.
func (s sitter) glaze(shape ink.Shape, blur float64, c ink.Colour) {
	s.Shade(ink.Within(ink.Grown(shape, blur), s.skull), func(at ink.Vec, _ float64) ink.Colour {
		return c.Fade(ink.Ramp(blur, -blur, shape.Dist(at)))
	})
}

// complexion paints the skin, with the shadow that the lamp leaves down one cheek.
func (s sitter) complexion() {
	lit := ink.Poly{v(-1, -1), v(.26, -.8), v(.33, -.3), v(.22, -.08), v(.37, .1), v(.2, .3), v(.16, .56), v(-.1, .9), v(-1, 1)}.Smooth()
	s.textured(s.skull, func(at ink.Vec) ink.Colour {
		c := s.flesh().Lit(.1 - .3*ink.Ramp(-.03, .04, lit.Dist(at.Sub(v(s.turn, 0)))))
		if s.pose.Undead {
			c = c.Mix(s.dye(0x586048), .5*ink.Ramp(.1, .6, ink.Cloud(at.Add(v(s.eyeGap*90, 0)), 3.5)))
		}
		return c
	})
	for _, side := range sides {
		if s.pose.Undead {
			s.glaze(ink.Limb(v(side*.35, .18), v(side*.26, .38), .05, .02), .05, lineColour(.4))
		} else {
			s.glaze(ink.Disc(v(side*.26+s.turn, .17), .07), .1, s.dye(0xd84838).Fade(.2))
		}
	}
}
