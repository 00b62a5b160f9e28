package figure

import (
	"deadair/gamecore/persona"
	"deadair/render/paint/internal/ink"
)

// villagers are the zombies of the historical episodes. There is a prime number of them, so
// that a horde shows no pattern.
var villagers = []costume{
	{top: 0x8c7450, hat: 0x6a5440, legs: 0x54483a, stoop: .12, head: hood, trim: rags,
		front: front{over: cowl, collar: crewNeck}},
	{top: 0x7c5c58, hat: 0xd0c8ac, legs: 0x5c4440, build: .88, stoop: .08, head: coif, trim: shawl,
		front: front{over: cowl, sex: persona.Woman, collar: crewNeck}},
	{top: 0xb8b098, legs: 0x54483a, stoop: .1, trim: jerkin},
	{top: 0x5c7480, hat: 0x9c4438, legs: 0x44484c, stoop: .1, head: stockingCap, trim: fishingNet,
		front: front{over: woollenCap, collar: crewNeck}},
	{top: 0x74784c, hat: 0xa89458, legs: 0x54483a, stoop: .08, head: batteredHat, trim: rags,
		front: front{over: wideHat(.22, 0x4a3828), collar: crewNeck}},
	{top: 0x94603c, legs: 0x4a3c30, build: 1.1, belly: 1.25, bareArms: true, stoop: .14, head: brains, trim: jerkin,
		front: front{hair: openSkull, collar: crewNeck}},
	{top: 0x6c6880, hat: 0x8c8468, legs: 0x484454, build: .88, stoop: .1, head: lankHair, trim: shawl,
		front: front{hair: stringyHair, collar: crewNeck}},
}

func hood(f painter) {
	scalp(f.at(v(.06, 0), 0, 1))
	cowl := ink.Union(ink.Oval(v(-.12, 0), .32, .37), ink.Limb(v(-.3, 0), v(-.72, f.rand.About(.2)), .18, .04))
	f.part(ink.Without(cowl, ink.Disc(v(.36, 0), .26)), .2, f.dye(f.hat))
}

func coif(f painter) {
	scalp(f.at(v(.06, 0), 0, 1))
	cloth := ink.Union(ink.Box(v(-.06, 0), .17, .35, .12), ink.Disc(v(-.2, 0), .26))
	f.part(cloth, .18, f.dye(f.hat))
	f.Line(v(-.08, -.3), v(-.08, .3), .03, ink.Dark(.35))
	f.gore(cloth, f.rand.Near(v(-.15, 0), .2), .1)
}

func stockingCap(f painter) {
	scalp(f.at(v(.06, 0), 0, 1))
	f.part(ink.Oval(v(-.12, 0), .27, .32), .2, f.dye(f.hat))
	f.part(ink.Limb(v(-.18, 0), v(-.52, .3), .17, .06), .14, f.dye(f.hat))
}

func batteredHat(f painter) {
	scalp(f.at(v(.12, 0), 0, 1))
	f.part(ink.Ragged(ink.Oval(v(-.18, 0), .36, .42), .06, .16), .08, f.dye(f.hat).Lit(-.15))
	f.part(ink.Disc(v(-.2, 0), .19), .16, f.dye(f.hat))
}

func shawl(f painter, s ink.Shape) {
	wool := ink.Ragged(ink.Poly{v(.15, -.5), v(-.2, -.52), v(-.7, 0), v(-.2, .52), v(.15, .5)}, .03, .1)
	f.part(wool, .12, f.dye(f.legs).Lit(.25))
	rags(f, s)
}

func jerkin(f painter, s ink.Shape) {
	f.Fill(ink.Within(ink.Box(v(0, 0), .8, .5*f.build, 0), s), f.dye(0x5c4028))
	rags(f, s)
}

func fishingNet(f painter, s ink.Shape) {
	rags(f, s)
	net := ink.Union(s, ink.Ragged(ink.Oval(v(-.4, -.2), .36, .36), .06, .2))
	f.stripes(net, v(.12, .12), .2, f.dye(0xd8cca0).Fade(.7))
	f.stripes(net, v(.12, -.12), .2, f.dye(0xd8cca0).Fade(.7))
}
