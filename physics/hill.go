package physics

// hillAt returns the height of the ground at p.
func (t *Table) hillAt(p Point) Storeys {
	if hill := t.tallest(p, roleHill); hill != nil {
		return hill.height
	}
	return 0
}

// nearSlope reports whether the outline of a hill may enter an area.
func (t *Table) nearSlope(area Box) bool {
	for hill := range t.index.along(area.Lo, Point{area.Hi.X, area.Lo.Y}, area.Hi.Y-area.Lo.Y, roleHill) {
		for i := range hill.shape {
			if u, v := hill.shape.edge(i); area.Meets(boxOf(u, v, 0)) {
				return true
			}
		}
	}
	return false
}

// groundUnder returns the highest ground that o stands on where the line a-b
// passes through it. It is the same in both directions.
func (t *Table) groundUnder(o *solid, a, b Point) (highest Storeys) {
	if !o.uneven {
		return o.ground
	}
	for _, end := range [2]Point{a, b} {
		if o.shape.Contains(end) {
			highest = max(highest, t.hillAt(end))
		}
	}
	for i := range o.shape {
		if c, d := o.shape.edge(i); touches(a, b, c, d) {
			highest = max(highest, t.hillAt(crossing(a, b, c, d)))
		}
	}
	for hill := range t.index.along(a, b, 0, roleHill) {
		for i := 0; i < len(hill.shape) && hill.height > highest; i++ {
			if c, d := hill.shape.edge(i); touches(a, b, c, d) && o.shape.Contains(crossing(a, b, c, d)) {
				highest = hill.height
			}
		}
	}
	return highest
}

// rise sorts the lines of a view by how high a solid stands on each.
type rise struct {
	// tall are those on which it is higher than both footings, and present those
	// on which it is higher than the lower.
	tall, present lineSet
}

// riseOf measures o against the view's footings. Whatever is inside the same
// building as either base is tall.
func (v *view) riseOf(t *Table, o *solid) (r rise) {
	if o.indoors != 0 && (o.indoors == v.indoors[0] || o.indoors == v.indoors[1]) {
		return rise{allLines, allLines}
	}
	add := func(these lineSet, ground Storeys) {
		if ground+o.height > v.high {
			r.tall |= these
		}
		if ground+max(o.height, 1) > v.low {
			r.present |= these
		}
	}
	if !o.uneven || o.height > v.high {
		add(allLines, o.ground)
		return r
	}
	for k := range lines {
		a, b := v.line(k)
		add(1<<k, t.groundUnder(o, a, b))
	}
	return r
}

// tallWood appends the stretches of the centre line in which a wood stands
// higher than both footings.
func (v *view) tallWood(stretches []stretch, t *Table, wood *solid, r rise) []stretch {
	switch {
	case r.tall == 0:
		return stretches
	case !wood.uneven || wood.height > v.high || wood.indoors != 0:
		return v.through(stretches, wood.shape)
	}
	inWood := v.through(nil, wood.shape)
	for hill := range t.index.along(v.from.At, v.to.At, 0, roleHill) {
		if hill.height+wood.height <= v.high {
			continue
		}
		for _, onHill := range v.through(nil, hill.shape) {
			for _, s := range inWood {
				stretches = append(stretches, stretch{max(s.from, onHill.from), min(s.to, onHill.to)})
			}
		}
	}
	return stretches
}
