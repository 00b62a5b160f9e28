package files

import (
	"fmt"
	"image"
	"maps"
	"path/filepath"

	"deadair/internal/words"
	"deadair/maps/exchange"
	"deadair/physics"
	"deadair/render/paint"
	"deadair/scenes/internal/browse"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// importer is the dialog that shows what another program's map would become.
type importer struct {
	path    string
	options exchange.Options
	// changes counts those made to the options, and so tells one set from the next.
	changes int
	preview preview[int, attempt]
	// last is the latest result that says anything of the map. Its Episode is nil if it failed.
	last *exchange.Imported
	pane ui.ScrollState
}

type attempt struct {
	*exchange.Imported
	err error
}

func (m *Manager) chooseImport() {
	m.browse(browse.Request{Title: "Import a Universal VTT or Tiled map", Verb: "Import", Extensions: store.ImportFile.Extensions()}, m.importFile)
}

func (m *Manager) importFile(path string) {
	im := &importer{path: path, options: exchange.Options{Layers: map[string]exchange.Role{}, Cache: new(exchange.Cache)}}
	m.dialogs.Open(func(f *ui.Frame) { m.showImporter(f, im) })
}

func (m *Manager) showImporter(f *ui.Frame, im *importer) {
	r := f.Dialog("Import "+filepath.Base(im.path), min(f.Window.W-64, 1500), min(f.Window.H-48, 900))
	column := r.CutLeft(460)
	r.CutLeft(20)
	caption := r.CutBottom(42)
	r.CutBottom(8)
	footer := column.CutBottom(42)
	column.CutBottom(12)
	if im.last != nil {
		f.Form("import", func() {
			im.showOptions(f, &column)
			f.Scroll(column, &im.pane, func(rows *ui.Rect) { im.showDetails(f, rows) })
		})
	}
	ready := im.update(f, f.Pixels(r))
	got := im.preview.result
	accept := ui.Button{Label: "Open in the editor", Main: true, Command: ui.Confirm}
	switch {
	case !ready:
		accept.Refusal = "The map is still being read."
	case im.last == nil: // no setting would help
		m.dialogs.Report("The map cannot be imported", got.err.Error(), "The open episode is as it was.")
		return
	case got.err != nil:
		accept.Refusal = "The map cannot be imported with these settings."
	}
	im.preview.show(f, r, 1, ready)
	if ready {
		got.show(f, r, caption)
	}
	if m.dialogs.CloseButton(f, footer.Cell(0, 2, 1, 8), accept) {
		m.switchTo(store.Document{Episode: got.Episode, Unsaved: true})
	}
	m.dialogs.CloseButton(f, footer.Cell(1, 2, 1, 8), ui.Button{Label: "Cancel", Command: ui.Cancel})
}

// update imports the map in the background, and reports whether the preview is of the present options.
func (im *importer) update(f *ui.Frame, room image.Point) bool {
	o := im.options
	o.Layers = maps.Clone(o.Layers)
	ready := im.preview.update(f, im.changes, func(int) (attempt, *image.RGBA) {
		imported, err := exchange.Import(im.path, o)
		if err != nil {
			return attempt{imported, err}, nil
		}
		return attempt{imported, nil}, thumbnail(imported.Episode, room)
	})
	if got := im.preview.result.Imported; got != nil && got != im.last {
		im.last = got
		f.Redraw()
	}
	return ready
}

// show rings the places on the picture that a base cannot pass, and says what the table is.
func (a attempt) show(f *ui.Frame, picture, caption ui.Rect) {
	if a.err != nil {
		picture = picture.Inset(28, 24)
		f.Paragraph(&picture, a.err.Error(), ui.Plain(15).In(ui.ErrorColour()))
		return
	}
	table := a.Episode.Table
	size := ui.Vec{X: table.Width.Inches(), Y: table.Depth.Inches()}
	inch := min(picture.W/size.X, picture.H/size.Y)
	corner := picture.Centre().Sub(size.Mul(inch / 2))
	const mostRings = 200
	for _, p := range a.Blocked[:min(len(a.Blocked), mostRings)] {
		at := corner.Add(ui.Vec{X: p.X.Inches(), Y: p.Y.Inches()}.Mul(inch))
		f.Ring(at, max(inch, 6), 2.5, paint.Amber)
	}
	// The base is to scale, unless a tiny table would make it larger than the caption.
	if radius := physics.StandardRadius.Inches() * inch; 2*radius <= caption.H {
		f.Text(caption.CutRight(92), "a 25 mm base", ui.Quiet(13))
		f.Dot(caption.CutRight(2*radius+16).Centre(), radius, ui.Plain(0).Colour)
	}
	f.Text(caption, fmt.Sprintf("A table of %v by %v, with %s", table.Width, table.Depth, words.Count(len(a.Episode.Terrain), "piece")), ui.Strong(16))
}
