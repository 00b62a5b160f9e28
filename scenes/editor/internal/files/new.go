package files

import (
	"deadair/maps"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// template is an episode that a new one can start as a copy of.
type template struct {
	entry  maps.Entry
	detail string
}

// templates returns the built-in episodes and the example stories.
func templates() (lists [2][]template) {
	for _, entry := range maps.Builtin() {
		lists[0] = append(lists[0], template{entry: entry})
	}
	for _, example := range maps.Examples() {
		lists[1] = append(lists[1], template{example.Entry, example.Shows})
	}
	return lists
}

// offerNew lists what a new episode can start from.
func (m *Manager) offerNew() {
	const columns, row, gap = 3, 58, 6
	lists := templates()
	shown := 0
	var pane ui.ScrollState
	m.dialogs.Open(func(f *ui.Frame) {
		rows := (max(len(lists[0]), len(lists[1])) + columns - 1) / columns
		r := f.Dialog("New episode", 860, min(280+row*float64(rows), 660))
		footer := r.CutBottom(40)
		first := r.CutTop(row - gap)
		r.CutBottom(10)
		f.Menu("new", func() {
			if m.dialogs.CloseButton(f, first.Cell(0, 2, 1, gap), ui.Button{Label: "Empty table", Detail: "48 by 48 inches", Size: 16}) {
				m.switchTo(store.Document{})
			}
			if m.dialogs.CloseButton(f, first.Cell(1, 2, 1, gap), ui.Button{Label: "Generate a table…", Detail: "from a theme and a seed", Size: 16}) {
				m.offerThemes()
			}
			heading := r.CutTop(56).Inset(0, 12)
			f.Text(heading.CutLeft(190), "Or start from a copy of", ui.Quiet(14))
			shown = f.Choice(heading.CutLeft(380), shown, ui.Button{Label: "A built-in episode", Size: 14}, ui.Button{Label: "An example story", Size: 14})
			r.W += 12 // the scroll bar hangs in the margin
			f.Scroll(r, &pane, func(column *ui.Rect) {
				var line ui.Rect
				for i, t := range lists[shown] {
					if i%columns == 0 {
						line = column.CutTop(row).Inset(0, gap/2)
					}
					if m.dialogs.CloseButton(f, line.Cell(i%columns, columns, 1, gap), ui.Button{Label: t.entry.Episode.Title, Detail: t.detail, Size: 16}) {
						m.switchTo(store.CopyOf(t.entry))
					}
				}
			})
			m.dialogs.CloseButton(f, footer.CutRight(130), ui.Button{Label: "Cancel", Command: ui.Cancel})
		})
	})
}
