package inspector

import (
	"fmt"
	"slices"

	"deadair/internal/words"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/widgets"
	"deadair/scenes/internal/ui"
)

// showShared shows the settings that the selected pieces share, if all are of one kind.
func (tab *Tab) showShared(f *ui.Frame, column *ui.Rect) {
	e := tab.Workspace.Episode()
	refs := slices.Clone(tab.Selection.Refs)
	if slices.ContainsFunc(refs, func(r draft.Ref) bool {
		return r.List != draft.Terrain || e.Terrain[r.Index].Kind != e.Terrain[refs[0].Index].Kind
	}) {
		return
	}
	first := e.Terrain[refs[0].Index]
	each := func(label string, change func(e *maps.Episode, piece int)) {
		tab.Workspace.Draft.Edit(label, func(e *maps.Episode) {
			for _, r := range refs {
				if r.In(e) {
					change(e, r.Index)
				}
			}
		})
	}
	if style := tab.pickStyle(f, column, &first); style != first.Style {
		each("change the style", func(e *maps.Episode, piece int) { draft.SetStyle(e, piece, style) })
	}
	edit := func(label string, change func(*maps.Terrain)) {
		each(label, func(e *maps.Episode, piece int) { change(&e.Terrain[piece]) })
	}
	widgets.PieceSizes(f, column, first, edit)
	widgets.PieceSwitches(f, column, tab.Workspace.Rules(), first, edit)
}

// pickStyle offers a piece's styles as pictures, or as a list if so many would push the rest of its form out of sight.
func (tab *Tab) pickStyle(f *ui.Frame, column *ui.Rect, t *maps.Terrain) maps.Style {
	const mostPictures = 16
	styles := maps.Styles(t.Kind)
	if len(styles) <= mostPictures {
		return widgets.PickPieceStyle(f, column, tab.Swatches, t)
	}
	slices.Sort(styles)
	options := make([]ui.Button, len(styles))
	for i, style := range styles {
		options[i].Label = words.Label(style)
	}
	if i := f.Dropdown(widgets.Row(f, column, "Style"), ui.Button{Label: "Style"}, slices.Index(styles, t.Style), options...); i >= 0 {
		return styles[i]
	}
	return t.Style
}

func (tab *Tab) showPiece(f *ui.Frame, column *ui.Rect, r draft.Ref) {
	if t := tab.Workspace.Episode().Terrain[r.Index]; widgets.PieceWording(f, column, &t) {
		tab.Workspace.Draft.Merge(fmt.Sprint("wording", r), "reword a sign", func(e *maps.Episode) { e.Terrain[r.Index].Text = t.Text })
	}
	tab.showShared(f, column)
	t := tab.Workspace.Episode().Terrain[r.Index]
	var kinds []physics.Kind
	var options []ui.Button
	for _, k := range physics.Kinds() {
		if k.IsLine() == t.Kind.IsLine() {
			kinds = append(kinds, k)
			options = append(options, ui.Button{Label: words.Label(k), Help: widgets.EffectOf(k), Refusal: draft.RefuseKind(tab.Workspace.Episode(), r.Index, k)})
		}
	}
	was := slices.Index(kinds, t.Kind)
	if i := f.Dropdown(widgets.Row(f, column, "Kind"), ui.Button{Label: "Kind"}, was, options...); i != was {
		tab.Workspace.Draft.Edit("change the kind", func(e *maps.Episode) { draft.SetKind(e, r.Index, kinds[i]) })
	}
	if f.FormField(widgets.Row(f, column, "Name"), &t.Name, ui.Field{Name: "Name", Hint: "None", MaxLength: maps.MaxName}, "The name that players see.") {
		tab.Workspace.Draft.Merge(fmt.Sprint("name", r), "change a name", func(e *maps.Episode) { e.Terrain[r.Index].Name = t.Name })
	}

	if !f.Editing("Id") {
		tab.id, tab.refusal = string(t.ID), ""
	}
	if f.FormField(widgets.Row(f, column, "Id"), &tab.id, ui.Field{Name: "Id", Hint: "None", MaxLength: draft.MaxID}, "What zones and searches call it. They follow when it changes.") {
		tab.Workspace.Draft.Merge(fmt.Sprint("id", r), "change an id", func(e *maps.Episode) {
			tab.refusal = ""
			if err := draft.Rename(e, r, draft.Slug(tab.id)); err != nil {
				tab.refusal = words.Sentence(err.Error())
			}
		})
	}
	widgets.Problem(f, column, tab.refusal)
}
