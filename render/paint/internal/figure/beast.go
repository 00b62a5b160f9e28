package figure

import (
	"deadair/gamecore"
	"deadair/render/paint/internal/ink"
)

const bone = 0xf0e8d0

// beast is a horned, hump-backed thing that overhangs its base, and still
// drags the chain that held it.
func (f painter) beast() {
	hide := f.dye(f.top)
	reach := v(.86, .74)
	neck := 0.0
	switch f.pose.Posture {
	case gamecore.Prone:
		reach = v(.5, 1.05)
	case gamecore.Body:
		reach = v(.05, 1.15)
		neck = .7
	}
	f.part(ink.Union(ink.Limb(v(-.6, 0), v(-1.08, .2), .2, .11), ink.Limb(v(-1.08, .2), v(-1.3, .58), .11, .03)), .12, hide.Lit(-.2))
	for i := range 6 {
		link := v(-.62-.13*float64(i), -.56-.012*float64(i*i))
		f.Fill(ink.Edge(ink.Oval(link, .085, .055), .09), ink.Dark(.9))
		f.Fill(ink.Edge(ink.Oval(link, .085, .055), .04), f.dye(steel))
	}
	for _, side := range []float64{-1, 1} {
		f.part(ink.Limb(v(-.4, side*.2), v(-.6, side*.5), .26, .17), .16, hide.Lit(-.25))
		elbow, paw := v(reach.X*.35, side*.95), v(reach.X+side*.08, side*reach.Y)
		for _, a := range []float64{-.55, 0, .55} {
			f.part(ink.Limb(paw, paw.Add(ink.Polar(a-side*.25, .48)), .09, .012), .05, f.dye(bone))
		}
		f.part(ink.Limb(elbow, paw, .2, .19), .16, f.dye(f.skin))
		f.part(ink.Limb(v(0, side*.52), elbow, .32, .22), .22, hide)
	}
	back := ink.Ragged(ink.Union(ink.Oval(v(-.02, 0), .46, .7), ink.Oval(v(-.38, 0), .42, .42)), .04, .12)
	f.part(back, .4, hide)
	f.Shade(back, func(at ink.Vec, _ float64) ink.Colour { return ink.Relief(.25 * ink.Streak(at, 22)) })
	f.gore(back, v(-.05, .42), .15)
	for i := range 4 {
		x := -.6 + .22*float64(i)
		f.part(ink.Limb(v(x, 0), v(x-.2, 0), .085, .02), .05, f.dye(bone))
	}
	f.at(v(.48, 0), neck, 1).maw()
}

func (f painter) maw() {
	f.part(ink.Oval(v(.32, 0), .27, .21), .08, f.dye(f.goreColour(0x9a1818)))
	for i := range 6 {
		out := ink.Polar((float64(i)-2.5)*.42, 1)
		f.Taper(v(.24, 0).Add(out.Mul(.17)), v(.26, 0).Add(out.Mul(.36)), .08, .02, f.dye(bone))
	}
	f.part(ink.Limb(v(0, 0), v(.24, 0), .3, .18), .2, f.dye(f.skin))
	for _, side := range []float64{-1, 1} {
		bend := v(.02, side*.46)
		f.part(ink.Union(ink.Limb(v(-.1, side*.2), bend, .1, .075), ink.Limb(bend, v(.32, side*.48), .075, .015)), .06, f.dye(bone))
		f.Taper(v(.1, side*.17), v(.22, side*.08), .16, .1, ink.Dark(.9))
		f.Taper(v(.1, side*.17), v(.21, side*.09), .09, .04, f.dye(0xffd428))
	}
}
