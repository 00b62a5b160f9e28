package physics

import (
	"math/big"
	"slices"
	"testing"
)

// A small lattice makes grazes, shared ends and parallels common.
func TestCrossingAgreesWithIntegers(t *testing.T) {
	d := seeded(1)
	for _, scale := range []Length{1, 40 * Inch} {
		for range 50_000 {
			var p [4]Point
			for i := range p {
				p[i] = Point{d.between(0, 6) * scale, d.between(0, 6) * scale}
			}
			first, second := straddle(p[0], p[1], p[2], p[3]), straddle(p[2], p[3], p[0], p[1])
			parallel := p[1].Sub(p[0]).cross(p[3].Sub(p[2])) == 0
			if got := crosses(p[0], p[1], p[2], p[3]); got != (first < 0 && second < 0) {
				t.Fatalf("crosses%v = %v", p, got)
			}
			if got := touches(p[0], p[1], p[2], p[3]); got != (first <= 0 && second <= 0 && !parallel) {
				t.Fatalf("touches%v = %v", p, got)
			}
		}
	}
}

func TestNearAgreesWithIntegers(t *testing.T) {
	d, size := seeded(2), Point{240 * Inch, 240 * Inch}
	product := func(a, b int64) *big.Int { return new(big.Int).Mul(big.NewInt(a), big.NewInt(b)) }
	for range 50_000 {
		a, b, p := d.spot(size), d.spot(size), d.spot(size)
		if d.IntN(4) == 0 {
			b.Y = a.Y // exact tangents
		}
		if d.IntN(4) == 0 {
			p = d.step(a.Toward(b, d.between(0, a.Dist(b))), 0, 3) // the least radii
		}
		r := max(Length(pointToSegment(p, a, b))+d.between(-2, 3), 0)
		ab := b.Sub(a)
		want := min(p.dist2(a), p.dist2(b)) < square(r)
		if along, off := ab.dot(p.Sub(a)), ab.cross(p.Sub(a)); along > 0 && along < ab.dot(ab) {
			want = product(off, off).Cmp(product(square(r), ab.dot(ab))) < 0
		}
		if near(a, b, p, r) != want {
			t.Fatalf("near(%v, %v, %v, %d) = %v", a, b, p, r, !want)
		}
	}
}

func TestContainsAgreesWithWinding(t *testing.T) {
	d := seeded(3)
	for range 2000 {
		p := Polygon(d.blob(Point{20, 20}, 20))
		for range 20 {
			q, onOutline := d.spot(Point{40, 40}), false
			for i := range p {
				a, b := p.edge(i)
				onOutline = onOutline || pointToSegment(q, a, b) < 1e-9
			}
			if got := p.Contains(q); got != (onOutline || winds(p, q)) {
				t.Fatalf("%v contains %v: got %v", p, q, got)
			}
		}
	}
}

func TestIndexYieldsEachNearbySolidOnceAndInOrder(t *testing.T) {
	d := seeded(4)
	table := d.scene(60*Inch, 150, 0).Table
	for i := range 1000 {
		a, b, margin := d.spot(table.size), d.spot(table.size), d.between(0, 2*Inch)
		if i%10 == 0 {
			a = a.Sub(pt(10, 10)) // perhaps off the table
		}
		found := slices.Collect(table.index.along(a, b, margin, ^role(0)))
		if !slices.IsSortedFunc(found, func(s, t *solid) int { return int(s.piece - t.piece) }) {
			t.Fatalf("%v-%v by %d: the solids are not in the order of their pieces", a, b, margin)
		}
		leg := newSweep(a, b, margin+1)
		for _, parts := range table.parts {
			for _, s := range parts.solids {
				first := slices.Index(found, s)
				if first >= 0 && slices.Contains(found[first+1:], s) || first < 0 && leg.hits(s.shape) && s.bounds.Meets(boxOf(a, b, margin)) {
					t.Fatalf("%v-%v by %d: piece %d was missed or repeated", a, b, margin, s.piece)
				}
			}
		}
	}
}

func TestContactAndTemplatesAgreeWithIntegers(t *testing.T) {
	d, open := seeded(5), scene()
	for range 50_000 {
		a := Base{At: d.spot(pt(240, 240)), Radius: d.between(0, 3*Inch)}
		b := Base{Radius: d.between(0, Inch)}
		rims := a.Radius + b.Radius
		b.At = d.step(a.At, max(rims-2, 0), rims+Contact+2)
		rounded := func(reach Length) bool { return 4*a.At.dist2(b.At) <= square(2*reach+1) }
		if InContact(a, b) != rounded(rims+Contact) || open.Caught(a, b) != rounded(rims) || Overlap(a, b) != (a.At.dist2(b.At) < square(rims)) {
			t.Fatalf("%v and %v: contact %v, caught %v, overlap %v", a, b, InContact(a, b), open.Caught(a, b), Overlap(a, b))
		}
	}
}
