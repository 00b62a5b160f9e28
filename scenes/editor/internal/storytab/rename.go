package storytab

import (
	"strings"

	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

// named returns what a slot stands for, if that can be renamed from here: a counter, or something on the table.
func (b *builder) named(slot maps.Slot) (sentence.Thing, bool) {
	thing, found := b.Names.Find(slot.Names, *slot.ID)
	_, onTable := draft.RefAt(b.Episode, thing.Key)
	return thing, found && (onTable || slot.Names == maps.ACounter)
}

// nameField is a field for the name of what a value stands for.
func (b *builder) nameField(r ui.Rect, v value) (refusal string) {
	slot := v.in(b.Episode)
	thing, ok := b.named(slot)
	if !ok {
		return ""
	}
	field := ui.Field{Name: v.control(), Hint: "Its name", MaxLength: maps.MaxName}
	return b.Frame.Entry(r, thing.Name, field, "Type its name, and press Enter.", func(name string) string {
		if draft.Slug(name) == "" && (slot.Names == maps.AZone || slot.Names == maps.ACounter) {
			return "The name of a " + string(slot.Names) + " needs a letter from A to Z, or a digit."
		}
		b.Edit("renaming “"+thing.Name+"”", func(e *maps.Episode) { rename(e, slot.Names, thing, strings.TrimSpace(name)) })
		return ""
	})
}

// rename changes a thing's name, and its id to match. Zones and counters have only an id.
func rename(e *maps.Episode, noun maps.Noun, thing sentence.Thing, name string) {
	switch r, onTable := draft.RefAt(e, thing.Key); {
	case !onTable:
	case r.List == draft.Terrain:
		e.Terrain[r.Index].Name = name
	case r.List == draft.Items:
		e.Items[r.Index].Name = name
	case r.List == draft.Switches:
		e.Switches[r.Index].Name = name
	case r.List == draft.Posts:
		draft.SetPostName(e, r, name)
		return
	}
	draft.FollowName(e, noun, thing.ID, name)
}
