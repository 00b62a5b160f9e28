package figure

import "deadair/render/paint/internal/ink"

// browLevel is where a hat sits.
const browLevel = -.36

func (s sitter) felt() ink.Colour { return s.dye(s.hat) }

// dome returns the top of an oval, cut off at the brow.
func (s sitter) dome(spare, height float64) ink.Shape {
	return ink.Within(ink.Oval(v(0, browLevel+.04), s.width+spare, height), ink.Box(v(0, browLevel-.96), 1, 1, 0))
}

// shade is the shadow of a hat on the forehead.
func (s sitter) shade() { s.glaze(ink.Box(v(0, browLevel-.2), 1, .33, 0), .05, lineColour(.42)) }

// peak paints the peak of a cap, coming towards the camera.
func (s sitter) peak(c ink.Colour) {
	w := s.width + .06
	s.inked(ink.Poly{v(w*.6, browLevel-.06), v(w+.04, browLevel-.02), v(w*.6, browLevel+.13)}.Mirrored().Smooth(), c)
}

func policeCap(s sitter) {
	s.shade()
	s.inked(ink.Poly{v(.2, -.92), v(.68, -.72), v(.5, -.5), v(.46, -.4)}.Mirrored().Smooth(), s.felt())
	s.inked(ink.Box(v(0, -.45), s.width+.03, .07, .03), s.felt().Lit(-.5))
	s.peak(s.dye(0x282830))
	s.inked(ink.Star(v(0, -.64), 5, .13, .065), s.dye(0xffd448))
}

func schoolCap(s sitter) {
	s.shade()
	s.inked(s.dome(.06, .46), s.felt())
	s.peak(s.dye(0xf0ece0))
}

func backwardCap(s sitter) {
	s.inked(ink.Without(s.dome(.06, .46), ink.Oval(v(0, browLevel), .15, .17)), s.felt())
	s.inked(ink.Box(v(0, browLevel+.01), .17, .022, .02), s.felt().Lit(-.4))
}

func woollenCap(s sitter) {
	s.inked(ink.Union(s.dome(.05, .48), ink.Limb(v(.15, -.66), v(.66, -.4), .16, .07)), s.felt())
	s.inked(ink.Box(v(0, browLevel-.03), s.width+.05, .07, .05), s.felt().Lit(.2))
}

func steelPot(s sitter) {
	s.shade()
	s.Fill(ink.Within(ink.Edge(s.skull, .04), ink.Box(v(0, .3), 1, .6, 0)), s.dye(0x4a3820))
	s.inked(s.dome(.14, .54), s.felt())
	s.inked(ink.Box(v(0, browLevel+.05), s.width+.19, .035, .035), s.felt().Lit(-.2))
}

func barredHelmet(s sitter) {
	for _, side := range sides {
		s.inked(ink.Limb(v(side*(s.width+.03), -.3), v(side*(s.width-.04), .3), .1, .06), s.felt().Lit(-.2))
	}
	s.shade()
	s.inked(s.dome(.09, .5), s.felt())
	s.peak(s.felt().Lit(-.25))
	s.inked(ink.Box(v(s.turn, -.3), .016, .34, .016), s.felt())
}

func combedHelmet(s sitter) {
	s.shade()
	s.inked(ink.Oval(v(0, -.72), .06, .22), s.felt().Lit(.2))
	s.inked(s.dome(.03, .48), s.felt())
	s.inked(ink.Poly{v(.03, -.5), v(.4, -.4), v(.82, -.46), v(.82, -.46), v(.52, -.22), v(.03, -.38)}.Mirrored().Smooth(), s.felt().Lit(-.1))
}

func faceGuard(s sitter) {
	shell := ink.Without(ink.Within(ink.Oval(v(0, -.14), s.width+.19, .7), ink.Box(v(0, -.62), 1, 1, 0)), ink.Box(v(0, .3), s.width-.04, .6, .2))
	s.shade()
	s.inked(shell, s.felt())
	s.Fill(ink.Within(ink.Box(v(0, -.6), .08, .4, 0), shell), s.dye(s.top))
	s.Curve(v(-.5, .26), v(0, .72), v(.5, .26), .1, lineColour(1))
	s.Curve(v(-.5, .26), v(0, .72), v(.5, .26), .06, s.dye(0xe8e8e8))
}

