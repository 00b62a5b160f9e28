package files

import (
	"fmt"
	"image"
	"path/filepath"
	"strings"

	"deadair/internal/words"
	"deadair/maps/exchange"
	"deadair/render/paint"
	"deadair/scenes/internal/browse"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// importer is the dialog that shows what another program's map would become.
type importer struct {
	path    string
	options importSettings
	preview preview[importSettings, attempt]
	// last is the latest import that succeeded.
	last *exchange.Imported
	pane ui.ScrollState
}

type importSettings struct {
	Scale               float64
	NoPicture, AllDoors bool
}

type attempt struct {
	*exchange.Imported
	err error
}

func (m *Manager) chooseImport() {
	m.browse(browse.Request{Title: "Import a Universal VTT or Tiled map", Verb: "Import", Extensions: store.ImportFile.Extensions()}, m.importFile)
}

func (m *Manager) importFile(path string) {
	im := &importer{path: path}
	m.dialogs.Open(func(f *ui.Frame) { m.showImporter(f, im) })
}

func (m *Manager) showImporter(f *ui.Frame, im *importer) {
	r := f.Dialog("Import "+filepath.Base(im.path), 1040, 590)
	picture := r.CutRight(r.H)
	r.CutRight(24)
	footer := r.CutBottom(42)
	r.CutBottom(12)
	im.showOptions(f, &r)
	ready := im.preview.update(f, im.options, func(o importSettings) (attempt, *image.RGBA) {
		imported, err := exchange.Import(im.path, exchange.Options{Scale: o.Scale, NoPicture: o.NoPicture, AllDoors: o.AllDoors})
		if err != nil {
			return attempt{err: err}, nil
		}
		return attempt{Imported: imported}, thumbnail(imported.Episode)
	})
	got := im.preview.result
	accept := ui.Button{Label: "Open in the editor", Main: true, Command: ui.Confirm}
	switch {
	case !ready:
		accept.Refusal = "The map is still being read."
	case got.err != nil && im.last == nil: // no setting would help
		m.dialogs.Report("The map cannot be imported", got.err.Error(), "The open episode is as it was.")
		return
	case got.err != nil:
		accept.Refusal = "The map cannot be imported with these settings."
	case im.last != got.Imported:
		im.last = got.Imported
		f.Redraw()
	}
	im.preview.show(f, picture, ready)
	f.Scroll(r, &im.pane, func(column *ui.Rect) { got.report(f, column) })
	if m.dialogs.CloseButton(f, footer.Cell(0, 2, 1, 8), accept) {
		m.switchTo(store.Document{Episode: got.Episode, Unsaved: true})
	}
	m.dialogs.CloseButton(f, footer.Cell(1, 2, 1, 8), ui.Button{Label: "Cancel", Command: ui.Cancel})
}

func (im *importer) showOptions(f *ui.Frame, r *ui.Rect) {
	o := &im.options
	if im.last == nil {
		return
	}
	row := r.CutTop(36)
	scale := o.Scale
	if scale == 0 {
		scale = im.last.Scale
	}
	f.Text(row.CutLeft(110), "One square is", ui.Quiet(15))
	field := ui.Number{Name: "Scale", Unit: "in", Min: 0.01, Max: 100, Help: "The inches on the table that one of the map's squares becomes."}
	refusal := f.Number(row.CutLeft(90), scale, field, func(v float64) { o.Scale = v })
	row.CutLeft(8)
	if suggested := im.last.Suggested; suggested != 0 && f.Button(row, ui.Button{Label: fmt.Sprintf("Use %g in, so that bases fit the doors", suggested), Size: 13}) {
		o.Scale = suggested
	}
	f.Paragraph(r, refusal, ui.Plain(12).In(ui.ErrorColour()))
	r.CutTop(6)
	row = r.CutTop(30)
	if f.Check(row.Cell(0, 2, 1, 8), ui.Button{Label: "Keep its picture", On: !o.NoPicture, Help: "The map's picture, if it has one, becomes the ground."}) {
		o.NoPicture = !o.NoPicture
	}
	if f.Check(row.Cell(1, 2, 1, 8), ui.Button{Label: "Open portals are doors", On: o.AllDoors, Help: "Otherwise Universal VTT's open portals become windows."}) {
		o.AllDoors = !o.AllDoors
	}
	r.CutTop(10)
}

// report says what the map becomes, and what was changed or left out.
func (a attempt) report(f *ui.Frame, column *ui.Rect) {
	switch {
	case a.err != nil:
		for line := range strings.Lines(a.err.Error()) {
			f.Paragraph(column, line, ui.Plain(14).In(ui.ErrorColour()))
		}
	case a.Imported != nil:
		table := a.Episode.Table
		f.Text(column.CutTop(28), fmt.Sprintf("A table of %v by %v, with %s", table.Width, table.Depth, words.Count(len(a.Episode.Terrain), "piece")), ui.Strong(16))
		if len(a.Notes) == 0 {
			f.Text(column.CutTop(24), "Nothing was changed or left out.", ui.Quiet(14))
		}
		for _, note := range a.Notes {
			column.CutTop(5)
			style := ui.Plain(14)
			item := column.CutTop(f.Height(note, column.W-14, style))
			f.Dot(ui.Vec{X: item.X + 4, Y: item.Y + 10}, 2.5, paint.Amber)
			item.CutLeft(14)
			f.Paragraph(&item, note, style)
		}
	}
}
