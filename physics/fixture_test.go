package physics

import (
	"math"
	"math/rand/v2"
	"testing"
)

// tankRadius is the radius of a 40 mm base.
const tankRadius Length = 787

func pt(x, y float64) Point { return Point{Inches(x), Inches(y)} }

// at returns a 25 mm base.
func at(x, y float64) Base { return Base{At: pt(x, y), Radius: StandardRadius} }

func up(b Base, level Storeys) Base { b.Level = level; return b }

func enemy(b Base) Body  { return Body{b, true, true} }
func friend(b Base) Body { return Body{b, false, true} }

// piece returns a piece of the usual thickness and height through x,y pairs.
func piece(kind Kind, xy ...float64) Piece {
	p := Piece{Kind: kind}
	for i := 0; i < len(xy); i += 2 {
		p.Points = append(p.Points, pt(xy[i], xy[i+1]))
	}
	if kind.IsLine() || kind == Building {
		p.Thickness = Inch / 4
	}
	p.Height = p.height()
	return p
}

func block(kind Kind, x0, y0, x1, y1 float64) Piece {
	return piece(kind, x0, y0, x1, y0, x1, y1, x0, y1)
}

func tall(p Piece, height Storeys) Piece { p.Height = height; return p }

func scene(pieces ...Piece) *Scene { return &Scene{Table: NewTable(48*Inch, 48*Inch, pieces)} }

func set(ids ...PieceID) (s PieceSet) {
	for _, id := range ids {
		s.Add(id)
	}
	return s
}

// spun returns p turned about the middle of the table.
func spun(p Point, degrees int) Point {
	sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
	x, y := p.X.Inches()-24, p.Y.Inches()-24
	return pt(24+x*cos-y*sin, 24+x*sin+y*cos)
}

func spunScene(degrees int, pieces ...Piece) *Scene {
	turned := make([]Piece, len(pieces))
	for i, p := range pieces {
		turned[i] = Piece{Kind: p.Kind, Thickness: p.Thickness, Height: p.Height}
		for _, q := range p.Points {
			turned[i].Points = append(turned[i].Points, spun(q, degrees))
		}
	}
	return scene(turned...)
}

func spunBase(b Base, degrees int) Base { b.At = spun(b.At, degrees); return b }

func wantAbout(t *testing.T, what string, got, want, slack Length) {
	t.Helper()
	if abs(got-want) > slack {
		t.Errorf("%s = %d, want %d within %d", what, got, want, slack)
	}
}

// dice makes random tables.
type dice struct{ *rand.Rand }

func seeded(seed int) dice { return dice{rand.New(rand.NewPCG(uint64(seed), 1))} }

func (d dice) between(lo, hi Length) Length { return lo + Length(d.IntN(int(hi-lo)+1)) }

func (d dice) spot(size Point) Point { return Point{d.between(0, size.X), d.between(0, size.Y)} }

func (d dice) step(from Point, lo, hi Length) Point {
	return from.Add(Bearing(d.IntN(360)).heading().times(d.between(lo, hi)))
}

// blob returns a star-shaped outline, often concave, in either winding.
func (d dice) blob(centre Point, size Length) []Point {
	n, start, way := 3+d.IntN(5), d.IntN(360), 1-2*d.IntN(2)
	points := make([]Point, n)
	for i := range points {
		points[i] = centre.Add(Bearing(start + way*360*i/n).heading().times(d.between(size/3, size)))
	}
	return points
}

// cabin returns a building at any angle, with a door and a window.
func (d dice) cabin(corner Point) []Piece {
	ahead := Bearing(d.IntN(360)).heading()
	long, wide := ahead.times(d.between(4*Inch, 7*Inch)), ahead.right().times(d.between(3*Inch, 5*Inch))
	a, b, c, e := corner, corner.Add(long), corner.Add(long).Add(wide), corner.Add(wide)
	return []Piece{
		{Building, []Point{a, b, c, e}, 250, Storeys(1 + d.IntN(2))},
		{Door, []Point{a.Toward(b, Inch), a.Toward(b, 2200)}, 200, 1},
		{Window, []Point{c.Toward(e, Inch), c.Toward(e, d.between(1800, 3000))}, 200, 0},
	}
}

func (d dice) pieces(size Point, count int) (pieces []Piece) {
	kinds := []Kind{Wall, Wall, Wall, Obstacle, Rock, Rock, Wood, Rough, Hill, Building, Prop}
	for len(pieces) < count {
		p, start := piece(kinds[d.IntN(len(kinds))]), d.spot(size)
		switch {
		case p.Kind == Building:
			pieces = append(pieces, d.cabin(start)...)
			continue
		case p.Kind.IsLine():
			p.Points, p.Thickness = []Point{start}, d.between(10, 500)
			for i := range 1 + d.IntN(3) {
				p.Points = append(p.Points, d.step(p.Points[i], 100, 6*Inch))
			}
		default:
			p.Points = d.blob(start, 3*Inch)
		}
		pieces = append(pieces, p)
	}
	return pieces
}

// scene returns a crowded square table with some gates open or barred.
func (d dice) scene(width Length, pieces, bodies int) *Scene {
	s := &Scene{Table: NewTable(width, width, d.pieces(Point{width, width}, pieces))}
	for i, p := range s.Table.pieces {
		switch roll := d.IntN(3); {
		case p.Kind == Door && roll == 0:
			s.Open.Add(PieceID(i + 1))
		case p.Kind.role()&(roleDoor|roleHurdle) != 0 && roll == 1:
			s.Barred.Add(PieceID(i + 1))
		}
	}
	for range bodies {
		s.Bodies = append(s.Bodies, Body{d.base(s), d.IntN(3) > 0, d.IntN(4) > 0})
	}
	return s
}

// base returns a base of either size that fits, often touching something.
func (d dice) base(s *Scene) Base {
	for {
		b := Base{At: d.spot(s.Table.size), Radius: StandardRadius}
		if d.IntN(4) == 0 {
			b.Radius = tankRadius
		}
		if !s.Fits(b) {
			continue
		}
		if d.IntN(3) == 0 {
			b.At = s.Push(b, Bearing(d.IntN(360)), 4*Inch)
		}
		return b
	}
}

func (d dice) gait() Gait { return Gait{d.IntN(4) == 0, d.IntN(4) == 0} }
