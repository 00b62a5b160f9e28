package physics

import "slices"

// build turns the pieces into solids and files them in the index.
func (t *Table) build() {
	openings := t.openings()
	for i, p := range t.pieces {
		id := PieceID(i + 1)
		switch {
		case p.Kind == Decor:
		case p.Kind == Wall:
			t.addLine(id, roleWall, t.cut(id, segments(p.Points), openings))
		case p.Kind.IsLine():
			t.addLine(id, p.Kind.role(), segments(p.Points))
		case len(p.Points) > 0:
			t.addArea(id)
			if p.Kind == Building {
				outline := append(slices.Clone(p.Points), p.Points[0])
				t.addLine(id, roleWall, t.cut(id, segments(outline), openings))
			}
		}
	}
	var solids []*solid
	for i := range t.parts {
		solids = append(solids, t.parts[i].solids...)
	}
	t.index = newIndex(t.size, solids)
	t.intricate = t.judgeIntricacy(solids)
	for i := range t.parts {
		t.settle(PieceID(i + 1))
	}
}

func (t *Table) judgeIntricacy(solids []*solid) bool {
	const mostWalls, mostCorners = 40, 1500
	var walls, corners int
	for i, p := range t.pieces {
		if p.Kind == Wall {
			walls += len(t.parts[i].spans)
		}
	}
	for i, s := range solids {
		if s.is(roleFixed) && (i == 0 || s.hull != solids[i-1].hull) {
			corners += len(s.hull.corners)
		}
	}
	return walls > mostWalls || corners > mostCorners
}

// segments returns the stretches of a polyline that have any length.
func segments(points []Point) [][2]Point {
	var spans [][2]Point
	for i := 1; i < len(points); i++ {
		if points[i-1] != points[i] {
			spans = append(spans, [2]Point{points[i-1], points[i]})
		}
	}
	return spans
}

func (t *Table) newHull() *hull {
	t.hulls++
	return &hull{id: t.hulls - 1}
}

func (t *Table) addSolid(id PieceID, r role, shape Polygon, h *hull) *solid {
	s := &solid{bounds: Around(shape...), role: r, height: t.Piece(id).height(), piece: id, shape: shape.clockwise(), hull: h}
	t.parts[id-1].solids = append(t.parts[id-1].solids, s)
	if r == roleHurdle {
		t.thickestHurdle = max(t.thickestHurdle, t.Piece(id).Thickness)
	}
	return s
}

func (t *Table) addArea(id PieceID) {
	p := t.Piece(id)
	s := t.addSolid(id, p.Kind.role(), p.Points, t.newHull())
	s.hull.skirt(s.shape)
	s.hull.enclose()
	if s.is(roleRoof) {
		inward := slices.Clone(s.shape)
		slices.Reverse(inward)
		rim := t.newHull()
		rim.skirt(inward)
		rim.enclose()
		t.parts[id-1].rim = rim
	}
}

// settle notes the hill and the building under each solid of a piece.
func (t *Table) settle(id PieceID) {
	p := t.Piece(id)
	for _, s := range t.parts[id-1].solids {
		middle := s.shape.Centre()
		if p.Kind != Hill {
			s.ground = t.hillAt(s.shape[0])
			s.uneven = t.nearSlope(s.bounds)
		}
		if p.Kind == Building {
			s.indoors = id
			continue
		}
		// A door on the outline belongs to the building, on whichever side of
		// the line its middle rounds.
		for floor := range t.index.around(middle, Inch, roleFloor) {
			if floor.shape.overlaps(middle, max(t.Piece(floor.piece).Thickness/2, Contact)) {
				s.indoors = floor.piece
			}
		}
	}
}
