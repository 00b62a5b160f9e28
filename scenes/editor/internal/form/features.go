package form

import (
	"cmp"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/ui"
)

func (s *sheet) features() {
	if len(s.words.Leavers)+len(s.e.Exits) > 0 {
		s.exits()
	}
	s.items()
	if len(s.words.Finds)+len(s.e.Searches) > 0 {
		s.searches()
	}
	if len(s.words.Reinforced)+len(s.e.Spawns) > 0 {
		s.spawns()
	}
}

// find returns what has an id in a list, or nil.
func (s *sheet) find(list draft.List, id maps.ID) *draft.Ref {
	if r, ok := list.Find(s.Draft.Episode(), id); ok {
		return &r
	}
	return nil
}

// cannot refuses what the episode has no sides for, or its rules no words for.
func (s *sheet) cannot(words int) string {
	return cmp.Or(s.needsSides(), unless(words == 0, "These rules have no such thing."))
}

func (s *sheet) exits() {
	s.heading("Exits")
	for i, x := range s.e.Exits {
		summary := "A gate across the table"
		if x.Zone != "" {
			summary = "From " + objectives.Plain(x.Zone)
		}
		if x.Needs != "" {
			summary += ", with " + labelOf(s.itemOptions(), x.Needs)
		}
		s.card(card{
			key: keyOf("exit", i), title: cmp.Or(x.Name, objectives.Plain(x.ID)), summary: summary, spot: s.find(draft.Zones, x.Zone),
			form: func() { s.exit(i) }, remove: dropping(func(e *maps.Episode) *[]maps.Exit { return &e.Exits }, i),
		})
	}
	if s.add("Add an exit", "A way off the table. It comes with a zone to drag into place.", s.cannot(len(s.words.Leavers))) {
		s.write("adding an exit", func(w objectives.Writer) { w.Exit(s.Middle) })
		s.turnTo(keyOf("exit", len(s.e.Exits)), &draft.Ref{List: draft.Zones, Index: len(s.e.Zones)})
	}
}

func (s *sheet) exit(i int) {
	const usualGate = 4 * physics.Inch
	x, at := &s.e.Exits[i], place[maps.Exit](func(e *maps.Episode) *maps.Exit { return &e.Exits[i] })
	s.name(ui.Field{Name: "Name"}, "What players call it.", x.Name, func(e *maps.Episode, text string) {
		at(e).Name = text
		objectives.Rename(e.Exits, i, func(x *maps.Exit) *maps.ID { return &x.ID }, text)
	})
	pick(s, "Used by", "", within(at, func(x *maps.Exit) *maps.SideID { return &x.Side }), s.sideOptions(s.words.Leavers, "By these rules, that side cannot leave the table."))
	gate := offer(maps.ID(""), "A gate across the table", "It opens on the edge straight across from where the side sets up.")
	choose(s, "Where", "Where a model must stand to leave.", x.Zone, append(s.zoneOptions("way-out"), gate), func(e *maps.Episode, zone maps.ID) {
		at(e).Zone, at(e).Across = zone, 0
		if zone == "" {
			at(e).Across = usualGate
		}
	})
	if x.Zone == "" {
		s.length(ui.Number{Name: "Gate width", Min: 0.001}, within(at, func(x *maps.Exit) *physics.Length { return &x.Across }))
	}
	pick(s, "Needs", "The exit is shut until this has been brought to it.", within(at, func(x *maps.Exit) *maps.ID { return &x.Needs }), s.itemOptions())
	s.tick(ui.Button{
		Label: "All leave together", Help: "Leaving takes everyone who is there, and ends the episode. Otherwise models leave one by one.",
	}, within(at, func(x *maps.Exit) *bool { return &x.Together }))
	if x := at(s.e); x.Together || x.Spares {
		s.tick(ui.Button{
			Label: "Those left behind are spared", Help: "One who is left behind is lost only if infected, or if all who are left are helpless.",
		}, within(at, func(x *maps.Exit) *bool { return &x.Spares }))
	}
}

func (s *sheet) itemOptions() []option[maps.ID] {
	options := []option[maps.ID]{offer(maps.ID(""), "Nothing", "")}
	for _, it := range s.e.Items {
		options = append(options, offer(it.ID, cmp.Or(it.Name, objectives.Plain(it.ID)), ""))
	}
	fresh := offer(maps.ID(""), "A new thing to carry", "Puts it on the table, for you to drag into place.")
	fresh.made = func(e *maps.Episode) maps.ID {
		objectives.On(e, s.Rules).Item(s.Middle)
		return e.Items[len(e.Items)-1].ID
	}
	return append(options, fresh)
}

func (s *sheet) items() {
	heading := "Things to carry"
	add := "Add a thing to carry"
	help := "Something that a model can pick up, and that an exit may need."
	if s.words.Plots {
		heading = "Plot points"
		add = "Add a plot point"
		help = "Something to search for, and to hold at the end."
	} else if s.words.Caches {
		heading = "Tokens"
		add = "Add a token"
		help = "Something to uncover. With none here, the players place their own."
	}
	s.heading(heading)
	for i, it := range s.e.Items {
		r := draft.Ref{List: draft.Items, Index: i}
		s.card(card{
			key: keyOf("item", i), title: cmp.Or(it.Name, objectives.Plain(it.ID)), summary: "At " + where(it.At),
			spot: &r, form: func() { s.item(i) }, remove: deleting(r),
		})
	}
	if s.add(add, help, unless(s.words.OwnScores && !s.words.Plots && !s.words.Caches, "These rules have no such thing.")) {
		s.write("adding a thing to carry", func(w objectives.Writer) { w.Item(s.Middle) })
		s.turnTo(keyOf("item", len(s.e.Items)), &draft.Ref{List: draft.Items, Index: len(s.e.Items)})
	}
}

func (s *sheet) item(i int) {
	at := place[maps.Item](func(e *maps.Episode) *maps.Item { return &e.Items[i] })
	s.name(ui.Field{Name: "Name"}, "What players call it.", at(s.e).Name, func(e *maps.Episode, text string) {
		at(e).Name = text
		// It keeps its id if the name would make none, or another's.
		_ = draft.Rename(e, draft.Ref{List: draft.Items, Index: i}, draft.Slug(text))
	})
	pick(s, "Looks like", "", within(at, func(it *maps.Item) *maps.Style { return &it.Style }), fromIDs(maps.ItemStyles()))
	s.spot("Starts at", within(at, func(it *maps.Item) *physics.Point { return &it.At }))
	if s.words.Plots {
		s.tick(ui.Button{Label: "Major", Help: "It is worth more, and holds a special reward."}, within(at, func(it *maps.Item) *bool { return &it.Major }))
	}
}
