package episodetab

import (
	"cmp"
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/ui"
)

func (b *builder) features() {
	if len(b.vocabulary.Leavers)+len(b.e.Exits) > 0 {
		b.exits()
	}
	b.items()
	if len(b.vocabulary.Finds)+len(b.e.Searches) > 0 {
		b.searches()
	}
	if len(b.vocabulary.Reinforced)+len(b.e.Spawns) > 0 {
		b.spawns()
	}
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
	return cmp.Or(b.needsSides(), refuseIf(words == 0, "These rules have no such thing."))
}

func (b *builder) exits() {
	b.heading("Exits")
	for i, x := range b.e.Exits {
		summary := "A gate across the table"
		if x.Zone != "" {
			summary = "From " + objectives.Label(x.Zone)
		}
		for _, id := range x.Needs {
			summary += ", with " + labelOf(b.itemOptions(), id)
		}
		b.card(card{
			key: keyOf("exit", i), title: cmp.Or(x.Name, objectives.Label(x.ID)), summary: summary, ref: b.find(draft.Zones, x.Zone),
			form: func() { b.exit(i) }, remove: deleteFromList(func(e *maps.Episode) *[]maps.Exit { return &e.Exits }, i),
		})
	}
	if b.addButton("Add an exit", "A way off the table. It comes with a zone to drag into place.", b.unsupported(len(b.vocabulary.Leavers))) {
		b.write("adding an exit", func(w objectives.Writer) { w.AddExit(b.ViewCentre) })
		b.openCard(keyOf("exit", len(b.e.Exits)), &draft.Ref{List: draft.Zones, Index: len(b.e.Zones)})
	}
}

func (b *builder) exit(i int) {
	const usualGate = 4 * physics.Inch
	x, at := &b.e.Exits[i], lens[maps.Exit](func(e *maps.Episode) *maps.Exit { return &e.Exits[i] })
	b.textField(ui.Field{Name: "Name"}, "What players call it.", x.Name, func(e *maps.Episode, text string) {
		at(e).Name = text
		objectives.Rename(e.Exits, i, func(x *maps.Exit) *maps.ID { return &x.ID }, text)
	})
	pick(b, "Used by", "", compose(at, func(x *maps.Exit) *maps.SideID { return &x.Side }), b.sideOptions(b.vocabulary.Leavers, "By these rules, that side cannot leave the table."))
	gate := newOption(maps.ID(""), "A gate across the table", "It opens on the edge straight across from where the side sets up.")
	choose(b, "Where", "Where a model must stand to leave.", x.Zone, append(b.zoneOptions("way-out"), gate), func(e *maps.Episode, zone maps.ID) {
		at(e).Zone, at(e).Across = zone, 0
		if zone == "" {
			at(e).Across = usualGate
		}
	})
	if x.Zone == "" {
		b.length(ui.Number{Name: "Gate width", Min: 0.001}, compose(at, func(x *maps.Exit) *physics.Length { return &x.Across }))
	}
	var needed maps.ID
	if len(x.Needs) > 0 {
		needed = x.Needs[0]
	}
	choose(b, "Needs", "The exit is shut until this has been brought to it.", needed, b.itemOptions(), func(e *maps.Episode, id maps.ID) {
		at(e).Needs = slices.DeleteFunc([]maps.ID{id}, func(id maps.ID) bool { return id == "" })
	})
	b.checkbox(ui.Button{
		Label: "All leave together", Help: "Leaving takes everyone who is there, and ends the episode. Otherwise models leave one by one.",
	}, compose(at, func(x *maps.Exit) *bool { return &x.Together }))
	if x := at(b.e); x.Together || x.Spares {
		b.checkbox(ui.Button{
			Label: "Those left behind are spared", Help: "One who is left behind is lost only if infected, or if all who are left are helpless.",
		}, compose(at, func(x *maps.Exit) *bool { return &x.Spares }))
	}
}

func (b *builder) itemOptions() []option[maps.ID] {
	options := []option[maps.ID]{newOption(maps.ID(""), "Nothing", "")}
	for _, it := range b.e.Items {
		options = append(options, newOption(it.ID, cmp.Or(it.Name, objectives.Label(it.ID)), ""))
	}
	fresh := newOption(maps.ID(""), "A new thing to carry", "Puts it on the table, for you to drag into place.")
	fresh.create = func(e *maps.Episode) maps.ID {
		objectives.NewWriter(e, b.Rules).AddItem(b.ViewCentre)
		return e.Items[len(e.Items)-1].ID
	}
	return append(options, fresh)
}

func (b *builder) items() {
	heading := "Things to carry"
	add := "Add a thing to carry"
	help := "Something that a model can pick up, and that an exit may need."
	if b.vocabulary.Plots {
		heading = "Plot points"
		add = "Add a plot point"
		help = "Something to search for, and to hold at the end."
	} else if b.vocabulary.Caches {
		heading = "Tokens"
		add = "Add a token"
		help = "Something to uncover. With none here, the players place their own."
	}
	b.heading(heading)
	for i, it := range b.e.Items {
		r := draft.Ref{List: draft.Items, Index: i}
		b.card(card{
			key: keyOf("item", i), title: cmp.Or(it.Name, objectives.Label(it.ID)), summary: "At " + formatPoint(it.At),
			ref: &r, form: func() { b.item(i) }, remove: deleteFromTable(r),
		})
	}
	if b.addButton(add, help, refuseIf(b.vocabulary.OwnScores && !b.vocabulary.Plots && !b.vocabulary.Caches, "These rules have no such thing.")) {
		b.write("adding a thing to carry", func(w objectives.Writer) { w.AddItem(b.ViewCentre) })
		b.openCard(keyOf("item", len(b.e.Items)), &draft.Ref{List: draft.Items, Index: len(b.e.Items)})
	}
}

func (b *builder) item(i int) {
	at := lens[maps.Item](func(e *maps.Episode) *maps.Item { return &e.Items[i] })
	b.textField(ui.Field{Name: "Name"}, "What players call it.", at(b.e).Name, func(e *maps.Episode, text string) {
		at(e).Name = text
		// It keeps its id if the name gives none, or one that is taken.
		_ = draft.Rename(e, draft.Ref{List: draft.Items, Index: i}, draft.Slug(text))
	})
	pick(b, "Looks like", "", compose(at, func(it *maps.Item) *maps.Style { return &it.Style }), fromIDs(maps.ItemStyles()))
	b.pointFields("Starts at", compose(at, func(it *maps.Item) *physics.Point { return &it.At }))
	if b.vocabulary.Plots {
		b.checkbox(ui.Button{Label: "Major", Help: "It is worth more, and holds a special reward."}, compose(at, func(it *maps.Item) *bool { return &it.Major }))
	}
}
