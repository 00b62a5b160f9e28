package files

import (
	"deadair/scenes/internal/browse"
	"deadair/scenes/internal/store"
)

// Receive opens a file of any kind, such as one dropped on the window.
func (m *Manager) Receive(path string) {
	switch store.KindOf(path) {
	case store.ImportFile:
		m.importFile(path)
	case store.PictureFile:
		m.usePicture(path)
	case store.SeasonFile:
		m.editSeason(path)
	case store.ZipFile:
		m.app.Install(path)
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
