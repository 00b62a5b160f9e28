package cast

import (
	"fmt"
	"strings"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// showSheet shows the profile of the selected member, or of the previewed role.
func (sc *Scene) showSheet(f *ui.Frame, r ui.Rect) {
	role := sc.cast.Roles[sc.previewedRole]
	name := role.Name
	p := role.Portrait
	if !sc.hiring {
		name = sc.cast.Name(sc.chosen)
		p = sc.cast.Members[sc.chosen].Portrait
	}
	head := r.CutTop(84)
	head.CutRight(scrollBarWidth)
	sc.showPortrait(f, head.CutLeft(76).Inset(4, 8), p)
	head.CutLeft(26)
	head.CutTop(8)
	f.Text(head.CutTop(26), name, ui.Strong(20))
	f.Text(head.CutTop(19), roleLine(name, p), ui.Plain(13).In(app.SideColour(sc.info)))
	if sc.priced() {
		f.Text(head.CutTop(22), fmt.Sprintf("%d %s", p.Ratings, sc.cast.Currency), ui.Strong(14).In(paint.Amber))
	}
	r.CutTop(8)
	stats := r.CutTop(48)
	stats.CutRight(scrollBarWidth)
	gameui.StatLine(f, stats, p.Sheet.Stats)
	r.CutTop(10)
	f.Scroll(r, &sc.panes.sheet, func(column *ui.Rect) {
		showNotes(f, column, "Attacks", p.Sheet.Attacks)
		showNotes(f, column, "Special effects", p.Sheet.Effects)
	})
}

// roleLine is the line under a name, which does not repeat it.
func roleLine(name string, p gamecore.Portrait) string {
	return strings.TrimPrefix(p.Sheet.Role, name+", ")
}

func showNotes(f *ui.Frame, column *ui.Rect, title string, notes []gamecore.Note) {
	if len(notes) > 0 {
		heading(f, column, title)
	}
	for _, note := range notes {
		f.Link(column.CutTop(20), gameui.Term(note.Term), ui.Strong(13))
		f.Paragraph(column, note.Detail, ui.Quiet(12))
		column.CutTop(5)
	}
}
