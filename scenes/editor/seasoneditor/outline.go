package seasoneditor

import (
	"fmt"
	"slices"
	"strings"

	"deadair/maps"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// gutter is the room at the left of the outline for the ways between its rows.
const gutter = 34

// showOutline lists the season's pages, and draws the ways between them.
func (sc *Scene) showOutline(e *edit, column *ui.Rect) {
	s := e.season
	rows := map[maps.ID]ui.Rect{}
	page := func(id maps.ID, key, label string) {
		r := column.CutTop(32).Inset(0, 2)
		if id != "" {
			r.CutLeft(gutter)
		}
		rows[id] = r
		if e.Button(r, ui.Button{Label: label, On: sc.shown == id, AlignLeft: true, Size: 14}) {
			sc.show(id)
		}
		if slices.ContainsFunc(e.problems, func(p maps.Problem) bool { return strings.HasPrefix(p.Key, key) }) {
			e.Dot(r.CutRight(16).Centre(), 3.5, ui.ErrorColour())
		}
	}
	adder := func(label string, has int) bool {
		r := column.CutTop(32).Inset(0, 2)
		r.CutLeft(gutter)
		return e.add(r, ui.Button{Label: label}, has, maps.MaxChapters)
	}
	page("", "c", "Title, cast and counters") // its keys are "character" and "counter"
	e.Section(column, "Episodes")
	for i := range s.Chapters {
		page(s.Chapters[i].ID, fmt.Sprintf("episode[%d]", i), chapterTitle(&s.Chapters[i]))
	}
	if adder("Add episodes…", len(s.Chapters)) {
		sc.offerEpisodes()
	}
	column.CutTop(16)
	for i := range s.Endings {
		page(s.Endings[i].ID, fmt.Sprintf("ending[%d]", i), "Ending: "+endingTitle(&s.Endings[i]))
	}
	if adder("Add an ending", len(s.Endings)) {
		e.later("adding an ending", func() {
			sc.show(addEnding(s))
			e.Edit(endingTitleField)
		})
	}
	drawWays(e, rows)
}

// drawWays joins the rows of the outline. Those of the open page are lit, and a longer way swings wider.
func drawWays(e *edit, rows map[maps.ID]ui.Rect) {
	for _, lit := range []bool{false, true} {
		colour := render.Mix(paint.Panel, paint.Dim, 0.7)
		if lit {
			colour = paint.Amber
		}
		for i := range e.season.Chapters {
			ch := &e.season.Chapters[i]
			for _, link := range e.season.Links(ch) {
				to, known := rows[link.To]
				if !known || link.To == "" || lit != (ch.ID == *e.shown) {
					continue
				}
				from := rows[ch.ID]
				start := ui.Vec{X: from.X - 2, Y: from.Centre().Y + 5}
				end := ui.Vec{X: to.X - 2, Y: to.Centre().Y - 5}
				x := start.X - min(4+max(end.Y-start.Y, start.Y-end.Y)/6, gutter-4)
				e.Stroke(1.5, colour, start, ui.Vec{X: x, Y: start.Y + 4}, ui.Vec{X: x, Y: end.Y - 4}, end)
				e.Dot(end, 2.5, colour)
			}
		}
	}
}
