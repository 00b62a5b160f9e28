package figure

import (
	"math"

	"deadair/render/paint/internal/ink"
)

// hairstyle is hair from the front. behind, which may be nil, is painted before the face.
type hairstyle struct{ behind, before func(sitter) }

// Hairlines run from the left temple to the right.
var (
	squareHairline = ink.Poly{v(-.4, -.16), v(-.35, -.3), v(-.33, -.47), v(0, -.43), v(.33, -.47), v(.35, -.3), v(.4, -.16)}
	sweptHairline  = ink.Poly{v(-.39, -.15), v(-.33, -.34), v(-.22, -.52), v(-.22, -.52), v(-.02, -.34), v(.32, -.28), v(.4, -.12)}
	centreHairline = ink.Poly{v(-.39, -.05), v(-.28, -.3), v(0, -.52), v(0, -.52), v(.28, -.3), v(.39, -.05)}
	fringeHairline = ink.Poly{v(-.38, 0), v(-.36, -.28), v(-.16, -.25), v(-.1, -.36), v(-.04, -.24), v(.36, -.29), v(.38, 0)}
)

var (
	noHair      = &hairstyle{before: func(s sitter) { s.glaze(ink.Oval(v(-.14, -.48), .12, .05), .07, ink.Pale(.4)) }}
	croppedHair = &hairstyle{before: thatch(.03, squareHairline)}
	partedHair  = &hairstyle{before: thatch(.08, sweptHairline)}
	shaggyHair  = &hairstyle{mane(.3, .08), thatch(.1, fringeHairline)}
	bobbedHair  = &hairstyle{mane(.52, .15), thatch(.09, fringeHairline)}
	flowingHair = &hairstyle{mane(1.05, .24), thatch(.09, centreHairline)}
	quiffedHair = &hairstyle{before: func(s sitter) {
		thatch(.04, squareHairline)(s)
		s.tress(ink.Poly{v(-.38, -.46), v(-.36, -.8), v(.1, -.92), v(.44, -.72), v(.3, -.48), v(.02, -.36)}.Smooth(), v(.1, -.3))
	}}
	tiedHair = &hairstyle{func(s sitter) {
		s.tress(ink.Poly{v(.1, -.8), v(.6, -.8), v(.76, -.2), v(.66, .6), v(.66, .6), v(.44, .1)}.Smooth(), v(.2, -.8))
	}, thatch(.04, sweptHairline)}
	bunchedHair = &hairstyle{func(s sitter) {
		for _, side := range sides {
			s.tress(ink.Poly{v(side*.4, -.4), v(side*.76, -.42), v(side*.88, .1), v(side*.72, .6), v(side*.72, .6), v(side*.56, 0)}.Smooth(), v(side*.45, -.4))
			s.inked(ink.Disc(v(side*.54, -.34), .075), s.dye(0xf04050))
		}
	}, thatch(.06, fringeHairline)}
	afroHair = &hairstyle{
		func(s sitter) { s.curls(ink.Disc(v(0, -.27), .68)) },
		func(s sitter) { s.frizz(ink.Without(ink.Oval(v(0, -.3), .52, .44), below(squareHairline))) },
	}
	tonsuredHair = &hairstyle{before: func(s sitter) {
		s.tress(ink.Without(s.scalpHair(.05, fringeHairline), ink.Oval(v(0, -.72), .5, .26)), v(0, -.9))
	}}
	spikyHair = &hairstyle{
		func(s sitter) { s.tress(ink.Star(v(0, -.28), 11, .78, .5), v(0, -.2)) },
		thatch(.03, fringeHairline),
	}
	wisps       = &hairstyle{before: func(s sitter) { s.strands(9, .25) }}
	stringyHair = &hairstyle{mane(.6, .06), func(s sitter) { s.strands(26, .6) }}
	openSkull   = &hairstyle{before: func(s sitter) {
		s.strands(5, .2)
		wound := ink.Within(ink.Ragged(ink.Disc(v(-.14, -.62), .27), .04, .1), ink.Grown(s.skull, .02))
		s.textured(wound, func(at ink.Vec) ink.Colour {
			return s.dye(s.goreColour(0xd87884)).Lit(-.6 * ink.Ramp(.18, 0, math.Abs(ink.Cloud(at, 8))))
		})
	}}
)

// below returns all that is under a hairline.
func below(hairline ink.Poly) ink.Shape {
	return append(ink.Poly{v(.42, .2), v(.42, 1), v(-.42, 1), v(-.42, .2)}, hairline...).Smooth()
}

