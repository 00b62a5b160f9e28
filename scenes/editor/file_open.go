package editor

import (
	"deadair/maps"
	"deadair/scenes/internal/browse"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// Receive takes a file of any kind, as one dropped on the window.
func (s *Scene) Receive(path string) {
	switch store.KindOf(path) {
	case store.ImportFile:
		s.importFile(path)
	case store.PictureFile:
		s.layPicture(path)
	default:
		s.read(path, s.switchTo)
	}
}

// switchTo opens a document in place of the draft.
func (s *Scene) switchTo(doc store.Document) {
	s.replace(func() {
		if doc.ChangedOnDisk() { // by the save that was just asked for
			s.read(doc.Path, s.adopt)
		} else {
			s.adopt(doc)
		}
	})
}

func (s *Scene) open() {
	s.browse(browse.Request{Title: "Open an episode", Verb: "Open", Extensions: store.EpisodeFile.Extensions()}, s.Receive)
}

// read touches nothing unless the file can be opened.
func (s *Scene) read(path string, then func(store.Document)) {
	s.slowly("Opening…", "The file cannot be opened", func() (func(), error) {
		doc, err := store.OpenDocument(path)
		return func() { then(doc) }, err
	})
}

// reload asks again only if there are edits that no version of the file has had.
func (s *Scene) reload(path string, edited bool) {
	s.read(path, func(doc store.Document) {
		if !edited {
			s.draft.MarkSaved()
		}
		s.switchTo(doc)
	})
}

// offerNew lists what a new episode can start from.
func (s *Scene) offerNew() {
	const row = 58
	entries := maps.Builtin()
	var pane ui.ScrollState
	s.present(func(f *ui.Frame) {
		r := f.Dialog("New episode", 720, min(268+row*float64((len(entries)+1)/2), 660))
		footer, first := r.CutBottom(40), r.CutTop(row-6)
		r.CutBottom(10)
		f.Text(r.CutTop(40), "Or start from a copy of a built-in episode:", ui.Quiet(14))
		r.W += 12 // the scroll bar hangs in the margin
		f.Menu("new", func() {
			if s.closes(f, first.Cell(0, 2, 1, 6), ui.Button{Label: "Empty table", Detail: "48 by 48 inches", Size: 16}) {
				s.switchTo(store.Document{})
			}
			if s.closes(f, first.Cell(1, 2, 1, 6), ui.Button{Label: "Generate a table…", Detail: "from a theme and a seed", Size: 16}) {
				s.offerThemes()
			}
			f.Scroll(r, &pane, func(column *ui.Rect) {
				var pair ui.Rect
				for i, entry := range entries {
					if i%2 == 0 {
						pair = column.CutTop(row).Inset(0, 3)
					}
					if s.closes(f, pair.Cell(i%2, 2, 1, 6), ui.Button{Label: entry.Episode.Title, Size: 16}) {
						s.switchTo(store.CopyOf(entry))
					}
				}
			})
			s.closes(f, footer.CutRight(130), ui.Button{Label: "Cancel", Command: ui.Cancel})
		})
	})
}
