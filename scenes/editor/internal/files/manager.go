// Package files is the editor's File menu: opening, saving, recovering, importing and exporting.
package files

import (
	"cmp"
	"path/filepath"
	"time"

	"deadair/maps"
	"deadair/render/paint/kit"
	"deadair/scenes/editor/internal/dialog"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/workspace"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/browse"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// Manager runs the File menu's commands, and keeps the draft's file and its recovery copy.
type Manager struct {
	app       *app.App
	workspace *workspace.Workspace
	dialogs   *dialog.Host
	// load replaces the editor's episode.
	load func(*maps.Episode)

	// doc is the draft's file. Its episode may be out of date; see [Manager.document].
	doc store.Document
	// kept is the revision that the draft saver has, or zero.
	kept draft.Revision
	// warned is set once the player has been told that the draft saver is failing.
	warned bool
	// seen is the last version of the file that the player knows of, and looked is when it was last checked.
	seen   store.Checksum
	looked time.Duration
	// dirs has the folder last browsed, by the file's usual extension.
	dirs map[string]string
	// unprinted has the sections that were last left out of a print kit.
	unprinted map[kit.Section]bool
}

// New returns a manager with no file. It calls load to replace the editor's episode.
func New(a *app.App, w *workspace.Workspace, dialogs *dialog.Host, load func(*maps.Episode)) *Manager {
	return &Manager{app: a, workspace: w, dialogs: dialogs, load: load, dirs: map[string]string{}, unprinted: map[kit.Section]bool{}}
}

// Start opens the first document, and offers any unsaved work that was left behind.
func (m *Manager) Start(doc store.Document) {
	if err := m.app.DraftSaver.Close(); err != nil {
		m.app.NotifyError("The last unsaved work could not be kept", err)
	}
	m.adopt(doc)
	if drafts := m.drafts(); len(drafts) > 0 && !m.dialogs.IsOpen() {
		m.offerDrafts(drafts)
	}
}

// Path returns the draft's file, or "" if it has none.
func (m *Manager) Path() string { return m.doc.Path }

// adopt makes a document the open one.
func (m *Manager) adopt(doc store.Document) {
	if doc.Episode == nil {
		doc.Episode = workspace.EmptyTable()
	}
	m.load(doc.Episode)
	m.doc = doc
	m.seen = doc.Checksum
	m.looked = 0
	m.kept = 0
	m.warned = false
	if doc.Unsaved {
		m.workspace.Draft.MarkUnsaved()
	}
	m.addRecent()
	if doc.PictureErr != nil {
		m.dialogs.Report("The ground picture is missing", doc.PictureErr.Error(), "The episode is open without it, and cannot be played until the picture is back or removed.")
	}
}

// document returns the current draft, with its file.
func (m *Manager) document() store.Document {
	doc := m.doc
	doc.Episode = m.workspace.Episode()
	return doc
}

func (m *Manager) addRecent() {
	if path := m.doc.Path; path != "" {
		_ = m.app.Folder.AddRecent(path) // the list of recent files is not worth an error message
	}
}

// Update is called at the start of every frame.
func (m *Manager) Update(f *ui.Frame) {
	m.SaveDraft()
	if path, ok := f.Dropped(); ok && !m.dialogs.IsOpen() {
		m.Receive(path)
	} else if ok {
		m.app.Notify("Close this dialog, and then drop the file again.")
	}
	if f.InputBlocked || f.Primary.Down {
		return
	}
	m.handleKeys(f)
	m.watchFile(f)
}

// SaveDraft passes each unsaved revision to the draft saver.
func (m *Manager) SaveDraft() {
	saver := m.app.DraftSaver
	switch revision := m.workspace.Draft.Revision(); {
	case m.workspace.Draft.Dirty() && revision != m.kept:
		m.kept = revision
		saver.Save(m.document())
	case !m.workspace.Draft.Dirty() && m.kept != 0:
		m.kept = 0
		saver.Discard()
	}
	err := saver.Err()
	if err != nil && !m.warned {
		m.app.NotifyError("Save soon. Unsaved work cannot be kept against a crash", err)
	}
	m.warned = err != nil
}

// Caption names the draft in the toolbar.
func (m *Manager) Caption() string {
	caption := titleOf(m.workspace.Episode())
	if path := m.Path(); path != "" {
		caption += " · " + filepath.Base(path)
	}
	if m.workspace.Draft.Dirty() {
		return "• " + caption
	}
	return caption
}

func titleOf(e *maps.Episode) string { return cmp.Or(e.Title, "Untitled") }

// browse asks for a file, starting where the last of its kind was.
func (m *Manager) browse(r browse.Request, then func(path string)) {
	kind := r.Extensions[0]
	r.Episodes = m.app.Folder.Episodes()
	r.Dir = r.Episodes
	if path := m.doc.Path; path != "" {
		r.Dir = filepath.Dir(path)
	}
	r.Dir = cmp.Or(m.dirs[kind], r.Dir)
	m.dialogs.Browse(r, func(path string) {
		m.dirs[kind] = filepath.Dir(path)
		then(path)
	})
}
