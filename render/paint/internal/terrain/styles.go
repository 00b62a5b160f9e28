package terrain

import (
	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/internal/ink"
)

type painter func(ink.Pen, *Piece)

// art is how one style of piece is painted.
type art struct {
	layers [layers]painter
	// canopy is what hangs over the models, if anything does.
	canopy painter
	plant  func(*Piece) grove
}

type stack = [layers]painter

// decorShadow is short, so that what can be walked over looks lower than a prop.
const decorShadow = .05

var styles = map[physics.Kind]map[maps.Style]art{
	physics.Wall: {
		"plank": wall(timber), "brick": wall(brickwork), "stone": wall(masonry), "plaster": wall(plaster),
	},
	physics.Obstacle: {
		"fence":      {layers: stack{shadows: fenceShadow, upright: fence}},
		"low-wall":   {layers: stack{shadows: lineShadow(.2), upright: dryStone}},
		"hedge":      {layers: stack{shadows: lineShadow(.3), upright: hedge}},
		"railing":    {layers: stack{shadows: railingShadow, upright: railing}},
		"chain-link": {layers: stack{shadows: chainLinkShadow, upright: chainLink}},
		"sandbags":   {layers: stack{shadows: lineShadow(.2), upright: sandbags}},
	},
	physics.Ladder: {"ladder": {layers: stack{upright: ladder}}},
	physics.Rock:   {"boulder": {layers: stack{verge: scree, shadows: blockShadow(.5), upright: boulder}}},
	physics.Wood: {
		"oak":  wood(0x3a3a20, oak, 0xa8682a, 0x8a4a22, 0xb8923a, 0x5a6a2c),
		"pine": wood(0x3c3122, pine, 0x8a5a30, 0x6a4a2a, 0x3c5a34),
		"dead": wood(0x38342e, deadTree, 0x6a5a44, 0x7a746a, 0x4a4034),
	},
	physics.Rough: {
		"scrub":  {layers: stack{floor: scrub}},
		"rubble": {layers: stack{floor: rubble}},
		"mud":    {layers: stack{floor: mud}},
		"garden": {layers: stack{floor: garden}},
	},
	physics.Hill: {"grassy": {layers: stack{land: hill}}},
	physics.Building: {
		"cabin":       building(floorboards, timber, shingles),
		"gas-station": building(linoleum, stucco, stationRoof).signed(always(enamelSign)),
		"crypt":       building(flagstones, masonry, cryptRoof),
		"shed":        building(earthFloor, timber, tinRoof),
		"cottage":     building(earthFloor, halfTimber, thatch),
		"inn":         building(floorboards, halfTimber, clayTiles),
		"stone-house": building(flagstones, masonry, slates),

		"shop":           building(linoleum, brickwork, shopRoof).topped(awning).signed(shopSign).paved(),
		"mall":           building(terrazzo, blockwork, mallRoof).signed(always(mallSign)).paved(),
		"hospital":       building(wardFloor, plaster, hospitalRoof).signed(always(hospitalSign)).paved(),
		"police-station": building(parquet, brickwork, policeRoof).signed(always(policeSign)).paved(),
		"farmhouse":      building(floorboards, clapboard(0xe0dac4), farmhouseRoof).signed(always(farmSign)),
		"barn":           building(earthFloor, clapboard(0xa03828), barnRoof).signed(always(farmSign)),
	},
	physics.Ruin: {"stone": {layers: stack{floor: ruin}}},
	physics.Road: {
		"asphalt":  {layers: stack{verge: gravelVerge, surface: asphalt, floor: roadMarkings}},
		"track":    {layers: stack{tracks: track}},
		"concrete": {layers: stack{verge: gravelVerge, floor: concrete}},
		"cobbles":  {layers: stack{verge: gravelVerge, surface: cobbles}},
		"tarmac":   {layers: stack{verge: gravelVerge, surface: tarmac}},
		"car-park": {layers: stack{verge: gravelVerge, surface: tarmac, floor: parkingBays}},
		"pavement": {layers: stack{floor: pavement}},
		"tiles":    {layers: stack{floor: laid(chequers, 0x8c8878)}},
		"carpet":   {layers: stack{floor: laid(carpet, 0xb09050)}},
		"gridiron": {layers: stack{floor: gridiron}},
		"railway":  {layers: stack{tracks: ballast, floor: rails}},
		"planks":   {layers: stack{floor: planks}},
		"deck":     {layers: stack{floor: deck}},
	},
	physics.Water: {"pond": {layers: stack{floor: pond}}, "river": {layers: stack{floor: river}}},
	physics.Prop: {
		"crate": prop(.25, crate), "car": vehicle(.35, car), "gas-pump": prop(.35, gasPump), "gravestone": prop(.3, gravestone),
		"plinth": prop(.35, plinth), "barrel": prop(.28, barrels), "sign": {layers: stack{shadows: blockShadow(.4), upright: sign}},
		"cart": prop(.25, cart), "cask": prop(.2, casks), "boat": prop(.2, boat), "fountain": prop(.3, fountain).on(fountainApron),
		"tree": {layers: stack{shadows: crownShadows, upright: loneTrunk}, canopy: crowns(oak), plant: plantOne},

		"truck": vehicle(.6, truck), "pickup": vehicle(.35, pickup), "bus": vehicle(.6, bus), "ambulance": vehicle(.5, ambulance),
		"police-car": vehicle(.35, policeCar), "tractor": vehicle(.3, tractor),
		"helicopter": {layers: stack{floor: keepClear, shadows: helicopterShadow, upright: helicopter}},
		"shelves":    backed(.4, shopShelves), "counter": backed(.25, counter), "bed": prop(.22, bed), "cot": prop(.22, cot),
		"table": prop(.25, table), "hay": prop(.25, hay), "skip": prop(.3, skip),

		"van": vehicle(.5, van), "sedan": vehicle(.35, sedan), "wreck": vehicle(.3, wreck),
		"locomotive": vehicle(.6, locomotive), "boxcar": vehicle(.6, boxcar), "crane": vehicle(.4, crane), "tent": prop(.45, tent),
		"camera": prop(.3, camera), "console": backed(.25, console), "mast": prop(.5, latticeMast), "bleachers": backed(.4, bleachers),
		"screen": {layers: stack{shadows: blockShadow(.8), upright: screen}},
	},
	physics.Decor: {
		"rug": flat(rug), "straw": flat(straw), "litter": flat(litter), "helipad": flat(helipad), "label": {layers: stack{captions: label}},
		"bed": prop(decorShadow, bed), "cot": prop(decorShadow, cot), "table": prop(decorShadow, table), "coffin": prop(0, coffin), "plant": prop(0, pottedPlant),
		"chair": backed(0, chair), "sofa": backed(decorShadow, sofa), "bench": backed(decorShadow, bench), "desk": backed(decorShadow, desk),
		"shelves": backed(decorShadow, bookshelves), "counter": backed(decorShadow, counter), "stove": backed(decorShadow, stove),
		"lamp": prop(0, floodlight), "cables": flat(cables), "speaker": prop(0, speakerPost), "tyres": prop(0, tyres), "sail": prop(0, sail),
		"rope": prop(0, rope), "lifebelt": prop(0, lifebelt),
	},
}

// on returns the art with paving of its own under it.
func (a art) on(paving painter) art {
	a.layers[floor] = paving
	return a
}

// topped returns a building's art with more painted on its roof.
func (a art) topped(more painter) art {
	roof := a.canopy
	a.canopy = func(p ink.Pen, s *Piece) {
		roof(p, s)
		more(p, s)
	}
	return a
}

// paved returns a building's art with a concrete footing in place of gravel.
func (a art) paved() art {
	a.layers[verge] = footing
	return a
}

// artOf falls back on the kind's first style. Doors and windows have no art here.
func artOf(kind physics.Kind, style maps.Style) art {
	if a, ok := styles[kind][style]; ok {
		return a
	}
	if known := maps.Styles(kind); len(known) > 0 && known[0] != style {
		return artOf(kind, known[0])
	}
	return art{}
}
