package physics

import (
	"reflect"
	"sync"
	"testing"

	"deadair/internal/slowtest"
)

func TestRoutesAgreeWithBruteForce(t *testing.T) {
	reachable, bent := 0, 0
	for seed := range 30 {
		d := seeded(seed)
		s := d.scene(16*Inch, 6, 4)
		b, gait := d.base(s), d.gait()
		o := walkingOracle(s, b.Radius, gait)
		if !o.free(b.At) {
			continue
		}
		walk := o.flood(b.At)
		for range 40 {
			to := d.base(s).At
			r, ok := s.Route(b, to, gait, 0)
			if ok {
				o.check(t, r, b.At, 0)
				reachable++
				bent += min(len(r.Points)-2, 1)
			}
			// A legal route cannot be too short, so only the other side needs a bound.
			if want, can := walk(to); can && (!ok || r.Length > want+tolerance(r)) {
				t.Errorf("seed %d: %v to %v: got %v, %v; want length %d", seed, b, to, r, ok, want)
			}
		}
	}
	if reachable < 500 || bent < 300 {
		t.Errorf("only %d routes were compared, %d of them bent", reachable, bent)
	}
}

// Crowds and clutter switch on the grid of bodies and the horizons.
func TestClutteredRoutesAgreeWithBruteForce(t *testing.T) {
	slowtest.Skip(t)
	for seed := range 3 {
		d := seeded(50 + seed)
		s := maze(8)
		if seed%3 > 0 {
			s = d.scene(22*Inch, 8, 2*crowded)
		}
		b := d.base(s)
		b.Radius = StandardRadius
		o := walkingOracle(s, b.Radius, Gait{})
		walk, f := o.flood(b.At), s.Field(b, Gait{}, 0)
		for range 40 {
			to := d.base(s).At
			r, ok := s.Route(b, to, Gait{}, 0)
			if ok {
				o.check(t, r, b.At, 0)
			}
			shaded, _ := f.Distance(to)
			if want, can := walk(to); can && (!ok || r.Length > want+tolerance(r)) || abs(shaded-r.Length) > tolerance(r) {
				t.Errorf("seed %d: %v to %v: got %d, and %d from the field; want %d", seed, b, to, r.Length, shaded, want)
			}
		}
	}
}

// tolerance allows 0.005" for each turn, four of which make a right angle.
func tolerance(r Route) Length { return 5 * Length(len(r.Points)) }

func TestContactRoutesAgreeWithBruteForce(t *testing.T) {
	for seed := range 25 {
		d := seeded(100 + seed)
		s := d.scene(12*Inch, 4, 14)
		b := d.base(s)
		walking, resting := walkingOracle(s, b.Radius, Gait{}), restingOracle(s, b.Radius)
		walk := walking.flood(b.At)
		for _, target := range s.Bodies[:8] {
			want := unlimited
			for degrees := 0; degrees < 360; degrees += 4 {
				end := b
				end.At = target.At.Add(Bearing(degrees).heading().times(b.Radius + target.Radius + snug))
				if resting.free(end.At) && s.Reaches(end, target.Base) != Apart {
					if length, ok := walk(end.At); ok {
						want = min(want, length)
					}
				}
			}
			r, ok := s.RouteToContact(b, target.Base, Gait{}, 0)
			if want < unlimited && (!ok || r.Length > want+Contact+tolerance(r)) {
				t.Errorf("seed %d: %v to %v: got %v, %v; want length %d", seed, b, target, r, ok, want)
			}
		}
	}
}

func TestNoMoveEndsOverlappedOrPassesThroughAnything(t *testing.T) {
	slowtest.Skip(t)
	for seed := range 150 {
		d := seeded(200 + seed)
		s := d.scene(24*Inch, 16, 30)
		for range 10 {
			b, gait := d.base(s), d.gait()
			walking, resting := walkingOracle(s, b.Radius, gait), restingOracle(s, b.Radius)
			rests := func(what string, p Point) Base {
				if !resting.free(p) {
					t.Fatalf("seed %d: %s leaves %v overlapped at %v", seed, what, b, p)
				}
				return Base{At: p, Radius: b.Radius}
			}

			pushed := s.Push(b, Bearing(d.IntN(360)), 3*Inch)
			rests("Push", pushed)
			resting.check(t, Route{[]Point{b.At, pushed}, b.At.Dist(pushed)}, b.At, 0)

			anywhere := Base{At: d.spot(s.Table.size), Radius: b.Radius}
			if s.Fits(anywhere) != resting.free(anywhere.At) {
				t.Fatalf("seed %d: Fits(%v) is wrong", seed, anywhere)
			}
			if p, ok := s.FreeSpot(anywhere, nil); ok {
				rests("FreeSpot", p)
			}

			target := s.Bodies[d.IntN(len(s.Bodies))].Base
			if r, ok := s.RouteToContact(b, target, gait, 0); ok {
				walking.check(t, r, b.At, 0)
				if s.Reaches(rests("RouteToContact", r.End()), target) == Apart {
					t.Fatalf("seed %d: %v does not reach %v", seed, r, target)
				}
				limit := d.between(0, r.Length)
				halted := s.Halt(b, r, limit)
				rests("Halt", halted.End())
				walking.check(t, halted, b.At, 1)
				if halted.Length > limit {
					t.Fatalf("seed %d: %v is longer than %d", seed, halted, limit)
				}
			}

			id := PieceID(1 + d.IntN(s.Table.Len()))
			if r, ok := s.RouteToPiece(b, id, gait, 0); ok {
				walking.check(t, r, b.At, 0)
				if gap := s.Table.GapTo(rests("RouteToPiece", r.End()), id); gap > Contact {
					t.Fatalf("seed %d: %v ends %d from piece %d", seed, r, gap, id)
				}
			}
		}
	}
}

