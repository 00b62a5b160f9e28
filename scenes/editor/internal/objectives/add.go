package objectives

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/scoring"
	"deadair/gamecore/sentence"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/maps/spots"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
)

// AddZone adds a circle on open ground near a spot.
func (w Writer) AddZone(stem maps.ID, near physics.Point) maps.ID {
	return w.zone(stem, circle(spots.New(w.e).Near(near), 3))
}

// AddItem adds an item of a kind, on open ground near a spot.
func (w Writer) AddItem(kind maps.ItemKind, near physics.Point) maps.ID {
	it := w.item(map[maps.ItemKind]string{maps.Carried: "Supplies", maps.PlotPoint: "Plot point", maps.Token: "Token"}[kind], kind, spots.New(w.e).Near(near))
	w.e.Items = append(w.e.Items, it)
	return it.ID
}

func (w Writer) item(name string, kind maps.ItemKind, at physics.Point) maps.Item {
	id := draft.FreshID(w.e, maps.AnItem, draft.Slug(name))
	if id != draft.Slug(name) {
		name = words.Label(id)
	}
	return maps.Item{ID: id, Name: name, Style: maps.ItemStyles()[0], At: at, Kind: KindKey(&w.vocabulary, kind)}
}

// KindKey returns what an item's kind is written as: nothing, if it is the ruleset's own.
func KindKey(v *gamecore.Vocabulary, kind maps.ItemKind) maps.ItemKind {
	if kind == v.ItemKind {
		return ""
	}
	return kind
}

// AddSwitch adds one on open ground near a spot.
func (w Writer) AddSwitch(near physics.Point) {
	style := maps.SwitchStyles()[0]
	id := draft.FreshID(w.e, maps.ASwitch, maps.ID(style))
	w.e.Switches = append(w.e.Switches, maps.Switch{ID: id, Name: words.Label(id), Style: style, At: spots.New(w.e).Near(near)})
}

// AddExit adds a way out for the first of the living, with a zone of its own. If points
// decide the episode and none are given for getting away, it adds some.
func (w Writer) AddExit(near physics.Point) {
	id, side := draft.FreshID(w.e, sentence.AnExit, "way-out"), w.firstSide(false)
	w.e.Exits = append(w.e.Exits, maps.Exit{ID: id, Name: words.Label(id), Side: side, Zone: w.AddZone(id, near)})
	scoring.PayEscapes(w.e, w.rules, side)
}

// AddSpawn adds reinforcements for the first of the dead, with a zone of their own.
func (w Writer) AddSpawn(near physics.Point) {
	w.e.Spawns = append(w.e.Spawns, w.spawn(w.firstSide(true), w.AddZone("spawn-point", near)))
}

func (w Writer) spawn(side maps.SideID, zones ...maps.ID) maps.Spawn {
	id := draft.FreshID(w.e, sentence.ASpawn, "reinforcements")
	return maps.Spawn{ID: id, Side: side, Zones: slices.Clone(zones), Ratings: slices.Clone(w.vocabulary.Usual.Ratings)}
}
