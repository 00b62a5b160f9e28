package physics

import (
	"math"
	"slices"
	"testing"
)

// cabin has a 1.2" door (piece 2) to the north and a window (3) to the west.
func cabin() []Piece {
	return []Piece{block(Building, 20, 20, 28, 28), piece(Door, 23.4, 20, 24.6, 20), piece(Window, 20, 23, 20, 25)}
}

// detour returns the true length of the way round a disc, on its nearer side
// or its further.
func detour(a, b, centre Point, radius Length, further bool) Length {
	u, v, r := a.Sub(centre), b.Sub(centre), float64(radius)
	du, dv := math.Sqrt(float64(u.dot(u))), math.Sqrt(float64(v.dot(v)))
	angle := math.Acos(max(-1, float64(u.dot(v))/du/dv))
	if further {
		angle = 2*math.Pi - angle
	}
	arc := angle - math.Acos(min(1, r/du)) - math.Acos(min(1, r/dv))
	if arc <= 0 {
		return a.Dist(b)
	}
	return Length(math.Round(math.Sqrt(max(0, du*du-r*r)) + math.Sqrt(max(0, dv*dv-r*r)) + r*arc))
}

func TestRouteRoundACornerIsNearlyExact(t *testing.T) {
	for degrees := 0; degrees < 360; degrees += 7 {
		s := spunScene(degrees, block(Rock, 24, 24, 40, 40))
		for radius, most := range map[Length]Length{StandardRadius: 19, tankRadius: 24} {
			from, to := spun(pt(23, 30), degrees), spun(pt(30, 23), degrees)
			r, _ := s.Route(Base{At: from, Radius: radius}, to, Gait{}, 0)
			if extra := r.Length - detour(from, to, pt(24, 24), radius, true); extra < 0 || extra > most {
				t.Errorf("radius %d at %d degrees: %d longer than the true way", radius, degrees, extra)
			}
		}
	}
}

func TestWalkingRoundABodyFromContact(t *testing.T) {
	s := scene()
	s.Bodies = []Body{enemy(at(24, 24))}
	for start := 0; start < 360; start += 7 {
		for turn := 10; turn < 360; turn += 20 {
			from, to := spunBase(at(24.985, 24), start), spun(pt(24.985, 24), start+turn)
			r, _ := s.Route(from, to, Gait{}, 0)
			wantAbout(t, "length", r.Length, detour(from.At, to, pt(24, 24), 2*StandardRadius, false)+25, 27)
		}
	}
}

func TestWalkingAlongAWallFromContact(t *testing.T) {
	for degrees := range 360 {
		s := spunScene(degrees, piece(Wall, 20, 24, 28, 24))
		b := spunBase(at(26, 22), degrees)
		b.At = s.Push(b, Bearing(degrees+90), 3*Inch)
		r, _ := s.Route(b, spun(pt(28.5, 26), degrees), Gait{}, 0)
		wantAbout(t, "length", r.Length, 4900, 20)
	}
}

func TestAGapNarrowerThanTheBaseIsShut(t *testing.T) {
	for degrees := 0; degrees < 360; degrees += 5 {
		for _, gap := range []float64{0.9, 0.99, 1.01, 1.1} {
			s := spunScene(degrees, piece(Wall, -20, 24, 24-gap/2, 24), piece(Wall, 24+gap/2, 24, 70, 24))
			b := Base{At: spun(pt(19, 22), degrees), Radius: Inch / 2}
			if _, ok := s.Route(b, spun(pt(20, 27), degrees), Gait{}, 0); ok != (gap > 1) {
				t.Errorf("a %v\" gap at %d degrees: passed %v", gap, degrees, ok)
			}
			b.At = spun(pt(24, 22), degrees)
			if passed := s.Push(b, Bearing(degrees+90), 4*Inch).Dist(b.At) > 3*Inch; passed != (gap > 1) {
				t.Errorf("a %v\" gap at %d degrees: pushed through %v", gap, degrees, passed)
			}
		}
	}
}

func TestDoorsAndWindows(t *testing.T) {
	for degrees := 0; degrees < 360; degrees += 11 {
		s := spunScene(degrees, cabin()...)
		for _, c := range []struct {
			name   string
			radius Length
			barred PieceSet
			gait   Gait
			ok     bool
			want   Going
		}{
			{"the door is nearest", StandardRadius, nil, Gait{}, true, Going{Doors: []PieceID{2}}},
			{"the door is barred", StandardRadius, set(2), Gait{}, true, Going{Obstacle: true}},
			{"too wide for the door", tankRadius, nil, Gait{}, true, Going{Obstacle: true}},
			{"too wide for both", 1100, nil, Gait{}, false, Going{}},
			{"will not climb", StandardRadius, set(2), Gait{AvoidObstacles: true}, false, Going{}},
			{"sealed", StandardRadius, set(2, 3), Gait{}, false, Going{}},
		} {
			s.Barred = c.barred
			b := Base{At: spun(pt(27, 16), degrees), Radius: c.radius}
			r, ok := s.Route(b, spun(pt(26, 23), degrees), c.gait, 0)
			if got := s.Going(b, r); ok != c.ok || got.Obstacle != c.want.Obstacle || !slices.Equal(got.Doors, c.want.Doors) {
				t.Errorf("%s, at %d degrees: %v, %+v", c.name, degrees, ok, got)
			}
		}
	}
}

