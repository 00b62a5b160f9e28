package editor

import (
	"path/filepath"
	"strings"

	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/browse"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// fileCommand is a line of the File menu.
type fileCommand struct {
	label   string
	key     ui.Command
	shifted bool
	refusal string
	run     func()
}

// fileCommands returns the menu in its groups.
func (s *Scene) fileCommands(drafts []store.Draft) [][]fileCommand {
	var noDrafts, noPicture string
	if len(drafts) == 0 {
		noDrafts = "No closed window or crash has left any behind."
	}
	if s.episode().Table.Picture == nil {
		noPicture = "The table has no ground picture."
	}
	return [][]fileCommand{{
		{label: "New…", key: ui.NewFile, run: s.offerNew},
		{label: "Generate…", key: ui.Generate, run: s.offerThemes},
		{label: "Open…", key: ui.OpenFile, run: s.open},
		{label: "Recover unsaved work…", refusal: noDrafts, run: func() { s.offerDrafts(drafts) }},
	}, {
		{label: "Save", key: ui.Save, run: func() { s.save(func() {}) }},
		{label: "Save as…", key: ui.Save, shifted: true, run: func() { s.saveAs(func() {}) }},
	}, {
		{label: "Import a map…", key: ui.Import, run: s.chooseImport},
		{label: "Choose a ground picture…", run: s.choosePicture},
		{label: "Remove the ground picture", refusal: noPicture, run: s.removePicture},
	}, {
		{label: "Export Universal VTT…", run: s.exportUVTT},
		{label: "Export PNG…", run: s.exportPNG},
		{label: "Print kit…", key: ui.Print, run: s.offerPrint},
	}, {
		{label: "Leave the editor", run: s.leave},
	}}
}

// fileKeys runs the command whose key has been pressed, and reports whether one has.
func (s *Scene) fileKeys(f *ui.Frame) bool {
	for _, group := range s.fileCommands(nil) {
		for _, c := range group {
			if c.shifted == f.Shift() && f.Pressed(c.key) {
				s.present(nil)
				c.run()
				return true
			}
		}
	}
	return false
}

// fileButton is the toolbar's first button.
func (s *Scene) fileButton(f *ui.Frame, r ui.Rect) {
	if !f.Button(r, ui.Button{Label: "File", Help: "Open, save, generate, import, export, print or leave."}) {
		return
	}
	const pad, row, rule, commandsWidth, recentWidth = 8, 30, 11, 290, 330
	groups := s.fileCommands(s.drafts())
	recent := s.app.Folder.Recent()
	menu := ui.Rect{X: r.X, Y: r.Y + r.H + 4, W: commandsWidth + recentWidth, H: 2*pad - rule}
	for _, group := range groups {
		menu.H += row*float64(len(group)) + rule
	}
	s.present(func(f *ui.Frame) {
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
					s.showFileCommand(f, left.CutTop(row), c)
				}
			}
			s.showRecent(f, right.Inset(pad, 0), recent)
		})
		if !s.fileKeys(f) && (f.Pressed(ui.Cancel) || f.Secondary.Released || f.Primary.Released && f.Primary.From.X >= 0 && !menu.Contains(f.Primary.From)) {
			s.present(nil)
		}
	})
}

// menuLine describes a line of a menu, lit if the player is on it. Using it closes the menu.
func (s *Scene) menuLine(f *ui.Frame, r ui.Rect, b ui.Button) bool {
	used := f.Hotspot(r, b)
	if f.Highlighted(r) {
		f.Box(r, render.Mix(paint.PanelLight, paint.Amber, 0.2))
	}
	if used {
		s.present(nil)
	}
	return used
}

func (s *Scene) showFileCommand(f *ui.Frame, r ui.Rect, c fileCommand) {
	if s.menuLine(f, r, ui.Button{Label: c.label, Refusal: c.refusal}) {
		c.run()
	}
	style := ui.Plain(15)
	key := f.Keys.Name(c.key)
	if c.refusal != "" {
		style.Colour = render.Mix(paint.Panel, paint.Dim, 0.8)
	}
	if c.shifted {
		key = strings.Replace(key, "+", "+Shift+", 1)
	}
	f.Text(r.Inset(10, 0), c.label, style)
	f.Text(r.Inset(10, 0), key, ui.Quiet(12).To(ui.End))
}

func (s *Scene) showRecent(f *ui.Frame, r ui.Rect, recent []store.Entry) {
	const row = 44
	f.Text(r.CutTop(30).Inset(10, 0), ui.Spaced("Recent files"), ui.Strong(12).In(paint.Amber))
	if len(recent) == 0 {
		f.Text(r.CutTop(30).Inset(10, 0), "Episodes that you open or save are listed here.", ui.Quiet(13))
	}
	for _, entry := range recent[:min(len(recent), int(r.H/row))] {
		line := r.CutTop(row)
		name := filepath.Base(entry.Path)
		if s.menuLine(f, line, ui.Button{Label: name}) {
			s.Receive(entry.Path)
		}
		line = line.Inset(10, 4)
		f.Text(line.CutTop(20), name, ui.Plain(15))
		f.Text(line, browse.Shorten(f, filepath.Dir(entry.Path), line.W, ui.Quiet(11)), ui.Quiet(11))
	}
}
