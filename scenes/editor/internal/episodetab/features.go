package episodetab

import (
	"cmp"
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/ui"
)

func (b *builder) features() {
	b.exits()
	b.items()
	if len(b.vocabulary.Finds)+len(b.Episode.Searches) > 0 {
		b.searches()
	}
	b.spawns()
}

// find returns what has an id in a list, or nil.
func (b *builder) find(list draft.List, id maps.ID) *draft.Ref {
	if r, ok := list.Find(b.Draft.Episode(), id); ok {
		return &r
	}
	return nil
}

// unsupported returns a refusal if the episode has no sides, or if its rules offer no choices for a thing.
func (b *builder) unsupported(words int) string {
	return cmp.Or(b.needsSides(), form.RefuseIf(words == 0, "These rules have no such thing."))
}

func (b *builder) exits() {
	b.Heading("Exits")
	for i, x := range b.Episode.Exits {
		summary := "A gate across the table"
		if x.Zone != "" {
			summary = "From " + objectives.Label(x.Zone)
		}
		for _, id := range x.Needs {
			summary += ", with " + form.LabelOf(b.itemOptions(), id)
		}
		b.card(form.Card{
			Key: form.KeyOf("exit", i), Title: cmp.Or(x.Name, objectives.Label(x.ID)), Summary: summary, Ref: b.find(draft.Zones, x.Zone),
			Form: func() { b.exit(i) }, Remove: form.DeleteFromList(func(e *maps.Episode) *[]maps.Exit { return &e.Exits }, i),
		})
	}
	if b.AddButton("Add an exit", "A way off the table. It comes with a zone to drag into place.", b.needsSides()) {
		b.write("adding an exit", func(w objectives.Writer) { w.AddExit(b.ViewCentre) })
		b.OpenCard(form.KeyOf("exit", len(b.Episode.Exits)), &draft.Ref{List: draft.Zones, Index: len(b.Episode.Zones)})
	}
}

func (b *builder) exit(i int) {
	const usualGate = 4 * physics.Inch
	x, at := &b.Episode.Exits[i], form.Lens[maps.Exit](func(e *maps.Episode) *maps.Exit { return &e.Exits[i] })
	b.TextField(ui.Field{Name: "Name"}, "What players call it.", x.Name, func(e *maps.Episode, text string) {
		at(e).Name = text
		objectives.Rename(e.Exits, i, func(x *maps.Exit) *maps.ID { return &x.ID }, text)
	})
	form.Pick(b.Form, "Used by", "", form.Compose(at, func(x *maps.Exit) *maps.SideID { return &x.Side }), b.sideOptions(living))
	gate := form.NewOption(maps.ID(""), "A gate across the table", "It opens on the edge straight across from where the side sets up.")
	form.Choose(b.Form, "Where", "Where a model must stand to leave.", x.Zone, append(b.zoneOptions("way-out"), gate), func(e *maps.Episode, zone maps.ID) {
		at(e).Zone, at(e).Across = zone, 0
		if zone == "" {
			at(e).Across = usualGate
		}
	})
	if x.Zone == "" {
		b.Length(ui.Number{Name: "Gate width", Min: 0.001}, form.Compose(at, func(x *maps.Exit) *physics.Length { return &x.Across }))
	}
	var needed maps.ID
	if len(x.Needs) > 0 {
		needed = x.Needs[0]
	}
	form.Choose(b.Form, "Needs", "The exit is shut until this has been brought to it.", needed, b.itemOptions(), func(e *maps.Episode, id maps.ID) {
		at(e).Needs = slices.DeleteFunc([]maps.ID{id}, func(id maps.ID) bool { return id == "" })
	})
	b.Checkbox(ui.Button{
		Label: "All leave together", Help: "Leaving takes everyone who is there, and ends the episode. Otherwise models leave one by one.",
	}, form.Compose(at, func(x *maps.Exit) *bool { return &x.Together }))
	if x := at(b.Episode); x.Together || x.Spares {
		b.Checkbox(ui.Button{
			Label: "Those left behind are spared", Help: "One who is left behind is lost only if infected, or if all who are left are helpless.",
		}, form.Compose(at, func(x *maps.Exit) *bool { return &x.Spares }))
	}
}

func (b *builder) itemOptions() []form.Option[maps.ID] {
	options := []form.Option[maps.ID]{form.NewOption(maps.ID(""), "Nothing", "")}
	for _, it := range b.Episode.Items {
		options = append(options, form.NewOption(it.ID, cmp.Or(it.Name, objectives.Label(it.ID)), ""))
	}
	fresh := form.NewOption(maps.ID(""), "A new thing to carry", "Puts it on the table, for you to drag into place.")
	fresh.Create = func(e *maps.Episode) maps.ID {
		objectives.NewWriter(e, b.Rules).AddItem(b.ViewCentre)
		return e.Items[len(e.Items)-1].ID
	}
	return append(options, fresh)
}

func (b *builder) items() {
	heading := "Things to carry"
	add := "Add a thing to carry"
	help := "Something that a model can pick up, and that an exit may need."
	if b.vocabulary.ItemKind == maps.PlotPoint {
		heading = "Plot points"
		add = "Add a plot point"
		help = "Something to search for, and to hold at the end."
	} else if b.vocabulary.ItemKind == maps.Token {
		heading = "Tokens"
		add = "Add a token"
		help = "Something to uncover. With none here, the players place their own."
	}
	b.Heading(heading)
	for i, it := range b.Episode.Items {
		r := draft.Ref{List: draft.Items, Index: i}
		b.card(form.Card{
			Key: form.KeyOf("item", i), Title: cmp.Or(it.Name, objectives.Label(it.ID)), Summary: "At " + formatPoint(it.At),
			Ref: &r, Form: func() { b.item(i) }, Remove: form.DeleteFromTable(r),
		})
	}
	if b.AddButton(add, help, "") {
		b.write("adding a thing to carry", func(w objectives.Writer) { w.AddItem(b.ViewCentre) })
		b.OpenCard(form.KeyOf("item", len(b.Episode.Items)), &draft.Ref{List: draft.Items, Index: len(b.Episode.Items)})
	}
}

func (b *builder) item(i int) {
	at := form.Lens[maps.Item](func(e *maps.Episode) *maps.Item { return &e.Items[i] })
	b.TextField(ui.Field{Name: "Name"}, "What players call it.", at(b.Episode).Name, func(e *maps.Episode, text string) {
		at(e).Name = text
		// It keeps its id if the name gives none, or one that is taken.
		_ = draft.Rename(e, draft.Ref{List: draft.Items, Index: i}, draft.Slug(text))
	})
	form.Pick(b.Form, "Looks like", "", form.Compose(at, func(it *maps.Item) *maps.Style { return &it.Style }), form.FromIDs(maps.ItemStyles()))
	b.PointFields("Starts at", form.Compose(at, func(it *maps.Item) *physics.Point { return &it.At }))
	if b.vocabulary.ItemKind == maps.PlotPoint {
		b.Checkbox(ui.Button{Label: "Major", Help: "It is worth more, and holds a special reward."}, form.Compose(at, func(it *maps.Item) *bool { return &it.Major }))
	}
}