// brimmedHat paints a crown of some height with a band, and a brim of some width.
func (s sitter) brimmedHat(height, brim float64, band uint32) {
	s.shade()
	crown := ink.Box(v(0, browLevel-.1-height), s.width-.04, height+.04, .14)
	s.inked(ink.Oval(v(0, browLevel-.07), brim, .14), s.felt().Lit(-.1))
	s.inked(crown, s.felt())
	s.inked(ink.Box(v(0, browLevel-.15), s.width-.04, .05, .02), s.dye(band))
}

func wideHat(height float64, band uint32) func(sitter) {
	return func(s sitter) { s.brimmedHat(height*.8, .86, band) }
}

func stovepipe(s sitter) { s.brimmedHat(.26, .66, 0xd02828) }

func featheredHat(plume uint32) func(sitter) {
	return func(s sitter) {
		s = s.at(v(0, 0), -.1, 1)
		s.brimmedHat(.18, .88, brass)
		feather := ink.Poly{v(.1, -.5), v(.3, -.86), v(.74, -.86), v(.92, -.44), v(.92, -.44), v(.6, -.64)}.Smooth()
		s.inked(ink.Ragged(feather, .02, .06), s.dye(plume))
	}
}

func conicalHat(s sitter) {
	s.shade()
	s.inked(ink.Oval(v(0, browLevel-.06), .84, .13), s.felt().Lit(-.1))
	s.inked(ink.Poly{v(-.42, -.44), v(-.42, -.44), v(-.16, -.94), v(.52, -.96), v(.52, -.96), v(.2, -.8), v(.42, -.44), v(.42, -.44)}.Smooth(), s.felt())
	s.Fill(ink.Star(v(-.02, -.62), 5, .1, .045), s.dye(0xffd448))
}

func tiltedBeret(s sitter) {
	s.inked(ink.Poly{v(-.48, -.36), v(-.5, -.72), v(.1, -.84), v(.68, -.56), v(.66, -.24), v(.2, -.42)}.Smooth(), s.felt())
	s.inked(ink.Disc(v(-.24, -.54), .055), s.dye(0xffd448))
}

func flatBonnet(s sitter) {
	s.inked(ink.Ragged(ink.Poly{v(-.1, -.56), v(-.4, -.96), v(-.92, -.8), v(-.84, -.44), v(-.56, -.62)}.Smooth(), .02, .06), s.dye(linen))
	tiltedBeret(s)
}

func cowl(s sitter) {
	s.shade()
	cloth := ink.Poly{v(.1, -.88), v(s.width+.14, -.56), v(s.width+.22, .3), v(.3, .86)}.Mirrored().Smooth()
	s.inked(ink.Without(cloth, ink.Oval(v(0, .14), s.width, .56)), s.felt())
}

func bandanna(s sitter) {
	s.inked(ink.Limb(v(s.width, -.34), v(s.width+.2, 0), .04, .06), s.dye(0xd02424))
	s.inked(ink.Box(v(0, browLevel), s.width+.04, .06, .04), s.dye(0xd02424))
}

func blossom(s sitter) {
	s.inked(ink.Grown(ink.Star(v(-.38, -.42), 5, .13, .04), .05), s.dye(0xfff0f0))
	s.Dot(v(-.38, -.42), .05, s.dye(0xf0b020))
}

func glasses(s sitter) {
	for _, side := range sides {
		lens := ink.Box(v(side*s.eyeGap+s.turn, eyeLevel), .15, .115, .07)
		s.Fill(lens, ink.Hex(0xbfeaff).Fade(.2))
		s.Fill(ink.Edge(lens, s.line(.035)), lineColour(1))
	}
	s.Line(v(s.turn-.05, eyeLevel-.04), v(s.turn+.05, eyeLevel-.04), s.line(.03), lineColour(1))
}
