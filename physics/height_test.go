package physics

import (
	"slices"
	"testing"
)

// town has an L-shaped roof (1) with a ladder (2) on its west side, a tower (3)
// against its east side, and a shed (4) across an alley to the north.
func town() *Scene {
	return scene(
		piece(Building, 10, 10, 20, 10, 20, 14, 14, 14, 14, 20, 10, 20),
		piece(Ladder, 9.8, 12, 9.8, 13),
		tall(block(Building, 20, 10, 24, 14), 2),
		block(Building, 10, 5, 14, 8),
		piece(Wall, 12, 10, 12, 20),
	)
}

func TestARoofHoldsTheCentre(t *testing.T) {
	s := town()
	s.Bodies = []Body{enemy(at(11, 18))}
	for b, want := range map[Base]bool{
		up(at(10.1, 15), 1): true,  // overhanging
		up(at(12, 15), 1):   true,  // over an inner wall
		up(at(11, 18), 1):   true,  // over a body
		up(at(9.9, 15), 1):  false, // in the air
		up(at(19.8, 12), 1): false, // against the tower
		up(at(11, 15), 2):   false,
	} {
		if s.Fits(b) != want {
			t.Errorf("Fits(%v) = %v", b, !want)
		}
	}
	b := up(at(13, 19), 1)
	r, _ := s.Route(b, pt(19, 13), Gait{}, 0)
	wantAbout(t, "the way round the inner corner", r.Length, 2*pt(13, 19).Dist(pt(14, 14)), Contact)
	shaded, _ := s.Field(b, Gait{}, 0).Distance(pt(19, 13))
	wantAbout(t, "the field's distance", shaded, r.Length, 2)
	if _, ok := s.Route(b, pt(12, 6), Gait{}, 0); ok {
		t.Error("walked to another roof")
	}
	wantAbout(t, "pushed to x", s.Push(b, Bearing(180), 6*Inch).X, 10*Inch, 2)
	if r, ok := s.RouteToContact(b, up(at(10.1, 10.1), 1), Gait{}, 0); !ok || !s.Fits(Base{r.End(), b.Radius, 1}) {
		t.Errorf("to contact on the roof: %v, %v", r, ok)
	}
	if _, ok := s.RouteToContact(b, at(11, 18), Gait{}, 0); ok {
		t.Error("made contact with the floor below")
	}
}

