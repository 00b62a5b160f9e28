package probe

import (
	"testing"

	"deadair/maps"
	"deadair/physics"
)

func at(x, y physics.Length) physics.Point {
	return physics.Point{X: x * physics.Inch, Y: y * physics.Inch}
}

func TestAReadingAgreesWithItsPicture(t *testing.T) {
	e := &maps.Episode{Table: maps.Table{Width: 24 * physics.Inch, Depth: 12 * physics.Inch}, Terrain: []maps.Terrain{
		maps.NewTerrain(physics.Wall, "", at(12, 0), at(12, 12)),
		maps.NewTerrain(physics.Obstacle, "", at(2, 9), at(10, 9)),
		maps.NewTerrain(physics.Building, "", at(1, 0), at(4, 0), at(4, 3), at(1, 3)),
	}}
	r, err := At(e, at(6, 6), false)
	if err != nil {
		t.Fatal(err)
	}
	var last uint8
	for _, c := range []struct {
		spot physics.Point
		want string
	}{
		{at(10, 6), `In clear sight, 3" away, 4" on foot`},
		{at(6, 11), `In cover, 4" away, 5" on foot`},
		{at(15, 6), `Hidden, 8" away, no walk within 18"`},
	} {
		if got := r.Describe(c.spot); got != c.want {
			t.Errorf("%v is %s, want %s", c.spot, got, c.want)
		}
		width := physics.Length(r.Picture.Rect.Dx())
		shade := r.Picture.RGBAAt(int(c.spot.X*width/r.Hi.X), int(c.spot.Y*width/r.Hi.X)).A
		if shade <= last {
			t.Errorf("%v is shaded %d, no more than a spot in better sight", c.spot, shade)
		}
		last = shade
	}
	if r, err := At(e, at(2, 2), true); err != nil || r.From.Level != 1 {
		t.Errorf("the roof gave %v", err)
	}
	e.Terrain[0].Points = e.Terrain[0].Points[:1]
	if _, err := At(e, at(6, 6), false); err == nil {
		t.Error("a wall of one point was probed")
	}
}
