package episodetab

import (
	"cmp"
	"fmt"
	"strings"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// dieRow draws a face of the die, from 0, and returns its label and the space beside it.
func (b *builder) dieRow(i int) (string, ui.Rect) {
	r := b.Line()
	label := r.CutLeft(form.LabelWidth)
	gameui.Die(b.Frame, label.CutRight(form.RowHeight+form.Gap).Centred(26, 26), gamecore.Face(i+1), 0)
	if i == 0 {
		b.Frame.Text(label, "On a roll of", ui.Quiet(14))
	}
	return fmt.Sprintf("On a %d", i+1), r
}

func (b *builder) searches() {
	b.Heading("Places to search")
	for i, x := range b.Episode.Searches {
		summary := "Can be searched again and again"
		if x.Once {
			summary = "Can be searched once"
		}
		b.card(form.Card{
			Key: form.KeyOf("search", i), Title: cmp.Or(x.Name, objectives.Label(x.ID)), Summary: summary, Ref: b.find(draft.Terrain, x.In),
			Form: func() { b.search(i) }, Remove: form.DeleteFromList(func(e *maps.Episode) *[]maps.Search { return &e.Searches }, i),
		})
	}
	if b.AddButton("Add a place to search", "Takes the next building or ruin, or lays a patch of rubble if there is none.", b.unsupported(len(b.vocabulary.Finds))) {
		b.write("adding a place to search", func(w objectives.Writer) { w.AddSearch(b.ViewCentre) })
		next := len(b.Episode.Searches)
		b.OpenCard(form.KeyOf("search", next), b.find(draft.Terrain, b.Draft.Episode().Searches[next].In))
	}
}

func (b *builder) search(i int) {
	x, at := &b.Episode.Searches[i], form.Lens[maps.Search](func(e *maps.Episode) *maps.Search { return &e.Searches[i] })
	b.TextField(ui.Field{Name: "Name"}, "What players call it.", x.Name, func(e *maps.Episode, text string) {
		at(e).Name = text
		objectives.Rename(e.Searches, i, func(x *maps.Search) *maps.ID { return &x.ID }, text)
	})
	form.Pick(b.Form, "Inside", "The building or ground that a searcher must stand in.", form.Compose(at, func(x *maps.Search) *maps.ID { return &x.In }), b.pieces(objectives.Searchable))
	b.Checkbox(ui.Button{Label: "Only one search", Help: "Once anyone has searched it, it is empty."}, form.Compose(at, func(x *maps.Search) *bool { return &x.Once }))
	finds := form.FromWords(b.vocabulary.Finds)
	for n, find := range x.Finds {
		name, r := b.dieRow(n)
		form.Dropdown(b.Form, r, ui.Button{Label: name, Detail: objectives.Label(find)}, form.IndexOf(finds, find), finds, func(e *maps.Episode, f maps.Find) { at(e).Finds[n] = f })
	}
}

func (b *builder) spawns() {
	b.Heading("Spawn points")
	for i, x := range b.Episode.Spawns {
		c := form.Card{
			Key: form.KeyOf("spawn", i), Title: "More " + b.sideName(x.Side),
			Form: func() { b.spawn(i) }, Remove: form.DeleteFromList(func(e *maps.Episode) *[]maps.Spawn { return &e.Spawns }, i),
		}
		var names []string
		for _, zone := range x.Zones {
			names = append(names, objectives.Label(zone))
			c.Ref = cmp.Or(c.Ref, b.find(draft.Zones, zone))
		}
		c.Summary = "In " + strings.Join(names, ", ")
		b.card(c)
	}
	if b.AddButton("Add a spawn point", "Reinforcements arrive in every end phase. It comes with a zone to drag into place.", b.needsSides()) {
		b.write("adding a spawn point", func(w objectives.Writer) { w.AddSpawn(b.ViewCentre) })
		b.OpenCard(form.KeyOf("spawn", len(b.Episode.Spawns)), &draft.Ref{List: draft.Zones, Index: len(b.Episode.Zones)})
	}
}

func (b *builder) spawn(i int) {
	at := form.Lens[maps.Spawn](func(e *maps.Episode) *maps.Spawn { return &e.Spawns[i] })
	form.Pick(b.Form, "Reinforces", "", form.Compose(at, func(x *maps.Spawn) *maps.SideID { return &x.Side }), b.sideOptions(dead))
	form.List[maps.ID]{
		Label: "Arrive in", Help: "The zones that new models may be set down in.",
		At: form.Compose(at, func(x *maps.Spawn) *[]maps.ID { return &x.Zones }), Options: b.zoneOptions("spawn-point"),
	}.Show(b.Form)
	b.Length(ui.Number{Name: "Clear of enemies", Help: "New models must arrive at least this far from any enemy.", Blank: "No limit"},
		form.Compose(at, func(x *maps.Spawn) *physics.Length { return &x.Clear }))
	for n := range at(b.Episode).Ratings {
		name, r := b.dieRow(n)
		b.Warn(form.WholeNumberIn(b.Form, r, ui.Number{Name: name, Help: "What the side may spend on new models.", Unit: "ratings", Max: maps.MaxRatings},
			form.Compose(at, func(x *maps.Spawn) *maps.Ratings { return &x.Ratings[n] })))
	}
}
