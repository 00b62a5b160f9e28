package terrain

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/internal/ink"
)

// The layers of the ground. Every piece paints one before any paints the next,
// so that roads run together and shadows fall across whatever is near.
const (
	land = iota
	verge
	surface
	floor
	shadows
	upright
	layers
)

// stacking orders the pieces within a layer. Rough ground lies over a road, since it slows a model there too.
var stacking = []physics.Kind{
	physics.Hill, physics.Wood, physics.Road, physics.Rough, physics.Water, physics.Ruin, physics.Rock,
	physics.Obstacle, physics.Building, physics.Wall, physics.Decor, physics.Prop, physics.Ladder,
}

type painter func(ink.Pen, *Piece)

// art is how one style of piece is painted.
type art struct {
	layers [layers]painter
	// canopy is what hangs over the models, if anything does.
	canopy painter
	plant  func(*Piece) []tree
}

type stack = [layers]painter

var styles = map[physics.Kind]map[maps.Style]art{
	physics.Wall: {
		"plank": wall(timber), "brick": wall(brickwork), "stone": wall(masonry),
	},
	physics.Obstacle: {
		"fence":    {layers: stack{shadows: fenceShadow, upright: fence}},
		"low-wall": {layers: stack{shadows: lineShadow(.2), upright: dryStone}},
		"hedge":    {layers: stack{shadows: lineShadow(.3), upright: hedge}},
		"railing":  {layers: stack{shadows: railingShadow, upright: railing}},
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
		"gas-station": building(linoleum, stucco, stationRoof),
		"crypt":       building(flagstones, masonry, cryptRoof),
		"shed":        building(earthFloor, timber, tinRoof),
		"cottage":     building(earthFloor, halfTimber, thatch),
		"inn":         building(floorboards, halfTimber, clayTiles),
		"stone-house": building(flagstones, masonry, slates),
	},
	physics.Ruin: {"stone": {layers: stack{floor: ruin}}},
	physics.Road: {
		"asphalt":  {layers: stack{verge: gravelVerge, surface: asphalt, floor: roadMarkings}},
		"track":    {layers: stack{verge: track}},
		"concrete": {layers: stack{verge: gravelVerge, floor: concrete}},
		"cobbles":  {layers: stack{verge: gravelVerge, surface: cobbles}},
	},
	physics.Water: {"pond": {layers: stack{floor: pond}}},
	physics.Prop: {
		"crate": prop(.25, crate), "car": prop(.35, car), "gas-pump": prop(.35, gasPump), "gravestone": prop(.3, gravestone),
		"plinth": prop(.35, plinth), "barrel": prop(.28, barrels), "sign": prop(.4, sign),
		"cart": prop(.25, cart), "cask": prop(.2, casks), "boat": prop(.2, boat), "fountain": prop(.3, fountain).on(fountainApron),
		"tree": {layers: stack{shadows: crownShadows, upright: loneTrunk}, canopy: crowns(oak), plant: plantOne},
	},
}

// on returns the art with paving of its own under it.
func (a art) on(paving painter) art {
	a.layers[floor] = paving
	return a
}

// artOf falls back on the kind's first style. Doors and windows have no art here.
func artOf(kind physics.Kind, style maps.Style) art {
	if a, ok := styles[kind][style]; ok {
		return a
	}
	if kind != physics.Door && kind != physics.Window && slices.Contains(maps.Styles(kind), style) {
		return firstCoat(kind, style)
	}
	if known := maps.Styles(kind); len(known) > 0 && known[0] != style {
		return artOf(kind, known[0])
	}
	return art{}
}
