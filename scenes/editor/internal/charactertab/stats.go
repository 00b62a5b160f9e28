package charactertab

import (
	"fmt"
	"slices"

	"deadair/gamecore/design"
	"deadair/maps"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/internal/ui"
)

// stats has a field for each number, in a grid. Those that differ from what the design is based on stand out.
func (en *entry) stats() {
	const labelHeight = 18
	stats := en.design.Stats
	columns := 4
	if slices.ContainsFunc(stats, func(s design.Stat) bool { return s.Dice != nil }) {
		columns = 3
	}
	en.Heading("Stats")
	for row := range slices.Chunk(stats, columns) {
		labels := en.Column.CutTop(labelHeight)
		fields := en.Line()
		for i, s := range row {
			was := en.design.Like.Stat(s.ID).Value
			help := fmt.Sprintf("%s %s has %v.", s.Help, en.design.Like.Name, was)
			style := ui.Quiet(13)
			if s.Value != was {
				style = ui.Strong(13).In(paint.Amber)
			}
			en.Frame.Text(labels.Cell(i, columns, 1, form.Gap), s.Name, style)
			en.stat(fields.Cell(i, columns, 1, form.Gap), s, help)
		}
	}
}

// stat is the field of a number, and for dice a choice of their size.
func (en *entry) stat(r ui.Rect, s design.Stat, help string) {
	const sizeWidth = 62
	setTo := func(value maps.Amount) func(*maps.Episode) {
		return en.edit(func(own draft.Own) { setStat(own, maps.Stat{ID: s.ID, Amount: value}) })
	}
	if s.Dice != nil {
		var sizes []form.Option[int]
		for _, die := range s.Dice {
			sizes = append(sizes, form.NewOption(die, fmt.Sprint("d", die), ""))
		}
		button := ui.Button{Label: s.Name + " dice", Help: help}
		form.Dropdown(en.Form, r.CutRight(sizeWidth), button, form.IndexOf(sizes, s.Value.Die), sizes, func(e *maps.Episode, die int) {
			setTo(maps.Amount{Number: s.Value.Number, Die: die})(e)
		})
		r.CutRight(2)
	}
	n := ui.Number{Name: s.Name, Help: help, Whole: true, Min: float64(s.Min), Max: float64(s.Max)}
	en.Warn(en.Frame.Number(r, float64(s.Value.Number), n, func(v float64) {
		en.Edit(form.ChangeLabel(s.Name), setTo(maps.Amount{Number: int(v), Die: s.Value.Die}))
	}))
}
