package editor

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

const rowHeight = 34

func title(f *ui.Frame, column *ui.Rect, name, help string) {
	f.Text(column.CutTop(28), name, ui.Strong(19))
	f.Paragraph(column, help, ui.Quiet(13))
	column.CutTop(10)
}

// alarm says what is wrong, if anything is.
func alarm(f *ui.Frame, column *ui.Rect, text string) {
	if text != "" {
		f.Paragraph(column, text, ui.Plain(13).In(ui.ErrorColour()))
		column.CutTop(8)
	}
}

// labelled starts a row, and returns the room for its control.
func labelled(f *ui.Frame, column *ui.Rect, label string) ui.Rect {
	r := column.CutTop(rowHeight).Inset(0, 2)
	f.Text(r.CutLeft(118), label, ui.Quiet(14))
	return r
}

func lengthRow(f *ui.Frame, column *ui.Rect, n ui.Number, value physics.Length, set func(physics.Length)) {
	n.Unit = "in"
	alarm(f, column, f.Number(labelled(f, column, n.Name), value.Inches(), n, func(v float64) { set(physics.Inches(v)) }))
}

// pickStyle offers some looks by their pictures, and returns the one now chosen.
func pickStyle[T ~string](f *ui.Frame, column *ui.Rect, styles []T, chosen T, picture func(ui.Rect, T)) T {
	const columns, height = 4, 74
	rows := (len(styles) + columns - 1) / columns
	was := chosen
	grid := column.CutTop(float64(rows) * height)
	column.CutTop(8)
	for i, style := range styles {
		r, used := swatchButton(f, grid.Cell(i, columns, rows, 4), ui.Button{Label: capital(style), On: style == was})
		picture(r, style)
		if used {
			chosen = style
		}
	}
	return chosen
}

// spell writes an id as words.
func spell[T ~string](id T) string { return strings.ToLower(strings.ReplaceAll(string(id), "-", " ")) }

func capital[T ~string](id T) string { return capitalise(spell(id)) }

func capitalise(text string) string {
	first, n := utf8.DecodeRuneInString(text)
	if n == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[n:]
}

// nameOf says what a thing is.
func nameOf(e *maps.Episode, r draft.Ref) string {
	switch r.List {
	case draft.Terrain:
		t := &e.Terrain[r.Index]
		if t.Kind == physics.Prop || t.Kind == physics.Obstacle {
			return cmp.Or(t.Name, capital(t.Style), capital(t.Kind))
		}
		return cmp.Or(t.Name, capital(t.Kind))
	case draft.Zones:
		return "Zone " + string(r.ID(e))
	case draft.Items:
		return cmp.Or(e.Items[r.Index].Name, capital(r.ID(e)))
	default:
		side, post := r.Post(e)
		return "Post: " + spell(e.Sides[side].Posts[post].Profile)
	}
}

// effectOf says what a kind of terrain does in play.
func effectOf(k physics.Kind) string {
	return map[physics.Kind]string{
		physics.Wall:     "Stops models and sight.",
		physics.Obstacle: "A fence, hedge or low wall. It can be crossed, and gives cover.",
		physics.Door:     "Cuts the wall that it is in. It stops sight until it is opened.",
		physics.Window:   "Cuts the wall that it is in. Models see and climb through it.",
		physics.Ladder:   "Leads to a building's roof without a climb.",
		physics.Rock:     "Stops models and sight.",
		physics.Wood:     `Slows models and gives cover. Nobody sees through more than 3" of it.`,
		physics.Rough:    "Slows models.",
		physics.Hill:     "Raises those on it, and hides those behind it.",
		physics.Building: "Walls, a floor, and a roof that models can stand on.",
		physics.Ruin:     "Slows models, and gives cover to those in it.",
		physics.Road:     "Open ground.",
		physics.Water:    "Slows models.",
		physics.Prop:     "Stops models and gives cover. With a storey of height, it stops sight too.",
	}[k]
}
