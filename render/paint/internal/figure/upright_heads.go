package figure

import (
	"deadair/maps"
	"deadair/render/paint/internal/ink"
)

// headgear is hair or a hat, from the front. Either part may be nil.
type headgear struct {
	// behind is painted before the face, and before after it.
	behind, before func(painter)
}

var (
	shortHair   = headgear{before: fringe}
	flowingHair = headgear{tresses, fringe}
	bushyHair   = headgear{func(f painter) { f.locks(ink.Ragged(ink.Disc(v(0, -.12), .43), .03, .12), v(0, -.3)) }, fringe}
	withCap     = headgear{before: func(f painter) { f.crown(.3, .2, .36) }}
	withHelmet  = headgear{before: func(f painter) { f.crown(.36, .28, .4) }}
	withBrim    = headgear{before: func(f painter) { f.crown(.26, .3, .56) }}
	withTallHat = headgear{before: func(f painter) { f.crown(.22, .44, .46) }}
	withHood    = headgear{behind: func(f painter) { f.part(ink.Oval(v(0, 0), .4, .47), .2, f.dye(f.hat)) }}
)

// headgears has the figures that are known by theirs. The rest have hair, or a cap if they have a hat's colour.
var headgears = map[maps.Style]headgear{
	"natural-leader": bushyHair, "rager": bushyHair,
	"looker": flowingHair, "screamer": flowingHair, "amelia": flowingHair, "ruby-blossom": flowingHair,
	"grunt": withHelmet, "jock": withHelmet, "champion": withHelmet, "trooper": withHelmet, "pikeman": withHelmet,
	"hick": withBrim, "preacher": withBrim, "captain": withBrim, "youngblood": withBrim, "musketeer": withBrim, "deserter": withBrim,
	"warlock": withTallHat, "zombie-leader": withTallHat, "archer": withHood,
	"heavy": {}, "tank": {}, "bloater": {},
}

func (f painter) headgear() headgear {
	if gear, known := headgears[f.pose.Figure]; known {
		return gear
	}
	switch {
	case f.hat != 0 && f.pose.Undead:
		return withHood
	case f.hat != 0:
		return withCap
	case f.pose.Figure == "survivor" || f.pose.Undead:
		return []headgear{shortHair, flowingHair, shortHair, bushyHair}[uint(f.pose.Variant)%4]
	}
	return shortHair
}

// portrait paints a head from the front, round the origin.
func (f painter) portrait() {
	gear := f.headgear()
	if gear.behind != nil {
		gear.behind(f)
	}
	face := ink.Union(ink.Oval(v(0, 0), .28, .35), ink.Box(v(0, .03), .32, .06, .05))
	f.part(face, .18, f.dye(f.skin).Lit(.1))
	for _, side := range []float64{-1, 1} {
		f.eye(v(side*.115, .02))
		f.Line(v(side*.05, -.05), v(side*.19, -.08), .03, ink.Dark(.7))
	}
	f.Line(v(0, .05), v(.02, .13), .025, ink.Dark(.3))
	if f.pose.Undead {
		f.gore(face, v(f.rand.About(.1), .27), .1)
		f.Fill(ink.Oval(v(0, .22), .09, .06), ink.Dark(.9))
		f.Line(v(-.05, .185), v(.05, .185), .03, f.dye(bone))
	} else {
		f.Line(v(-.07, .215), v(.07, .21), .028, ink.Dark(.7))
	}
	if gear.before != nil {
		gear.before(f)
	}
}

func tresses(f painter) {
	for _, side := range []float64{-1, 1} {
		f.locks(ink.Limb(v(side*.2, -.16), v(side*.34, .5), .17, .08), v(0, -.3))
	}
}

func fringe(f painter) {
	f.locks(ink.Without(ink.Oval(v(0, -.14), .31, .27), ink.Oval(v(.03, .12), .36, .33)), v(-.1, -.3))
}

// crown paints a hat of some half width and height, over a brim of some half width.
func (f painter) crown(half, height, brim float64) {
	const brow = -.2
	f.part(ink.Within(ink.Box(v(0, brow), half, height, min(half, height)*.7), ink.Box(v(0, brow-1), 1, 1, 0)), .16, f.dye(f.hat))
	f.part(ink.Oval(v(0, brow), brim, .045), .04, f.dye(f.hat).Lit(-.2))
}