func TestFieldAgreesWithRoute(t *testing.T) {
	const limit = 12 * Inch
	for seed := range 100 {
		d := seeded(400 + seed)
		s := d.scene(20*Inch, 12, 12)
		b, gait := d.base(s), d.gait()
		f := s.Field(b, gait, limit)
		for range 60 {
			to := d.base(s).At
			r, routed := s.Route(b, to, gait, limit+Inch)
			got, ok := f.Distance(to)
			if slack := tolerance(r); ok && (!routed || abs(got-r.Length) > slack) || !ok && routed && r.Length < limit-slack {
				t.Errorf("seed %d: %v to %v: field says %d, %v; route %v, %v", seed, b, to, got, ok, r, routed)
			}
		}
	}
}

func TestSightIsTheSameBothWays(t *testing.T) {
	var seen [3]int
	for seed := range 100 {
		d := seeded(600 + seed)
		s := d.scene(24*Inch, 12, 10)
		for i := range 120 {
			a, b := d.base(s), d.base(s)
			switch i % 6 {
			case 0: // aim exactly at a corner
				solids := s.Table.parts[d.IntN(s.Table.Len())].solids
				corner := solids[d.IntN(len(solids))].shape[0]
				b.At = corner.Add(corner.Sub(a.At))
			case 1:
				if roof := s.Table.tallest(b.At, roleRoof); roof != nil {
					b.Level = roof.height
				}
			}
			there, back := s.Survey(a, b), s.Survey(b, a)
			if (there.Sight == Hidden) != (back.Sight == Hidden) || there.Clear != back.Clear || there.Wood != back.Wood {
				t.Fatalf("seed %d: %+v\nbut %+v", seed, there, back)
			}
			if got := s.Sight(a, b); got != there.Sight {
				t.Fatalf("seed %d: Sight says %v, but Survey %+v", seed, got, there)
			}
			seen[there.Sight]++
		}
	}
	if min(seen[Hidden], seen[Cover], seen[Clear]) < 1000 {
		t.Errorf("hidden, cover and clear came up %v times", seen)
	}
}

func TestSightAgreesWithCastingEveryLine(t *testing.T) {
	for seed := range 60 {
		d := seeded(700 + seed)
		var pieces []Piece
		for _, p := range d.pieces(pt(20, 20), 10) {
			if p.Kind == Wall || p.Kind == Rock || p.Kind == Obstacle {
				pieces = append(pieces, p)
			}
		}
		s := &Scene{Table: NewTable(20*Inch, 20*Inch, pieces)}
		for range 8 {
			s.Bodies = append(s.Bodies, enemy(d.base(s)))
		}
		blockers, cover := newOracle(s, 0, func(Kind, PieceID, *solid) bool { return false }), restingOracle(s, 0)
		blockers.radius, cover.radius = 1, 1
		for range 30 {
			a, b := d.base(s), d.base(s)
			if Within(a, b, Contact) {
				continue
			}
			v, open, covered := s.view(a, b), 0, 0
			for k := range lines {
				if from, to := v.line(k); blockers.allows(from, to, 0.99) {
					open++
				}
				if from, to, ok := v.farLine(k); ok && !cover.allows(from, to, 0.99) {
					covered++
				}
			}
			c := s.Survey(a, b)
			if abs(Length(c.Clear-open*100/lines)) > 2 || abs(Length(c.Covered-covered*100/lines)) > 4 {
				t.Errorf("seed %d: %v to %v: %d%% clear and %d%% covered, want %d and %d lines", seed, a, b, c.Clear, c.Covered, open, covered)
			}
		}
	}
}

// Run with -race. It also shows that no result depends on earlier searches.
func TestATableCanBeShared(t *testing.T) {
	s := seeded(800).scene(30*Inch, 25, 20)
	play := func() (results []Route) {
		d := seeded(801)
		for range 100 {
			a, b := d.base(s), d.base(s)
			r, _ := s.RouteToContact(a, b, d.gait(), 0)
			results = append(results, r, Route{Length: Length(s.Sight(a, b))})
		}
		return results
	}
	want := play()
	var players sync.WaitGroup
	for i := range 4 {
		players.Go(func() {
			seeded(i).scene(12*Inch, 5, 0)
			if !reflect.DeepEqual(play(), want) {
				t.Error("the same queries gave different answers")
			}
		})
	}
	players.Wait()
}
