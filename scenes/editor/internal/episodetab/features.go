package episodetab

import (
	"fmt"
	"slices"

	"deadair/internal/words"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/internal/ui"
)

func (b *builder) features() {
	b.exits()
	b.items()
	b.switches()
	b.searches()
	b.spawns()
}

// find returns what has an id in a list, or nil.
func (b *builder) find(list draft.List, id maps.ID) *draft.Ref {
	if r, ok := list.Find(b.Draft.Episode(), id); ok {
		return &r
	}
	return nil
}

// tokenCard is the entry of an item, a switch or a post.
func (b *builder) tokenCard(key string, r draft.Ref, summary string) {
	b.card(form.Card{Key: key, Title: b.label(r), Summary: summary, Ref: &r, Form: func() { b.thing(r) }, Remove: form.DeleteFromTable(r)})
}

// thing is the form of a zone, an item, a switch or a post.
func (b *builder) thing(r draft.Ref) {
	switch r.List {
	case draft.Zones:
		b.zone(r.Index)
	case draft.Items:
		b.item(r)
	case draft.Switches:
		b.lever(r)
	case draft.Posts:
		b.post(r)
	}
}

// whereabouts says where a token stands.
func (b *builder) whereabouts(r draft.Ref) string {
	at := formatPoint(r.Points(b.Episode)[0])
	if *r.Level(b.Episode) > 0 {
		return "On the roof at " + at
	}
	return "At " + at
}

func formatPoint(p physics.Point) string { return p.X.String() + ", " + p.Y.String() }

// tokenLevel offers the floor or the roof to a token that is in a building.
func (b *builder) tokenLevel(r draft.Ref) {
	b.level(r.Level, draft.RoofsAt(b.Episode, r.Points(b.Episode)[0]))
}

// level offers the floor and some roofs, if there are any.
func (b *builder) level(at form.Lens[physics.Storeys], roofs []physics.Storeys) {
	const label = "Stands on"
	now := *at(b.Episode)
	if len(roofs) == 0 && now == 0 {
		return
	}
	levels := append([]physics.Storeys{0}, roofs...)
	buttons := []ui.Button{{Label: "The floor", Size: 13}}
	for _, height := range roofs {
		roof := ui.Button{Label: "The roof", Help: words.Count(int(height), "storey") + " up.", Size: 13}
		if len(roofs) > 1 {
			roof.Label = fmt.Sprint("Roof ", height)
		}
		buttons = append(buttons, roof)
	}
	was := slices.Index(levels, now)
	if i := b.Frame.Choice(b.Row(label, ""), was, buttons...); i != was {
		form.Set(b.Form, label, at, levels[i])
	}
	if was < 0 {
		b.Warn("It is " + words.Count(int(now), "storey") + " up, where there is no roof.")
	}
}
