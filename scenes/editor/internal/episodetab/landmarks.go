package episodetab

import (
	"cmp"
	"slices"
	"strings"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/editor/internal/objectives"
)

// landmarks offers what a zone can be near: the edges, each style on the table, named pieces
// and buildings, and any other piece by a click.
func (b *builder) landmarks(zone maps.ID) (options []form.Option[maps.ID]) {
	for _, edge := range []maps.ID{maps.North, maps.East, maps.South, maps.West} {
		options = append(options, form.NewOption(edge, "The "+string(edge)+" edge", ""))
	}
	click := form.NewOption(maps.ID(""), "A piece that I click…", "")
	click.Refusal = form.RefuseIf(len(b.Episode.Terrain) == 0, "There is no terrain on the table.")
	click.Then = func() { b.PickSpot("Click the terrain that the zone is to be near.", b.addNearPiece(zone)) }
	options = append(options, click)
	options = append(options, b.pieces(func(t *maps.Terrain) bool { return t.ID != "" || t.Name != "" || t.Kind == physics.Building })...)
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
			o := form.NewOption(style, "Any "+strings.ToLower(objectives.Label(style)), "Every piece with this look, and any that you add.")
			o.Detail = strings.Join(kinds[style], ", ")
			options = append(options, o)
		}
	}
	return options
}

// pieces offers the terrain that matches. A piece gets its id when it is chosen.
func (b *builder) pieces(suits func(*maps.Terrain) bool) (options []form.Option[maps.ID]) {
	for i := range b.Episode.Terrain {
		t := &b.Episode.Terrain[i]
		if !suits(t) || len(t.Points) == 0 {
			continue
		}
		o := form.NewOption(t.ID, pieceName(t), "")
		lo, hi := physics.Polygon(t.Points).Bounds()
		o.Detail = formatPoint(physics.Point{X: (lo.X + hi.X) / 2, Y: (lo.Y + hi.Y) / 2})
		if t.ID == "" {
			o.Create = func(e *maps.Episode) maps.ID { return objectives.PieceID(e, i) }
		}
		o.Then = func() { b.Select(draft.Ref{List: draft.Terrain, Index: i}) }
		options = append(options, o)
	}
	return options
}

func pieceName(t *maps.Terrain) string {
	look := string(t.Style)
	if t.Kind != physics.Building && t.Kind != physics.Prop && t.Kind != physics.Rough {
		look += " " + string(t.Kind)
	}
	return cmp.Or(t.Name, objectives.Label(t.ID), objectives.Label(look))
}

// addNearPiece returns a function that adds the piece at a spot to a zone. The click comes
// in a later frame, by when the zone may have changed or gone.
func (b *builder) addNearPiece(zone maps.ID) func(physics.Point) {
	return func(at physics.Point) {
		b.Edit(form.ChangeLabel("Near"), func(e *maps.Episode) {
			r, found := draft.Zones.Find(e, zone)
			piece, hit := pieceAt(e, at)
			if !hit {
				b.Notify("There is no terrain there.")
			} else if found && len(e.Zones[r.Index].Near) > 0 {
				if z, id := &e.Zones[r.Index], objectives.PieceID(e, piece); !slices.Contains(z.Near, id) {
					z.Near = append(z.Near, id)
				}
			}
		})
	}
}

// pieceAt returns the smallest piece at a spot, which is the one that lies on the others.
func pieceAt(e *maps.Episode, at physics.Point) (piece int, hit bool) {
	const slack = physics.Inch / 2
	var least physics.Length
	for i := range e.Terrain {
		t := &e.Terrain[i]
		if len(t.Points) < 2 || draft.OutlineOf(t).Gap(at) > slack {
			continue
		}
		if lo, hi := physics.Polygon(t.Points).Bounds(); !hit || lo.Dist(hi) < least {
			piece = i
			least = lo.Dist(hi)
			hit = true
		}
	}
	return piece, hit
}
