package form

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

func (s *sheet) zones() {
	s.note("A zone is a part of the table. Sides start in zones, reinforcements arrive in them, and exits lead out of them.")
	for i, z := range s.e.Zones {
		r := draft.Ref{List: draft.Zones, Index: i}
		s.card(card{key: keyOf("zone", i), title: objectives.Plain(z.ID), summary: s.uses(z.ID), spot: &r, form: func() { s.zone(i) }, remove: deleting(r)})
	}
	r := s.line()
	next := len(s.e.Zones)
	if s.f.Button(r.Cell(0, 2, 1, gap), ui.Button{Label: "Add a zone", Size: 13, Help: "Puts a circle on the table. You can drag it, or give it another shape."}) {
		s.write("adding a zone", func(w objectives.Writer) { w.Zone("zone", s.Middle) })
		s.turnTo(keyOf("zone", next), &draft.Ref{List: draft.Zones, Index: next})
	}
	if s.f.Button(r.Cell(1, 2, 1, gap), ui.Button{Label: "Draw a zone", Size: 13, Help: "Draw its outline on the table."}) {
		s.DrawZone("zone", nil)
	}
}

// uses says what a zone is for.
func (s *sheet) uses(id maps.ID) string {
	var uses []string
	for _, side := range s.e.Sides {
		if slices.Contains(side.Deploy.Zones, id) {
			uses = append(uses, s.sideName(side.ID)+" start here")
		}
	}
	for _, spawn := range s.e.Spawns {
		if slices.Contains(spawn.Zones, id) {
			uses = append(uses, s.sideName(spawn.Side)+" arrive here")
		}
	}
	if slices.ContainsFunc(s.e.Exits, func(x maps.Exit) bool { return x.Zone == id }) {
		uses = append(uses, "An exit")
	}
	if len(uses) == 0 {
		return "Not used yet"
	}
	return strings.Join(slices.Compact(uses), " · ")
}

// zoneOptions offers every zone, and a new one named like stem.
func (s *sheet) zoneOptions(stem maps.ID) (options []option[maps.ID]) {
	for _, z := range s.e.Zones {
		options = append(options, offer(z.ID, objectives.Plain(z.ID), ""))
	}
	fresh := offer(maps.ID(""), "A new zone", "Puts a circle on the table, for you to drag into place.")
	fresh.made = func(e *maps.Episode) maps.ID { return objectives.On(e, s.Rules).Zone(stem, s.Middle) }
	fresh.then = func() { s.Show(draft.Ref{List: draft.Zones, Index: len(s.e.Zones)}) }
	return append(options, fresh)
}

func (s *sheet) zone(i int) {
	z, at := &s.e.Zones[i], place[maps.Zone](func(e *maps.Episode) *maps.Zone { return &e.Zones[i] })
	s.zoneName(draft.Ref{List: draft.Zones, Index: i})
	shape := objectives.ShapeOf(z)
	choose(s, "Shape", "", shape, []option[objectives.Shape]{
		offer(objectives.Circle, "A circle", "Holds every base that touches it."),
		offer(objectives.Outline, "An outline", "Holds every base whose centre is inside."),
		offer(objectives.Near, "Near edges or terrain", "Holds every base that is close to a table edge or to some terrain, and follows that terrain if it is moved."),
	}, func(e *maps.Episode, to objectives.Shape) { objectives.Reshape(e, i, to) })
	reach := within(at, func(z *maps.Zone) *physics.Length { return &z.Within })
	switch shape {
	case objectives.Circle:
		s.length(ui.Number{Name: "Radius"}, reach)
		s.spot("Centre", within(at, func(z *maps.Zone) *physics.Point { return z.At }))
	case objectives.Outline:
		s.corners(within(at, func(z *maps.Zone) *physics.Polygon { return &z.Points }))
	case objectives.Near:
		near := within(at, func(z *maps.Zone) *[]maps.ID { return &z.Near })
		list[maps.ID]{label: "Near", help: "A base need only be near one of these.", at: near, options: s.landmarks(z.ID)}.describe(s)
		s.length(ui.Number{Name: "Within", Help: "The greatest gap to a base's rim. 0.02 is base contact."}, reach)
	}
}

func (s *sheet) zoneName(r draft.Ref) {
	const label, help = "Name", "Whatever uses the zone follows it to its new name."
	now := r.ID(s.e)
	s.warn(s.f.Entry(s.row(label, help), objectives.Plain(now), ui.Field{Name: label, MaxLength: draft.MaxID}, help, func(typed string) (refusal string) {
		id := draft.Slug(typed)
		if _, taken := draft.Zones.Find(s.e, id); taken && id != now {
			return "Another zone has that name."
		} else if id == "" {
			return "A zone's name needs a letter from A to Z, or a digit."
		}
		s.edit("renaming a zone", func(e *maps.Episode) {
			if err := draft.Rename(e, r, id); err != nil {
				refusal = sentence(err.Error())
			}
		})
		return refusal
	}))
}

// corners lists an outline's corners, if they are few enough to be worth typing.
func (s *sheet) corners(at place[physics.Polygon]) {
	const most = 12
	if s.pointless {
		return
	}
	if points := *at(s.e); len(points) <= most {
		for i := range points {
			s.spot(fmt.Sprintf("Corner %d", i+1), within(at, func(p *physics.Polygon) *physics.Point { return &(*p)[i] }))
		}
	}
	s.note("Drag its corners on the table to reshape it.")
}
