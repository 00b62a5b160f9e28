package maps

import (
	"cmp"
	"slices"

	"deadair/physics"
)

// looks lists the styles or grounds that each version of the episode format
// added, from version 1. The first of all is the default.
type looks[T comparable] [Format][]T

func (l looks[T]) all() []T { return slices.Concat(l[:]...) }

// since returns the first version that has a look, or 0 if none has.
func (l looks[T]) since(look T) int {
	return 1 + slices.IndexFunc(l[:], func(added []T) bool { return slices.Contains(added, look) })
}

var terrainStyles = map[physics.Kind]looks[Style]{
	physics.Wall:     {{"plank", "brick", "stone"}, {"plaster"}},
	physics.Obstacle: {{"fence", "low-wall", "hedge", "railing"}, {"chain-link", "sandbags"}},
	physics.Door:     {{"plank"}, {"glass", "shutter", "steel", "bars"}},
	physics.Window:   {{"glass"}, {"shop-front"}},
	physics.Ladder:   {{"ladder"}},
	physics.Rock:     {{"boulder"}},
	physics.Wood:     {{"oak", "pine", "dead"}},
	physics.Rough:    {{"scrub", "rubble", "mud", "garden"}},
	physics.Hill:     {{"grassy"}},
	physics.Building: {
		{"cabin", "gas-station", "crypt", "shed", "cottage", "inn", "stone-house"},
		{"shop", "mall", "hospital", "police-station", "farmhouse", "barn"},
	},
	physics.Ruin:  {{"stone"}},
	physics.Road:  {{"asphalt", "track", "concrete", "cobbles"}, {"tarmac", "car-park", "pavement", "tiles", "carpet", "gridiron", "railway", "planks", "deck"}},
	physics.Water: {{"pond"}, {"river"}},
	physics.Prop: {
		{"crate", "car", "gas-pump", "gravestone", "plinth", "barrel", "tree", "sign", "fountain", "cart", "cask", "boat"},
		{
			"truck", "pickup", "bus", "ambulance", "police-car", "tractor", "helicopter", "shelves", "counter", "bed", "cot", "table", "hay", "skip",
			"van", "sedan", "wreck", "camera", "console", "mast", "screen", "bleachers", "locomotive", "boxcar", "crane", "tent",
		},
	},
	physics.Decor: {
		nil,
		{
			"rug", "label", "bed", "cot", "table", "chair", "sofa", "bench", "desk", "shelves", "counter", "stove", "plant", "coffin", "straw", "litter", "helipad",
			"lamp", "cables", "speaker", "tyres", "sail", "rope", "lifebelt",
		},
	},
}

var (
	itemStyles = looks[Style]{{"crate", "gas-can", "dynamite", "alarm-clock", "gatepost", "chest"}, {"keys", "radio", "generator", "medicine"}}
	grounds    = looks[Ground]{{"grass", "dirt", "graveyard"}, {"asphalt", "tiles", "carpet"}}
)

// lettered lists the styles that show a piece's text.
var lettered = []Style{"label", "sign", "shop", "mall", "hospital", "police-station", "farmhouse", "barn", "gas-station", "truck", "bus", "van", "sedan", "screen", "boxcar"}

// Styles lists the looks that a kind of terrain can have, the default first.
func Styles(kind physics.Kind) []Style { return terrainStyles[kind].all() }

// ItemStyles lists the looks that an item can have, the default first.
func ItemStyles() []Style { return itemStyles.all() }

// SwitchStyles lists the looks that a switch can have, the default first.
func SwitchStyles() []Style { return []Style{"lever", "radio", "generator"} }

// Grounds lists the looks that the bare table can have, the default first.
func Grounds() []Ground { return grounds.all() }

// ShowsText reports whether a piece has a sign or a label to put its text on.
func (t *Terrain) ShowsText() bool { return slices.Contains(lettered, t.look()) }

// Wording returns what a piece's sign says: its text, or else what is usual for its style.
func (t *Terrain) Wording() string {
	usual := map[Style]string{
		"label": "Label", "sign": "GAS", "gas-station": "GAS", "shop": "STORE", "mall": "MALL", "hospital": "HOSPITAL", "police-station": "POLICE", "bus": "SCHOOL BUS",
	}
	return cmp.Or(t.Text, usual[t.look()])
}

// look is the piece's style, or the default if it has none.
func (t *Terrain) look() Style { return cmp.Or(t.Style, t.usualStyle()) }

// format is the first version of the episode format that has the piece's kind and style.
func (t *Terrain) format() int { return terrainStyles[t.Kind].since(t.look()) }

// NewTerrain returns a piece with the thickness and height that a file would
// give it by default. An empty style is the kind's first.
func NewTerrain(kind physics.Kind, style Style, points ...physics.Point) Terrain {
	t := Terrain{Piece: physics.Piece{Kind: kind, Points: points}, Style: style}
	t.complete()
	t.Height = t.usualHeight()
	return t
}

// complete fills in the defaults for which zero is not a value.
func (t *Terrain) complete() {
	t.Style = t.look()
	if t.Thickness == 0 {
		t.Thickness = t.usualThickness()
	}
}

func (t *Terrain) usualStyle() Style {
	if styles := Styles(t.Kind); len(styles) > 0 {
		return styles[0]
	}
	return ""
}

// usualThickness is zero for the kinds that have none.
func (t *Terrain) usualThickness() physics.Length {
	switch t.Kind {
	case physics.Wall, physics.Building, physics.Door, physics.Window, physics.Obstacle:
		return 250
	case physics.Ladder:
		return 500
	}
	return 0
}

func (t *Terrain) usualHeight() physics.Storeys {
	switch t.Kind {
	case physics.Wall, physics.Door, physics.Building, physics.Rock, physics.Hill, physics.Wood:
		return 1
	case physics.Prop:
		switch t.Style {
		case "tree", "plinth", "truck", "bus", "ambulance", "helicopter", "shelves", "van", "screen", "locomotive", "boxcar", "crane", "tent":
			return 1
		}
	}
	return 0
}
