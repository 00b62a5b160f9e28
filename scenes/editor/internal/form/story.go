package form

import (
	"slices"
	"strings"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/ui"
)

func (s *sheet) story() {
	s.name(ui.Field{Name: "Title", Hint: "Untitled"}, "What the episode is called in the game's list.", s.e.Title, func(e *maps.Episode, text string) { e.Title = text })
	s.prose(ui.Field{Name: "Synopsis", Hint: "Set the scene, in a few sentences."}, "Players read this before they start.", func(e *maps.Episode) *string { return &e.Synopsis })
	s.objectives()
	s.table()
	s.rules()
}

func (s *sheet) objectives() {
	const columns, height = 2, 36
	list := objectives.Objectives(s.Rules)
	if len(list) == 0 {
		return
	}
	s.heading("Ready-made objectives")
	if s.e.IsMap() {
		s.note("Choose one, and this table is ready to play: it gets sides, casts, zones, an ending and scores.")
	} else {
		s.note("Choosing one replaces the goals, zones, exits, items, spawns and scores. Terrain, searches and casts stay.")
	}
	rows := (len(list) + columns - 1) / columns
	grid := s.column.CutTop(float64(rows)*(height+gap) - gap)
	s.column.CutTop(gap)
	for i, o := range list {
		if s.f.Button(grid.Cell(i, columns, rows, gap), ui.Button{Label: o.Name, Help: o.Help, Main: s.e.IsMap()}) {
			s.edit("the objective “"+o.Name+"”", o.Apply)
			s.open = ""
			s.Deselect()
			s.Say(o.Name + " is set up. Drag its zones into place by their names, and play.")
		}
	}
}

func (s *sheet) table() {
	s.heading("Table")
	size := physics.Point{X: s.e.Table.Width, Y: s.e.Table.Depth}
	s.span("Width", "From west to east.", size.X, func(l physics.Length) physics.Point { return physics.Point{X: l, Y: size.Y} })
	s.span("Depth", "From north to south.", size.Y, func(l physics.Length) physics.Point { return physics.Point{X: size.X, Y: l} })
	pick(s, "Ground", "The look of the bare table. It makes no difference to play.", func(e *maps.Episode) *maps.Ground { return &e.Table.Ground }, fromIDs(maps.Grounds()))
	s.tick(ui.Button{Label: "Night", Help: "It is dark, and the ruleset's night rules apply."}, func(e *maps.Episode) *bool { return &e.Night })
}

// span is the table's width or depth, which may not leave anything off it.
func (s *sheet) span(label, help string, now physics.Length, size func(physics.Length) physics.Point) {
	resize := func(e *maps.Episode, v float64) { objectives.Resize(e, size(physics.Inches(v))) }
	n := ui.Number{Name: label, Help: help, Unit: "in", Min: maps.MinTable.Inches(), Max: maps.MaxTable.Inches(), Refuse: func(v float64) string {
		switch p, broken := s.breaks(func(e *maps.Episode) { resize(e, v) }); {
		case !broken:
			return ""
		case strings.HasPrefix(p.Key, "terrain"):
			return "That would leave terrain off the table. Move or delete it first."
		}
		return "A zone would not fit on that table. Make it smaller first."
	}}
	s.warn(s.f.Number(s.row(label, help), now.Inches(), n, func(v float64) {
		s.edit(changing(label), func(e *maps.Episode) { resize(e, v) })
	}))
}

// breaks returns the first thing that a change would put wrong.
func (s *sheet) breaks(change func(*maps.Episode)) (maps.Problem, bool) {
	trial := s.e.Clone()
	change(trial)
	for _, p := range trial.Check() {
		if !slices.ContainsFunc(s.review.problems, func(old maps.Problem) bool { return old.Key == p.Key }) {
			return p, true
		}
	}
	return maps.Problem{}, false
}

func (s *sheet) rules() {
	s.heading("Rules")
	var options []option[int]
	now := -1
	for i, rules := range s.Rulesets {
		help := "Turning to these rules brings in their own sides and casts, and drops the exits, searches, spawns and scores."
		if rules.ID() == s.e.Rules && !s.e.IsMap() {
			now = i
			help = ""
		}
		options = append(options, offer(i, rules.Vocabulary().Name, help))
	}
	options = append(options, offer(-1, "None: only a map", "A map has terrain, and no sides, zones or scores."))
	choose(s, "Ruleset", "The game that is played here.", now, options, func(e *maps.Episode, i int) {
		s.Deselect()
		if i < 0 {
			objectives.Strip(e)
		} else {
			objectives.On(e, s.Rulesets[i]).Adopt()
		}
	})
	for _, special := range s.words.Specials {
		if s.check(ui.Button{Label: special.Name, Help: special.Help, On: slices.Contains(s.e.Specials, special.ID), Refusal: s.needsSides()}) {
			s.edit(changing(special.Name), func(e *maps.Episode) { e.Specials = s.words.Switch(e.Specials, special) })
		}
	}
	s.warn(s.review.faults("specials")...)
}
