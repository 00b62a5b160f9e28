package form

import (
	"cmp"
	"fmt"
	"strings"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/ui"
)

// face draws a face of the die, from 0, and returns its name and the room beside it.
func (s *sheet) face(i int) (string, ui.Rect) {
	r := s.line()
	label := r.CutLeft(labelWidth)
	s.f.Die(label.CutRight(rowHeight+gap).Centred(26, 26), gamecore.Face(i+1), 0)
	if i == 0 {
		s.f.Text(label, "On a roll of", ui.Quiet(14))
	}
	return fmt.Sprintf("On a %d", i+1), r
}

func (s *sheet) searches() {
	s.heading("Places to search")
	for i, x := range s.e.Searches {
		summary := "Can be searched again and again"
		if x.Once {
			summary = "Can be searched once"
		}
		s.card(card{
			key: keyOf("search", i), title: cmp.Or(x.Name, objectives.Plain(x.ID)), summary: summary, spot: s.find(draft.Terrain, x.In),
			form: func() { s.search(i) }, remove: dropping(func(e *maps.Episode) *[]maps.Search { return &e.Searches }, i),
		})
	}
	if s.add("Add a place to search", "Takes the next building or ruin, or lays a patch of rubble if there is none.", s.cannot(len(s.words.Finds))) {
		s.write("adding a place to search", func(w objectives.Writer) { w.Search(s.Middle) })
		next := len(s.e.Searches)
		s.turnTo(keyOf("search", next), s.find(draft.Terrain, s.Draft.Episode().Searches[next].In))
	}
}

func (s *sheet) search(i int) {
	x, at := &s.e.Searches[i], place[maps.Search](func(e *maps.Episode) *maps.Search { return &e.Searches[i] })
	s.name(ui.Field{Name: "Name"}, "What players call it.", x.Name, func(e *maps.Episode, text string) {
		at(e).Name = text
		objectives.Rename(e.Searches, i, func(x *maps.Search) *maps.ID { return &x.ID }, text)
	})
	pick(s, "Inside", "The building or ground that a searcher must stand in.", within(at, func(x *maps.Search) *maps.ID { return &x.In }), s.pieces(objectives.Searchable))
	s.tick(ui.Button{Label: "Only one search", Help: "Once anyone has searched it, it is empty."}, within(at, func(x *maps.Search) *bool { return &x.Once }))
	finds := fromWords(s.words.Finds)
	for n, find := range x.Finds {
		name, r := s.face(n)
		drop(s, r, ui.Button{Label: name, Detail: objectives.Plain(find)}, indexOf(finds, find), finds, func(e *maps.Episode, f maps.Find) { at(e).Finds[n] = f })
	}
}

func (s *sheet) spawns() {
	s.heading("Spawn points")
	for i, x := range s.e.Spawns {
		c := card{
			key: keyOf("spawn", i), title: "More " + s.sideName(x.Side),
			form: func() { s.spawn(i) }, remove: dropping(func(e *maps.Episode) *[]maps.Spawn { return &e.Spawns }, i),
		}
		var names []string
		for _, zone := range x.Zones {
			names = append(names, objectives.Plain(zone))
			c.spot = cmp.Or(c.spot, s.find(draft.Zones, zone))
		}
		c.summary = "In " + strings.Join(names, ", ")
		s.card(c)
	}
	if s.add("Add a spawn point", "Reinforcements arrive in every end phase. It comes with a zone to drag into place.", s.cannot(len(s.words.Reinforced))) {
		s.write("adding a spawn point", func(w objectives.Writer) { w.Spawn(s.Middle) })
		s.turnTo(keyOf("spawn", len(s.e.Spawns)), &draft.Ref{List: draft.Zones, Index: len(s.e.Zones)})
	}
}

func (s *sheet) spawn(i int) {
	at := place[maps.Spawn](func(e *maps.Episode) *maps.Spawn { return &e.Spawns[i] })
	pick(s, "Reinforces", "", within(at, func(x *maps.Spawn) *maps.SideID { return &x.Side }), s.sideOptions(s.words.Reinforced, "By these rules, that side gets no reinforcements."))
	list[maps.ID]{
		label: "Arrive in", help: "The zones that new models may be set down in.",
		at: within(at, func(x *maps.Spawn) *[]maps.ID { return &x.Zones }), options: s.zoneOptions("spawn-point"),
	}.describe(s)
	s.length(ui.Number{Name: "Clear of enemies", Help: "New models must arrive at least this far from any enemy.", Blank: "No limit"},
		within(at, func(x *maps.Spawn) *physics.Length { return &x.Clear }))
	for n := range at(s.e).Ratings {
		name, r := s.face(n)
		s.warn(wholeIn(s, r, ui.Number{Name: name, Help: "What the side may spend on new models.", Unit: "ratings", Max: maps.MaxRatings},
			within(at, func(x *maps.Spawn) *maps.Ratings { return &x.Ratings[n] })))
	}
}
