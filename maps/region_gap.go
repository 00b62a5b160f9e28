package maps

import "deadair/physics"

// GapTo returns how far a base would have to go, in a straight line, to be in the zone.
func (r *Region) GapTo(b physics.Base) physics.Length {
	if r.Holds(b) {
		return 0
	}
	gap := b.At.Dist(r.centre)
	switch {
	case len(r.Points) > 0:
		return r.Points.GapTo(b.At)
	case r.At != nil:
		return physics.Gap(physics.Base{At: *r.At}, b) - r.Within
	}
	for _, edge := range r.edges {
		gap = min(gap, b.At.Dist(r.table.Strip(edge, r.Within+b.Radius).Clamp(b.At)))
	}
	for _, id := range r.pieces {
		gap = min(gap, r.table.GapTo(b, id)-r.Within)
	}
	return gap
}
