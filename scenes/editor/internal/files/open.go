package files

import (
	"deadair/maps"
	"deadair/scenes/internal/browse"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// Receive opens a file of any kind, such as one dropped on the window.
func (m *Manager) Receive(path string) {
	switch store.KindOf(path) {
	case store.ImportFile:
		m.importFile(path)
	case store.PictureFile:
		m.usePicture(path)
	default:
		m.read(path, m.switchTo)
	}
}

// switchTo opens a document in place of the draft.
func (m *Manager) switchTo(doc store.Document) {
	m.replace(func() {
		if doc.ChangedOnDisk() { // by the save that was just asked for
			m.read(doc.Path, m.adopt)
		} else {
			m.adopt(doc)
		}
	})
}

func (m *Manager) open() {
	m.browse(browse.Request{Title: "Open an episode", Verb: "Open", Extensions: store.EpisodeFile.Extensions()}, m.Receive)
}

// read opens a file in the background, and calls then only if that succeeds.
func (m *Manager) read(path string, then func(store.Document)) {
	m.dialogs.InBackground("Opening…", "The file cannot be opened", func() (func(), error) {
		doc, err := store.OpenDocument(path)
		return func() { then(doc) }, err
	})
}

// reload asks about unsaved work only if the user has edited the draft.
func (m *Manager) reload(path string, edited bool) {
	m.read(path, func(doc store.Document) {
		if !edited {
			m.workspace.Draft.MarkSaved()
		}
		m.switchTo(doc)
	})
}

// offerNew lists what a new episode can start from.
func (m *Manager) offerNew() {
	const row = 58
	entries := maps.Builtin()
	var pane ui.ScrollState
	m.dialogs.Open(func(f *ui.Frame) {
		r := f.Dialog("New episode", 720, min(268+row*float64((len(entries)+1)/2), 660))
		footer, first := r.CutBottom(40), r.CutTop(row-6)
		r.CutBottom(10)
		f.Text(r.CutTop(40), "Or start from a copy of a built-in episode:", ui.Quiet(14))
		r.W += 12 // the scroll bar hangs in the margin
		f.Menu("new", func() {
			if m.dialogs.CloseButton(f, first.Cell(0, 2, 1, 6), ui.Button{Label: "Empty table", Detail: "48 by 48 inches", Size: 16}) {
				m.switchTo(store.Document{})
			}
			if m.dialogs.CloseButton(f, first.Cell(1, 2, 1, 6), ui.Button{Label: "Generate a table…", Detail: "from a theme and a seed", Size: 16}) {
				m.offerThemes()
			}
			f.Scroll(r, &pane, func(column *ui.Rect) {
				var pair ui.Rect
				for i, entry := range entries {
					if i%2 == 0 {
						pair = column.CutTop(row).Inset(0, 3)
					}
					if m.dialogs.CloseButton(f, pair.Cell(i%2, 2, 1, 6), ui.Button{Label: entry.Episode.Title, Size: 16}) {
						m.switchTo(store.CopyOf(entry))
					}
				}
			})
			m.dialogs.CloseButton(f, footer.CutRight(130), ui.Button{Label: "Cancel", Command: ui.Cancel})
		})
	})
}
