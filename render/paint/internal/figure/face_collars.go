package figure

import "deadair/render/paint/internal/ink"

// shoulders paints the neck, and the top of the clothes.
func (s sitter) shoulders() {
	s.textured(s.yoke(), func(at ink.Vec) ink.Colour { return s.dye(s.top).Lit(.1 * ink.Cloud(at, 3)) })
	if s.front.collar != nil {
		s.front.collar(s)
	} else {
		wingCollar(s)
	}
	if s.pose.Undead || s.harm >= Mauled {
		s.gore(s.yoke(), v(-.5, .92), .16)
		s.gore(s.yoke(), v(.3, 1), .12)
	}
}

func (s sitter) yoke() ink.Shape {
	return ink.Poly{v(.24, .56), v(.42, .7), v(.95*s.build, .8), v(1.05*s.build, 1.5)}.Mirrored().Smooth()
}

// neck paints the neck in the shadow of the chin, and as much of the chest as a neckline shows.
func (s sitter) neck(neckline ink.Shape) {
	s.textured(ink.Union(ink.Box(v(0, .52), s.jaw*.5+.06, .24, .1), neckline), func(at ink.Vec) ink.Colour {
		return s.flesh().Lit(-.5 * ink.Ramp(.84, .74, at.Y-at.X*.25))
	})
}

func crewNeck(s sitter) {
	s.inked(ink.Oval(v(0, .72), .34, .2), s.dye(s.top).Lit(.3))
	s.neck(ink.Oval(v(0, .7), .25, .14))
}

func scoopNeck(s sitter) { s.neck(ink.Within(ink.Oval(v(0, .76), .42, .26), s.yoke())) }

func bareChest(s sitter) { s.neck(s.yoke()) }

// lapels paints the two points of a collar, which meet at some level.
func (s sitter) lapels(meet, spread float64, c ink.Colour) {
	for _, side := range sides {
		s.inked(ink.Poly{v(side*.26, .58), v(side*spread, .8), v(side*(spread-.16), 1), v(side*.02, meet)}, c)
	}
}

func wingCollar(s sitter) {
	s.neck(ink.Poly{v(-.24, .66), v(.24, .66), v(0, 1.05)})
	for _, side := range sides {
		s.inked(ink.Poly{v(side*.26, .58), v(side*.56, .96), v(side*.24, .86), v(side*.06, .96)}, s.dye(s.top).Lit(.35))
	}
}

func fleece(s sitter) {
	s.neck(ink.Poly{v(-.24, .66), v(.24, .66), v(0, 1.05)})
	for _, side := range sides {
		s.inked(ink.Ragged(ink.Limb(v(side*.4, .68), v(side*.24, 1), .14, .11), .02, .06), s.dye(0xf0e2c0))
	}
}

func tie(rgb uint32) func(sitter) {
	return func(s sitter) {
		s.neck(ink.Oval(v(0, .7), .2, .12))
		s.inked(ink.Limb(v(0, .86), v(0, 1.1), .06, .1), s.dye(rgb))
		s.lapels(.8, .36, s.dye(0xf0f0ec))
	}
}

func fallingBand(s sitter) {
	s.neck(ink.Oval(v(0, .7), .2, .12))
	s.lapels(.8, .58, s.dye(linen))
}

func clerical(s sitter) {
	s.neck(ink.Oval(v(0, .7), .2, .1))
	s.inked(ink.Box(v(0, .82), .29, .07, .05), s.dye(0x2c2a34))
	s.Fill(ink.Box(v(0, .82), .08, .065, .01), s.dye(0xffffff))
}

func dungarees(s sitter) {
	for _, side := range sides {
		s.inked(ink.Within(ink.Box(v(side*.62, .9), .07, .3, 0), s.yoke()), s.dye(s.legs))
	}
	wingCollar(s)
}
