package render

import (
	"math"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

func TestAWavefrontIsTheOutlineOfAllItsSourcesOnTheTable(t *testing.T) {
	a, b := Vec{20, 44}, Vec{26, 44}
	points := slices.Concat(wavefront([]Vec{a, b}, 10, Vec{48, 48})...)
	west, east := 48.0, 0.0
	for _, p := range points {
		if far := min(p.Sub(a).Len(), p.Sub(b).Len()); math.Abs(far-10) > 0.05 || p.Y > 48 {
			t.Fatalf("%v is on the front, %.2f from the nearest source", p, far)
		}
		west, east = min(west, p.X), max(east, p.X)
	}
	if math.Abs(west-10) > 0.05 || math.Abs(east-36) > 0.05 {
		t.Errorf("the front runs from %.2f to %.2f, want 10 to 36", west, east)
	}
}

func TestANoiseIsOneRippleThatPasses(t *testing.T) {
	events := []gamecore.Event{{Kind: gamecore.Sounded, Path: []physics.Point{{}, {X: physics.Inch}}, Radius: 9 * physics.Inch}}
	a := NewAnimator([]gamecore.SideInfo{{}}, &maps.Layout{})
	a.Play(events, ms)
	if len(a.effects) != 1 || len(a.effects[0].sources) != 2 || a.effects[0].radius != (9*physics.Inch+physics.StandardRadius).Inches() {
		t.Fatalf("the noise shows as %+v", a.effects)
	}
	if a.Play(events, 2000*ms) {
		t.Error("the ripple outlasts two seconds")
	}
}
