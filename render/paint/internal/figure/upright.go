package figure

import "deadair/render/paint/internal/ink"

// PaintUpright paints a figure from the front, standing on the pen's origin. It keeps
// within one unit to either side, and is a little over two tall.
func PaintUpright(p ink.Pen, pose Pose) {
	p.Light = v(-.5, -.7)
	f := newPainter(p, pose)
	switch {
	case pose.Figure == "mutt" || pose.Figure == "zombie-dog":
		f.at(v(0, -.06), 0, 1).houndFromTheSide()
	case f.whole != nil:
		// A gun or a monster is known as well from above, coming at the viewer.
		f.whole(f.at(v(0, -1.1), ink.Turn/4, .74))
	default:
		f.at(v(0, -.05), 0, .5*f.size).fromTheFront()
	}
}

// These are heights in a person's own units, in which a head is as large as it is from above.
const (
	hipHeight      = -1.72
	shoulderHeight = -2.78
	headHeight     = -3.42
)

func (f painter) fromTheFront() {
	lean := 0.0
	if f.pose.Undead {
		lean = f.rand.About(.13)
	}
	for _, side := range []float64{-1, 1} {
		f.standingLeg(side)
	}
	upper := f.at(v(0, hipHeight), lean, 1).at(v(0, -hipHeight), 0, 1)
	upper.chest()
	newSitter(upper.at(v(lean, headHeight+f.stoop), 2*lean, .74), Unhurt).wholeHead()
	if w := weaponOf(f.pose.Holding); f.pose.Undead && w.paint == nil {
		upper.graspingArms()
	} else {
		upper.armedWith(w)
	}
}

func (f painter) standingLeg(side float64) {
	hip := v(side*.25*f.build, hipHeight)
	knee, ankle := v(side*.36*f.build, -.92), v(side*.42*f.build, -.2)
	if f.pose.Undead {
		knee.X += f.rand.In(-.2, .05) * side
		ankle.X += f.rand.About(.12)
	}
	leg := ink.Union(ink.Limb(hip, knee, .27*f.build, .2), ink.Limb(knee, ankle, .2, .15))
	f.part(leg, .2, f.dye(f.legs))
	f.part(ink.Limb(ankle.Add(v(0, .08)), ankle.Add(v(side*.22, .1)), .14, .11), .1, f.dye(0x54402e))
	if f.pose.Undead {
		f.gore(leg, f.rand.Near(knee, .3), .12)
	}
}

// chest is painted with x running down it, so that the trims which suit it from above suit it here.
func (f painter) chest() {
	f.part(ink.Limb(v(0, shoulderHeight), v(0, headHeight), .15, .14), .1, f.dye(f.skin).Lit(-.15))
	f = f.at(v(0, shoulderHeight+.42), ink.Turn/4, 1)
	shoulders, waist := .48*f.build, .36*f.build+.22*(f.belly-1)
	body := ink.Union(ink.Grown(ink.Poly{v(-.4, -shoulders), v(-.46, 0), v(-.4, shoulders), v(.66, waist), v(.66, -waist)}, .1), ink.Oval(v(.26, 0), .48, .42*f.belly))
	f.part(body, .26, f.dye(f.top))
	if trim := f.frontTrim(); trim != nil {
		narrow := f // so that the arms do not hide any straps
		narrow.build *= .55
		trim(narrow, ink.Grown(body, -.02))
	}
	if !f.pose.Undead {
		f.Fill(ink.Within(ink.Box(v(.68, 0), .055, 1, 0), body), f.dye(0x3a2a1e))
		f.Fill(ink.Box(v(.68, 0), .055, .07, .02), f.dye(0xe0b840))
	}
}

// frontTrim is the costume's own, unless that is worn on the back or round the neck.
func (f painter) frontTrim() func(painter, ink.Shape) {
	atTheNeck := func(trim func(painter, ink.Shape)) func(painter, ink.Shape) {
		return func(f painter, s ink.Shape) { trim(f.at(v(-.62, 0), 0, 1), ink.Moved(s, v(.62, 0))) }
	}
	switch f.pose.Figure {
	case "grunt":
		return camouflage
	case "priest", "zombie-leader":
		return stole
	case "archer", "musketeer", "deserter":
		return harness
	case "old-zombie":
		return rags
	case "brain", "tim", "suit":
		return atTheNeck(necktie(0xc02430))
	case "natural-leader":
		return atTheNeck(f.trim)
	}
	return f.trim
}

