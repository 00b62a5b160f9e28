package draft

import (
	"slices"

	"deadair/maps"
	"deadair/maps/plane"
	"deadair/physics"
)

// Bounds returns the box round some things.
func Bounds(e *maps.Episode, refs []Ref) physics.Box {
	var points []physics.Point
	for _, r := range refs {
		points = append(points, r.Points(e)...)
	}
	return physics.Around(points...)
}

// Pivot returns the spot that things turn about. For one thing, it does not move as the thing turns.
func Pivot(e *maps.Episode, refs []Ref) physics.Point {
	var x, y, n int64
	for _, r := range refs {
		points := r.Points(e)
		if last := len(points) - 1; last > 0 && points[0] == points[last] {
			points = points[:last]
		}
		for _, p := range points {
			x, y, n = x+int64(p.X), y+int64(p.Y), n+1
		}
	}
	return physics.Point{X: physics.Length(x / max(n, 1)), Y: physics.Length(y / max(n, 1))}
}

// Move moves only the things given: see [Carried].
func Move(e *maps.Episode, refs []Ref, m plane.Transform) {
	for _, r := range refs {
		if points := r.Points(e); len(points) > 0 {
			r.setPoints(e, m.Apply(points))
		}
	}
}

// Attached returns some things and what must be deleted with them: the walls, floors and
// furniture within a building, and the fittings that are in no other wall.
func Attached(e *maps.Episode, refs []Ref) []Ref {
	contents := []physics.Kind{physics.Wall, physics.Road, physics.Prop, physics.Decor}
	refs = gather(e, refs, func(host *maps.Terrain, r Ref) bool {
		return r.List == Terrain && slices.Contains(contents, e.Terrain[r.Index].Kind) && encloses(host, r.Points(e))
	})
	rest := maps.Episode{}
	chosen := setOf(refs)
	for i, t := range e.Terrain {
		if !chosen[Ref{Terrain, i}] && takes(&t, physics.Door) {
			rest.Terrain = append(rest.Terrain, t)
		}
	}
	return gather(e, refs, func(host *maps.Terrain, r Ref) bool {
		if r.List != Terrain {
			return false
		}
		if _, sits := edgeHolding(host, &e.Terrain[r.Index]); !sits {
			return false
		}
		_, kept := Host(&rest, &e.Terrain[r.Index])
		return !kept
	})
}

// Carried returns some things and all that moves with them: a wall's fittings,
// and whatever stands wholly within a building.
func Carried(e *maps.Episode, refs []Ref) []Ref {
	return gather(e, refs, func(host *maps.Terrain, r Ref) bool {
		if r.List == Terrain {
			t := &e.Terrain[r.Index]
			if _, sits := edgeHolding(host, t); sits {
				return true
			}
		}
		return encloses(host, r.Points(e))
	})
}

func encloses(host *maps.Terrain, points []physics.Point) bool {
	return host.Kind == physics.Building && len(points) > 0 &&
		!slices.ContainsFunc(points, func(p physics.Point) bool { return OutlineOf(host).Gap(p) > host.Thickness/2 })
}

// gather adds to refs whatever belongs to a wall or a building among them.
func gather(e *maps.Episode, refs []Ref, belongs func(host *maps.Terrain, r Ref) bool) []Ref {
	chosen := setOf(refs)
	all := slices.Clone(refs)
	others := slices.DeleteFunc(All(e), func(r Ref) bool { return chosen[r] })
	boxes := make([]physics.Box, len(others))
	for i, r := range others {
		boxes[i] = physics.Around(r.Points(e)...)
	}
	for _, h := range refs {
		if h.List != Terrain || !takes(&e.Terrain[h.Index], physics.Door) {
			continue
		}
		host := &e.Terrain[h.Index]
		near := physics.Around(host.Points...).Grown(host.Thickness + ladderGap)
		for i, r := range others {
			if near.Meets(boxes[i]) && !chosen[r] && belongs(host, r) {
				all = append(all, r)
				chosen[r] = true
			}
		}
	}
	return all
}

func setOf(refs []Ref) map[Ref]bool {
	set := make(map[Ref]bool, len(refs))
	for _, r := range refs {
		set[r] = true
	}
	return set
}