func wantSteps(t *testing.T, what string, got []Step, want ...Step) {
	t.Helper()
	same := len(got) == len(want)
	for i := 0; same && i < len(got); i++ {
		g, w := got[i], want[i]
		same = g.Piece == w.Piece && g.Ladder == w.Ladder && g.To.Level == w.To.Level && g.To.At.Dist(w.To.At) <= Contact
	}
	if !same {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestClimbing(t *testing.T) {
	s := town()
	wantSteps(t, "at a wall", s.Ascents(at(9.38, 17)), Step{1, up(at(10.492, 17), 1), false})
	wantSteps(t, "short of a wall", s.Ascents(at(9.3, 17)))
	wantSteps(t, "indoors", s.Ascents(at(10.62, 12.5)))
	wantSteps(t, "at the ladder", s.Ascents(at(9.38, 12.5)), Step{1, up(at(10.492, 12.5), 1), true})
	wantSteps(t, "at the tower", s.Ascents(up(at(19.5, 12), 1)), Step{3, up(at(20.492, 12), 2), false})

	wantSteps(t, "at the rim", s.Descents(up(at(11, 17), 1)), Step{1, at(9.373, 17), false})
	wantSteps(t, "far from the rim", s.Descents(up(at(12, 17), 1)))
	wantSteps(t, "by the ladder", s.Descents(up(at(10.5, 12.5), 1)), Step{1, at(9.373, 12.5), true}, Step{1, at(9.373, 12.5), false})
	wantSteps(t, "from the tower", s.Descents(up(at(20.5, 12), 2)), Step{3, up(at(19.373, 12), 1), false})
	wantSteps(t, "below the tower", s.Descents(up(at(19.5, 12), 1)))

	s.Bodies = []Body{enemy(up(at(10.6, 17), 1))}
	if steps := s.Ascents(at(9.38, 17)); len(steps) != 1 || !s.Fits(steps[0].To) {
		t.Errorf("past a body: %v", steps)
	}
}

func TestStairsAndRocks(t *testing.T) {
	s := scene(block(Building, 10, 10, 20, 20), piece(Ladder, 15, 14, 15, 16), block(Rock, 30, 10, 34, 14))
	wantSteps(t, "up the stairs", s.Ascents(at(14.5, 15)), Step{1, up(at(14.875, 15), 1), true})
	wantSteps(t, "down the stairs", s.Descents(up(at(14.5, 15), 1)), Step{1, at(15, 15), true})
	wantSteps(t, "up a rock", s.Ascents(at(29.5, 12)), Step{3, up(at(30.492, 12), 1), false})
	wantSteps(t, "down a rock", s.Descents(up(at(30.5, 12), 1)), Step{3, at(29.498, 12), false})
}

func TestEveryClimbEndsWhereTheBaseFits(t *testing.T) {
	climbs := 0
	for seed := range 100 {
		d := seeded(900 + seed)
		s := d.scene(20*Inch, 12, 15)
		for range 40 {
			for _, top := range s.Ascents(d.base(s)) {
				climbs++
				shoved := top.To
				shoved.At = s.Push(shoved, Bearing(d.IntN(360)), 3*Inch)
				for _, step := range append(s.Descents(shoved), top, Step{To: shoved}) {
					if !s.Fits(step.To) {
						t.Fatalf("seed %d: after %v, %v does not fit", seed, top, step)
					}
				}
			}
		}
	}
	if climbs < 100 {
		t.Errorf("only %d climbs", climbs)
	}
}

func TestLeap(t *testing.T) {
	s, b := town(), up(at(11, 10.5), 1)
	for _, c := range []struct {
		name string
		want Base
		ok   bool
	}{
		{"over the alley", up(at(11, 7.5), 1), true},
		{"into the alley", at(11, 9), true},
		{"against a wall", at(11, 8.3), false},
		{"its own roof", up(at(11, 13), 1), false},
		{"up the tower", up(at(22, 12), 2), false},
		{"through the tower", at(25, 12), false},
		{"too far", at(11, 40), false},
	} {
		if got, ok := s.Leap(b, c.want.At, 20*Inch); ok != c.ok || ok && got != c.want {
			t.Errorf("%s: got %v, %v", c.name, got, ok)
		}
	}
}

func TestSightFromARoof(t *testing.T) {
	s := town()
	for _, c := range []struct {
		name        string
		from, to    Base
		there, back Sight
	}{
		{"the street", up(at(10.5, 17), 1), at(3, 17), Clear, Cover},
		{"the same roof", up(at(11, 17), 1), up(at(13.5, 11), 1), Clear, Clear},
		{"the room below", up(at(11, 17), 1), at(11, 15), Hidden, Hidden},
		{"inside the shed", up(at(11, 10.5), 1), at(11, 7), Hidden, Hidden},
		{"over the shed", up(at(11, 10.5), 1), at(11, 2), Cover, Cover},
		{"past the tower", up(at(18, 12), 1), at(30, 12), Hidden, Hidden},
	} {
		if there, back := s.Sight(c.from, c.to), s.Sight(c.to, c.from); there != c.there || back != c.back {
			t.Errorf("%s: %v there and %v back", c.name, there, back)
		}
	}
	if s.Caught(Base{At: pt(11, 17), Radius: 3 * Inch}, up(at(11, 17), 1)) {
		t.Error("a blast indoors reached the roof")
	}
}

func TestFooting(t *testing.T) {
	table := scene(tall(block(Hill, 0, 0, 20, 20), 2), block(Building, 5, 5, 10, 10)).Table
	for b, want := range map[Base]Storeys{at(30, 30): 0, at(15, 15): 2, at(7, 7): 2, up(at(7, 7), 1): 3} {
		if got := table.Footing(b); got != want {
			t.Errorf("Footing(%v) = %d, want %d", b, got, want)
		}
	}
}

func TestAPieceStandsOnTheGroundAllAlongItsLength(t *testing.T) {
	hill := block(Hill, 8, 1, 24, 7)
	for _, p := range []Piece{piece(Wall, 16, 0, 16, 24), block(Rock, 15, 0, 17, 24), block(Wood, 13, 0, 19, 24), block(Building, 14, 0, 18, 24)} {
		s := scene(hill, p, block(Hill, 8, 12, 12, 18), block(Hill, 20, 12, 24, 18))
		if got := s.Sight(at(10, 4), at(22, 4)); got != Hidden {
			t.Errorf("a %s on the hill leaves sight %v", p.Kind, got)
		}
		if got := s.Sight(at(10, 15), at(22, 15)); got != Clear {
			t.Errorf("a %s in the dip between two hills leaves sight %v", p.Kind, got)
		}
	}
}

// The oracle walks along each line in small steps, and compares heights wherever it is inside a blocker.
func TestSightOverHillsAndRoofsAgreesWithWalkingEveryLine(t *testing.T) {
	const stride = 20
	var hidden, overlooked int
	for seed := range 40 {
		d := seeded(900 + seed)
		size := pt(16, 16)
		var pieces []Piece
		for range 3 {
			start := d.spot(size)
			pieces = append(pieces,
				Piece{Kind: Hill, Points: d.blob(d.spot(size), 9*Inch), Height: Storeys(1 + d.IntN(2))},
				Piece{Kind: Rock, Points: d.blob(d.spot(size), 3*Inch), Height: Storeys(1 + d.IntN(2))},
				Piece{Kind: Wall, Points: []Point{start, d.step(start, 3*Inch, 12*Inch)}, Thickness: 250, Height: 1})
		}
		s := &Scene{Table: NewTable(size.X, size.Y, pieces)}
		ground := func(p Point) (height Storeys) {
			for _, hill := range pieces {
				if hill.Kind == Hill && Polygon(hill.Points).Contains(p) {
					height = max(height, hill.Height)
				}
			}
			return height
		}
		stand := func() Base {
			for {
				b := Base{At: d.spot(size), Radius: StandardRadius}
				if roof := s.Table.tallest(b.At, roleRoof); roof != nil {
					b.Level = roof.height
				}
				// The lines start from its whole width, so it keeps clear of every outline.
				if s.Fits(b) && !slices.ContainsFunc(s.Table.parts, func(p parts) bool { rim := newSweep(b.At, b.At, b.Radius); return rim.hits(p.solids[0].shape) }) {
					return b
				}
			}
		}
		for range 10 {
			a, b := stand(), stand()
			high := max(ground(a.At)+a.Level, ground(b.At)+b.Level)
			blocks := func(o *solid, p Point) bool {
				if o.is(roleHill) {
					return o.height > high && !o.shape.Contains(a.At) && !o.shape.Contains(b.At)
				}
				return ground(p)+o.height > high
			}
			v, open := s.view(a, b), 0
			for k := 0; k < lines; k += 3 {
				from, to := v.line(k + 1)
				stopped := false
				for o := range s.Table.index.along(from, to, 0, roleFixed|roleHill) {
					for along := Length(0); along < v.length && !stopped && o.shape.cutBy(from, to); along += stride {
						p := from.Toward(to, along)
						stopped = o.bounds.Holds(p) && o.shape.Contains(p) && blocks(o, p)
					}
				}
				if !stopped {
					open += 3
				}
			}
			got := s.Survey(a, b)
			if !InContact(a, b) && abs(Length(got.Clear-open*100/lines)) > 10 {
				t.Errorf("seed %d: %v to %v is %d%% clear, want %d lines", seed, a, b, got.Clear, open)
			}
			if high > 0 && got.Sight == Hidden {
				hidden++
			} else if high > 0 && s.Sheltered(a.At, Base{At: b.At}) {
				overlooked++
			}
		}
	}
	if hidden < 40 || overlooked < 40 {
		t.Errorf("from a height, only %d views were hidden and %d passed over something", hidden, overlooked)
	}
}