func (f painter) shoulder(side float64) ink.Vec { return v(side*.54*f.build, shoulderHeight+.1) }

// bentArm runs from a shoulder by an elbow to a hand, which it leaves out.
func (f painter) bentArm(side float64, elbow, hand ink.Vec) {
	upper, lower := f.armColours()
	girth := .16 * f.build
	f.part(ink.Limb(f.shoulder(side), elbow, girth*1.15, girth), .14, upper)
	f.part(ink.Limb(elbow, hand, girth*.92, girth*.72), .12, lower)
}

func (f painter) graspingArms() {
	for _, side := range []float64{-1, 1} {
		elbow := f.shoulder(side).Add(v(side*f.rand.In(.25, .42), f.rand.In(.35, .55)))
		reach := ink.Polar(-ink.Turn/4+side*f.rand.In(.1, 2.6), .55)
		f.bentArm(side, elbow, elbow.Add(reach))
		f.at(elbow.Add(reach), reach.Angle(), 1.15).hand(v(0, 0))
	}
}

// armedWith holds a weapon across the chest if it takes two hands, and else up at one side.
func (f painter) armedWith(w weapon) {
	right, left := v(-.9, -2.05), v(.76*f.build, -1.62)
	aim := -ink.Turn/4 - .3
	switch span := w.left.Sub(w.right).Len(); {
	case w.paint == nil:
		right = v(-left.X, left.Y)
	case f.pose.Holding == "drum":
		aim = ink.Turn / 4
		right = v(-.55, -2.15)
		left = v(.6, -2.15)
	case f.pose.Holding == "pike": // which is too long to hold any way but up
		aim = -ink.Turn / 4
		right.Y = -2.2
	case span > .15 && span < .7:
		aim = -.62
		right = v(-.26, -1.9)
		left = right.Add(ink.Polar(aim, .8))
	}
	f.bentArm(-1, f.shoulder(-1).Add(v(-.18, .62)), right)
	f.bentArm(1, f.shoulder(1).Add(v(.24, .58)), left)
	if w.paint != nil {
		w.paint(f.at(right, aim, 1.5))
	}
	f.at(right, 0, 1.15).hand(v(0, 0))
	f.at(left, 0, 1.15).hand(v(0, 0))
	if w.shield != nil {
		w.shield(f.at(left.Add(v(0, -.3)), 0, 1.3))
	}
}

func (f painter) houndFromTheSide() {
	coat, dark := f.dye(f.top), f.dye(f.hair)
	f = f.at(v(0, 0), 0, .8)
	leg := func(top, knee, paw ink.Vec, c ink.Colour) {
		f.part(ink.Union(ink.Limb(top, knee, .15, .075), ink.Limb(knee, paw, .075, .06), ink.Limb(paw, paw.Add(v(.1, 0)), .06, .055)), .1, c)
	}
	leg(v(-.45, -.7), v(-.5, -.3), v(-.36, -.05), coat.Lit(-.3))
	leg(v(.25, -.7), v(.2, -.35), v(.12, -.05), coat.Lit(-.3))
	f.part(ink.Limb(v(-.72, -.9), v(-1.02, -1.28), .08, .04), .06, dark)
	trunk := ink.Union(ink.Limb(v(.22, -.8), v(-.54, -.82), .3, .22), ink.Limb(v(.3, -.88), v(.55, -1.22), .22, .17))
	f.part(trunk, .22, coat)
	leg(v(-.58, -.74), v(-.8, -.32), v(-.76, -.05), coat)
	leg(v(.32, -.7), v(.42, -.36), v(.46, -.05), coat)
	if f.pose.Undead {
		f.gore(trunk, v(-.1, -.82), .2)
		ribs(f.at(v(-.1, -.8), ink.Turn/4, .4), nil)
	} else {
		f.part(ink.Limb(v(.28, -1.14), v(.6, -.98), .05, .05), .05, f.dye(f.hat))
	}
	f = f.at(v(.62, -1.3), 0, 1)
	f.part(ink.Limb(v(.05, .1), v(.34, .22), .08, .045), .05, coat.Lit(-.2))
	f.part(ink.Union(ink.Disc(v(0, 0), .22), ink.Limb(v(.1, .02), v(.4, .04), .13, .08)), .14, coat.Lit(.15))
	f.Dot(v(.45, .01), .055, ink.Dark(1))
	f.part(ink.Limb(v(-.08, -.13), v(-.2, -.36), .09, .03), .06, dark)
	f.eye(v(.1, -.06))
}
