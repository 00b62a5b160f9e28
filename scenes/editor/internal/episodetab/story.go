package episodetab

import (
	"slices"
	"strings"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/ui"
)

func (b *builder) story() {
	b.textField(ui.Field{Name: "Title", Hint: "Untitled"}, "What the episode is called in the game's list.", b.e.Title, func(e *maps.Episode, text string) { e.Title = text })
	b.textArea(ui.Field{Name: "Synopsis", Hint: "Set the scene, in a few sentences."}, "Players read this before they start.", func(e *maps.Episode) *string { return &e.Synopsis })
	b.objectives()
	b.table()
	b.rules()
}

func (b *builder) objectives() {
	const columns, height = 2, 36
	list := objectives.List(b.Rules)
	if len(list) == 0 {
		return
	}
	b.heading("Ready-made objectives")
	if b.e.IsMap() {
		b.note("Choose one, and this table is ready to play: it gets sides, casts, zones, an ending and scores.")
	} else {
		b.note("Choosing one replaces the goals, zones, exits, items, spawns and scores. Terrain, searches and casts stay.")
	}
	rows := (len(list) + columns - 1) / columns
	grid := b.column.CutTop(float64(rows)*(height+gap) - gap)
	b.column.CutTop(gap)
	for i, o := range list {
		if b.f.Button(grid.Cell(i, columns, rows, gap), ui.Button{Label: o.Name, Help: o.Help, Main: b.e.IsMap()}) {
			b.edit("the objective “"+o.Name+"”", o.Apply)
			b.open = ""
			b.Deselect()
			b.Notify(o.Name + " is set up. Drag its zones into place by their names, and play.")
		}
	}
}

func (b *builder) table() {
	b.heading("Table")
	size := physics.Point{X: b.e.Table.Width, Y: b.e.Table.Depth}
	b.tableSize("Width", "From west to east.", size.X, func(l physics.Length) physics.Point { return physics.Point{X: l, Y: size.Y} })
	b.tableSize("Depth", "From north to south.", size.Y, func(l physics.Length) physics.Point { return physics.Point{X: size.X, Y: l} })
	pick(b, "Ground", "The look of the bare table. It makes no difference to play.", func(e *maps.Episode) *maps.Ground { return &e.Table.Ground }, fromIDs(maps.Grounds()))
	b.checkbox(ui.Button{Label: "Night", Help: "It is dark, and the ruleset's night rules apply."}, func(e *maps.Episode) *bool { return &e.Night })
}

// tableSize is a field for the table's width or depth. It refuses a size that would leave
// anything off the table.
func (b *builder) tableSize(label, help string, now physics.Length, size func(physics.Length) physics.Point) {
	resize := func(e *maps.Episode, v float64) { objectives.Resize(e, size(physics.Inches(v))) }
	n := ui.Number{Name: label, Help: help, Unit: "in", Min: maps.MinTable.Inches(), Max: maps.MaxTable.Inches(), Refuse: func(v float64) string {
		switch p, broken := b.newProblem(func(e *maps.Episode) { resize(e, v) }); {
		case !broken:
			return ""
		case strings.HasPrefix(p.Key, "terrain"):
			return "That would leave terrain off the table. Move or delete it first."
		}
		return "A zone would not fit on that table. Make it smaller first."
	}}
	b.warn(b.f.Number(b.row(label, help), now.Inches(), n, func(v float64) {
		b.edit(changeLabel(label), func(e *maps.Episode) { resize(e, v) })
	}))
}

// newProblem returns the first problem that a change would cause.
func (b *builder) newProblem(change func(*maps.Episode)) (maps.Problem, bool) {
	trial := b.e.Clone()
	change(trial)
	for _, p := range trial.Check() {
		if !slices.ContainsFunc(b.review.problems, func(old maps.Problem) bool { return old.Key == p.Key }) {
			return p, true
		}
	}
	return maps.Problem{}, false
}

func (b *builder) rules() {
	b.heading("Rules")
	var options []option[int]
	now := -1
	for i, rules := range b.Rulesets {
		help := "Turning to these rules brings in their own sides and casts, and drops the exits, searches, spawns and scores."
		if rules.ID() == b.e.Rules && !b.e.IsMap() {
			now = i
			help = ""
		}
		options = append(options, newOption(i, rules.Vocabulary().Name, help))
	}
	options = append(options, newOption(-1, "None: only a map", "A map has terrain, and no sides, zones or scores."))
	choose(b, "Ruleset", "The game that is played here.", now, options, func(e *maps.Episode, i int) {
		b.Deselect()
		if i < 0 {
			objectives.Strip(e)
		} else {
			objectives.NewWriter(e, b.Rulesets[i]).SwitchRules()
		}
	})
	for _, special := range b.vocabulary.Specials {
		if b.check(ui.Button{Label: special.Name, Help: special.Help, On: slices.Contains(b.e.Specials, special.ID), Refusal: b.needsSides()}) {
			b.edit(changeLabel(special.Name), func(e *maps.Episode) { e.Specials = b.vocabulary.Switch(e.Specials, special) })
		}
	}
	b.warn(b.review.problemsAt("specials")...)
}
