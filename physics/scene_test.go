package physics

import (
	"slices"
	"testing"
)

func TestAWallStopsTheRimNotTheCentre(t *testing.T) {
	s, b := scene(piece(Wall, 10, -1, 10, 49)), Base{At: pt(7, 10), Radius: Inch / 2}
	if got := s.Push(b, Bearing(0), 6*Inch); got != pt(9.375, 10) {
		t.Errorf("pushed to %#v", got)
	}
	r, _ := s.RouteToPiece(b, 1, Gait{}, 0)
	wantAbout(t, "walked to x", r.End().X, 9365, snug)
	b.At = pt(9.8, 10)
	spawned, _ := s.FreeSpot(b, nil)
	wantAbout(t, "spawned at x", spawned.X, 9365, snug)
}

func TestWhatStopsAPush(t *testing.T) {
	s := scene(piece(Obstacle, 10, 0, 10, 4), piece(Door, 10, 6, 10, 8), piece(Door, 10, 10, 10, 12))
	s.Open, s.Bodies = set(3), []Body{friend(at(10, 15))}
	for _, c := range []struct{ x, y, want float64 }{{8, 2, 9.383}, {8, 7, 9.383}, {8, 11, 12}, {8, 15, 9.016}, {46, 2, 47.508}} {
		if got := s.Push(at(c.x, c.y), Bearing(0), 4*Inch); got != pt(c.want, c.y) {
			t.Errorf("from %v,%v: got %#v, want x = %v", c.x, c.y, got, c.want)
		}
	}
}

func TestHaltBacksOffToWhereTheBaseFits(t *testing.T) {
	s, b := scene(piece(Obstacle, 10, 0, 10, 20)), at(5, 10)
	s.Bodies = []Body{friend(at(13, 10)), friend(at(6, 10))}
	r, _ := s.Route(b, pt(20, 10), Gait{}, 0)
	for _, c := range [][2]Length{{0, 0}, {3000, 3000}, {5200, 4383}, {6000, 6000}, {8500, 7016}, {1500, 16}, {99_000, 15_000}} {
		if got := s.Halt(b, r, c[0]); got.Length != c[1] || got.End() != b.At.Add(Point{X: c[1]}) {
			t.Errorf("within %d: got %v, want %d", c[0], got, c[1])
		}
	}
	if !slices.Equal(r.Points, []Point{b.At, pt(20, 10)}) {
		t.Errorf("the route itself became %v", r)
	}
}

func TestEnters(t *testing.T) {
	r := Route{Points: []Point{pt(0, 0), pt(10, 0), pt(10, 20)}}
	for _, c := range []struct {
		centre Point
		want   Length
		ok     bool
	}{{pt(1, 1), 0, true}, {pt(13, 12), 18 * Inch, true}, {pt(16, 12), 0, false}, {pt(10, 25), 30 * Inch, true}} {
		if got, ok := r.Enters(c.centre, 5*Inch); got != c.want || ok != c.ok {
			t.Errorf("about %v: got %d, %v", c.centre, got, ok)
		}
	}
}

func TestFreeSpot(t *testing.T) {
	s := scene(block(Building, 10, 10, 12.4, 11.4))
	s.Bodies = []Body{friend(at(10.65, 10.7))}
	if got, ok := s.FreeSpot(s.Bodies[0].Base, nil); !ok || s.Table.In(got, Building) == 0 {
		t.Errorf("with room for one more: %v, %v", got, ok)
	}
	s.Bodies = append(s.Bodies, friend(at(11.75, 10.7)))
	if got, ok := s.FreeSpot(s.Bodies[0].Base, nil); ok {
		t.Errorf("a full room spilled over to %v", got)
	}
	got, _ := s.FreeSpot(at(20, 20), func(p Point) bool { return p.X >= 40*Inch })
	wantAbout(t, "distance to a zone", got.Dist(pt(20, 20)), 20*Inch, Contact)
}

func TestAFreeSpotIsFoundFarDownACorridor(t *testing.T) {
	s := scene(piece(Wall, 40, 10, 10, 10, 10, 12, 40, 12))
	if got, ok := s.FreeSpot(at(11, 11), func(p Point) bool { return p.X >= 30*Inch }); !ok || got.Dist(pt(30, 11)) > Inch/4 {
		t.Errorf("got %v, %v", got, ok)
	}
	if got, ok := s.FreeSpot(at(11, 11), func(p Point) bool { return p.Y >= 30*Inch }); ok {
		t.Errorf("found %v, beyond the wall", got)
	}
}

func TestNothingReachesThroughAThinWall(t *testing.T) {
	for kind, want := range map[Kind]Touch{Wall: Apart, Door: Apart, Window: Across, Obstacle: Across, Ladder: Touching} {
		p := piece(kind, 10, 0, 10, 20)
		p.Thickness = 10
		if got := scene(p).Reaches(at(9.5, 10), at(10.5, 10)); got != want {
			t.Errorf("%s: got %d, want %d", kind, got, want)
		}
	}
}

func TestTemplatesAreRound(t *testing.T) {
	s, blast := scene(), Base{At: pt(24, 24), Radius: 1500}
	for degrees := range 360 {
		if !s.Caught(blast, spunBase(at(25.982, 24), degrees)) || s.Caught(blast, spunBase(at(26.002, 24), degrees)) {
			t.Errorf("wrong at %d degrees", degrees)
		}
	}
}

func TestWhatStopsABlast(t *testing.T) {
	for _, c := range []struct {
		piece             Piece
		caught, sheltered bool
	}{
		{piece(Wall, 10, 0, 10, 20), false, true},
		{piece(Door, 10, 0, 10, 20), false, true},
		{piece(Window, 10, 0, 10, 20), true, true},
		{piece(Obstacle, 10, 0, 10, 20), true, true},
		{block(Rock, 9.8, 9, 10.2, 11), false, true},
		{block(Prop, 9.8, 9, 10.2, 11), true, true},
		{block(Wood, 9.8, 9, 10.2, 11), true, false},
	} {
		s, blast, b := scene(c.piece), Base{At: pt(9, 10), Radius: 2 * Inch}, at(11, 10)
		if caught, sheltered := s.Caught(blast, b), s.Sheltered(blast.At, b); caught != c.caught || sheltered != c.sheltered {
			t.Errorf("%s: caught %v, sheltered %v", c.piece.Kind, caught, sheltered)
		}
	}
}

func TestAFieldOwnsItsScene(t *testing.T) {
	s := scene(cabin()...)
	s.Barred, s.Bodies = set(2, 3), []Body{enemy(at(24, 12))}
	f := s.Field(at(24, 10), Gait{}, 0)
	s.Barred.Remove(2)
	s.Bodies[0].Solid = false
	_, inside := f.Distance(pt(24, 24))
	if past, _ := f.Distance(pt(24, 14)); inside || past <= 4*Inch {
		t.Errorf("gets inside: %v; past the body in %v", inside, past)
	}
}

func TestCommonQueriesDoNotAllocate(t *testing.T) {
	s := roadside()
	a, b := s.Bodies[0].Base, s.Bodies[1].Base
	if n := testing.AllocsPerRun(10, func() { s.Fits(a); s.Sight(a, b); s.Reaches(a, a); s.Push(a, b.At, Inch) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
