package draft

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/plane"
)

// MaxPoints is the most points in one outline.
const MaxPoints = 1000

// Surface returns the table.
func Surface(e *maps.Episode) plane.Box {
	fit := func(l physics.Length) physics.Length { return min(max(l, maps.MinTable), maps.MaxTable) }
	return plane.Box{Hi: physics.Point{X: fit(e.Table.Width), Y: fit(e.Table.Depth)}}
}

// PieceFault says why a piece cannot be laid on an episode's table, or is empty if it can.
func PieceFault(e *maps.Episode, t maps.Terrain) string {
	t.ID, t.Points = "", slices.Compact(slices.Clone(t.Points))
	return fault(e, &maps.Episode{Terrain: []maps.Terrain{t}})
}

// Fault says what is wrong with a thing's own shape or place, if anything is.
func (r Ref) Fault(e *maps.Episode) string {
	switch o := r.Outline(e); {
	case r.List == Terrain:
		return PieceFault(e, e.Terrain[r.Index])
	case len(o.Points) == 0:
		return ""
	case o.Closed:
		return fault(e, &maps.Episode{Zones: []maps.Zone{{Points: o.Points}}})
	default:
		return fault(e, &maps.Episode{Items: []maps.Item{{At: o.Points[0]}}})
	}
}

// fault checks a lone thing on e's table.
func fault(e, lone *maps.Episode) string {
	size := Surface(e).Hi
	lone.Table = maps.Table{Width: size.X, Depth: size.Y}
	if problems := lone.Check(); len(problems) > 0 {
		return problems[0].Cause
	}
	return ""
}
