package episodetab

import (
	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/ui"
)

func (b *builder) exits() {
	b.Heading("Exits")
	for i, x := range b.Episode.Exits {
		summary := "A gate across the table"
		if x.Zone != "" {
			summary = "From " + b.called(maps.AZone, x.Zone)
		}
		b.card(form.Card{
			Key: form.KeyOf("exit", i), Title: b.Names.Things(sentence.AnExit)[i].Name, Summary: summary + b.needing(x.Needs), Ref: b.find(draft.Zones, x.Zone),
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
	b.nameField(sentence.AnExit, func(e *maps.Episode) *maps.ID { return &at(e).ID }, func(e *maps.Episode) *string { return &at(e).Name })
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
	b.level(form.Compose(at, func(x *maps.Exit) *physics.Storeys { return &x.Level }), draft.RoofsAtExit(b.Episode, x))
	b.needs("The exit is shut until all of these have been brought to it.", form.Compose(at, func(x *maps.Exit) *[]maps.ID { return &x.Needs }))
	b.when("Open", form.KeyOf("exit", i), x.When)
	if b.Check(ui.Button{Label: "All leave together", On: x.Together, Help: "Leaving takes everyone who is there, and ends the episode. Otherwise models leave one by one."}) {
		b.Edit(form.ChangeLabel("All leave together"), func(e *maps.Episode) {
			at(e).Together = !x.Together
			at(e).Spares = false
		})
	}
	if x.Together || x.Spares {
		b.Checkbox(ui.Button{
			Label: "Those left behind are spared", Help: "One who is left behind is lost only if infected, or if all who are left are helpless.",
		}, form.Compose(at, func(x *maps.Exit) *bool { return &x.Spares }))
	}
}
