package episodetab

import (
	"fmt"
	"slices"
	"strings"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/ui"
)

func (b *builder) zones() {
	b.note("A zone is a part of the table. Sides start in zones, reinforcements arrive in them, and exits lead out of them.")
	for i, z := range b.e.Zones {
		r := draft.Ref{List: draft.Zones, Index: i}
		b.card(card{key: keyOf("zone", i), title: objectives.Label(z.ID), summary: b.uses(z.ID), ref: &r, form: func() { b.zone(i) }, remove: deleteFromTable(r)})
	}
	r := b.line()
	next := len(b.e.Zones)
	if b.f.Button(r.Cell(0, 2, 1, gap), ui.Button{Label: "Add a zone", Size: 13, Help: "Puts a circle on the table. You can drag it, or give it another shape."}) {
		b.write("adding a zone", func(w objectives.Writer) { w.AddZone("zone", b.ViewCentre) })
		b.openCard(keyOf("zone", next), &draft.Ref{List: draft.Zones, Index: next})
	}
	if b.f.Button(r.Cell(1, 2, 1, gap), ui.Button{Label: "Draw a zone", Size: 13, Help: "Draw its outline on the table."}) {
		b.DrawZone("zone", nil)
	}
}

// uses says what a zone is for.
func (b *builder) uses(id maps.ID) string {
	var uses []string
	for _, side := range b.e.Sides {
		if slices.Contains(side.Deploy.Zones, id) {
			uses = append(uses, b.sideName(side.ID)+" start here")
		}
	}
	for _, spawn := range b.e.Spawns {
		if slices.Contains(spawn.Zones, id) {
			uses = append(uses, b.sideName(spawn.Side)+" arrive here")
		}
	}
	if slices.ContainsFunc(b.e.Exits, func(x maps.Exit) bool { return x.Zone == id }) {
		uses = append(uses, "An exit")
	}
	if len(uses) == 0 {
		return "Not used yet"
	}
	return strings.Join(slices.Compact(uses), " · ")
}

// zoneOptions offers every zone, and a new one named like stem.
func (b *builder) zoneOptions(stem maps.ID) (options []option[maps.ID]) {
	for _, z := range b.e.Zones {
		options = append(options, newOption(z.ID, objectives.Label(z.ID), ""))
	}
	fresh := newOption(maps.ID(""), "A new zone", "Puts a circle on the table, for you to drag into place.")
	fresh.create = func(e *maps.Episode) maps.ID { return objectives.NewWriter(e, b.Rules).AddZone(stem, b.ViewCentre) }
	fresh.then = func() { b.Select(draft.Ref{List: draft.Zones, Index: len(b.e.Zones)}) }
	return append(options, fresh)
}

func (b *builder) zone(i int) {
	z, at := &b.e.Zones[i], lens[maps.Zone](func(e *maps.Episode) *maps.Zone { return &e.Zones[i] })
	b.zoneName(draft.Ref{List: draft.Zones, Index: i})
	shape := objectives.ShapeOf(z)
	choose(b, "Shape", "", shape, []option[objectives.Shape]{
		newOption(objectives.Circle, "A circle", "Holds every base that touches it."),
		newOption(objectives.Outline, "An outline", "Holds every base whose centre is inside."),
		newOption(objectives.Near, "Near edges or terrain", "Holds every base that is close to a table edge or to some terrain, and follows that terrain if it is moved."),
	}, func(e *maps.Episode, to objectives.Shape) { objectives.Reshape(e, i, to) })
	reach := compose(at, func(z *maps.Zone) *physics.Length { return &z.Within })
	switch shape {
	case objectives.Circle:
		b.length(ui.Number{Name: "Radius"}, reach)
		b.pointFields("Centre", compose(at, func(z *maps.Zone) *physics.Point { return z.At }))
	case objectives.Outline:
		b.corners(compose(at, func(z *maps.Zone) *physics.Polygon { return &z.Points }))
	case objectives.Near:
		near := compose(at, func(z *maps.Zone) *[]maps.ID { return &z.Near })
		list[maps.ID]{label: "Near", help: "A base need only be near one of these.", at: near, options: b.landmarks(z.ID)}.describe(b)
		b.length(ui.Number{Name: "Within", Help: "The greatest gap to a base's rim. 0.02 is base contact."}, reach)
	}
}

func (b *builder) zoneName(r draft.Ref) {
	const label, help = "Name", "Whatever uses the zone follows it to its new name."
	now := r.ID(b.e)
	b.warn(b.f.Entry(b.row(label, help), objectives.Label(now), ui.Field{Name: label, MaxLength: draft.MaxID}, help, func(typed string) (refusal string) {
		id := draft.Slug(typed)
		if _, taken := draft.Zones.Find(b.e, id); taken && id != now {
			return "Another zone has that name."
		} else if id == "" {
			return "A zone's name needs a letter from A to Z, or a digit."
		}
		b.edit("renaming a zone", func(e *maps.Episode) {
			if err := draft.Rename(e, r, id); err != nil {
				refusal = sentence(err.Error())
			}
		})
		return refusal
	}))
}

// corners lists an outline's corners, if they are few enough to be worth typing.
func (b *builder) corners(at lens[physics.Polygon]) {
	const most = 12
	if b.hidePosition {
		return
	}
	if points := *at(b.e); len(points) <= most {
		for i := range points {
			b.pointFields(fmt.Sprintf("Corner %d", i+1), compose(at, func(p *physics.Polygon) *physics.Point { return &(*p)[i] }))
		}
	}
	b.note("Drag its corners on the table to reshape it.")
}
