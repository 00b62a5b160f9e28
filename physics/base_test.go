package physics

import (
	"math"
	"testing"
)

func TestBearingIsTrue(t *testing.T) {
	for degrees := -360; degrees <= 720; degrees++ {
		sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
		if got, want := Bearing(degrees), pt(1000*cos, 1000*sin); got.Dist(want) > 1 {
			t.Fatalf("Bearing(%d) = %#v, want %#v", degrees, got, want)
		}
	}
}

func TestToward(t *testing.T) {
	for _, c := range []struct {
		to, want Point
		d        Length
	}{
		{pt(3, 4), pt(6, 8), 10 * Inch},
		{pt(3, 4), pt(-0.6, -0.8), -Inch},
		{Point{1, 1}, Point{7071, 7071}, 10 * Inch},
		{Point{}, Point{}, Inch},
	} {
		if got := (Point{}).Toward(c.to, c.d); got != c.want {
			t.Errorf("%d toward %#v = %#v, want %#v", c.d, c.to, got, c.want)
		}
	}
}

func TestWithinIsGapWithoutTheRoot(t *testing.T) {
	d := seeded(5)
	for range 20_000 {
		a, b := Base{At: d.spot(pt(240, 240)), Radius: StandardRadius}, Base{At: d.spot(pt(240, 240)), Radius: tankRadius}
		if gap := Gap(a, b); !Within(a, b, gap) || Within(a, b, gap-1) || !Within(a, b, math.MaxInt32) {
			t.Fatalf("%#v and %#v are %d apart", a, b, gap)
		}
	}
}

func TestContactAndOverlap(t *testing.T) {
	for _, c := range []struct {
		other            Base
		contact, overlap bool
	}{
		{at(5.983, 5), true, true},
		{at(5.984, 5), true, false},
		{at(6.004, 5), true, false},
		{at(6.005, 5), false, false},
		{up(at(5, 5), 1), false, false},
	} {
		if contact, overlap := InContact(at(5, 5), c.other), Overlap(at(5, 5), c.other); contact != c.contact || overlap != c.overlap {
			t.Errorf("%#v: contact %v, overlap %v", c.other, contact, overlap)
		}
	}
}

func TestABaseIsBehindOnceItsCentreIs(t *testing.T) {
	for x, want := range map[float64]bool{6: false, 5: false, 4.999: true, 4.4: true} {
		if got := Behind(at(5, 5), Bearing(0), at(x, 8)); got != want {
			t.Errorf("at x = %v: behind is %v", x, got)
		}
	}
}

func TestPieceSet(t *testing.T) {
	s := set(3, 200)
	other := s.Clone()
	other.Remove(200)
	other.Remove(9000)
	if !s.Has(3) || !s.Has(200) || s.Has(67) || s.Has(9000) || other.Has(200) || !other.Has(3) {
		t.Errorf("got %b and %b", s, other)
	}
}