// scalpHair returns hair of some depth that comes down to a hairline, and to the ears.
func (s sitter) scalpHair(depth float64, hairline ink.Poly) ink.Shape {
	if s.front.over != nil {
		depth = min(depth, .04) // it must fit under the hat
	}
	return ink.Without(ink.Within(ink.Grown(s.skull, depth), ink.Disc(v(0, -.6), .76)), below(hairline))
}

func thatch(depth float64, hairline ink.Poly) func(sitter) {
	return func(s sitter) {
		hair := s.scalpHair(depth, hairline)
		s.glaze(ink.Moved(hair, v(.02, .04)), .025, lineColour(.3))
		s.tress(hair, v(hairline[2].X*.6, -.72))
	}
}

// mane hangs behind the head down to some level, and flares out there.
func mane(length, flare float64) func(sitter) {
	return func(s sitter) {
		w := s.width + .09
		outline := ink.Poly{v(.28, -.7), v(w, -.42), v(w+flare*.4, length*.3), v(w+flare, length), v(.2, length+.04)}.Mirrored().Smooth()
		s.tress(ink.Ragged(outline, .02, .14), v(0, -1.6))
		s.Soft(ink.Within(ink.Oval(v(0, .4), s.width, .5), outline), .06, lineColour(.6))
	}
}

// tress paints hair that is combed out from a point.
func (s sitter) tress(shape ink.Shape, crown ink.Vec) {
	hair := s.dye(s.hair)
	s.textured(shape, func(at ink.Vec) ink.Colour {
		out := at.Sub(crown)
		strand := ink.Grain(v(out.Angle(), out.Len()*.08), 16)
		sheen := ink.Ramp(.1, 0, math.Abs(at.Sub(v(.05, -.1)).Len()-.52+.05*strand))
		return hair.Lit(.3*strand + .4*sheen*ink.Ramp(.3, -.2, at.X) - .08)
	})
}

func (s sitter) curl(at ink.Vec) ink.Colour { return s.dye(s.hair).Lit(.1 + .3*ink.Cloud(at, 16)) }

func (s sitter) curls(shape ink.Shape) { s.textured(ink.Ragged(shape, .022, .07), s.curl) }

// frizz is curls with no outline, to run into others.
func (s sitter) frizz(shape ink.Shape) {
	s.Shade(ink.Ragged(shape, .015, .06), func(at ink.Vec, _ float64) ink.Colour { return s.curl(at).Lit(-.3 * ink.Ramp(-.2, .6, at.X)) })
}

// strands paints some separate hairs that hang from the crown.
func (s sitter) strands(count int, length float64) {
	for range count {
		x := s.rand.About(1)
		root := v(x*.25, -.67+.06*x*x)
		tip := v(x*.3+math.Copysign(length*.36, x), -.55+length*s.rand.In(.4, 1.3)*(.3+math.Abs(x)))
		s.Curve(root, v(tip.X, -.66), tip, s.line(.04), s.dye(s.hair).Lit(s.rand.In(-.7, -.2)))
	}
}

// jawline returns the part of the face that a beard covers.
func (s sitter) jawline(depth float64) ink.Shape {
	cheeks := ink.Poly{v(.4, -1), v(.43, .1), v(.26, .3), v(.08, .22)}.Mirrored().Smooth()
	return ink.Without(ink.Within(ink.Moved(ink.Grown(s.skull, depth), v(-s.turn, depth)), ink.Box(v(0, .55), 1, .5, 0)), cheeks)
}

func stubble(s sitter) { s.glaze(s.jawline(0), .03, s.dye(s.hair).Lit(-.6).Fade(.32)) }

func fullBeard(s sitter) {
	s.tress(s.jawline(.035), v(0, -.4))
	s.Soft(ink.Oval(v(0, mouthLevel+.02), s.mouthWidth, .055), .015, s.flesh().Lit(-.15))
}

func moustache(s sitter) {
	s.tress(ink.Poly{v(.02, .27), v(.15, .26), v(.23, .38), v(.22, .48), v(.15, .35), v(.02, .335)}.Mirrored().Smooth(), v(0, .1))
}

func sideburns(s sitter) {
	stubble(s)
	for _, side := range sides {
		x := side*s.width - s.turn
		s.tress(ink.Poly{v(x, -.2), v(x, .3), v(x-side*.16, .3), v(x-side*.05, 0)}.Smooth(), v(x, -1))
	}
}

func (s sitter) hairBehind() {
	if s.hairdo.behind != nil {
		s.hairdo.behind(s)
	}
}
