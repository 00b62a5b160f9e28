package figure

import (
	"cmp"

	"deadair/gamecore/persona"
	"deadair/maps"
	"deadair/render/paint/internal/ink"
)

// costume is what tells one figure from another. Colours are 0xRRGGBB; any that is left out
// is chosen at random, so that it varies from model to model.
type costume struct {
	top, sleeve, legs, skin, hair, hat uint32
	// build is the breadth of the shoulders, and belly the depth of the body, as
	// shares of the usual. size scales the whole figure.
	build, belly, size float64
	// head is the hair or the hat from above, and front the same as a face shows it.
	head  func(painter)
	front front
	// trim decorates the torso, whose shape it is given.
	trim func(painter, ink.Shape)
	// whole paints a figure that is not one person.
	whole    func(painter)
	bareArms bool
	// sunken figures are part of the ground, with no base and no shadow.
	sunken           bool
	stoop            float64 // how far the head is thrust forward
	greyness, shadow float64 // how far every colour is drained and darkened
}

// costumes has an entry for each figure.
var costumes = map[maps.Style]costume{
	"survivor": {},
	"natural-leader": {top: 0xd07a2c, skin: 0xa8724a, hair: 0x241a16, legs: 0x39506e, build: 1.05, head: afro, trim: fleeceCollar,
		front: front{hair: afroHair, collar: fleece}},
	"brain": {top: 0xe9edf0, skin: 0xf0c4a0, hair: 0xb4551e, legs: 0x5a4a38, build: .88, head: spectacles, trim: necktie(0x2d8a78),
		front: front{hair: partedHair, over: glasses, collar: tie(0x2d8a78)}},
	"cop": {top: 0x4f86d6, skin: 0xdba67c, hat: 0x24397a, legs: 0x1e2a50, head: peakedCap, trim: epaulettes,
		front: front{over: policeCap, collar: tie(0x1e2a50)}},
	"grease-monkey": {top: 0x4f9a94, skin: 0xc98f62, hat: 0xee7a1c, legs: 0x44847e, head: capBackwards, trim: oilStains,
		front: front{over: backwardCap, collar: dungarees}},
	"grunt": {top: 0x7f8f48, skin: 0xb57c52, hat: 0x66783a, legs: 0x5c6a36, build: 1.05, head: helmet, trim: rucksack,
		front: front{over: steelPot}},
	"heavy": {top: 0x4c4a54, skin: 0xe0a67e, hair: 0x4a2c18, legs: 0x39506e, build: 1.2, belly: 1.25, bareArms: true, head: bald, trim: studs,
		front: front{hair: noHair, beard: fullBeard, collar: scoopNeck}},
	"hick": {top: 0xc8362c, skin: 0xe8ac84, hat: 0xe6c66a, legs: 0x3f6294, head: strawHat, trim: plaid,
		front: front{over: wideHat(.24, 0x7a3a1c), collar: dungarees}},
	"jock": {top: 0x8f2fb0, sleeve: 0xf2eee0, skin: 0xe2b088, hat: 0xf2bc24, legs: 0xd8d4c4, build: 1.16, head: footballHelmet, trim: shoulderStripes,
		front: front{over: faceGuard, collar: crewNeck}},
	"looker": {top: 0xf0509c, skin: 0xf2c8a6, hair: 0xf6dc78, legs: 0xf0ece0, build: .84, belly: .9, bareArms: true, head: longHair,
		front: front{hair: flowingHair, sex: persona.Woman, collar: scoopNeck}},
	"preacher": {top: 0x44424e, skin: 0xe2b898, hat: 0x2c2a34, legs: 0x25242b, head: parsonsHat, trim: stole,
		front: front{over: wideHat(.2, 0x77747f), collar: clerical}},
	"screamer": {top: 0xf6d83a, skin: 0xf2c8a6, hair: 0x7a3c1c, legs: 0x4a78b0, build: .84, belly: .9, head: pigtails,
		front: front{hair: bunchedHair, sex: persona.Woman, collar: crewNeck}},
	"suit": {top: 0x8a93a6, skin: 0xe6b690, hair: 0x2a2420, legs: 0x6a7284, head: parted, trim: pinstripe,
		front: front{hair: partedHair, collar: tie(0xc02430)}},
	"captain": {top: 0xd82c2c, sleeve: 0xe8d49c, skin: 0xe2b088, hat: 0x2c2a34, legs: 0x3a2c24, build: 1.08, head: lacedHat, trim: epaulettes,
		front: front{over: featheredHat(linen), collar: fallingBand}},
	"champion": {top: 0x98a2b0, sleeve: 0x2c5a9c, hat: 0xb4bcc8, legs: 0x4a3828, build: 1.14, head: helmet, trim: studs,
		front: front{over: steelPot, collar: fallingBand}},
	"youngblood": {top: 0x4c8c48, sleeve: 0xe8dcbc, hat: 0x8a5428, legs: 0x5a4a38, build: .9, head: plumedHat(0xe23a30),
		front: front{over: featheredHat(0xe23a30), collar: fallingBand}},
	"warlock": {top: 0x5a3c9c, skin: 0xe6c4a4, hat: 0x3c2a78, legs: 0x3c2a78, build: .95, head: pointedHat, trim: stole,
		front: front{over: conicalHat, beard: fullBeard, collar: crewNeck}},
	"kid": {top: 0x2cc0c8, skin: 0xf0c09a, hat: 0xe23a30, legs: 0x4a78b0, size: .8, build: .92, bareArms: true, head: ballCap, trim: hoops,
		front: front{over: schoolCap, collar: crewNeck}},
	"mutt": {top: 0xd09a52, hair: 0x6a4020, hat: 0xd8322a, whole: painter.hound, front: front{whole: sitter.dog}},

	"priest": {top: linen, sleeve: 0x44424e, skin: 0xe8b898, hair: 0x6a625c, legs: 0x25242b, head: tonsure, trim: surplice,
		front: front{hair: tonsuredHair, collar: clerical}},
	"trooper": {top: 0x3470c4, hat: 0xb8c2ce, legs: 0x2c3c64, build: 1.06, head: lobsterPot, trim: studs,
		front: front{over: barredHelmet, collar: fallingBand}},
	"archer": {top: 0x58a848, hat: 0x3c8440, legs: 0x5a4a38, build: .94, head: woollenHood, trim: quiver,
		front: front{over: cowl, collar: crewNeck}},
	"pikeman": {top: 0xaab4c0, sleeve: 0xe8b830, hat: 0xb8c2ce, legs: 0x4a3828, head: morion, trim: sash(0xe8b830),
		front: front{over: combedHelmet, collar: fallingBand}},
	"halberdier": {top: 0x8c4cb0, hat: 0x9a58c0, legs: 0x30262c, build: 1.1, head: bonnet, trim: shoulderStripes,
		front: front{over: flatBonnet, collar: fallingBand}},
	"musketeer": {top: 0xe07828, hat: 0xa8703a, legs: 0x4a3828, head: plumedHat(0xe23a30), trim: bandolier,
		front: front{over: featheredHat(0xe23a30), collar: fallingBand}},
	"drummer": {top: 0x2cb8c0, hat: 0x24808c, legs: 0x3a2c24, size: .92, build: .92, head: bonnet, trim: hoops,
		front: front{over: flatBonnet, collar: fallingBand}},
	"cannon": {top: 0x3470c4, sleeve: 0xe8dcbc, hat: 0x8a2c34, legs: 0x4a3828, whole: painter.cannon,
		front: front{over: flatBonnet, collar: fallingBand}},
	"plague-pit": {whole: painter.pit, sunken: true, front: front{whole: sitter.fromAbove}},

	"bruce": {top: 0x4a8ac0, skin: 0xe0aa80, hair: 0x1e1a1a, legs: 0x6a4628, build: 1.1, head: quiff, trim: harness,
		front: front{hair: quiffedHair}},
	"amelia": {top: 0xd41f34, skin: 0xf0c8a8, hair: 0x5a3a22, legs: 0x26242a, build: .86, belly: .9, bareArms: true, head: ponytail, trim: harness,
		front: front{hair: tiedHair, sex: persona.Woman, collar: scoopNeck}},
	"ruby-blossom": {top: 0x22a890, skin: 0xf2cdb0, hair: 0xc8281e, legs: 0x30262c, build: .86, belly: .9, bareArms: true, head: flowerInHair,
		front: front{hair: flowingHair, over: blossom, sex: persona.Woman, collar: scoopNeck}},
	"tim": {top: 0xf4f2ea, skin: 0xf0bf9c, hair: 0xd8a850, legs: 0x2c2c32, bareArms: true, head: headband, trim: necktie(0xd02424),
		front: front{over: bandanna, collar: tie(0xd02424)}},
	"mike": {top: 0x8a6a44, skin: 0xe6b08c, hat: 0x2f7a4a, legs: 0x4c5438, build: 1.1, belly: 1.3, head: beret, trim: hoops,
		front: front{over: tiltedBeret, collar: crewNeck}},

	"zombie":     {stoop: .08, trim: rags},
	"zombie-dog": {top: 0x9cb084, hair: 0x56604a, whole: painter.hound, front: front{whole: sitter.dog}},
	"bloater": {top: 0xc2c060, skin: 0xc2c870, legs: 0x5a5040, build: 1.05, belly: 2, bareArms: true, stoop: .14, head: scalp, trim: boils,
		front: front{hair: wisps, collar: bareChest}},
	"zombie-leader": {top: 0x6a3a94, skin: 0xd8e0c4, hat: 0x2a2630, legs: 0x2c2434, build: 1.08, head: topHat, trim: cape,
		front: front{hair: stringyHair, over: stovepipe}},
	"rager": {top: 0xc0402c, skin: 0xe08a70, hair: 0x241a18, legs: 0x3a3030, build: .95, bareArms: true, stoop: .2, head: wildHair, trim: ribs,
		front: front{hair: spikyHair, collar: bareChest}},
	"tank": {top: 0x93a084, skin: 0x9fae8c, legs: 0x4a3c58, build: 1.32, belly: 1.5, bareArms: true, stoop: .26, head: smallHead, trim: spines,
		front: front{hair: noHair, collar: bareChest}},
	"cellar-beast": {top: 0x74587c, skin: 0xb89ca4, whole: painter.beast, front: front{whole: sitter.fromAbove}},
}

