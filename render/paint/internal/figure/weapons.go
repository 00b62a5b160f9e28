package figure

import (
	"deadair/maps"
	"deadair/render/paint/internal/ink"
)

// weapon is how something is held, and how it looks.
type weapon struct {
	left, right  ink.Vec // the hands
	twist, angle float64 // of the shoulders and of the weapon
	// paint draws it from the right hand along +x. Bare hands have none.
	paint func(painter)
	// shield, if there is one, is drawn over the left hand.
	shield func(painter)
}

const (
	steel    = 0xc4ccd4
	gunmetal = 0x7c8694
	walnut   = 0xa8622c
)

var weapons = map[maps.WeaponID]weapon{
	"":               {left: v(.42, -.58), right: v(.42, .58)},
	"brawl":          {left: v(.82, -.26), right: v(.58, .34), twist: .25},
	"improvised":     {left: v(.5, -.54), right: v(.56, .6), angle: -.1, paint: nailedPlank},
	"hand-weapon":    {left: v(.5, -.54), right: v(.56, .6), angle: .05, paint: axe},
	"sword":          {left: v(.5, -.54), right: v(.52, .58), angle: -.15, paint: blade},
	"polearm":        {left: v(.8, .1), right: v(.36, .36), twist: .35, angle: -.3, paint: polearm},
	"bow":            {left: v(.84, .06), right: v(.4, .2), twist: .3, angle: -.1, paint: longbow},
	"cosh":           {left: v(.5, -.54), right: v(.6, .58), angle: .1, paint: cosh},
	"chainsaw":       {left: v(.74, -.06), right: v(.46, .3), twist: .25, angle: -.1, paint: chainsaw},
	"pistol":         {left: v(.82, .03), right: v(.88, .14), paint: pistol},
	"rifle":          {left: v(.95, .16), right: v(.52, .32), twist: .35, angle: -.1, paint: rifle},
	"crossbow":       {left: v(.78, .12), right: v(.5, .26), twist: .3, angle: -.1, paint: crossbow},
	"shotgun":        {left: v(.88, .12), right: v(.48, .34), twist: .3, angle: -.16, paint: shotgun},
	"smg":            {left: v(.82, .06), right: v(.56, .3), twist: .2, angle: -.1, paint: smg},
	"molotov":        {left: v(.8, -.4), right: v(.36, .74), twist: .3, angle: -.15, paint: molotov},
	"high-explosive": {left: v(.8, -.4), right: v(.42, .72), twist: .3, angle: -.3, paint: dynamite},

	"handgun":          {left: v(.92, .17), right: v(.5, .32), twist: .35, angle: -.1, paint: matchlock},
	"flintlock":        {left: v(.3, -.62), right: v(.84, .36), twist: -.3, angle: -.08, paint: flintlock},
	"great-blade":      {left: v(.42, .4), right: v(.56, .28), twist: .3, angle: -.75, paint: greatBlade},
	"halberd":          {left: v(.76, .24), right: v(.3, .44), twist: .35, angle: -.4, paint: halberd},
	"pike":             {left: v(.66, .38), right: v(.2, .5), twist: .4, angle: -.12, paint: pike},
	"staff":            {left: v(.46, -.5), right: v(.5, .6), angle: -.05, paint: staff},
	"drum":             {left: v(.6, -.43), right: v(.6, .42), paint: drum},
	"sword-and-shield": {left: v(.56, -.52), right: v(.52, .58), angle: -.15, paint: blade, shield: targe},
}

// weaponOf treats what it does not know, such as teeth, as empty hands.
func weaponOf(id maps.WeaponID) weapon {
	if w, ok := weapons[id]; ok {
		return w
	}
	return weapons[""]
}

// rod paints a length of a weapon.
func (f painter) rod(from, to, y, width float64, rgb uint32) {
	f.part(ink.Box(v((from+to)/2, y), (to-from)/2, width/2, .03), width/2, f.dye(rgb))
}

func nailedPlank(f painter) {
	for _, x := range []float64{.56, .68, .8} {
		f.Line(v(x, -.2), v(x+.04, .2), .035, f.dye(steel))
	}
	f.rod(-.18, .88, 0, .19, 0xd2aa6a)
}

func axe(f painter) {
	f.rod(-.18, .8, 0, .1, 0xd2a060)
	f.part(ink.Poly{v(.67, .24), v(.77, .02), v(.78, -.12), v(.9, -.34), v(.66, -.4), v(.44, -.34), v(.56, -.12), v(.57, .02)}, .05, f.dye(0x8c96a4))
	f.Path(.06, f.dye(0xf0f4f8), v(.48, -.32), v(.66, -.37), v(.86, -.32))
}

func cosh(f painter) {
	f.part(ink.Limb(v(-.12, 0), v(.6, 0), .05, .115), .08, f.dye(0x5a5660))
	f.Line(v(.25, 0), v(.6, 0), .04, ink.Pale(.5))
}

func chainsaw(f painter) {
	for i := range 7 {
		x := .5 + float64(i)*.09
		f.Line(v(x, -.14), v(x, .14), .045, f.dye(0xe8ecf0))
	}
	f.part(ink.Limb(v(.4, 0), v(1.06, 0), .09, .08), .05, f.dye(steel))
	f.rod(.02, .46, 0, .36, 0xf0a01c)
	f.rod(.27, .33, -.08, .5, 0x38383e)
}

func pistol(f painter) { f.rod(0, .52, -.04, .15, gunmetal) }

func rifle(f painter) {
	f.rod(.5, 1.02, 0, .085, gunmetal)
	f.rod(-.42, .66, 0, .15, walnut)
	f.rod(.1, .42, 0, .085, 0x40464e)
}

func shotgun(f painter) {
	f.rod(-.36, .2, 0, .18, walnut)
	f.rod(.14, .95, -.055, .1, gunmetal)
	f.rod(.14, .95, .055, .1, gunmetal)
}

func smg(f painter) {
	f.rod(.22, .34, -.2, .42, gunmetal)
	f.rod(.4, .8, 0, .08, steel)
	f.rod(-.14, .54, 0, .19, gunmetal)
}

func crossbow(f painter) {
	f.Path(.025, f.dye(0xf4f0e0), v(.54, -.5), v(.2, 0), v(.54, .5))
	f.part(ink.Within(ink.Edge(ink.Disc(v(.1, 0), .66), .09), ink.Box(v(.8, 0), .28, .6, 0)), .04, f.dye(0xd2a060))
	f.rod(-.25, .82, 0, .13, walnut)
	f.Taper(v(.22, 0), v(1, 0), .05, .035, f.dye(0xf0f4f8))
}

func (f painter) flame(at ink.Vec, size float64) {
	f.Soft(ink.Disc(at, size), size*.8, f.dye(0xff8a1c).Fade(.7))
	f.Fill(ink.Star(at, 6, size, size*.55), f.dye(0xffb028))
	f.Dot(at, size*.45, f.dye(0xfff6c0))
}

func molotov(f painter) {
	f.part(ink.Union(ink.Box(v(.12, 0), .22, .13, .07), ink.Box(v(.4, 0), .14, .055, .02)), .1, f.dye(0x3cae5c))
	f.flame(v(.62, 0), .2)
}

func dynamite(f painter) {
	for _, y := range []float64{-.12, .12, 0} {
		f.rod(-.12, .46, y, .12, 0xe03226)
	}
	f.Line(v(.26, -.17), v(.26, .17), .07, ink.Dark(.9))
	f.Path(.035, f.dye(0xf0e8d0), v(.46, 0), v(.58, .02), v(.66, -.08))
	f.flame(v(.68, -.1), .11)
}
