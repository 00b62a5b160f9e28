package figure

import (
	"deadair/gamecore"
	"deadair/render/paint/internal/ink"
)

func (f painter) standing() {
	f = f.at(v(-.12, 0), 0, f.size)
	w := weaponOf(f.pose.Holding)
	left := w.left
	right := w.right
	twist := w.twist
	loll := 0.0
	if f.pose.Undead && w.paint == nil {
		left = v(f.rand.In(.7, 1.05), -f.rand.In(.34, .54)*f.build)
		right = v(f.rand.In(.7, 1.05), f.rand.In(.34, .54)*f.build)
		twist, loll = f.rand.About(.28), f.rand.About(.6)
	}
	for _, foot := range []ink.Vec{v(.3, -.24), v(-.44, .24)} {
		f.part(ink.Limb(v(0, foot.Y), foot, .17, .14), .12, f.dye(f.legs).Lit(-.25))
	}
	shoulder := ink.Polar(twist, 1).Perp().Mul(.54 * f.build)
	f.arm(shoulder.Mul(-1), left, -1)
	f.arm(shoulder, right, 1)
	f.at(v(-.04, 0), twist, 1).torso(ink.Union(ink.Oval(v(0, 0), .36*f.belly, .64*f.build),
		ink.Limb(v(0, -.5*f.build), v(0, .5*f.build), .23, .23)))
	if w.paint != nil {
		w.paint(f.at(right, w.angle, 1.12))
	}
	f.hand(left)
	f.hand(right)
	if w.shield != nil {
		w.shield(f.at(left, -.5, 1))
	}
	f.head(f.at(v(.05+f.stoop, loll*.18), loll, 1))
}

func (f painter) torso(s ink.Shape) {
	f.part(s, .26, f.dye(f.top))
	if f.trim != nil {
		f.trim(f, ink.Grown(s, -.02))
	}
}

// arm bends its elbow towards y's sign given by side.
func (f painter) arm(shoulder, hand ink.Vec, side float64) {
	slack := max(.03, .95-hand.Sub(shoulder).Len())
	elbow := shoulder.Lerp(hand, .48).Add(v(-.03, side*(.07+slack*.22)))
	girth := .16 * f.build
	upper, lower := f.armColours()
	f.part(ink.Limb(elbow, hand, girth*.88, girth*.68), .12, lower)
	f.part(ink.Limb(shoulder, elbow, girth*1.15, girth), .14, upper)
}

func (f painter) armColours() (upper, lower ink.Colour) {
	switch skin, sleeve := f.dye(f.skin), f.dye(f.sleeve); {
	case f.bareArms:
		return skin, skin
	case f.pose.Undead:
		return sleeve, skin
	default:
		return sleeve, sleeve
	}
}

func (f painter) hand(at ink.Vec) {
	skin := f.dye(f.skin)
	if !f.pose.Undead {
		f.part(ink.Disc(at, .115), .08, skin)
		return
	}
	nail := skin
	length := .25
	switch f.pose.Holding {
	case "claws":
		nail = f.dye(0xf0e8d0)
		length = .38
	case "bite":
		nail = skin.Mix(f.dye(f.goreColour(0x8e1a16)), .7)
	}
	for _, a := range []float64{-.5, 0, .5} {
		tip := at.Add(ink.Polar(a+f.rand.About(.14), length))
		f.Taper(at, tip, .18, .1, ink.Dark(.8))
		f.Taper(at, tip, .11, .045, nail)
	}
	f.Solid(ink.Disc(at, .11*f.build), .06, skin)
}

func (f painter) leg(hip, knee, foot ink.Vec) {
	f.part(ink.Limb(foot, foot.Add(foot.Sub(knee).Unit().Mul(.14)), .14, .13), .1, f.dye(0x54402e))
	f.part(ink.Union(ink.Limb(hip, knee, .22, .18), ink.Limb(knee, foot, .18, .13)), .16, f.dye(f.legs))
}

// trunk paints the back or chest of a figure that is lying down.
func (f painter) trunk() {
	chest, waist := .42*f.build, .24*f.build+.3*(f.belly-1)
	f.part(ink.Box(v(-.62, 0), .18, .36, .14), .14, f.dye(f.legs))
	f.part(ink.Limb(v(.3, 0), v(.6, 0), .13, .12), .08, f.dye(f.skin).Lit(-.15))
	f.torso(ink.Grown(ink.Poly{v(.32, 0), v(.24, chest), v(-.15, (chest+waist)/2-.03), v(-.5, waist), v(-.5, -waist), v(-.15, .03-(chest+waist)/2), v(.24, -chest)}, .1))
}

