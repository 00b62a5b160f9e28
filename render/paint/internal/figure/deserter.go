package figure

import "deadair/render/paint/internal/ink"

// deserters are used in turn and not at random, so that no two players look alike.
var deserters = []costume{
	{top: 0xc4362c, sleeve: 0xc4362c, hat: 0x34303a, legs: 0x3a2c24, head: plumedHat(0xf4f0e0), trim: bandolier,
		front: front{over: featheredHat(0xf4f0e0), collar: fallingBand}},
	{top: 0xaab4c0, sleeve: 0x3470c4, hat: 0xb8c2ce, legs: 0x2c3c64, build: 1.06, head: morion, trim: sash(0x3470c4),
		front: front{over: combedHelmet, collar: fallingBand}},
	{top: 0xe8b830, sleeve: 0xe8b830, hat: 0x8a2c34, legs: 0x4a3828, build: .92, head: bonnet, trim: slashes,
		front: front{over: flatBonnet, collar: fallingBand}},
	{top: 0x3c9858, sleeve: 0xe8dcbc, hat: 0x94602c, legs: 0x5a4a38, head: plumedHat(0xe23a30), trim: bandolier,
		front: front{over: featheredHat(0xe23a30), collar: fallingBand}},
	{top: 0x8c4cb0, sleeve: 0x8c4cb0, hat: 0xe8dcbc, legs: 0x30262c, build: .92, head: bonnet, trim: slashes,
		front: front{over: flatBonnet, collar: fallingBand}},
	{top: 0xc89858, sleeve: 0xe07828, hat: 0x8c96a4, legs: 0x4a3828, build: 1.1, head: morion, trim: sash(0xc02430),
		front: front{over: combedHelmet, collar: fallingBand}},
}

// morion is a steel hat with a comb, and a brim that rises to a point at each end.
func morion(f painter) {
	f.part(ink.Within(ink.Disc(v(0, .22), .6), ink.Disc(v(0, -.22), .6)), .08, f.dye(f.hat).Lit(-.2))
	f.part(ink.Oval(v(0, 0), .31, .26), .26, f.dye(f.hat).Lit(.15))
	f.part(ink.Oval(v(0, 0), .34, .04), .03, f.dye(0xf0f4f8))
}

func bonnet(f painter) {
	f.at(v(.1, 0), 0, 1).face()
	f.part(ink.Grown(ink.Star(v(-.08, 0), 9, .33, .27), .07), .18, f.dye(f.hat))
	f.part(ink.Limb(v(.08, -.16), v(-.52, -.36), .05, .12), .08, f.dye(0xf4f0e0))
	f.Dot(v(.08, -.16), .06, f.dye(0xffd448))
}

// bandolier is hung with wooden flasks, each of one charge of powder.
func bandolier(f painter, s ink.Shape) {
	f.Fill(ink.Within(ink.Box(v(0, -.54), .8, .07, 0), s), f.dye(0x4a2c18))
	for i := range 4 {
		at := v(-.36, -.36+.2*float64(i))
		f.part(ink.Limb(at, at.Add(v(-.18, 0)), .045, .06), .04, f.dye(0xe0bc7c))
	}
}

func sash(rgb uint32) func(painter, ink.Shape) {
	return func(f painter, s ink.Shape) {
		f.Fill(ink.Within(ink.Box(v(0, .48), .8, .1, 0), s), f.dye(rgb))
		f.part(ink.Limb(v(-.28, .42), v(-.6, .3), .07, .1), .06, f.dye(rgb))
	}
}

func slashes(f painter, s ink.Shape) {
	f.straps(s, .44, .06, f.hat)
	f.straps(s, .58, .06, f.hat)
}
