package figure

import (
	"deadair/gamecore/persona"
	"deadair/render/paint/internal/ink"
)

// features are what tell one face from another. Widths are measured from the middle.
type features struct {
	width, jaw, chin      float64
	eyeGap, eyeHeight     float64
	browSlant, browWeight float64
	noseWidth, noseLength float64
	mouthWidth, smirk     float64
	// turn is how far the head is turned to one side, and gaze the eyes.
	turn, gaze float64
	iris       ink.Colour
	hairdo     *hairstyle
	// beard is nil for the clean-shaven.
	beard func(sitter)
}

// drawLots chooses a face's features, and whatever its costume leaves open.
func (s sitter) drawLots() features {
	r := s.rand
	f := features{
		width: r.In(.41, .45) + .12*(s.build-1) + .08*(s.belly-1), chin: r.In(.1, .2),
		eyeGap: r.In(.175, .205), eyeHeight: r.In(.045, .062),
		browSlant: r.In(-.035, .05), browWeight: r.In(.045, .07),
		noseWidth: r.In(.065, .1), noseLength: r.In(.17, .23),
		mouthWidth: r.In(.125, .17), smirk: r.About(.025),
		turn: r.About(.05), gaze: r.About(.035),
		iris:   r.Pick(0x5a3a20, 0x3c2818, 0x4878a0, 0x587848, 0x806030),
		hairdo: s.front.hair,
	}
	f.jaw = f.width - r.In(.04, .12)
	beard := []func(sitter){nil, nil, stubble, moustache, moustache, sideburns, fullBeard}[r.Int()%7]
	switch {
	case s.sex == persona.Woman:
		f.width, f.jaw, f.chin = f.width-.02, f.width-.15, .09
		f.eyeHeight += .008
		f.browWeight, f.noseWidth, f.noseLength = .034, f.noseWidth*.7, f.noseLength*.9
	case s.front.beard != nil:
		f.beard = s.front.beard
	case s.sex == persona.Man && s.size == 1:
		f.beard = beard
	}
	switch {
	case f.hairdo != nil:
	case s.pose.Undead && !s.pose.turned():
		f.hairdo = stringyHair
	case s.sex == persona.Woman:
		f.hairdo = bobbedHair
	default:
		f.hairdo = croppedHair
	}
	return f
}

const eyeLevel = -.04

func (s sitter) eyes() {
	slant := s.browSlant
	switch {
	case s.pose.Undead:
		slant = .07
	case s.harm == Hurt:
		slant = .06
	case s.harm == Mauled:
		slant = -.07
	}
	for _, side := range sides {
		at := v(side*s.eyeGap, eyeLevel)
		s.glaze(ink.Oval(at.Add(v(0, -.02)), .12, .07), .05, s.flesh().Lit(-.6).Fade(.45))
		switch {
		case s.harm == Slain:
			s.shutEye(at)
		case s.pose.Undead:
			s.deadEye(at)
		default:
			s.openEye(at, side)
		}
		inner, outer := v(side*(s.eyeGap-.11), -.17+slant), v(side*(s.eyeGap+.13), -.16-slant*.4)
		s.Curve(inner, v(side*(s.eyeGap+.03), -.225), outer, s.line(s.browWeight), s.dye(s.hair).Lit(-.6))
	}
}

func (s sitter) openEye(at ink.Vec, side float64) {
	height := s.eyeHeight
	if s.harm == Mauled {
		height += .018
	}
	white := ink.Oval(at, .098, height)
	s.Fill(white, s.dye(0xf4ece0).Lit(-.12-.12*side))
	pupil := at.Add(v(s.gaze, -.006))
	s.Fill(ink.Within(ink.Disc(pupil, .052), white), s.iris)
	s.Dot(pupil, .028, lineColour(1))
	s.Dot(pupil.Add(v(-.02, -.016)), .013, ink.Pale(1))
	lid := .03
	if s.sex == persona.Woman {
		lid = .044
		s.Taper(at.Add(v(side*.08, -.02)), at.Add(v(side*.135, -.04)), .03, .01, lineColour(1))
	}
	s.Curve(at.Add(v(-.108, 0)), at.Add(v(0, -2*height)), at.Add(v(.108, 0)), s.line(lid), lineColour(1))
	s.Curve(at.Add(v(-.07, height+.02)), at.Add(v(0, height+.055)), at.Add(v(.07, height+.02)), .014, lineColour(.22))
}

func (s sitter) shutEye(at ink.Vec) {
	s.Curve(at.Add(v(-.1, 0)), at.Add(v(0, .07)), at.Add(v(.1, 0)), s.line(.034), lineColour(1))
}

// deadEye is a blind white, deep in its socket.
func (s sitter) deadEye(at ink.Vec) {
	s.Soft(ink.Oval(at.Add(v(0, .01)), .135, .115), .04, ink.Hex(0x1c1020).Fade(.92))
	size := s.rand.In(.042, .066)
	s.Soft(ink.Disc(at, size), .04, ink.Hex(0xf0e890).Fade(.5))
	s.Fill(ink.Oval(at, size*1.15, size*.9), ink.Hex(0xf8f4c8))
	s.Dot(at.Add(v(s.gaze*.4, 0)), .012, lineColour(.6))
}

