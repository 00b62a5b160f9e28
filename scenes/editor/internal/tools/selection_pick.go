package tools

import (
	"cmp"
	"slices"

	"deadair/maps"
	"deadair/maps/plane"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

// smallProp is the area of the largest prop that is picked in preference to a wall beside it.
const smallProp = int64(physics.Inch) * int64(physics.Inch)

// thingsAt lists the things at a spot, the smaller before the larger. The inside of a
// zone counts if the zone is a circle, or solid.
func (s *Selection) thingsAt(f *ui.Frame, at physics.Point, solid func(draft.Ref) bool) (hits []draft.Ref) {
	e := s.workspace.Episode()
	slack := s.canvas.Camera.Length(5)
	tags := s.canvas.ZoneTags(f)
	rank := map[draft.Ref]int64{}
	for _, r := range draft.All(e) {
		o := r.Outline(e)
		box := physics.Around(o.Points...)
		size := box.Area()
		switch {
		case r.List == draft.Zones:
			if s.canvas.HideZones {
				continue
			}
			size = zoneRank(e, r, at, slack, solid(r))
			if tags[r.Index].Contains(s.canvas.Camera.ToScreen(at)) {
				size = 1
			}
		case r.IsToken() && slices.ContainsFunc(r.Spots(e), func(spot physics.Point) bool { return spot.Dist(at) <= s.canvas.TokenRadius() }):
			size = 0
		case r.IsToken(), !box.Grown(slack + e.Terrain[r.Index].Thickness).Holds(at), o.Gap(at) > slack+e.Terrain[r.Index].Thickness/2:
			continue
		case draft.IsFitting(e.Terrain[r.Index].Kind), e.Terrain[r.Index].Kind == physics.Prop && size <= smallProp && o.Gap(at) == 0:
			size = 2
		case !o.Closed:
			size = 3 + int64(o.Gap(at))
		}
		if size >= 0 {
			hits = append(hits, r)
			rank[r] = size
		}
	}
	slices.Reverse(hits)
	slices.SortStableFunc(hits, func(a, b draft.Ref) int { return cmp.Compare(rank[a], rank[b]) })
	return hits
}

// zoneRank is the area of the part of a zone that is at a spot, or negative if
// none is. An unselected outline is not solid, so that a box can be started in it.
// Its rim then comes after terrain of the same size, whose outline it may share.
func zoneRank(e *maps.Episode, r draft.Ref, at physics.Point, slack physics.Length, solid bool) int64 {
	z := &e.Zones[r.Index]
	for _, part := range draft.ZoneParts(e, z) {
		o := plane.Outline{Points: part, Closed: true}
		area := physics.Around(part...).Area()
		if (solid || z.At != nil) && o.Gap(at) <= slack {
			return area
		}
		if _, gap := o.Nearest(at); gap <= slack {
			return area + 1
		}
	}
	return -1
}

// actionAt returns the drag that a press at a spot would start, and outlines what it would pick.
func (s *Selection) actionAt(f *ui.Frame, at physics.Point) *dragAction {
	hits := s.thingsAt(f, at, s.has)
	// A handle takes the clicks that just miss it, unless they are on something small.
	margin := 3.0
	if len(hits) > 0 && !s.has(hits[0]) && isSmall(s.workspace.Episode(), hits[0]) {
		margin = 0
	}
	for _, h := range s.handles(f) {
		if h.at.Sub(s.canvas.Camera.ToScreen(at)).Len() <= h.radius+margin {
			return h.action()
		}
	}
	if len(hits) == 0 && f.Shift() {
		return &dragAction{}
	}
	if len(hits) == 0 {
		return &dragAction{click: func() { s.Clear() }}
	}
	hit := hits[0]
	held := slices.IndexFunc(hits, s.has)
	if f.Shift() {
		s.canvas.DrawThing(f, s.workspace.Episode(), hit, 1.5, render.Fade(paint.Cream, 0.8))
		return &dragAction{hint: "Click to add this to the selection or take it out. Drag to add all in a box.", click: func() { s.toggle(hit) }}
	}
	if held > 0 && (s.pileTop == nil || *s.pileTop != hit) {
		held = -1
	}
	g := s.moveAction(at)
	if held < 0 {
		s.canvas.DrawThing(f, s.workspace.Episode(), hit, 1.5, render.Fade(paint.Cream, 0.8))
		g.hint = s.workspace.Label(hit) + ": click to select it, or drag to move it."
	}
	switch {
	case held < 0:
		g.press = func() { s.Set(hit) }
	case len(s.Refs) > 1:
		g.click = func() { s.Set(hit) }
	case len(hits) > 1:
		g.hint = "Drag to move the selection, or click to select the next thing that lies here."
		g.click = func() {
			s.Set(hits[(held+1)%len(hits)])
			s.pileTop = &hit
		}
	}
	return g
}

// isSmall reports whether a thing is a token, a door, a window or a ladder.
func isSmall(e *maps.Episode, r draft.Ref) bool {
	return r.IsToken() || r.List == draft.Terrain && draft.IsFitting(e.Terrain[r.Index].Kind)
}
