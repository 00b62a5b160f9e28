package editor

import (
	"fmt"
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/prefabs"
	"deadair/scenes/internal/ui"
)

// pieceEdit changes a piece, or the pattern that a tool makes pieces from.
type pieceEdit func(label string, change func(*maps.Terrain))

// adjustPiece shows the settings of a tool's pattern.
func (s *Scene) adjustPiece(f *ui.Frame, column *ui.Rect, like *maps.Terrain) {
	like.Style = s.pickPieceStyle(f, column, like)
	edit := func(_ string, change func(*maps.Terrain)) { change(like) }
	measures(f, column, *like, edit)
	s.switches(f, column, *like, edit)
}

func (s *Scene) pickPieceStyle(f *ui.Frame, column *ui.Rect, t *maps.Terrain) maps.Style {
	kind := t.Kind
	if len(maps.Styles(kind)) < 2 {
		return t.Style
	}
	return pickStyle(f, column, maps.Styles(kind), t.Style, func(r ui.Rect, style maps.Style) {
		s.canvas.swatches.clip(f, r, fmt.Sprint(kind, " ", style), func() *maps.Episode { return prefabs.Sample(kind, style) })
	})
}

func measures(f *ui.Frame, column *ui.Rect, t maps.Terrain, edit pieceEdit) {
	if flat := t.Kind == physics.Road || t.Kind == physics.Rough || t.Kind == physics.Water; !flat || t.Height != 0 {
		f.Number(labelled(f, column, "Storeys"), float64(t.Height), ui.Number{Name: "Storeys", Help: "The height, in storeys of two inches.", Max: 12, Whole: true}, func(v float64) {
			edit("change the height", func(t *maps.Terrain) { t.Height = physics.Storeys(v) })
		})
	}
	if maps.NewTerrain(t.Kind, "").Thickness > 0 {
		lengthRow(f, column, ui.Number{Name: "Thickness", Help: "Of a line, or of a building's walls.", Min: 0.01, Max: 12}, t.Thickness, func(l physics.Length) {
			edit("change the thickness", func(t *maps.Terrain) { t.Thickness = l })
		})
	}
}

func (s *Scene) switches(f *ui.Frame, column *ui.Rect, t maps.Terrain, edit pieceEdit) {
	if t.IsGround() && (t.Perilous || s.rules().Vocabulary().Perils) &&
		f.Check(column.CutTop(30), ui.Button{Label: "Perilous", Help: "Whoever goes into it faces a challenge.", On: t.Perilous}) {
		edit("change a peril", func(o *maps.Terrain) { o.Perilous = !t.Perilous })
	}
	switch t.Kind {
	case physics.Door, physics.Window:
		if f.Check(column.CutTop(30), ui.Button{Label: "Locked", Help: "It stays shut to everyone, for good.", On: t.Locked}) {
			edit("change the lock", func(o *maps.Terrain) { o.Locked = !t.Locked })
		}
	case physics.Obstacle:
		if f.Check(column.CutTop(30), ui.Button{Label: "Can be barricaded", Help: "Each two-inch section can be fortified in play.", On: t.Fortifiable}) {
			edit("change a fence", func(o *maps.Terrain) { o.Fortifiable = !t.Fortifiable })
		}
	}
}

// inspectAlike shows what the selected pieces share, if all are of one kind.
func (s *Scene) inspectAlike(f *ui.Frame, column *ui.Rect) {
	e := s.episode()
	refs := slices.Clone(s.selected)
	if slices.ContainsFunc(refs, func(r draft.Ref) bool {
		return r.List != draft.Terrain || e.Terrain[r.Index].Kind != e.Terrain[refs[0].Index].Kind
	}) {
		return
	}
	first := e.Terrain[refs[0].Index]
	each := func(label string, change func(e *maps.Episode, piece int)) {
		s.draft.Edit(label, func(e *maps.Episode) {
			for _, r := range refs {
				if r.In(e) {
					change(e, r.Index)
				}
			}
		})
	}
	if style := s.pickPieceStyle(f, column, &first); style != first.Style {
		each("change the style", func(e *maps.Episode, piece int) { draft.SetStyle(e, piece, style) })
	}
	edit := func(label string, change func(*maps.Terrain)) {
		each(label, func(e *maps.Episode, piece int) { change(&e.Terrain[piece]) })
	}
	measures(f, column, first, edit)
	s.switches(f, column, first, edit)
}

func (s *Scene) inspectPiece(f *ui.Frame, column *ui.Rect, r draft.Ref) {
	s.inspectAlike(f, column)
	t := s.episode().Terrain[r.Index]
	var kinds []physics.Kind
	var options []ui.Button
	for _, k := range physics.Kinds() {
		if k.IsLine() == t.Kind.IsLine() {
			kinds = append(kinds, k)
			options = append(options, ui.Button{Label: capital(k), Help: effectOf(k), Refusal: draft.RefuseKind(s.episode(), r.Index, k)})
		}
	}
	was := slices.Index(kinds, t.Kind)
	if i := f.Dropdown(labelled(f, column, "Kind"), ui.Button{Label: "Kind"}, was, options...); i != was {
		s.draft.Edit("change the kind", func(e *maps.Episode) { draft.SetKind(e, r.Index, kinds[i]) })
	}
	if f.FormField(labelled(f, column, "Name"), &t.Name, ui.Field{Name: "Name", Hint: "None", MaxLength: maps.MaxName}, "The name that players see.") {
		s.draft.Merge(fmt.Sprint("name", r), "change a name", func(e *maps.Episode) { e.Terrain[r.Index].Name = t.Name })
	}
	v := &s.canvas.inspector
	if !f.Editing("Id") {
		v.id, v.refusal = string(t.ID), ""
	}
	if f.FormField(labelled(f, column, "Id"), &v.id, ui.Field{Name: "Id", Hint: "None", MaxLength: draft.MaxID}, "What zones and searches call it. They follow when it changes.") {
		s.draft.Merge(fmt.Sprint("id", r), "change an id", func(e *maps.Episode) {
			v.refusal = ""
			if err := draft.Rename(e, r, draft.Slug(v.id)); err != nil {
				v.refusal = capitalise(err.Error()) + "."
			}
		})
	}
	alarm(f, column, v.refusal)
}
