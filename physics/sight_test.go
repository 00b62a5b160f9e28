package physics

import (
	"slices"
	"testing"
)

func TestSight(t *testing.T) {
	slit := func(width float64) []Piece {
		return []Piece{piece(Wall, 24, 10, 24, 24-width/2), piece(Wall, 24, 24+width/2, 24, 40)}
	}
	for _, c := range []struct {
		name        string
		pieces      []Piece
		bodies      []Body
		there, back Sight
	}{
		{"open ground", nil, nil, Clear, Clear},
		{"a wall", []Piece{piece(Wall, 24, 10, 24, 40)}, nil, Hidden, Hidden},
		{"a slit of 7%", slit(0.07), nil, Hidden, Hidden},
		{"a slit of 13%", slit(0.13), nil, Cover, Cover},
		{"a wall over 20%", []Piece{piece(Wall, 24, 10, 24, 23.7)}, nil, Clear, Clear},
		{"a wall over 30%", []Piece{piece(Wall, 24, 10, 24, 23.8)}, nil, Cover, Cover},
		{"a wall behind", []Piece{piece(Wall, 30.7, 10, 30.7, 40)}, nil, Clear, Clear},
		{"a fence by the firer", []Piece{piece(Obstacle, 19.2, 10, 19.2, 40)}, nil, Clear, Cover},
		{"a fence just too far", []Piece{piece(Obstacle, 19.4, 10, 19.4, 40)}, nil, Cover, Cover},
		{"a window", []Piece{piece(Wall, 24, 10, 24, 40), piece(Window, 24, 23, 24, 25)}, nil, Cover, Cover},
		{"a shut door", []Piece{piece(Wall, 24, 10, 24, 40), piece(Door, 24, 23, 24, 25)}, nil, Hidden, Hidden},
		{"a thin wood", []Piece{block(Wood, 22, 20, 24.9, 28)}, nil, Cover, Cover},
		{"a deep wood", []Piece{block(Wood, 22, 20, 25.1, 28)}, nil, Hidden, Hidden},
		{"two thin woods", []Piece{block(Wood, 21, 20, 23, 28), block(Wood, 25, 20, 27, 28)}, nil, Hidden, Hidden},
		{"woods that overlap", []Piece{block(Wood, 22, 20, 24.5, 28), block(Wood, 22.4, 20, 24.9, 28)}, nil, Cover, Cover},
		{"the arms of a wood", []Piece{piece(Wood, 21, 20, 27, 20, 27, 28, 26, 28, 26, 22, 22, 22, 22, 28, 21, 28)}, nil, Cover, Cover},
		{"the edge of a wood", []Piece{block(Wood, 29.5, 20, 36, 28)}, nil, Cover, Clear},
		{"in a ruin", []Piece{block(Ruin, 24, 20, 36, 28)}, nil, Cover, Clear},
		{"rough ground", []Piece{block(Rough, 20, 20, 36, 28)}, nil, Clear, Clear},
		{"a low prop", []Piece{block(Prop, 23, 23, 25, 25)}, nil, Cover, Cover},
		{"a tall prop", []Piece{tall(block(Prop, 23, 23, 25, 25), 1)}, nil, Hidden, Hidden},
		{"a hill between", []Piece{block(Hill, 22, 20, 26, 28)}, nil, Hidden, Hidden},
		{"from a hill", []Piece{block(Hill, 15, 20, 22, 28)}, nil, Clear, Clear},
		{"from a hill over a wall", []Piece{block(Hill, 15, 20, 22, 28), piece(Wall, 24, 10, 24, 40)}, nil, Cover, Cover},
		{"from a hill at a tall wall", []Piece{block(Hill, 15, 20, 22, 28), tall(piece(Wall, 24, 10, 24, 40), 2)}, nil, Hidden, Hidden},
		{"a wall on the same hill", []Piece{block(Hill, 15, 20, 33, 28), piece(Wall, 24, 21, 24, 27)}, nil, Hidden, Hidden},
		{"a body", nil, []Body{friend(at(24, 24))}, Hidden, Hidden},
		{"half a body", nil, []Body{friend(at(24, 24.5))}, Cover, Cover},
		{"a prone body", nil, []Body{{Base: at(24, 24), Solid: true}}, Clear, Clear},
		{"from a hill over a body", []Piece{block(Hill, 15, 20, 22, 28)}, []Body{friend(at(24, 24))}, Cover, Cover},
	} {
		for degrees := 0; degrees < 360; degrees += 17 {
			s, a, b := spunScene(degrees, c.pieces...), spunBase(at(18, 24), degrees), spunBase(at(30, 24), degrees)
			for _, body := range c.bodies {
				body.Base = spunBase(body.Base, degrees)
				s.Bodies = append(s.Bodies, body)
			}
			if there, back := s.Sight(a, b), s.Sight(b, a); there != c.there || back != c.back {
				t.Errorf("%s, at %d degrees: %v there and %v back", c.name, degrees, there, back)
				break
			}
		}
	}
}

