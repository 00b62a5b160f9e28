package files

import (
	"path/filepath"

	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/browse"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// command is a line of the File menu.
type command struct {
	label   string
	key     ui.Command
	shifted bool
	refusal string
	run     func()
}

// commands returns the menu in its groups.
func (m *Manager) commands(drafts []store.Draft) [][]command {
	var noDrafts, noPicture string
	if len(drafts) == 0 {
		noDrafts = "No closed window or crash has left any behind."
	}
	if m.workspace.Episode().Table.Picture == nil {
		noPicture = "The table has no ground picture."
	}
	return [][]command{{
		{label: "New…", key: ui.NewFile, run: m.offerNew},
		{label: "Generate…", key: ui.Generate, run: m.offerThemes},
		{label: "Open…", key: ui.OpenFile, run: m.open},
		{label: "Recover unsaved work…", refusal: noDrafts, run: func() { m.offerDrafts(drafts) }},
	}, {
		{label: "Save", key: ui.Save, run: func() { m.save(func() {}) }},
		{label: "Save as…", key: ui.Save, shifted: true, run: func() { m.saveAs(func() {}) }},
	}, {
		{label: "Import a map…", key: ui.Import, run: m.chooseImport},
		{label: "Choose a ground picture…", run: m.choosePicture},
		{label: "Remove the ground picture", refusal: noPicture, run: m.removePicture},
	}, {
		{label: "Share as a zip…", run: m.share},
		{label: "Export Universal VTT…", run: m.exportUVTT},
		{label: "Export PNG…", run: m.exportPNG},
		{label: "Print kit…", key: ui.Print, run: m.offerPrint},
	}, {
		{label: "Make a season…", run: func() { m.editSeason("") }},
		{label: "Leave the editor", run: func() { m.leaveFor(m.app.Open.Title) }},
	}}
}

// handleKeys runs the command whose key has been pressed, and reports whether one has.
func (m *Manager) handleKeys(f *ui.Frame) bool {
	for _, group := range m.commands(nil) {
		for _, c := range group {
			if c.shifted == f.Shift() && f.Pressed(c.key) {
				m.dialogs.Close()
				c.run()
				return true
			}
		}
	}
	return false
}

// ShowButton is the toolbar's first button.
func (m *Manager) ShowButton(f *ui.Frame, r ui.Rect) {
	if !f.Button(r, ui.Button{Label: "File", Help: "Open, save, generate, import, share, export, print, make a season or leave."}) {
		return
	}
	const pad, row, rule, commandsWidth, recentWidth = 8, 30, 11, 290, 330
	groups := m.commands(m.drafts())
	recent := m.app.Folder.Recent()
	menu := ui.Rect{X: r.X, Y: r.Y + r.H + 4, W: commandsWidth + recentWidth, H: 2*pad - rule}
	for _, group := range groups {
		menu.H += row*float64(len(group)) + rule
	}
	m.dialogs.Open(func(f *ui.Frame) {
		f.Border(r, 1, paint.Amber)
		f.Box(menu, paint.Panel)
		f.Border(menu, 1, paint.Dim)
		left := menu
		right := left.CutRight(recentWidth).Inset(0, pad)
		f.Bar(right.CutLeft(1), ui.BorderColour())
		left = left.Inset(pad, pad)
		f.Menu("file", func() {
			for i, group := range groups {
				if i > 0 {
					f.Bar(left.CutTop(rule).Centred(left.W, 1), ui.BorderColour())
				}
				for _, c := range group {
					m.showCommand(f, left.CutTop(row), c)
				}
			}
			m.showRecent(f, right.Inset(pad, 0), recent)
		})
		if !m.handleKeys(f) && (f.Pressed(ui.Cancel) || f.Secondary.Released || f.Primary.Released && f.Primary.From.X >= 0 && !menu.Contains(f.Primary.From)) {
			m.dialogs.Close()
		}
	})
}

// menuLine describes a line of a menu, lit if the player is on it. Using it closes the menu.
func (m *Manager) menuLine(f *ui.Frame, r ui.Rect, b ui.Button) bool {
	used := f.Hotspot(r, b)
	if f.Highlighted(r) {
		f.Box(r, render.Mix(paint.PanelLight, paint.Amber, 0.2))
	}
	if used {
		m.dialogs.Close()
	}
	return used
}

func (m *Manager) showCommand(f *ui.Frame, r ui.Rect, c command) {
	if m.menuLine(f, r, ui.Button{Label: c.label, Refusal: c.refusal}) {
		c.run()
	}
	style := ui.Plain(15)
	key := f.Keys.Name(c.key)
	if c.refusal != "" {
		style.Colour = render.Mix(paint.Panel, paint.Dim, 0.8)
	}
	if c.shifted {
		key = f.Keys.Shifted(c.key)
	}
	f.Text(r.Inset(10, 0), c.label, style)
	f.Text(r.Inset(10, 0), key, ui.Quiet(12).To(ui.End))
}

func (m *Manager) showRecent(f *ui.Frame, r ui.Rect, recent []store.Entry) {
	const row = 44
	f.Text(r.CutTop(30).Inset(10, 0), ui.Spaced("Recent files"), ui.Strong(12).In(paint.Amber))
	if len(recent) == 0 {
		f.Text(r.CutTop(30).Inset(10, 0), "Episodes that you open or save are listed here.", ui.Quiet(13))
	}
	for _, entry := range recent[:min(len(recent), int(r.H/row))] {
		line := r.CutTop(row)
		name := filepath.Base(entry.Path)
		if m.menuLine(f, line, ui.Button{Label: name}) {
			m.Receive(entry.Path)
		}
		line = line.Inset(10, 4)
		f.Text(line.CutTop(20), name, ui.Plain(15))
		f.Text(line, browse.Shorten(f, filepath.Dir(entry.Path), line.W, ui.Quiet(11)), ui.Quiet(11))
	}
}
