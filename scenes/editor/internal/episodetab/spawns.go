package episodetab

import (
	"cmp"
	"fmt"

	"deadair/gamecore/sentence"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/ui"
)

func (b *builder) spawns() {
	b.Heading("Spawn points")
	for i, x := range b.Episode.Spawns {
		c := form.Card{
			Key: form.KeyOf("spawn", i), Title: b.Names.Things(sentence.ASpawn)[i].Name,
			Form: func() { b.spawn(i) }, Remove: form.DeleteFromList(func(e *maps.Episode) *[]maps.Spawn { return &e.Spawns }, i),
		}
		for _, zone := range x.Zones {
			c.Ref = cmp.Or(c.Ref, b.find(draft.Zones, zone))
		}
		c.Summary = b.sideName(x.Side) + ", in " + words.List(b.allCalled(maps.AZone, x.Zones), "or")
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
	form.List[maps.ProfileID]{
		Label: "Buys", Help: "The only kinds of model that it brings.", None: "Any that is not rare",
		At: form.Compose(at, func(x *maps.Spawn) *[]maps.ProfileID { return &x.Of }), Options: b.profiles(at(b.Episode).Side),
	}.Show(b.Form)
	b.when("They come", form.KeyOf("spawn", i), at(b.Episode).When)
	unit, help := b.spawnUnit(at(b.Episode).Side)
	for n := range at(b.Episode).Ratings {
		name, r := b.dieRow(n)
		b.Warn(form.WholeNumberIn(b.Form, r, ui.Number{Name: name, Help: help, Unit: unit, Max: maps.MaxRatings},
			form.Compose(at, func(x *maps.Spawn) *maps.Ratings { return &x.Ratings[n] })))
	}
}

// spawnUnit says what a side's spawns are counted in: money, or models if they cost nothing.
func (b *builder) spawnUnit(side maps.SideID) (unit, help string) {
	roles := b.roles(side)
	if len(roles) == 0 || roles[0].Ratings <= 1 {
		return "models", "How many arrive."
	}
	return b.Rules.Casting().Currency(), fmt.Sprintf("What the side may spend on new models. One %s costs %d.", roles[0].Name, roles[0].Ratings)
}
