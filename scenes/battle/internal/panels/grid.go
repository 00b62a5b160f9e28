package panels

import "deadair/scenes/internal/ui"

// Grid lays out n buttons of one size in two rows.
func Grid(r ui.Rect, n int) []ui.Rect {
	cells := make([]ui.Rect, n)
	for i := range cells {
		cells[i] = r.Cell(i, max((n+1)/2, 4), 2, 5)
	}
	return cells
}
