package figure

import "deadair/render/paint/internal/ink"

// fromAbove shows a thing that has no face as it is on the table.
func (s sitter) fromAbove() {
	s.Light = ink.Vec{}
	if s.sunken {
		s.whole(s.painter.at(v(0, 0), 0, .85))
	} else {
		s.whole(s.painter.at(v(0, -.75), ink.Turn/4, 1.35))
	}
}

// dog paints a dog that looks at the camera.
func (s sitter) dog() {
	coat, dark := s.dye(s.top), s.dye(s.hair)
	fur := func(at ink.Vec) ink.Colour { return coat.Lit(.14 * ink.Streak(at.Perp(), 40)) }
	s.textured(ink.Limb(v(0, .3), v(0, 1.2), .42, .7), fur)
	if !s.pose.Undead {
		s.inked(ink.Box(v(0, .7), .5, .07, .06), s.dye(s.hat))
		s.inked(ink.Disc(v(0, .85), .08), s.dye(brass))
	}
	s = s.at(v(0, 0), s.rand.About(.2), 1)
	s.skull = ink.Poly{v(.3, -.62), v(.54, -.3), v(.52, .16), v(.28, .4), v(.18, .6)}.Mirrored().Smooth()
	s.textured(s.skull, fur)
	s.injuries()
	for _, side := range sides {
		s.inked(ink.Poly{v(side*.28, -.62), v(side*.66, -.6), v(side*.86, -.05), v(side*.66, .22), v(side*.48, -.2)}.Smooth(), dark)
		eye := v(side*.23, -.16)
		s.glaze(ink.Disc(eye, .1), .06, dark.Fade(.7))
		switch {
		case s.harm == Slain:
			s.shutEye(eye)
		case s.pose.Undead:
			s.deadEye(eye)
		default:
			s.Dot(eye, .075, lineColour(1))
			s.Dot(eye.Add(v(-.025, -.025)), .022, ink.Pale(1))
		}
	}
	s.inked(ink.Oval(v(0, .44), .2, .17), s.dye(0x401418))
	if !s.pose.Undead {
		s.inked(ink.Limb(v(0, .44), v(.02, .6), .09, .1), s.dye(0xe87880))
	}
	for _, side := range sides {
		s.Taper(v(side*.14, .36), v(side*.125, .53), .07, .01, s.dye(bone))
	}
	s.inked(ink.Union(ink.Disc(v(-.12, .24), .17), ink.Disc(v(.12, .24), .17), ink.Oval(v(0, .1), .16, .16)), coat.Lit(.4))
	s.Line(v(0, .2), v(0, .36), s.line(.025), lineColour(1))
	s.inked(ink.Oval(v(0, .13), .11, .075), ink.Hex(0x302830))
}
