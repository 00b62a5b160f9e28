package maps

import (
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"deadair/physics"
)

func standard(x, y float64) physics.Base {
	return physics.Base{At: at(x, y), Radius: physics.StandardRadius}
}

func TestAFortifiableFenceIsCutIntoSections(t *testing.T) {
	l := parse(t, sample(t)).Episode.Layout()
	var ends []physics.Point
	for id := l.Find("fence"); l.Piece(id).ID == "fence"; id++ {
		ends = append(ends, l.Table.Piece(id).Points...)
	}
	want := []physics.Point{at(2, 16), at(3.75, 16), at(5.5, 16), at(7.25, 16), at(9, 16), at(9, 18), at(9, 20)}
	if len(ends) != 12 || !slices.Equal(slices.Compact(ends), want) {
		t.Errorf("the sections end at %v, want %v", ends, want)
	}
	if l.Find("nonesuch") != 0 || l.Find("") != 0 || l.Zone("nonesuch") != nil {
		t.Error("an unknown id found something")
	}
}

func TestZonesHold(t *testing.T) {
	l := parse(t, sample(t)).Episode.Layout()
	for _, c := range []struct {
		zone    ID
		in, out physics.Base
	}{
		{"yard", standard(8.99, 5), standard(9.01, 5)},
		{"pit", standard(34.49, 6), standard(34.5, 6)},
		{"fringe", standard(33, 22.01), standard(33, 22)},       // the south edge
		{"fringe", standard(9.36, 12), standard(9.35, 12)},      // the hut, by its id
		{"fringe", standard(27.49, 16.1), standard(27.5, 16.1)}, // a gravestone, by its style
	} {
		if r := l.Zone(c.zone); !r.Holds(c.in) || r.Holds(c.out) {
			t.Errorf("%s should end between %v and %v", c.zone, c.in.At, c.out.At)
		}
	}
}

func TestAZonesBoundsHoldItAndItHoldsItsCentre(t *testing.T) {
	e := parse(t, sample(t)).Episode
	l := e.Layout()
	rapid.Check(t, func(t *rapid.T) {
		r := l.Zone(rapid.SampledFrom(e.Zones).Draw(t, "zone").ID)
		if !r.Holds(physics.Base{At: r.Centre(), Radius: physics.StandardRadius}) {
			t.Fatalf("%s does not hold its centre %v", r.ID, r.Centre())
		}
		lo, hi := r.Bounds()
		y := rapid.Float64Range(0, 24.5).Draw(t, "y")
		for x := 0.0; x <= 36; x += 0.1 {
			if b := (physics.Base{At: at(x, y), Radius: largestRadius}); r.Holds(b) && !(physics.Around(lo, hi)).Holds(b.At) {
				t.Fatalf("%s holds %v, outside %v to %v", r.ID, b.At, lo, hi)
			}
		}
	})
}

// shared returns the type of something that a and b both point to, or nil.
func shared(a, b reflect.Value) reflect.Type {
	var parts [][2]reflect.Value
	switch a.Kind() {
	case reflect.Pointer, reflect.Slice:
		if !a.IsNil() && a.Pointer() == b.Pointer() {
			return a.Type()
		}
		for i := 0; a.Kind() == reflect.Slice && i < a.Len(); i++ {
			parts = append(parts, [2]reflect.Value{a.Index(i), b.Index(i)})
		}
	case reflect.Struct:
		for i := range a.NumField() {
			parts = append(parts, [2]reflect.Value{a.Field(i), b.Field(i)})
		}
	}
	for _, p := range parts {
		if found := shared(p[0], p[1]); found != nil {
			return found
		}
	}
	return nil
}

func TestACloneSharesNothing(t *testing.T) {
	e := parse(t, sample(t)).Episode
	c := e.Clone()
	if diff := cmp.Diff(e, c); diff != "" {
		t.Fatal(diff)
	}
	if found := shared(reflect.ValueOf(*e), reflect.ValueOf(*c)); found != nil {
		t.Errorf("the clone shares a %v", found)
	}
}
