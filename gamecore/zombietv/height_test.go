package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// crag is a rock of some height, from (x, 10) to (x + 10, 20).
func crag(x float64, height physics.Storeys) maps.Terrain {
	rock := ruletest.Area(physics.Rock, x, 10, x+10, 20)
	rock.Height = height
	return rock
}

// atTheFoot and onTheRim put a model at the west side of a crag, below and on top.
func atTheFoot(t *testing.T, height physics.Storeys) (*story, figurine) {
	s := newStory(t, crag(10, height))
	return s, s.add("survivor", xy(9.5, 15))
}

func onTheRim(t *testing.T, profile maps.ProfileID, height physics.Storeys) (*story, figurine) {
	s := newStory(t, crag(10, height))
	return s, s.add(profile, xy(10.6, 15)).onStorey(height)
}

// Covers: climbing
func TestAStoreyTakesAMoveActionAndAnAgilityTest(t *testing.T) {
	s, ann := atTheFoot(t, 1)
	s.survivorsAct()
	s.Rolls(3)
	ann.Does("Climb up")
	ann.IsAt(xy(9.5, 15))
	ann.Is(gamecore.Standing)
	s.Rolls(4)
	ann.Does("Climb up")
	ann.isOnStorey(1)
	ann.HasActions(0)
}

// Covers: climbing, falls
func TestTwoStoreysTakeBothActionsAndASlipOnTheSecondIsAFall(t *testing.T) {
	s, ann := atTheFoot(t, 2)
	s.survivorsAct()
	s.Rolls(4, 4)
	ann.Does("Climb up")
	ann.isOnStorey(2)
	ann.HasActions(0)

	s, ann = atTheFoot(t, 2)
	s.survivorsAct()
	s.Rolls(4, 3, 3)
	ann.Does("Climb up")
	ann.isOnStorey(0)
	ann.Holds(gamecore.Stunned)

	s, ann = atTheFoot(t, 3)
	s.survivorsAct()
	ann.Cannot("too few", "Climb up")
}

// Covers: climbing
func TestALadderTakesOneActionAndNoTest(t *testing.T) {
	s := newStory(t, crag(10, 2), ruletest.Area(physics.Ladder, 9.7, 14.5, 10, 15.5))
	ann := s.add("survivor", xy(9.3, 15))
	s.survivorsAct()
	ann.Does("Climb up the ladder")
	ann.isOnStorey(2)
	ann.Does("Climb down west the ladder")
	ann.isOnStorey(0)
}

// Covers: cat-burglar
func TestACatBurglarClimbsWithNoTestButNoFaster(t *testing.T) {
	s, ann := atTheFoot(t, 2)
	ann.with(catBurglar, 0)
	s.survivorsAct()
	ann.Does("Climb up")
	ann.isOnStorey(2)
	ann.HasActions(0)
}

// Covers: climbing
func TestModelsOnDifferentLevelsCannotFight(t *testing.T) {
	s, ann := onTheRim(t, "survivor", 1)
	z := s.add("zombie", ann.West(0.12))
	s.zombiesAct()
	z.LacksOrder("Claws and Bite", ann)
	s.Rolls(6)
	z.Does("Climb up")
	z.isOnStorey(1)
}

// Covers: falls
func TestAFallTestsAgilityAtMinusOneForEachStoreyAfterTheFirst(t *testing.T) {
	for height, need := range map[physics.Storeys]gamecore.Face{1: 4, 2: 5, 3: 6} {
		for roll, want := range map[gamecore.Face]gamecore.Posture{need - 1: gamecore.Prone, need: gamecore.Standing} {
			s, ann := onTheRim(t, "survivor", height)
			s.survivorsAct()
			s.Rolls(roll)
			ann.Does("Jump down west")
			ann.isOnStorey(0)
			ann.Is(want)
			ann.HasHits(1)
			ann.HasActions(0)
			if want == gamecore.Prone {
				ann.Holds(gamecore.Stunned)
			}
		}
	}
}

// Covers: tumbling
func TestATumblerAlwaysLandsWellButStillStops(t *testing.T) {
	s, taffy := onTheRim(t, "taffy", 3)
	s.survivorsAct()
	taffy.Does("Jump down west")
	taffy.Is(gamecore.Standing)
	taffy.HasActions(0)
}

// Covers: falls
func TestAModelThatHasFallenDoesNothingMoreThatTurn(t *testing.T) {
	s, sheriff := onTheRim(t, "sheriff-barbera", 1)
	sheriff.with(heroicSurge, 0)
	screamer := s.add("screamer", xy(7, 18))
	z := s.add("zombie", xy(5, 15))
	s.deals(survivors, "black-coffee")
	s.survivorsAct()
	s.Rolls(4)
	sheriff.Does("Jump down west")
	sheriff.Cannot("fallen", "Snap Shotgun", z)
	sheriff.Cannot("fallen", "Black Coffee")
	sheriff.Cannot("fallen", "Heroic Surge")
	s.Rolls(1)
	screamer.Does("Wait")
	s.OffersInAnyOrder("End phase")
}