// crawling is face down on its base, with one knee drawn up.
func (f painter) crawling() {
	f = f.at(v(.16, 0), 0, .66*f.size)
	f.leg(v(-.6, -.18), v(-1.15, -.24), v(-1.7, -.2))
	f.leg(v(-.6, .18), v(-.92, .66), v(-1.45, .58))
	left, right := v(1.1, -.44), v(1, .44)
	f.arm(v(.24, -.46), left, -3)
	f.arm(v(.24, .46), right, 3)
	f.trunk()
	if w := weaponOf(f.pose.Holding); w.paint != nil {
		w.paint(f.at(right, -.5, .85))
	}
	f.hand(left)
	f.hand(right)
	f.head(f.at(v(.6, 0), 0, 1))
}

// sprawled is on its back with no base, limbs flung out and weapon dropped.
func (f painter) sprawled() {
	r := f.rand
	f = f.at(v(.2, 0), r.About(.3), .7*f.size)
	if w := weaponOf(f.pose.Holding); w.paint != nil {
		w.paint(f.at(v(-.5, 1.25), 2.9, .9))
	}
	f.leg(v(-.6, -.18), r.Near(v(-1.1, -.55), .12), r.Near(v(-1.62, -.72), .14))
	f.leg(v(-.6, .18), r.Near(v(-1.15, .42), .12), r.Near(v(-1.68, .42), .14))
	left, right := r.Near(v(.8, -1.15), .2), r.Near(v(-.05, 1.25), .15)
	f.arm(v(.24, -.42), left, -1)
	f.arm(v(.24, .42), right, 1)
	f.trunk()
	f.hand(left)
	f.hand(right)
	f = f.at(v(.72, 0), r.About(.6), .86)
	f.part(ink.Disc(v(.1, 0), .35), .2, f.dye(f.hair))
	f.part(ink.Oval(v(-.04, 0), .31, .26), .16, f.dye(f.skin))
	for _, y := range []float64{-.125, .125} {
		f.Soft(ink.Oval(v(.04, y), .06, .08), .04, ink.Dark(.45))
		f.Line(v(.03, y-.05), v(.03, y+.05), .035, ink.Dark(.9))
	}
	f.Fill(ink.Oval(v(-.18, 0), .045, .08), ink.Dark(.8))
}

// hound paints a dog: trotting, flat on its belly, or dead on its side.
func (f painter) hound() {
	coat, dark := f.dye(f.top), f.dye(f.hair)
	paws := [4]ink.Vec{v(.52, -.33), v(.14, .36), v(-.3, -.36), v(-.72, .33)}
	neck := 0.0
	switch f.pose.Posture {
	case gamecore.Prone:
		paws = [4]ink.Vec{v(.62, -.58), v(.62, .58), v(-.75, -.58), v(-.75, .58)}
	case gamecore.Body:
		paws = [4]ink.Vec{v(.4, .75), v(.1, .8), v(-.4, .78), v(-.72, .72)}
		neck = .8
	}
	for i, paw := range paws {
		f.part(ink.Limb(v(.18-.62*float64(i/2), 0), paw, .15, .085), .1, coat.Lit(-.15))
	}
	f.part(ink.Limb(v(-.6, 0), v(-1, -.22+f.rand.About(.15)), .09, .045), .06, dark)
	trunk := ink.Union(ink.Limb(v(.12, 0), v(-.4, 0), .31, .21), ink.Disc(v(-.46, 0), .25))
	f.part(trunk, .22, coat)
	if f.pose.Undead {
		f.gore(trunk, v(-.12, .04), .26)
		ribs(f.at(v(-.12, 0), ink.Turn/4, .55), nil)
	} else {
		f.Soft(ink.Oval(v(-.2, 0), .3, .14), .07, dark)
		f.part(ink.Oval(v(.32, 0), .12, .26), .06, f.dye(f.hat))
	}
	f = f.at(v(.52, 0), neck, 1)
	f.part(ink.Union(ink.Disc(v(0, 0), .23), ink.Limb(v(.1, 0), v(.4, 0), .15, .095)), .14, coat.Lit(.15))
	f.Dot(v(.46, 0), .06, ink.Dark(1))
	for _, side := range []float64{-1, 1} {
		f.part(ink.Limb(v(-.02, side*.19), v(-.17, side*.3), .09, .05), .06, dark)
		f.eye(v(.13, side*.1))
	}
}