// costumeSets has the figures that come in several costumes.
var costumeSets = map[maps.Style][]costume{"deserter": deserters, "old-zombie": villagers}

// costumeFor looks up a figure's costume and fills in what it leaves open.
func costumeFor(pose Pose, r *ink.Rand) costume {
	c, known := costumes[pose.Figure]
	bornDead := pose.Undead && !pose.turned()
	if set := costumeSets[pose.Figure]; set != nil {
		c = set[uint(pose.Variant)%uint(len(set))]
	} else if !known && bornDead {
		c = costumes["zombie"]
	}
	lot := func(rgb ...uint32) uint32 { return rgb[int(r.In(0, float64(len(rgb))))] }
	tops := []uint32{0x3f8fc0, 0xd9a032, 0x4aa060, 0xc85a3a, 0x9a6ac0, 0xe0d8c0, 0x30a0a0}
	skins := []uint32{0xf0c4a0, 0xdba67c, 0xb57c52, 0x8a5a3a}
	heads := haircuts[pose.Person.Sex]
	if bornDead {
		tops = []uint32{0x6c84a0, 0x9c8458, 0x9c6064, 0x807498, 0xb8b4a0, 0x58847e, 0xa87444, 0x70727c}
		skins = []uint32{0xa9c486, 0x9cbc8c, 0xb8c890, 0x94b47a}
		heads = deadHaircuts
	}
	c.top = cmp.Or(c.top, lot(tops...))
	c.sleeve = cmp.Or(c.sleeve, c.top)
	c.skin = cmp.Or(c.skin, lot(skins...))
	hairs := []uint32{0x46342a, 0x7a4c28, 0xc89848, 0x9a9690, 0xa4481e}
	if ink.Hex(c.skin).G < .55 {
		hairs = []uint32{0x241a16, 0x241a16, 0x46342a, 0x30241e, 0x9a9690}
	}
	c.hair = cmp.Or(c.hair, lot(hairs...))
	c.legs = cmp.Or(c.legs, lot(0x46608a, 0x6a563c, 0x55585e))
	c.build, c.belly, c.size = cmp.Or(c.build, r.In(.95, 1.03)), cmp.Or(c.belly, 1), cmp.Or(c.size, 1)
	if cut := heads[int(r.In(0, float64(len(heads))))]; c.head == nil {
		c.head = cut.above
		c.front.hair = cut.front
	}
	c = c.recoloured(pose.Colours)
	if pose.turned() {
		c = c.rotted()
	}
	return c
}

