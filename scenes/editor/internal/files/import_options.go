package files

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/maps/exchange"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// change returns the options, to be changed.
func (im *importer) change() *exchange.Options {
	im.changes++
	return &im.options
}

func (im *importer) showOptions(f *ui.Frame, r *ui.Rect) {
	o := im.options
	row := r.CutTop(36)
	f.Text(row.CutLeft(110), "One square is", ui.Quiet(15))
	field := ui.Number{Name: "Scale", Unit: "in", Min: 0.01, Max: 100, Help: "The inches on the table that one of the map's squares becomes."}
	refusal := f.Number(row.CutLeft(90), cmp.Or(o.Scale, im.last.Scale, 1), field, func(v float64) { im.change().Scale = v })
	row.CutLeft(14)
	fit := ui.Button{Label: "Fit a 25 mm base", On: o.Scale == 0, Help: "Uses the least scale at which a base passes the doors and corridors."}
	if f.Check(row, fit) {
		im.change().Scale = 0
		if fit.On {
			im.change().Scale = cmp.Or(im.last.Scale, 1)
		}
	}
	f.Paragraph(r, refusal, ui.Plain(12).In(ui.ErrorColour()))
	r.CutTop(6)
	row = r.CutTop(30)
	if f.Check(row.CutLeft(214), ui.Button{Label: "Keep its picture", On: !o.NoPicture, Help: "The map's picture, if it has one, becomes the ground."}) {
		im.change().NoPicture = !o.NoPicture
	}
	if im.last.Layers == nil && f.Check(row, ui.Button{Label: "Open portals are doors", On: o.AllDoors, Help: "Otherwise Universal VTT's open portals become windows."}) {
		im.change().AllDoors = !o.AllDoors
	}
	r.CutTop(10)
}

func (im *importer) showDetails(f *ui.Frame, column *ui.Rect) {
	for _, dir := range im.last.Outside {
		if !slices.Contains(im.options.Folders, dir) {
			im.askAbout(f, column, dir)
		}
	}
	// The layers are over the notes, so that they hold still as the notes change.
	if len(im.last.Layers) > 0 {
		f.Section(column, "What each layer is")
		for _, layer := range slices.Backward(im.last.Layers) {
			im.showLayer(f, column.CutTop(32), layer)
			column.CutTop(4)
		}
	}
	if im.last.Episode != nil {
		f.Section(column, "Notes")
		showNotes(f, column, im.last.Notes)
	}
}

// askAbout names a folder that the map wants files from, and offers to read them.
func (im *importer) askAbout(f *ui.Frame, column *ui.Rect, dir string) {
	const question, margin, button = "The map uses tilesets or pictures in another folder, which has not been read:", 12, 32
	width := column.W - 2*margin
	r := column.CutTop(f.Height(question, width, ui.Plain(14)) + f.Height(dir, width, ui.Strong(14)) + button + 3*margin)
	column.CutTop(6)
	f.Box(r, render.Fade(paint.Amber, 0.12))
	f.Border(r, 1, paint.Amber)
	r = r.Inset(margin, margin)
	f.Paragraph(&r, question, ui.Plain(14))
	f.Paragraph(&r, dir, ui.Strong(14))
	r = r.CutBottom(button)
	if f.Button(r.CutLeft(170), ui.Button{Label: "Read that folder", Size: 14, Help: "Only the files that the map names are read, and only for this import."}) {
		im.change().Folders = append(slices.Clip(im.options.Folders), dir)
	}
}

func (im *importer) showLayer(f *ui.Frame, row ui.Rect, layer exchange.Layer) {
	roles := layer.Roles()
	options := make([]ui.Button, len(roles))
	for i, role := range roles {
		options[i].Label = role.Label()
	}
	was := slices.Index(roles, cmp.Or(im.options.Layers[layer.Name], layer.Role))
	menu := ui.Button{Label: layer.Name, Size: 14, Help: fmt.Sprintf("What the layer becomes. By default: %s.", layer.Guess.Label())}
	if chosen := f.Dropdown(row.CutRight(190), menu, was, options...); chosen != was {
		im.change().Layers[layer.Name] = roles[chosen]
	}
	row.CutRight(8)
	f.Text(row.CutRight(100), layer.Summary(), ui.Quiet(12).To(ui.End))
	row.CutRight(6)
	f.Text(row, layer.Name, ui.Plain(14))
	f.Tip(row, layer.Name)
}

func showNotes(f *ui.Frame, column *ui.Rect, notes []string) {
	if len(notes) == 0 {
		f.Text(column.CutTop(24), "Nothing was changed or left out.", ui.Quiet(14))
	}
	for _, note := range notes {
		style := ui.Plain(14)
		item := column.CutTop(f.Height(note, column.W-14, style))
		f.Dot(ui.Vec{X: item.X + 4, Y: item.Y + 10}, 2.5, paint.Amber)
		item.CutLeft(14)
		f.Paragraph(&item, note, style)
		column.CutTop(5)
	}
}
