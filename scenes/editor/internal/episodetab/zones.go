package episodetab

import (
	"fmt"
	"slices"
	"strings"

	"deadair/internal/words"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/ui"
)

func (b *builder) zones() {
	b.Note("A zone is a part of the table. Sides start in zones, reinforcements arrive in them, and exits lead out of them.")
	for i, z := range b.Episode.Zones {
		r := draft.Ref{List: draft.Zones, Index: i}
		b.card(form.Card{Key: form.KeyOf("zone", i), Title: b.label(r), Summary: b.uses(z.ID), Ref: &r, Form: func() { b.zone(i) }, Remove: form.DeleteFromTable(r)})
	}
	r := b.Line()
	next := len(b.Episode.Zones)
	if b.Frame.Button(r.Cell(0, 2, 1, form.Gap), ui.Button{Label: "Add a zone", Size: 13, Help: "Puts a circle on the table. You can drag it, or give it another shape."}) {
		b.write("adding a zone", func(w objectives.Writer) { w.AddZone("zone", b.ViewCentre) })
		b.OpenCard(form.KeyOf("zone", next), &draft.Ref{List: draft.Zones, Index: next})
	}
	if b.Frame.Button(r.Cell(1, 2, 1, form.Gap), ui.Button{Label: "Draw a zone", Size: 13, Help: "Draw its outline on the table."}) {
		b.DrawZone("zone", nil)
	}
}

// uses says what a zone is for.
func (b *builder) uses(id maps.ID) string {
	var uses []string
	for _, side := range b.Episode.Sides {
		if slices.Contains(side.Deploy.Zones, id) {
			uses = append(uses, b.sideName(side.ID)+" start here")
		}
	}
	for _, spawn := range b.Episode.Spawns {
		if slices.Contains(spawn.Zones, id) {
			uses = append(uses, b.sideName(spawn.Side)+" arrive here")
		}
	}
	if slices.ContainsFunc(b.Episode.Exits, func(x maps.Exit) bool { return x.Zone == id }) {
		uses = append(uses, "An exit")
	}
	if slices.ContainsFunc(b.Episode.Searches, func(x maps.Search) bool { return x.In == id }) && b.Episode.Piece(id) == nil {
		uses = append(uses, "A place to search")
	}
	if b.review.inStory(maps.AZone, id) {
		uses = append(uses, "In the story")
	}
	if len(uses) == 0 {
		return "Not used yet"
	}
	return strings.Join(slices.Compact(uses), " · ")
}

// zoneOptions offers every zone, and a new one named like stem.
func (b *builder) zoneOptions(stem maps.ID) []form.Option[maps.ID] {
	options := form.FromThings[maps.ID](b.Names.Things(maps.AZone))
	fresh := form.NewOption(maps.ID(""), "A new zone", "Puts a circle on the table, for you to drag into place.")
	fresh.Create = func(e *maps.Episode) maps.ID { return objectives.NewWriter(e, b.Rules).AddZone(stem, b.ViewCentre) }
	fresh.Then = func() { b.Select(draft.Ref{List: draft.Zones, Index: len(b.Episode.Zones)}) }
	return append(options, fresh)
}

func (b *builder) zone(i int) {
	z, at := &b.Episode.Zones[i], form.Lens[maps.Zone](func(e *maps.Episode) *maps.Zone { return &e.Zones[i] })
	b.zoneName(draft.Ref{List: draft.Zones, Index: i})
	shape := objectives.ShapeOf(z)
	form.Choose(b.Form, "Shape", "", shape, []form.Option[objectives.Shape]{
		form.NewOption(objectives.Circle, "A circle", "Holds every base that touches it."),
		form.NewOption(objectives.Outline, "An outline", "Holds every base whose centre is inside."),
		form.NewOption(objectives.Near, "Near edges or terrain", "Holds every base that is close to a table edge or to some terrain, and follows that terrain if it is moved."),
	}, func(e *maps.Episode, to objectives.Shape) { objectives.Reshape(e, i, to) })
	reach := form.Compose(at, func(z *maps.Zone) *physics.Length { return &z.Within })
	switch shape {
	case objectives.Circle:
		b.Length(ui.Number{Name: "Radius"}, reach)
		b.PointFields("Centre", form.Compose(at, func(z *maps.Zone) *physics.Point { return z.At }))
	case objectives.Outline:
		b.corners(form.Compose(at, func(z *maps.Zone) *physics.Polygon { return &z.Points }))
	case objectives.Near:
		near := form.Compose(at, func(z *maps.Zone) *[]maps.ID { return &z.Near })
		form.List[maps.ID]{Label: "Near", Help: "A base need only be near one of these.", At: near, Options: b.landmarks(z.ID)}.Show(b.Form)
		b.Length(ui.Number{Name: "Within", Help: "The greatest gap to a base's rim. 0.02 is base contact."}, reach)
	}
}

func (b *builder) zoneName(r draft.Ref) {
	const label, help = "Name", "Whatever uses the zone follows it to its new name."
	now := r.ID(b.Episode)
	b.Warn(b.Frame.Entry(b.Row(label, help), words.Label(now), ui.Field{Name: label, MaxLength: draft.MaxID}, help, func(typed string) (refusal string) {
		id := draft.Slug(typed)
		if _, taken := draft.Zones.Find(b.Episode, id); taken && id != now {
			return "Another zone has that name."
		} else if id == "" {
			return "A zone's name needs a letter from A to Z, or a digit."
		}
		b.Edit("renaming a zone", func(e *maps.Episode) {
			if err := draft.Rename(e, r, id); err != nil {
				refusal = words.Sentence(err.Error())
			}
		})
		return refusal
	}))
}

// corners lists an outline's corners, if they are few enough to be worth typing.
func (b *builder) corners(at form.Lens[physics.Polygon]) {
	const most = 12
	if b.HidePosition {
		return
	}
	if points := *at(b.Episode); len(points) <= most {
		for i := range points {
			b.PointFields(fmt.Sprintf("Corner %d", i+1), form.Compose(at, func(p *physics.Polygon) *physics.Point { return &(*p)[i] }))
		}
	}
	b.Note("Drag its corners on the table to reshape it.")
}