// haircut is one style of hair, from above and from the front.
type haircut struct {
	above func(painter)
	front *hairstyle
}

// The haircuts of those whose costumes have none.
var (
	haircuts = map[persona.Sex][]haircut{
		persona.Either: {{parted, partedHair}, {cropped, shaggyHair}, {afro, afroHair}},
		persona.Woman:  {{longHair, flowingHair}, {longHair, flowingHair}, {ponytail, tiedHair}, {cropped, bobbedHair}, {afro, afroHair}},
		persona.Man:    {{parted, partedHair}, {cropped, croppedHair}, {cropped, shaggyHair}, {quiff, quiffedHair}, {afro, afroHair}},
	}
	deadHaircuts = []haircut{{scalp, wisps}, {scalp, wisps}, {brains, openSkull}, {lankHair, stringyHair}}
)

// rotted returns the costume of one who has died in it, and got up.
func (c costume) rotted() costume {
	const graveGreen = 0x9cbc84
	c.skin = (c.skin&0xfcfcfc)>>2 + 3*(graveGreen>>2) // a quarter of the old colour is left
	c.greyness, c.stoop = .2, .12
	if c.whole == nil {
		c.trim = bloodied(c.trim)
	}
	return c
}

// bloodied returns a trim, which may be nil, with rags over it.
func bloodied(trim func(painter, ink.Shape)) func(painter, ink.Shape) {
	return func(f painter, s ink.Shape) {
		if trim != nil {
			trim(f, s)
		}
		rags(f, s)
	}
}

// recoloured returns the costume in the colours that an author has chosen. Sleeves that matched the top still do.
func (c costume) recoloured(chosen maps.Colours) costume {
	use := func(colour maps.Colour, part *uint32) {
		if colour != 0 {
			*part = colour.RGB()
		}
	}
	if c.sleeve == c.top {
		use(chosen.Top, &c.sleeve)
	}
	use(chosen.Top, &c.top)
	use(chosen.Legs, &c.legs)
	use(chosen.Skin, &c.skin)
	use(chosen.Hair, &c.hair)
	use(chosen.Hat, &c.hat)
	return c
}

// drained returns the costume in the dull colours of a body.
func (c costume) drained() costume {
	c.greyness, c.shadow = .3, -.16
	return c
}

// dye returns a colour as this figure wears it.
func (c costume) dye(rgb uint32) ink.Colour { return ink.Hex(rgb).Drained(c.greyness).Lit(c.shadow) }
