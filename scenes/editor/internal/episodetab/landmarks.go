package episodetab

import (
	"slices"
	"strings"

	"deadair/internal/words"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
)

// landmarks offers what a zone can be near: the edges, each style on the table, named pieces
// and buildings, and any other piece by a click.
func (b *builder) landmarks(zone maps.ID) (options []form.Option[maps.ID]) {
	for _, edge := range draft.Edges() {
		options = append(options, form.NewOption(edge, "The "+string(edge)+" edge", ""))
	}
	click := form.NewOption(maps.ID(""), "A piece that I click…", "")
	click.Refusal = form.RefuseIf(len(b.Episode.Terrain) == 0, "There is no terrain on the table.")
	click.Then = func() {
		b.PickThing("Click the terrain that the zone is to be near.", func(_ *maps.Episode, r draft.Ref) bool { return r.List == draft.Terrain }, b.addNearPiece(zone))
	}
	options = append(options, click)
	options = append(options, b.namedPieces()...)
	var styles []maps.ID
	kinds := map[maps.ID][]string{}
	for _, t := range b.Episode.Terrain {
		style := maps.ID(maps.NewTerrain(t.Kind, t.Style).Style)
		if !slices.Contains(kinds[style], string(t.Kind)) {
			styles = append(styles, style)
			kinds[style] = append(kinds[style], string(t.Kind))
		}
	}
	for _, style := range slices.Compact(slices.Sorted(slices.Values(styles))) {
		// An id hides a style of the same name.
		if _, hidden := draft.Terrain.Find(b.Episode, style); !hidden {
			o := form.NewOption(style, "Any "+words.Spaced(style), "Every piece with this look, and any that you add.")
			o.Detail = strings.Join(kinds[style], ", ")
			options = append(options, o)
		}
	}
	return options
}

// namedPieces offers the buildings, and other pieces that have names. A piece gets its id when it is chosen.
func (b *builder) namedPieces() (options []form.Option[maps.ID]) {
	for i, t := range b.Episode.Terrain {
		if t.ID == "" && t.Name == "" && t.Kind != physics.Building {
			continue
		}
		r := draft.Ref{List: draft.Terrain, Index: i}
		o := form.NewOption(t.ID, b.label(r), "")
		o.Detail = formatPoint(r.Middle(b.Episode))
		if t.ID == "" {
			o.Create = func(e *maps.Episode) maps.ID { return draft.EnsureID(e, r) }
		}
		o.Then = func() { b.Select(r) }
		options = append(options, o)
	}
	return options
}

// addNearPiece returns a function that adds a piece to a zone. The click comes
// in a later frame, by when the zone may have changed or gone.
func (b *builder) addNearPiece(zone maps.ID) func(draft.Ref) {
	return func(piece draft.Ref) {
		b.Edit(form.ChangeLabel("Near"), func(e *maps.Episode) {
			r, found := draft.Zones.Find(e, zone)
			if !found || len(e.Zones[r.Index].Near) == 0 {
				return
			}
			if z, id := &e.Zones[r.Index], draft.EnsureID(e, piece); !slices.Contains(z.Near, id) {
				z.Near = append(z.Near, id)
			}
		})
	}
}
