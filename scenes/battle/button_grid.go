package battle

import (
	"slices"

	"deadair/scenes/internal/ui"
)

// grid lays out n buttons of one size in two rows.
func grid(r ui.Rect, n int) []ui.Rect {
	cells := make([]ui.Rect, n)
	for i := range cells {
		cells[i] = r.Cell(i, max((n+1)/2, 6), 2, 5)
	}
	return cells
}

// layOutActions lays out a button for each action: in a grid if there is room, and
// else in three rows, each button as wide as its label needs.
func layOutActions(f *ui.Frame, r ui.Rect, actions []action) []ui.Rect {
	const narrowest, rows, gap, margins = 112, 3, 3, 30
	cells := grid(r, len(actions))
	long := func(a action) bool { return f.Width(a.label, ui.Strong(13))+margins > cells[0].W }
	if len(cells) == 0 || cells[0].W >= narrowest && (len(cells) < 12 || !slices.ContainsFunc(actions, long)) {
		return cells
	}
	left := 0.0
	for i := range cells {
		cells[i].W = f.Width(actions[i].label, ui.Strong(13)) + margins
		left += cells[i].W
	}
	rest := cells
	for row := range rows {
		n := 0
		width := 0.0
		for ; n < len(rest) && (row == rows-1 || width+rest[n].W/2 < left/float64(rows-row)); n++ {
			width += rest[n].W
		}
		line := r.Cell(row, 1, rows, gap)
		for i := range n {
			rest[i] = line.CutLeft((r.W + gap) * rest[i].W / width)
			rest[i].W -= gap
		}
		rest = rest[n:]
		left -= width
	}
	return cells
}