func (s sitter) nose() {
	w, tip := s.noseWidth, s.noseLength
	if s.pose.Undead && !s.pose.turned() && s.gaze > 0 {
		for _, side := range sides {
			s.Taper(v(side*.012, tip-.11), v(side*.04, tip-.01), .02, .07, lineColour(.9))
		}
		return
	}
	s.glaze(ink.Poly{v(.035, -.08), v(w+.045, tip-.02), v(w*.6, tip+.05), v(-w*.6, tip+.03), v(.03, tip-.03)}, .018, s.flesh().Lit(-.6).Fade(.6))
	s.Taper(v(-.012, 0), v(-.018, tip-.05), .015, .04, ink.Pale(.25))
	s.Curve(v(-w, tip-.015), v(0, tip+.06), v(w, tip-.015), s.line(.026), lineColour(.75))
}

const mouthLevel = .375

func (s sitter) mouth() {
	w := s.mouthWidth
	switch {
	case s.pose.Undead:
		s.maw()
	case s.harm == Mauled:
		s.bareTeeth(ink.Poly{v(w*.7, mouthLevel-.055), v(w*1.25, mouthLevel+.07), v(w*.4, mouthLevel+.06)}.Mirrored().Smooth())
	default:
		lips, full := s.flesh().Mix(s.dye(0xa03c38), .4).Lit(-.1), .05
		if s.sex == persona.Woman {
			lips, full = s.flesh().Mix(s.dye(0xb02030), .75), .07
		}
		droop := .005 + .02*float64(min(s.harm, Hurt))
		left, right := v(-w, mouthLevel+droop+s.smirk), v(w, mouthLevel+droop-s.smirk)
		s.Curve(left.Mul(.97), v(0, mouthLevel-.05), right.Mul(.97), full*.7, lips.Lit(-.25))
		s.Curve(left.Add(v(.03, .005)), v(0, mouthLevel+.07), right.Add(v(-.03, .005)), full, lips)
		s.Curve(left, v(0, mouthLevel), right, s.line(.026), lineColour(.9))
		s.glaze(ink.Oval(v(.01, mouthLevel+.115), .07, .012), .025, lineColour(.25))
	}
}

func (s sitter) bareTeeth(opening ink.Shape) {
	s.Fill(ink.Grown(opening, s.line(.02)), lineColour(1))
	s.Fill(opening, s.dye(0xe8e0d0))
	s.Line(v(-s.mouthWidth, mouthLevel+.015), v(s.mouthWidth, mouthLevel+.015), .014, lineColour(.7))
}

// maw is a slack jaw, with what teeth are left.
func (s sitter) maw() {
	drop := s.rand.In(.08, .15)
	s = s.at(v(0, mouthLevel+.04), 6*s.smirk, 1)
	opening := ink.Ragged(ink.Oval(v(0, 0), s.mouthWidth+.04, drop), .015, .08)
	s.Soft(ink.Grown(opening, .03), .025, s.dye(s.goreColour(0x701418)).Fade(.85))
	s.Fill(opening, ink.Hex(0x14080c))
	for i := range 6 {
		x := (float64(i) - 2.5) * .058
		for _, jaw := range sides {
			tooth := ink.Box(v(x, jaw*drop), .023, s.rand.In(.045, .075), .015)
			if s.rand.Chance(.75) {
				s.Fill(ink.Within(tooth, opening), s.dye(0xe0d4a0).Lit(-.25*jaw-.2))
			}
		}
	}
}

// injuries paints what has happened to the skin. Without gore there are only bruises and dirt.
func (s sitter) injuries() {
	r := ink.Seed(s.pose.seed(), 29) // a wound stays where it is as more are added
	side := sides[r.Int()%2]
	harm := s.harm
	if s.pose.Undead {
		harm = Mauled
	}
	if harm >= Hurt {
		s.glaze(ink.Disc(v(-side*.22, .02), .11), .06, s.dye(0x502858).Fade(.5))
		for i := range 3 {
			from := v(side*(.2+.065*float64(i)), .1-.015*float64(i))
			s.Curve(from, from.Add(v(0, .1)), from.Add(v(-side*.06, .21)), s.line(.032), s.dye(s.goreColour(0xa01018)))
		}
	}
	if harm >= Mauled && !s.pose.Bloodless {
		blood := s.dye(0x8c0c14).Fade(.9)
		s.glaze(ink.Ragged(ink.Oval(v(-side*.27, -.34), .15, .13), .04, .1), .01, blood)
		for i := range 3 {
			x := -side * (.2 + .07*float64(i))
			s.glaze(ink.Limb(v(x, -.3), v(x+r.About(.02), r.In(-.15, .4)), .012, .022), .005, blood)
		}
		s.glaze(ink.Limb(v(side*.09, .4), v(side*.1, .62), .025, .016), .005, blood)
	}
}

// dressing is the bandage of one who is badly hurt.
func (s sitter) dressing() {
	if s.harm != Mauled || s.pose.Undead || s.front.over != nil {
		return
	}
	band := ink.Within(ink.Bar(v(-.6, -.27), v(.6, -.45), .15), ink.Grown(s.skull, .05))
	s.inked(band, s.dye(linen))
	s.gore(band, v(-.16, -.34), .07)
}
