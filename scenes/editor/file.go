package editor

import (
	"cmp"
	"path/filepath"
	"time"

	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// files is where the draft is kept.
type files struct {
	// doc is the draft's file. Its episode may lag behind; see [Scene.document].
	doc store.Document
	// kept is the revision that the drafter has, or zero.
	kept draft.Revision
	// warned is set once the player has been told that the drafter is failing.
	warned bool
	// seen is the last version of the file that the player knows of, and looked
	// is when it was last looked at.
	seen   store.Checksum
	looked time.Duration
	// dirs has the folder last browsed, by the file's usual extension.
	dirs map[string]string
}

// Open returns the editor, open on a document, or on an empty table if that has no
// episode. It offers any unsaved work that was left behind.
func Open(a *app.App, doc store.Document) *Scene {
	s := New(a, nil)
	if err := a.DraftSaver.Close(); err != nil {
		a.NotifyError("The last unsaved work could not be kept", err)
	}
	s.adopt(doc)
	if drafts := s.drafts(); len(drafts) > 0 && s.dialog == nil {
		s.offerDrafts(drafts)
	}
	return s
}

// adopt makes a document the open one.
func (s *Scene) adopt(doc store.Document) {
	if doc.Episode == nil {
		doc.Episode = s.blank()
	}
	s.load(doc.Episode)
	s.files = files{doc: doc, seen: doc.Checksum, dirs: s.files.dirs}
	if doc.Unsaved {
		s.draft.MarkUnsaved()
	}
	s.remember()
	if doc.PictureErr != nil {
		s.tell("The ground picture is missing", doc.PictureErr.Error(), "The episode is open without it, and cannot be played until the picture is back or removed.")
	}
}

// document returns the draft as it stands, with its file.
func (s *Scene) document() store.Document {
	doc := s.files.doc
	doc.Episode = s.episode()
	return doc
}

func (s *Scene) remember() {
	if path := s.files.doc.Path; path != "" {
		_ = s.app.Folder.AddRecent(path) // the list of recent files is not worth an alarm
	}
}

// tendFiles is called at the start of every frame.
func (s *Scene) tendFiles(f *ui.Frame) {
	s.keepDraft()
	if path, ok := f.Dropped(); ok && s.dialog == nil {
		s.Receive(path)
	} else if ok {
		s.app.Notify("Close this dialog, and then drop the file again.")
	}
	if f.InputBlocked || f.Primary.Down {
		return
	}
	s.fileKeys(f)
	s.watchFile(f)
}

// keepDraft hands each unsaved revision to the drafter.
func (s *Scene) keepDraft() {
	drafter := s.app.DraftSaver
	switch revision := s.draft.Revision(); {
	case s.draft.Dirty() && revision != s.files.kept:
		s.files.kept = revision
		drafter.Save(s.document())
	case !s.draft.Dirty() && s.files.kept != 0:
		s.files.kept = 0
		drafter.Discard()
	}
	err := drafter.Err()
	if err != nil && !s.files.warned {
		s.app.NotifyError("Save soon. Unsaved work cannot be kept against a crash", err)
	}
	s.files.warned = err != nil
}

// fileCaption names the draft in the toolbar.
func (s *Scene) fileCaption() string {
	caption := titleOf(s.episode())
	if path := s.files.doc.Path; path != "" {
		caption += " · " + filepath.Base(path)
	}
	if s.draft.Dirty() {
		return "• " + caption
	}
	return caption
}

func titleOf(e *maps.Episode) string { return cmp.Or(e.Title, "Untitled") }
