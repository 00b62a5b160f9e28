package draft

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
)

func (r Ref) hidden(e *maps.Episode) bool {
	return r.List == Items && len(e.Items[r.Index].HiddenIn) > 0
}

// PlaceOf returns the piece or the zone that a search is made in.
func PlaceOf(e *maps.Episode, x *maps.Search) (Ref, bool) {
	if r, ok := Terrain.Find(e, x.In); ok {
		return r, true
	}
	return Zones.Find(e, x.In)
}

// Middle returns the middle of a thing as it is drawn.
func (r Ref) Middle(e *maps.Episode) physics.Point {
	return Table(e).Clamp(physics.Around(r.Extent(e)...).Middle())
}

// Spots returns where a token is shown: on its own spot, or for a hidden item in
// each place that may hold it, beside any others that are hidden there.
func (r Ref) Spots(e *maps.Episode) (spots []physics.Point) {
	const apart = 3 * physics.Inch / 2
	if !r.hidden(e) {
		return r.Points(e)
	}
	for i := range e.Searches {
		x := &e.Searches[i]
		if !slices.Contains(e.Items[r.Index].HiddenIn, x.ID) {
			continue
		}
		place, ok := PlaceOf(e, x)
		if !ok {
			continue
		}
		at := place.Middle(e)
		for _, earlier := range e.Items[:r.Index] {
			if slices.Contains(earlier.HiddenIn, x.ID) {
				at.X += apart
			}
		}
		spots = append(spots, Table(e).Clamp(at))
	}
	return spots
}
