package editor

import (
	"path/filepath"
	"time"

	"deadair/scenes/internal/browse"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// save writes the draft to its file, and calls then if that succeeds.
func (s *Scene) save(then func()) {
	switch doc := s.document(); {
	case doc.Path == "":
		s.saveAs(then)
	case doc.ChangedOnDisk():
		s.ask("The file has changed", filepath.Base(doc.Path)+" has been changed by something else since you opened it. Saving would replace those changes.",
			ui.Answer{Label: "Save as…", Then: func() { s.saveAs(then) }},
			ui.Answer{Label: "Replace them", Then: func() { s.saveTo(doc.Path, then) }},
			ui.Answer{Label: "Cancel"})
	default:
		s.saveTo(doc.Path, then)
	}
}

func (s *Scene) saveAs(then func()) {
	doc := s.document()
	request := browse.Request{Title: "Save the episode", Verb: "Save", Extensions: store.EpisodeFile.Extensions(), Stem: doc.Stem()}
	s.browse(request, func(path string) { s.saveTo(path, then) })
}

func (s *Scene) saveTo(path string, then func()) {
	doc := s.document()
	if err := doc.SaveAs(path); err != nil {
		s.tell("The episode was not saved", err.Error(), "Your edits are still open, and no file has been harmed. Try again, or use Save as.")
		return
	}
	s.files.doc, s.files.seen, s.files.kept = doc, doc.Checksum, 0
	s.draft.MarkSaved()
	s.app.DraftSaver.Discard()
	s.remember()
	s.app.Notify("Saved " + path)
	then()
}

// replace asks about any unsaved work, and then lets go of the draft and goes on.
func (s *Scene) replace(next func()) {
	s.unlessUnsaved(func() {
		s.app.DraftSaver.Discard()
		next()
	})
}

// unlessUnsaved goes on at once, or when the work has been saved or given up.
func (s *Scene) unlessUnsaved(next func()) {
	if !s.draft.Dirty() {
		next()
		return
	}
	s.ask("Save your changes?", "“"+titleOf(s.episode())+"” has changes that are not saved.",
		ui.Answer{Label: "Save", Then: func() { s.save(next) }}, ui.Answer{Label: "Don't save", Then: next}, ui.Answer{Label: "Cancel"})
}

func (s *Scene) leave() {
	s.replace(func() {
		s.adopt(store.Document{}) // or the rest of this frame would keep the draft again
		s.app.Open.Title()
	})
}

// watchFile notices when something else changes the file. It asks for no frames
// of its own, as the player's return to the window brings one.
func (s *Scene) watchFile(f *ui.Frame) {
	const interval = 2 * time.Second
	path := s.files.doc.Path
	if path == "" || s.dialog != nil || f.Now < s.files.looked+interval {
		return
	}
	s.files.looked = f.Now
	stamp := store.FileChecksum(path)
	if stamp == s.files.seen {
		return
	}
	s.files.seen = stamp
	edited := s.draft.Dirty()
	s.draft.MarkUnsaved()
	if stamp == "" {
		s.app.Notify(filepath.Base(path) + " is no longer there. Save to put it back.")
		return
	}
	s.ask("The file has changed", filepath.Base(path)+" has been changed by something else. Reloading it replaces what is open here.",
		ui.Answer{Label: "Reload", Then: func() { s.reload(path, edited) }}, ui.Answer{Label: "Keep mine"})
}