func TestRoughGround(t *testing.T) {
	for _, kind := range []Kind{Wood, Rough, Ruin, Water, Road, Hill} {
		s, b, rough := scene(block(kind, 10, 8, 14, 12)), at(5, 10), kind != Road && kind != Hill
		straight, _ := s.Route(b, pt(20, 10), Gait{}, 0)
		round, ok := s.Route(b, pt(20, 10), Gait{AvoidRough: true}, 0)
		_, leaves := s.Route(at(9.7, 10), b.At, Gait{AvoidRough: true}, 0)
		if s.Going(b, straight).Rough != rough || !ok || s.Going(b, round).Rough || (round.Length > 15*Inch) != rough || leaves == rough {
			t.Errorf("%s: straight %v, round %v, leaves %v", kind, straight, round, leaves)
		}
	}
}

func TestLimit(t *testing.T) {
	s := scene(block(Rock, 10, 8, 14, 12))
	r, _ := s.Route(at(5, 10), pt(20, 10), Gait{}, 0)
	_, exactly := s.Route(at(5, 10), pt(20, 10), Gait{}, r.Length)
	_, short := s.Route(at(5, 10), pt(20, 10), Gait{}, r.Length-1)
	if !exactly || short {
		t.Errorf("within its own length: %v; within less: %v", exactly, short)
	}
}

func TestAMoverCanLeaveWhatItOverlaps(t *testing.T) {
	s := scene(piece(Wall, 10, -1, 10, 49))
	s.Bodies = []Body{enemy(at(9.4, 10.5))}
	_, away := s.Route(at(9.6, 10), pt(5, 8), Gait{}, 0)
	_, through := s.Route(at(9.6, 10), pt(15, 8), Gait{}, 0)
	if !away || through {
		t.Errorf("away: %v; through the wall: %v", away, through)
	}
}

func TestSixBasesFitRoundOne(t *testing.T) {
	for _, solid := range []bool{false, true} {
		s, b, target := scene(), at(13, 11), at(24, 24)
		for range 10 {
			if r, ok := s.RouteToContact(b, target, Gait{}, 0); ok {
				s.Bodies = append(s.Bodies, Body{Base: Base{At: r.End(), Radius: b.Radius}, Solid: solid})
			}
		}
		// The last slot is too tight to be walked into between solid bodies.
		if got := len(s.Bodies); got != 6 && (!solid || got != 5) {
			t.Errorf("solid %v: %d found room", solid, got)
		}
	}
}

func TestContactAcrossAFence(t *testing.T) {
	for degrees := 0; degrees < 360; degrees += 13 {
		s := spunScene(degrees, piece(Obstacle, -20, 24, 24, 24), piece(Obstacle, 24, 24, 70, 24))
		b, target := spunBase(at(20, 18), degrees), spunBase(at(24.1, 24.625), degrees)
		r, ok := s.RouteToContact(b, target, Gait{AvoidObstacles: true}, 0)
		b.At = r.End()
		if !ok || s.Reaches(b, target) != Across || s.Reaches(target, b) != Across {
			t.Fatalf("at %d degrees: %v, %v", degrees, r, ok)
		}
		s.Barred = set(1, 2)
		if s.Reaches(b, target) != Apart {
			t.Fatalf("at %d degrees: reached over a barred fence", degrees)
		}
	}
}

func TestRouteToADoorStopsOutside(t *testing.T) {
	s := scene(cabin()...)
	s.Barred = set(2, 3)
	for _, b := range []Base{at(24, 10), at(35, 35), {At: pt(10, 19), Radius: tankRadius}} {
		r, ok := s.RouteToPiece(b, 2, Gait{}, 0)
		b.At = r.End()
		if !ok || b.At.Y > 20*Inch || s.Table.GapTo(b, 2) > Contact {
			t.Errorf("got %v, %v", r, ok)
		}
	}
}

func TestASealedGoalFailsWithoutSearchingTheTable(t *testing.T) {
	s := &Scene{Table: NewTable(240*Inch, 240*Inch, append(cabin(), sprawl().Table.pieces...)), Barred: set(2, 3)}
	from, _ := s.FreeSpot(at(60, 60), nil)
	to, _ := s.FreeSpot(at(24, 24), nil)
	w, _ := s.walker(Base{At: from, Radius: StandardRadius}, Gait{})
	p := s.Table.planner(&w, unlimited, Base{At: to})
	p.out.goal.aimAtSpot(to)
	p.out.addBerths()
	if _, ok := p.plan(); ok || len(p.out.met) > 200 {
		t.Errorf("found a route: %v, after meeting %d pieces", ok, len(p.out.met))
	}
}
