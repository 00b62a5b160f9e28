package cast

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

func (sc *Scene) showOptions(f *ui.Frame, r ui.Rect) {
	m := sc.members()[sc.chosen]
	row := r.CutTop(36)
	row.CutRight(scrollBarWidth)
	r.CutTop(10)
	f.Text(row.CutLeft(52), "Name", ui.Quiet(14))
	if f.MenuField(row, &m.Name, ui.Field{Name: "name", Hint: "Type a name, or leave it to the game", MaxLength: maps.MaxName}) {
		sc.splice(sc.chosen, sc.chosen+1, "name", m)
	}
	if len(sc.choices) == 0 {
		f.Text(r, "This role has no options.", ui.Quiet(14).To(ui.Middle))
	}
	f.Scroll(r, &sc.panes.options, func(column *ui.Rect) {
		for _, group := range sc.choices {
			sc.showGroup(f, column, group)
		}
	})
}

func (sc *Scene) showGroup(f *ui.Frame, column *ui.Rect, group gamecore.ChoiceGroup) {
	const height, gap, least, measure = 30, 4, 170, 550
	title := group.Title
	if group.Unspent > 0 {
		title += fmt.Sprintf(": %d free to take", group.Unspent)
	}
	heading(f, column, title)
	terms := *column
	terms.W = min(terms.W, measure)
	f.Paragraph(&terms, group.Terms, ui.Quiet(13))
	column.CutTop(terms.Y - column.Y + 5)
	columns := int(column.W / least)
	for choices := range slices.Chunk(group.Choices, columns) {
		row := column.CutTop(height)
		column.CutTop(gap)
		for i, c := range choices {
			sc.showChoice(f, row.Cell(i, columns, 1, gap), c, len(group.Problems) > 0)
		}
	}
	// Below the choices, so that they do not move from under the pointer.
	showProblems(f, column, group.Problems)
	column.CutTop(8)
}

// showChoice shows an option as a switch, with a minus button if it can be taken more than once.
func (sc *Scene) showChoice(f *ui.Frame, r ui.Rect, c gamecore.Choice, invalid bool) {
	become := func(m maps.Member) { sc.splice(sc.chosen, sc.chosen+1, "", m) }
	b := ui.Button{Label: c.Text, Help: c.Detail, Rule: ui.RuleID(c.Rule), On: c.Taken > 0}
	label := c.Text
	repeats := c.Most > 1 || c.Taken > 1
	var down ui.Rect
	if repeats && c.Taken > 0 {
		down = r.CutRight(26)
		r.CutRight(2)
	}
	if c.Taken > 1 {
		label = fmt.Sprintf("%s (×%d)", label, c.Taken)
	}
	switch used := f.Tile(r, b); {
	case used && c.Taken < c.Most:
		become(c.More)
	case used && repeats && c.Most > 0:
		sc.app.Notify(fmt.Sprintf("%s can be taken at most %d times.", c.Text, c.Most))
	case used && c.Taken > 0:
		become(c.Fewer)
	}
	if f.Over(r) && f.Secondary.Clicked() && c.Rule != "" {
		sc.rulebook.Open(c.Rule)
	}
	if invalid && c.Taken > 0 {
		f.Border(r, 1.5, ui.ErrorColour())
	}
	if down.W > 0 && smallButton(f, down, ui.Button{Label: "−", Help: "Take " + c.Text + " once less."}) {
		become(c.Fewer)
	}
	r = r.Inset(9, 0)
	mark := r.CutLeft(15)
	style := ui.Plain(13)
	f.Dot(ui.Vec{X: mark.X + 4, Y: mark.Centre().Y}, 4.5, paint.Panel)
	if c.Taken > 0 {
		f.Dot(ui.Vec{X: mark.X + 4, Y: mark.Centre().Y}, 4.5, paint.Amber)
		style = ui.Strong(13)
	}
	if c.Ratings != 0 {
		f.Text(r.CutRight(26), fmt.Sprintf("%+d", c.Ratings), ui.Strong(13).In(paint.Amber).To(ui.End))
	}
	f.Text(r, label, style)
}
