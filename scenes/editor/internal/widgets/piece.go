package widgets

import (
	"cmp"
	"fmt"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/maps/prefabs"
	"deadair/physics"
	"deadair/scenes/internal/ui"
)

// PieceEdit changes a piece, or the template that a tool makes pieces from.
type PieceEdit func(label string, change func(*maps.Terrain))

// PickPieceStyle offers the styles of a piece's kind, and returns the one now chosen.
func PickPieceStyle(f *ui.Frame, column *ui.Rect, swatches *Swatches, t *maps.Terrain) maps.Style {
	kind := t.Kind
	if len(maps.Styles(kind)) < 2 {
		return t.Style
	}
	return PickStyle(f, column, maps.Styles(kind), t.Style, func(r ui.Rect, style maps.Style) {
		swatches.Clip(f, r, fmt.Sprint(kind, " ", style), func() *maps.Episode { return prefabs.Sample(kind, style) })
	})
}

// PieceSizes shows a piece's height and thickness, if it has them.
func PieceSizes(f *ui.Frame, column *ui.Rect, t maps.Terrain, edit PieceEdit) {
	if flat := t.Kind == physics.Road || t.Kind == physics.Rough || t.Kind == physics.Water || t.Kind == physics.Decor; !flat || t.Height != 0 {
		f.Number(Row(f, column, "Storeys"), float64(t.Height), ui.Number{Name: "Storeys", Help: "The height, in storeys of two inches.", Max: 12, Whole: true}, func(v float64) {
			edit("change the height", func(t *maps.Terrain) { t.Height = physics.Storeys(v) })
		})
	}
	if maps.NewTerrain(t.Kind, "").Thickness > 0 {
		LengthRow(f, column, ui.Number{Name: "Thickness", Help: "Of a line, or of a building's walls.", Min: 0.01, Max: 12}, t.Thickness, func(l physics.Length) {
			edit("change the thickness", func(t *maps.Terrain) { t.Thickness = l })
		})
	}
}

// PieceSwitches shows the check boxes that apply to a piece.
func PieceSwitches(f *ui.Frame, column *ui.Rect, rules gamecore.Ruleset, t maps.Terrain, edit PieceEdit) {
	if t.IsGround() && (t.Perilous || rules.Vocabulary().Perils) &&
		f.Check(column.CutTop(30), ui.Button{Label: "Perilous", Help: "Whoever goes into it faces a challenge.", On: t.Perilous}) {
		edit("change a peril", func(o *maps.Terrain) { o.Perilous = !t.Perilous })
	}
	switch t.Kind {
	case physics.Door, physics.Window:
		if f.Check(column.CutTop(30), ui.Button{Label: "Locked", Help: "It stays shut to everyone, until a trigger unlocks it.", On: t.Locked}) {
			edit("change the lock", func(o *maps.Terrain) { o.Locked = !t.Locked })
		}
	case physics.Obstacle:
		if f.Check(column.CutTop(30), ui.Button{Label: "Can be barricaded", Help: "Each two-inch section can be fortified in play.", On: t.Fortifiable}) {
			edit("change a fence", func(o *maps.Terrain) { o.Fortifiable = !t.Fortifiable })
		}
	}
}

// PieceWording shows a field for the text of a piece that has a sign, and reports whether it has just changed.
func PieceWording(f *ui.Frame, column *ui.Rect, t *maps.Terrain) bool {
	if !t.ShowsText() {
		return false
	}
	unworded := maps.NewTerrain(t.Kind, t.Style)
	field := ui.Field{Name: "Wording", Hint: cmp.Or(unworded.Wording(), "None"), MaxLength: maps.MaxName}
	row := Row(f, column, field.Name)
	column.CutTop(4)
	return f.FormField(row, &t.Text, field, "What its sign says. The letters shrink and wrap to fit.")
}