func TestAnOpenDoorIsSeenThrough(t *testing.T) {
	s := scene(cabin()...)
	s.Open = set(2)
	if got := s.Sight(at(24, 15), at(24, 25)); got != Clear {
		t.Errorf("got %v", got)
	}
}

func TestBasesInContactSeeEachOther(t *testing.T) {
	wall := piece(Wall, 10, 0, 10, 20)
	wall.Thickness = 10
	s := scene(wall)
	if through, beside := s.Sight(at(9.5, 10), at(10.5, 10)), s.Sight(at(9.5, 10), at(9.5, 11)); through != Hidden || beside != Clear {
		t.Errorf("%v through the wall, and %v beside it", through, beside)
	}
}

func TestJointsLeaveNoCrack(t *testing.T) {
	rooms := map[string][]Piece{
		"building": cabin()[:2],
		"polyline": {piece(Wall, 20, 20, 28, 20, 28, 28, 20, 28, 20, 20)},
		"separate walls": {
			piece(Wall, 20, 20, 23.4, 20), piece(Door, 23.4, 20, 24.6, 20), piece(Wall, 24.6, 20, 28, 20),
			piece(Wall, 28, 15, 28, 28), piece(Wall, 28, 28, 24, 28), piece(Wall, 20, 28, 24, 28), piece(Wall, 20, 28, 20, 20),
		},
		"door off the line": {block(Building, 20, 20, 28, 28), piece(Door, 23.4, 20.015, 24.6, 19.99)},
	}
	joints := []Point{pt(20, 20), pt(28, 20), pt(28, 28), pt(20, 28), pt(24, 28), pt(23.4, 20), pt(24.6, 20)}
	for name, room := range rooms {
		for degrees := 0; degrees < 90; degrees += 3 {
			for i := range room {
				room[i].Thickness = []Length{0, 10, 250}[degrees/3%3]
			}
			s, d := spunScene(degrees, room...), seeded(degrees)
			s.Barred = set(2)
			for _, joint := range joints {
				for _, from := range []Point{pt(24, 24), {joint.X/8*6 + 6*Inch, 22 * Inch}, pt(21, 21).Add(d.spot(pt(6, 6)))} {
					in, aim := Base{At: spun(from, degrees), Radius: StandardRadius}, spun(joint, degrees)
					out := Base{At: aim.Add(aim.Sub(in.At)), Radius: StandardRadius}
					_, walked := s.Route(Base{At: in.At, Radius: 50}, out.At, Gait{}, 0)
					if c := s.Survey(in, out); c.Clear > 0 || walked || s.Caught(Base{At: in.At, Radius: 30 * Inch}, out) {
						t.Fatalf("%s at %d degrees leaks at %v from %v: %d%% clear, walked %v", name, degrees, joint, from, c.Clear, walked)
					}
				}
			}
		}
	}
}

// Imported maps often leave such gaps.
func TestAHairlineGapShowsNothing(t *testing.T) {
	s := scene(piece(Wall, 24, 10, 24, 23.99), piece(Wall, 24, 24.01, 24, 40))
	for y := 22.0; y < 26; y += 0.01 {
		if got := s.Sight(at(20, y), at(28, 48-y)); got != Hidden {
			t.Fatalf("from y = %v: %v", y, got)
		}
	}
	if got := scene(piece(Wall, 20, 24, 28, 24), piece(Wall, 28, 20, 28, 28)).Sight(at(18, 24), at(30, 24)); got != Hidden {
		t.Errorf("along a wall: %v", got)
	}
}

func TestSurveyGivesItsReasons(t *testing.T) {
	s := scene(block(Rock, 0, 0, 2, 2), piece(Wall, 24, 10, 24, 24), block(Wood, 26, 20, 28, 28))
	s.Bodies = []Body{friend(at(5, 5)), friend(at(21, 24.9))}
	c := s.Survey(at(18, 24), at(30, 24))
	if c.Sight != Cover || c.Clear != 41 || c.Covered != 100 || c.Wood != 2*Inch ||
		!slices.Equal(c.Pieces, []PieceID{2, 3}) || !slices.Equal(c.Bodies, []int{1}) {
		t.Fatalf("got %+v", c)
	}
	first, open := c.Rays[0], c.Rays[12]
	if !first.Blocked || first.Stop.X != 23875 || open.Blocked || open.Stop != open.To {
		t.Errorf("got rays %+v and %+v", first, open)
	}
	wantAbout(t, "a ray's start from the centre", open.From.Dist(pt(18, 24)), StandardRadius, 1)
}
