package mordheim

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// Worked example 8.
// Covers: the-house
func TestABlockedDoorHoldsUntilAnyZombieBesideItRollsUnderItsStrength(t *testing.T) {
	for _, last := range []gamecore.Face{5, 2} {
		s := newStory(t, house()...)
		ann := s.add("youngblood", 23, 24.8)
		for _, x := range []float64{21.9, 23, 24.1} {
			s.add("zombie", x, 26.7+max(x-23, 23-x)/100)
		}
		s.plays(labourStage, duskStage)
		s.Rolls(3, 3, 3, last)
		ann.Does("Block")
		if gate := s.game().Board.Gate(2); gate.Broken != (last == 2) || gate.Barricades == 0 != gate.Broken {
			s.Fail("the door is %+v", gate)
		}
	}
}

// Covers: the-house
func TestNoGapIsBlockedWithSomeoneInItOrAfterItIsBreached(t *testing.T) {
	for because, y := range map[string]float64{"in the gap": 26, "breached": 30} {
		s := newStory(t, append(house(), maps.NewTerrain(physics.Door, "", ruletest.XY(20, 22.25), ruletest.XY(20, 23.75)))...)
		s.set.Board.Gate(2).Broken = y == 30
		ann := s.add("champion", 23, 24.8)
		s.add("champion", 21, 23)
		s.add("champion", 23, y)
		s.fights()
		ann.Cannot(because, "Block")
	}
}

// Covers: the-house
func TestOnlyOneZombieFightsThroughADoor(t *testing.T) {
	s := newStory(t, house()...)
	ann := s.add("champion", 23, 25.3)
	s.add("zombie", 22.6, 26.2)
	if _, ok := s.add("zombie", 23.5, 29).unit().chargeRoute(ann.unit()); ok || !ann.unit().engaged() {
		s.Fail("a second zombie can join in")
	}
}

// Covers: the-house
func TestNobodyIsSafeJustBehindAnOpenWindowAndABarricadeHidesAllBehindIt(t *testing.T) {
	window := maps.NewTerrain(physics.Window, "", ruletest.XY(22.25, 20), ruletest.XY(23.75, 20))
	for y := 20.65; y < 22; y += 0.1 {
		s := newStory(t, house()[0], window)
		ann, z := s.add("champion", 23, y), s.add("zombie", 23.4, 16)
		if _, ok := z.unit().chargeRoute(ann.unit()); !ok {
			t.Errorf("someone at %v cannot be charged", y)
		}
		s.set.Emit(gamecore.Event{Kind: gamecore.GateChanged, Gate: &gamecore.Gate{Piece: 2, Barricades: 1}})
		for x := 20.0; x < 26; x += 0.2 {
			z.unit().Base.At.X = physics.Inches(x)
			if ann.unit().sees(z.unit()) {
				t.Fatalf("someone at %v sees past the barricade to %v", y, x)
			}
		}
	}
}
