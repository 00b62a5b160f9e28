package episodetab

import (
	"cmp"
	"fmt"
	"strings"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// dieRow draws a face of the die, from 0, and returns its label and the space beside it.
func (b *builder) dieRow(i int) (string, ui.Rect) {
	r := b.line()
	label := r.CutLeft(labelWidth)
	gameui.Die(b.f, label.CutRight(rowHeight+gap).Centred(26, 26), gamecore.Face(i+1), 0)
	if i == 0 {
		b.f.Text(label, "On a roll of", ui.Quiet(14))
	}
	return fmt.Sprintf("On a %d", i+1), r
}

func (b *builder) searches() {
	b.heading("Places to search")
	for i, x := range b.e.Searches {
		summary := "Can be searched again and again"
		if x.Once {
			summary = "Can be searched once"
		}
		b.card(card{
			key: keyOf("search", i), title: cmp.Or(x.Name, objectives.Label(x.ID)), summary: summary, ref: b.find(draft.Terrain, x.In),
			form: func() { b.search(i) }, remove: deleteFromList(func(e *maps.Episode) *[]maps.Search { return &e.Searches }, i),
		})
	}
	if b.addButton("Add a place to search", "Takes the next building or ruin, or lays a patch of rubble if there is none.", b.unsupported(len(b.vocabulary.Finds))) {
		b.write("adding a place to search", func(w objectives.Writer) { w.AddSearch(b.ViewCentre) })
		next := len(b.e.Searches)
		b.openCard(keyOf("search", next), b.find(draft.Terrain, b.Draft.Episode().Searches[next].In))
	}
}

func (b *builder) search(i int) {
	x, at := &b.e.Searches[i], lens[maps.Search](func(e *maps.Episode) *maps.Search { return &e.Searches[i] })
	b.textField(ui.Field{Name: "Name"}, "What players call it.", x.Name, func(e *maps.Episode, text string) {
		at(e).Name = text
		objectives.Rename(e.Searches, i, func(x *maps.Search) *maps.ID { return &x.ID }, text)
	})
	pick(b, "Inside", "The building or ground that a searcher must stand in.", compose(at, func(x *maps.Search) *maps.ID { return &x.In }), b.pieces(objectives.Searchable))
	b.checkbox(ui.Button{Label: "Only one search", Help: "Once anyone has searched it, it is empty."}, compose(at, func(x *maps.Search) *bool { return &x.Once }))
	finds := fromWords(b.vocabulary.Finds)
	for n, find := range x.Finds {
		name, r := b.dieRow(n)
		dropdown(b, r, ui.Button{Label: name, Detail: objectives.Label(find)}, indexOf(finds, find), finds, func(e *maps.Episode, f maps.Find) { at(e).Finds[n] = f })
	}
}

func (b *builder) spawns() {
	b.heading("Spawn points")
	for i, x := range b.e.Spawns {
		c := card{
			key: keyOf("spawn", i), title: "More " + b.sideName(x.Side),
			form: func() { b.spawn(i) }, remove: deleteFromList(func(e *maps.Episode) *[]maps.Spawn { return &e.Spawns }, i),
		}
		var names []string
		for _, zone := range x.Zones {
			names = append(names, objectives.Label(zone))
			c.ref = cmp.Or(c.ref, b.find(draft.Zones, zone))
		}
		c.summary = "In " + strings.Join(names, ", ")
		b.card(c)
	}
	if b.addButton("Add a spawn point", "Reinforcements arrive in every end phase. It comes with a zone to drag into place.", b.unsupported(len(b.vocabulary.Reinforced))) {
		b.write("adding a spawn point", func(w objectives.Writer) { w.AddSpawn(b.ViewCentre) })
		b.openCard(keyOf("spawn", len(b.e.Spawns)), &draft.Ref{List: draft.Zones, Index: len(b.e.Zones)})
	}
}

func (b *builder) spawn(i int) {
	at := lens[maps.Spawn](func(e *maps.Episode) *maps.Spawn { return &e.Spawns[i] })
	pick(b, "Reinforces", "", compose(at, func(x *maps.Spawn) *maps.SideID { return &x.Side }), b.sideOptions(b.vocabulary.Reinforced, "By these rules, that side gets no reinforcements."))
	list[maps.ID]{
		label: "Arrive in", help: "The zones that new models may be set down in.",
		at: compose(at, func(x *maps.Spawn) *[]maps.ID { return &x.Zones }), options: b.zoneOptions("spawn-point"),
	}.describe(b)
	b.length(ui.Number{Name: "Clear of enemies", Help: "New models must arrive at least this far from any enemy.", Blank: "No limit"},
		compose(at, func(x *maps.Spawn) *physics.Length { return &x.Clear }))
	for n := range at(b.e).Ratings {
		name, r := b.dieRow(n)
		b.warn(wholeNumberIn(b, r, ui.Number{Name: name, Help: "What the side may spend on new models.", Unit: "ratings", Max: maps.MaxRatings},
			compose(at, func(x *maps.Spawn) *maps.Ratings { return &x.Ratings[n] })))
	}
}
