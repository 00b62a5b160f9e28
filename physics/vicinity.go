package physics

// vicinity lists the terrain that could stop the legs of one short search. To read
// through it is quicker than to ask the table's index about each leg.
type vicinity struct{ entries []entry }

// narrow has w use a vicinity, for paths that keep within an area. It does nothing if there is much terrain there.
func (w *walker) narrow(v *vicinity, area Box) {
	const widest, most = 24 * Inch, 48
	if size := area.Size(); max(size.X, size.Y) > widest {
		return
	}
	v.entries = v.entries[:0]
	var room [fewSolids]*solid
	for _, o := range w.Table.index.within(room[:0], area.Grown(w.mover.Radius), w.roles) {
		if w.stops(o) {
			v.entries = append(v.entries, entry{o.bounds, o.role, o})
		}
	}
	if len(v.entries) <= most {
		w.nearby = v
	}
}

// solidsAlong appends, in their order, the solids that might stop the leg a-b.
func (w *walker) solidsAlong(found []*solid, a, b Point) []*solid {
	r := w.mover.Radius
	if w.nearby == nil {
		return w.Table.index.gather(found, a, b, r, w.roles)
	}
	bounds := boxOf(a, b, r)
	for i := range w.nearby.entries {
		if e := &w.nearby.entries[i]; e.bounds.Meets(bounds) {
			found = append(found, e.solid)
		}
	}
	return found
}
