package draft

import (
	"fmt"
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// MaxPoints is the most points in one outline.
const MaxPoints = 1000

// MinPoints returns the fewest points that a thing can have.
func (r Ref) MinPoints(e *maps.Episode) int {
	switch {
	case r.Outline(e).Closed:
		return 3
	case r.List == Terrain:
		return 2
	default:
		return 1
	}
}

// Table returns the table's box, with its size clamped to the allowed range.
func Table(e *maps.Episode) physics.Box {
	fit := func(l physics.Length) physics.Length { return min(max(l, maps.MinTable), maps.MaxTable) }
	return physics.Box{Hi: physics.Point{X: fit(e.Table.Width), Y: fit(e.Table.Depth)}}
}

// PieceProblem says why a piece cannot be laid on an episode's table, or is empty if it can.
func PieceProblem(e *maps.Episode, t maps.Terrain) string {
	t.ID, t.Points = "", slices.Compact(slices.Clone(t.Points))
	return problemAlone(e, &maps.Episode{Terrain: []maps.Terrain{t}})
}

// Problem says what is wrong with a thing's own shape or place, if anything is.
func (r Ref) Problem(e *maps.Episode) string {
	switch o := r.Outline(e); {
	case r.List == Terrain:
		return PieceProblem(e, e.Terrain[r.Index])
	case len(o.Points) == 0:
		return ""
	case o.Closed:
		return problemAlone(e, &maps.Episode{Zones: []maps.Zone{{Points: o.Points}}})
	default:
		return problemAlone(e, &maps.Episode{Items: []maps.Item{{At: o.Points[0]}}})
	}
}

// problemAlone checks a lone thing on e's table.
func problemAlone(e, lone *maps.Episode) string {
	size := Table(e).Hi
	lone.Table = maps.Table{Width: size.X, Depth: size.Y}
	if problems := lone.Check(); len(problems) > 0 {
		return problems[0].Cause
	}
	return ""
}

// RefuseAdd says why a clip cannot be added to an episode, or is empty if it can.
func RefuseAdd(e, clip *maps.Episode) string {
	for l, most := range []int{Terrain: maps.MaxPieces, Zones: maps.MaxEntries, Items: maps.MaxEntries, Switches: maps.MaxEntries, Posts: maps.MaxEntries} {
		if l := List(l); l.Len(clip) > 0 && l.Len(e)+l.Len(clip) > most {
			return fmt.Sprintf("an episode has room for %d such things", most)
		}
	}
	if len(clip.Searches) > 0 && len(e.Searches)+len(clip.Searches) > maps.MaxEntries {
		return fmt.Sprintf("an episode has room for %d places to search", maps.MaxEntries)
	}
	placed := *clip
	placed.Table = e.Table
	for _, r := range All(clip) {
		if len(r.Points(clip)) > MaxPoints {
			return fmt.Sprintf("an outline has room for %d points", MaxPoints)
		}
		if problem := r.Problem(&placed); problem != "" {
			return problem
		}
	}
	return ""
}
