package files

import (
	"cmp"
	"path/filepath"

	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// drafts returns the unsaved work that has been left behind.
func (m *Manager) drafts() []store.Draft {
	drafts, err := m.app.Folder.Drafts()
	if err != nil {
		m.app.NotifyError("Unsaved work could not be looked for", err)
	}
	return drafts
}

func (m *Manager) offerDrafts(drafts []store.Draft) {
	const row = 60
	var pane ui.ScrollState
	m.dialogs.Open(func(f *ui.Frame) {
		r := f.Dialog("Unsaved work", 720, min(196+row*float64(len(drafts)), 620))
		footer := r.CutBottom(40)
		r.CutBottom(10)
		f.Text(r.CutTop(26), "The editor closed before this was saved. No file changes until you save it.", ui.Plain(15))
		r.CutTop(12)
		r.W += 12 // the scroll bar hangs in the margin
		f.Menu("drafts", func() {
			f.Scroll(r, &pane, func(column *ui.Rect) {
				for _, d := range drafts {
					m.showDraft(f, column.CutTop(row).Inset(0, 4), d)
				}
			})
			m.dialogs.CloseButton(f, footer.CutRight(130), ui.Button{Label: "Not now", Command: ui.Cancel, Help: "It stays in the File menu."})
		})
	})
}

func (m *Manager) showDraft(f *ui.Frame, r ui.Rect, d store.Draft) {
	name := cmp.Or(d.Title, "Untitled")
	origin := "never saved"
	resume := ui.Button{Label: "Recover", Main: true}
	if d.Original != "" {
		origin = "changes to " + filepath.Base(d.Original)
	}
	if d.Err != nil {
		origin, resume.Refusal = "cannot be read", d.Err.Error()
	}
	buttons := r.CutRight(256).Inset(0, 5)
	f.Text(r.CutTop(28), name, ui.Strong(17))
	f.Text(r.CutTop(18), d.Written.Format("2 Jan 2006, 15:04")+" · "+origin, ui.Quiet(13))
	if m.dialogs.CloseButton(f, buttons.Cell(0, 2, 1, 6), resume) {
		m.unlessUnsaved(func() { m.recoverDraft(d) })
	}
	if m.dialogs.CloseButton(f, buttons.Cell(1, 2, 1, 6), ui.Button{Label: "Delete"}) {
		m.dialogs.Ask("Delete the unsaved work?", "The unsaved changes to “"+name+"” would be gone for good.",
			ui.Answer{Label: "Delete it", Then: func() {
				if err := d.Delete(); err != nil {
					m.app.NotifyError("It could not be deleted", err)
				}
				m.offerRest()
			}}, ui.Answer{Label: "Cancel", Then: m.offerRest})
	}
}

func (m *Manager) offerRest() {
	if drafts := m.drafts(); len(drafts) > 0 {
		m.offerDrafts(drafts)
	}
}

func (m *Manager) recoverDraft(d store.Draft) {
	doc, err := m.app.DraftSaver.Recover(d)
	if err != nil {
		m.dialogs.Report("The work cannot be recovered", err.Error(), "The open episode is as it was.")
		return
	}
	m.adopt(doc)
}
