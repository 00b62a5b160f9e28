package files

import (
	"path/filepath"
	"time"

	"deadair/scenes/internal/browse"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// save writes the draft to its file, and calls then if that succeeds.
func (m *Manager) save(then func()) {
	switch doc := m.document(); {
	case doc.Path == "":
		m.saveAs(then)
	case doc.ChangedOnDisk():
		m.dialogs.Ask("The file has changed", filepath.Base(doc.Path)+" has been changed by something else since you opened it. Saving would replace those changes.",
			ui.Answer{Label: "Save as…", Then: func() { m.saveAs(then) }},
			ui.Answer{Label: "Replace them", Then: func() { m.saveTo(doc.Path, then) }},
			ui.Answer{Label: "Cancel"})
	default:
		m.saveTo(doc.Path, then)
	}
}

func (m *Manager) saveAs(then func()) {
	doc := m.document()
	request := browse.Request{Title: "Save the episode", Verb: "Save", Extensions: store.EpisodeFile.Extensions(), Stem: doc.Stem()}
	m.browse(request, func(path string) { m.saveTo(path, then) })
}

func (m *Manager) saveTo(path string, then func()) {
	doc := m.document()
	if err := doc.SaveAs(path); err != nil {
		m.dialogs.Report("The episode was not saved", err.Error(), "Your edits are still open, and no file has been harmed. Try again, or use Save as.")
		return
	}
	m.doc, m.seen, m.kept = doc, doc.Checksum, 0
	m.workspace.Draft.MarkSaved()
	m.app.DraftSaver.Discard()
	m.addRecent()
	m.app.Notify("Saved " + path)
	then()
}

// replace asks about any unsaved work, and then discards the draft and calls next.
func (m *Manager) replace(next func()) {
	m.unlessUnsaved(func() {
		m.app.DraftSaver.Discard()
		next()
	})
}

// unlessUnsaved calls next at once, or when the work has been saved or given up.
func (m *Manager) unlessUnsaved(next func()) {
	if !m.workspace.Draft.Dirty() {
		next()
		return
	}
	m.dialogs.Ask("Save your changes?", "“"+titleOf(m.workspace.Episode())+"” has changes that are not saved.",
		ui.Answer{Label: "Save", Then: func() { m.save(next) }}, ui.Answer{Label: "Don't save", Then: next}, ui.Answer{Label: "Cancel"})
}

func (m *Manager) editSeason(path string) {
	m.leaveFor(func() { m.app.Open.SeasonEditor(path) })
}

func (m *Manager) leaveFor(open func()) {
	m.replace(func() {
		m.adopt(store.Document{}) // or the rest of this frame would save the draft again
		open()
	})
}

// watchFile notices when another program changes the file. It asks for no frames, as the
// player's return to the window causes one.
func (m *Manager) watchFile(f *ui.Frame) {
	const interval = 2 * time.Second
	path := m.doc.Path
	if path == "" || m.dialogs.IsOpen() || f.Now < m.looked+interval {
		return
	}
	m.looked = f.Now
	checksum := store.FileChecksum(path)
	if checksum == m.seen {
		return
	}
	m.seen = checksum
	edited := m.workspace.Draft.Dirty()
	m.workspace.Draft.MarkUnsaved()
	if checksum == "" {
		m.app.Notify(filepath.Base(path) + " is no longer there. Save to put it back.")
		return
	}
	m.dialogs.Ask("The file has changed", filepath.Base(path)+" has been changed by something else. Reloading it replaces what is open here.",
		ui.Answer{Label: "Reload", Then: func() { m.reload(path, edited) }}, ui.Answer{Label: "Keep mine"})
}
