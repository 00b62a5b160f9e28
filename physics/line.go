package physics

// addLine gives a line its thickness: a rectangle for each span, and a wedge
// in each joint between two.
func (t *Table) addLine(id PieceID, r role, spans [][2]Point) {
	t.parts[id-1].spans = spans
	half := t.Piece(id).halfThickness()
	for len(spans) > 0 {
		n := 1
		for n < len(spans) && spans[n-1][1] == spans[n][0] {
			n++
		}
		// A run that ends where the line began carries on into its first run.
		run := spans[:n:n]
		spans = spans[n:]
		for len(spans) > 0 && spans[len(spans)-1][1] == run[0][0] {
			run = append([][2]Point{spans[len(spans)-1]}, run...)
			spans = spans[:len(spans)-1]
		}
		t.addRun(id, r, run, half)
	}
}

// halfThickness is never zero, so that every line has an inside.
func (p Piece) halfThickness() Length { return max(p.Thickness/2, 1) }

// addRun adds spans that join end to end, and the hull that they share.
func (t *Table) addRun(id PieceID, r role, run [][2]Point, half Length) {
	h := t.newHull()
	for i, span := range run {
		a, b := span[0], span[1]
		ahead := b.Sub(a).heading()
		off := ahead.left().times(half)
		t.addSolid(id, r, Polygon{a.Add(off), b.Add(off), b.Sub(off), a.Sub(off)}, h)

		// A joint buries a span's square end, unless the next span is a stub.
		previous, next := run[(i+len(run)-1)%len(run)], run[(i+1)%len(run)]
		if previous[1] != a || closer(previous[0], a, 2*half) {
			h.turn(a.Sub(off), ahead.right(), ahead.back())
			h.turn(a.Add(off), ahead.back(), ahead.left())
		}
		if next[0] != b || closer(next[1], b, 2*half) {
			h.turn(b.Add(off), ahead.left(), ahead)
			h.turn(b.Sub(off), ahead, ahead.right())
		}
		if next[0] == b {
			if wedge := joint(h, a, b, next[1], half); wedge != nil {
				t.addSolid(id, r, wedge, h)
			}
		}
	}
	h.enclose()
}

// joint returns the wedge that fills the outside of the bend a-b-c, or nil if
// there is no bend, and adds its corners to h. A bend of up to 120 degrees is
// mitred, and a sharper one bevelled.
func joint(h *hull, a, b, c Point, half Length) Polygon {
	turn := side(a, b, c)
	if turn == 0 && b.Sub(a).dot(c.Sub(b)) > 0 {
		return nil
	}
	if turn < 0 {
		a, c = c, a
	}
	before, after := b.Sub(a).heading().left(), c.Sub(b).heading().left()
	first, last := b.Add(before.times(half)), b.Add(after.times(half))
	if before.cos(after) >= -unit/2 {
		tip := b.Add(before.mitre(after).times(half))
		h.turn(tip, before, after)
		return Polygon{b, first, tip, last}
	}
	middle := before.halfway(after)
	h.turn(first, before, middle)
	h.turn(last, middle, after)
	return Polygon{b, first, last}
}
