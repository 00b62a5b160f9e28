package episodetab

import (
	"slices"
	"strings"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/ui"
)

func (b *builder) basics() {
	b.TextField(ui.Field{Name: "Title", Hint: "Untitled"}, "What the episode is called in the game's list.", b.Episode.Title, func(e *maps.Episode, text string) { e.Title = text })
	b.TextArea(ui.Field{Name: "Synopsis", Hint: "Set the scene, in a few sentences."}, "Players read this before they start.", func(e *maps.Episode) *string { return &e.Synopsis })
	b.poster()
	b.objectives()
	b.table()
	b.rules()
}

func (b *builder) poster() {
	options := append([]form.Option[maps.Motif]{form.NewOption[maps.Motif]("", "To suit the table", "It is chosen from the terrain and the cast.")}, form.FromIDs(maps.Motifs())...)
	form.Pick(b.Form, "Poster", "The picture that goes with the title.", func(e *maps.Episode) *maps.Motif { return &e.Poster }, options)
}

func (b *builder) objectives() {
	const columns, height = 2, 36
	list := objectives.List(b.Rules)
	if len(list) == 0 {
		return
	}
	b.Heading("Ready-made objectives")
	if b.Episode.IsMap() {
		b.Note("Choose one, and this table is ready to play: it gets sides, casts, zones, an ending and scores.")
	} else {
		b.Note("Choosing one replaces the goals, exits, spawns and scores, with their zones and items. The terrain, the casts and the story stay.")
	}
	rows := (len(list) + columns - 1) / columns
	grid := b.Column.CutTop(float64(rows)*(height+form.Gap) - form.Gap)
	b.Column.CutTop(form.Gap)
	for i, o := range list {
		if b.Frame.Button(grid.Cell(i, columns, rows, form.Gap), ui.Button{Label: o.Name, Help: o.Help, Main: b.Episode.IsMap()}) {
			b.Edit("the objective “"+o.Name+"”", o.Apply)
			b.Fold()
			b.Deselect()
			b.Notify(o.Name + " is set up. Drag its zones into place by their names, and play.")
		}
	}
}

func (b *builder) table() {
	b.Heading("Table")
	size := physics.Point{X: b.Episode.Table.Width, Y: b.Episode.Table.Depth}
	b.tableSize("Width", "From west to east.", size.X, func(l physics.Length) physics.Point { return physics.Point{X: l, Y: size.Y} })
	b.tableSize("Depth", "From north to south.", size.Y, func(l physics.Length) physics.Point { return physics.Point{X: size.X, Y: l} })
	form.Pick(b.Form, "Ground", "The look of the bare table. It makes no difference to play.", func(e *maps.Episode) *maps.Ground { return &e.Table.Ground }, form.FromIDs(maps.Grounds()))
	b.Checkbox(ui.Button{Label: "Night", Help: "It is dark, and the ruleset's night rules apply."}, func(e *maps.Episode) *bool { return &e.Night })
}

// tableSize is a field for the table's width or depth. It refuses a size that would leave
// anything off the table.
func (b *builder) tableSize(label, help string, now physics.Length, size func(physics.Length) physics.Point) {
	resize := func(e *maps.Episode, v float64) { objectives.Resize(e, size(physics.Inches(v))) }
	n := ui.Number{Name: label, Help: help, Unit: "in", Min: maps.MinTable.Inches(), Max: maps.MaxTable.Inches(), Refuse: func(v float64) string {
		switch p, broken := b.NewProblem(func(e *maps.Episode) { resize(e, v) }); {
		case !broken:
			return ""
		case strings.HasPrefix(p.Key, "terrain"):
			return "That would leave terrain off the table. Move or delete it first."
		}
		return "A zone would not fit on that table. Make it smaller first."
	}}
	b.Warn(b.Frame.Number(b.Row(label, help), now.Inches(), n, func(v float64) {
		b.Edit(form.ChangeLabel(label), func(e *maps.Episode) { resize(e, v) })
	}))
}

func (b *builder) rules() {
	b.Heading("Rules")
	var options []form.Option[int]
	now := -1
	for i, rules := range b.Rulesets {
		help := "Turning to these rules brings in their own casts. The story and what is on the table stay."
		if rules.ID() == b.Episode.Rules && !b.Episode.IsMap() {
			now = i
			help = ""
		}
		options = append(options, form.NewOption(i, rules.Vocabulary().Name, help))
	}
	options = append(options, form.NewOption(-1, "None: only a map", "A map has terrain and nothing else: no sides, zones, items or story."))
	form.Choose(b.Form, "Ruleset", "The game that is played here.", now, options, func(e *maps.Episode, i int) {
		b.Deselect()
		if i < 0 {
			objectives.Strip(e)
		} else {
			b.Tell("The rules are changed.", objectives.NewWriter(e, b.Rulesets[i]).SwitchRules(b.Rules))
		}
	})
	for _, special := range b.vocabulary.Specials {
		if b.Check(ui.Button{Label: special.Name, Help: special.Help, On: slices.Contains(b.Episode.Specials, special.ID), Refusal: b.needsSides()}) {
			b.Edit(form.ChangeLabel(special.Name), func(e *maps.Episode) { e.Specials = b.vocabulary.Switch(e.Specials, special) })
		}
	}
	b.Warn(b.review.problemsAt("specials")...)
}
