package physics

import (
	"fmt"
	"testing"
)

// roadside is a typical battle: 8 woods, 6 rocks, a building and 30 bodies, of
// which the first 5 are solid. The building's door is piece 2 and its window 3.
func roadside() *Scene {
	d := seeded(7)
	pieces := []Piece{block(Building, 34, 34, 42, 40), piece(Door, 36, 34, 37.2, 34), piece(Window, 34, 36, 34, 37.5)}
	for i := range 14 {
		p, size := piece(Wood), 4*Inch
		if i%7 < 3 {
			p, size = piece(Rock), 2*Inch
		}
		p.Points = d.blob(d.step(pt(float64(6+i%4*11), float64(6+i/4*11)), 0, 2*Inch), size)
		pieces = append(pieces, p)
	}
	s := scene(pieces...)
	for i := range 30 {
		s.Bodies = append(s.Bodies, Body{d.base(s), i < 5, true})
	}
	return s
}

// sprawl is the largest kind of table.
func sprawl() *Scene {
	d, size := seeded(8), pt(240, 240)
	pieces := make([]Piece, 5000)
	for i := range pieces {
		start := d.spot(size)
		pieces[i] = Piece{Wall, []Point{start, d.step(start, Inch/2, 2*Inch)}, Inch / 4, 1}
		if i%2 == 0 {
			pieces[i] = Piece{Rock, d.blob(start, Inch), 0, 1}
		}
	}
	return &Scene{Table: NewTable(size.X, size.Y, pieces)}
}

// overPairs times a query between random bases no further apart than span.
func overPairs(b *testing.B, name string, s *Scene, span Length, query func(from, to Base)) {
	b.Run(name, func(b *testing.B) {
		d := seeded(9)
		var pairs [][2]Base
		for len(pairs) < 256 {
			from := d.base(s)
			if to := (Base{At: d.step(from.At, 2*Inch, span), Radius: StandardRadius}); s.Fits(to) {
				pairs = append(pairs, [2]Base{from, to})
			}
		}
		b.ReportAllocs()
		for i := 0; b.Loop(); i++ {
			query(pairs[i%256][0], pairs[i%256][1])
		}
	})
}

func BenchmarkRoadside(b *testing.B) {
	s := roadside()
	overPairs(b, "Fits", s, 24*Inch, func(from, _ Base) { s.Fits(from) })
	overPairs(b, "Reaches", s, 3*Inch, func(from, to Base) { s.Reaches(from, to) })
	overPairs(b, "Sight", s, 24*Inch, func(from, to Base) { s.Sight(from, to) })
	overPairs(b, "Route6", s, 6*Inch, func(from, to Base) { s.Route(from, to.At, Gait{}, 0) })
	overPairs(b, "Route40", s, 40*Inch, func(from, to Base) { s.Route(from, to.At, Gait{}, 0) })
	overPairs(b, "Route40AvoidRough", s, 40*Inch, func(from, to Base) { s.Route(from, to.At, Gait{AvoidRough: true}, 0) })
	overPairs(b, "ContactAndHalt", s, 24*Inch, func(from, to Base) {
		r, _ := s.RouteToContact(from, to, Gait{}, 0)
		s.Halt(from, r, 4*Inch)
	})
	overPairs(b, "RouteToDoor", s, 24*Inch, func(from, _ Base) { s.RouteToPiece(from, 2, Gait{}, 0) })
	overPairs(b, "FreeSpot", s, 24*Inch, func(from, _ Base) { s.FreeSpot(s.Bodies[int(from.At.X)%30].Base, nil) })
	overPairs(b, "Field", s, 24*Inch, func(from, _ Base) { s.Field(from, Gait{}, 12*Inch) })
	f := s.Field(at(30, 31), Gait{}, 48*Inch)
	overPairs(b, "FieldDistance", s, 24*Inch, func(_, to Base) { f.Distance(to.At) })
	sealed := *s
	sealed.Barred = set(2, 3)
	overPairs(b, "Sealed", s, 24*Inch, func(from, _ Base) { sealed.RouteToContact(from, at(39, 38), Gait{}, 0) })
}

func BenchmarkHorde(b *testing.B) {
	s, d := roadside(), seeded(10)
	for range 400 {
		s.Bodies = append(s.Bodies, enemy(d.base(s)))
	}
	overPairs(b, "Sight", s, 24*Inch, func(from, to Base) { s.Sight(from, to) })
	overPairs(b, "Route12", s, 12*Inch, func(from, to Base) { s.Route(from, to.At, Gait{}, 12*Inch) })
	overPairs(b, "Route40", s, 40*Inch, func(from, to Base) { s.Route(from, to.At, Gait{}, 0) })
	overPairs(b, "Field", s, 24*Inch, func(from, _ Base) { s.Field(from, Gait{}, 12*Inch) })
}

func BenchmarkSprawl(b *testing.B) {
	s := sprawl()
	for _, n := range []int{500, 5000} {
		b.Run(fmt.Sprint("NewTable", n), func(b *testing.B) {
			for b.Loop() {
				NewTable(240*Inch, 240*Inch, s.Table.pieces[:n])
			}
		})
	}
	overPairs(b, "Sight", s, 240*Inch, func(from, to Base) { s.Sight(from, to) })
	overPairs(b, "Route12", s, 12*Inch, func(from, to Base) { s.Route(from, to.At, Gait{}, 0) })
	overPairs(b, "Route240", s, 240*Inch, func(from, to Base) { s.Route(from, to.At, Gait{}, 0) })
}

// maze has one way between any two of its n by n cells, which are 2" wide.
func maze(n int) *Scene {
	d, seen, open := seeded(11), map[Point]bool{}, map[Point]bool{}
	var dig func(cell Point)
	dig = func(cell Point) {
		seen[cell] = true
		for _, way := range d.Perm(4) {
			next := cell.Add(Bearing(90 * way).heading().times(2 * Inch))
			if !seen[next] && min(next.X, next.Y) > 0 && max(next.X, next.Y) < Length(2*n)*Inch {
				open[cell.midway(next)] = true
				dig(next)
			}
		}
	}
	dig(pt(1, 1))
	var pieces []Piece
	for i := range n * n {
		x, y := float64(i%n*2), float64(i/n*2)
		for _, wall := range []Piece{piece(Wall, x, y, x+2, y), piece(Wall, x, y, x, y+2)} {
			if !open[wall.Points[0].midway(wall.Points[1])] {
				pieces = append(pieces, wall)
			}
		}
	}
	return &Scene{Table: NewTable(Length(2*n)*Inch, Length(2*n)*Inch, pieces)}
}

func BenchmarkMaze(b *testing.B) {
	for _, n := range []int{24, 70} {
		s := maze(n)
		b.Run(fmt.Sprint(s.Table.Len(), "Walls"), func(b *testing.B) {
			for b.Loop() {
				if _, ok := s.Route(at(1, 1), s.Table.size.Sub(pt(1, 1)), Gait{}, 0); !ok {
					b.Fatal("no way through")
				}
			}
		})
	}
}
