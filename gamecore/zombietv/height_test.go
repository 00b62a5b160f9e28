package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// crag is a rock of some height, from (x, 10) to (x + 10, 20).
func crag(x float64, height physics.Storeys) maps.Terrain {
	rock := boxOf(physics.Rock, x, 10, x+10, 20)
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
	s.rolls(3)
	ann.does("Climb up")
	ann.isAt(xy(9.5, 15))
	ann.is(gamecore.Standing)
	s.rolls(4)
	ann.does("Climb up")
	ann.isOnStorey(1)
	ann.hasActions(0)
}

// Covers: climbing, falls
func TestTwoStoreysTakeBothActionsAndASlipOnTheSecondIsAFall(t *testing.T) {
	s, ann := atTheFoot(t, 2)
	s.survivorsAct()
	s.rolls(4, 4)
	ann.does("Climb up")
	ann.isOnStorey(2)
	ann.hasActions(0)

	s, ann = atTheFoot(t, 2)
	s.survivorsAct()
	s.rolls(4, 3, 3)
	ann.does("Climb up")
	ann.isOnStorey(0)
	ann.holds(gamecore.Stunned)

	s, ann = atTheFoot(t, 3)
	s.survivorsAct()
	ann.cannot("too few", "Climb up")
}

// Covers: climbing
func TestALadderTakesOneActionAndNoTest(t *testing.T) {
	s := newStory(t, crag(10, 2), boxOf(physics.Ladder, 9.7, 14.5, 10, 15.5))
	ann := s.add("survivor", xy(9.3, 15))
	s.survivorsAct()
	ann.does("Climb up the ladder")
	ann.isOnStorey(2)
	ann.does("Climb down west the ladder")
	ann.isOnStorey(0)
}

// Covers: cat-burglar
func TestACatBurglarClimbsWithNoTestButNoFaster(t *testing.T) {
	s, ann := atTheFoot(t, 2)
	ann.with(catBurglar, 0)
	s.survivorsAct()
	ann.does("Climb up")
	ann.isOnStorey(2)
	ann.hasActions(0)
}

// Covers: climbing
func TestModelsOnDifferentLevelsCannotFight(t *testing.T) {
	s, ann := onTheRim(t, "survivor", 1)
	z := s.add("zombie", ann.west(0.12))
	s.zombiesAct()
	z.lacksOrder("Claws and Bite", ann)
	s.rolls(6)
	z.does("Climb up")
	z.isOnStorey(1)
}

// Covers: falls
func TestAFallTestsAgilityAtMinusOneForEachStoreyAfterTheFirst(t *testing.T) {
	for height, need := range map[physics.Storeys]gamecore.Face{1: 4, 2: 5, 3: 6} {
		for roll, want := range map[gamecore.Face]gamecore.Posture{need - 1: gamecore.Prone, need: gamecore.Standing} {
			s, ann := onTheRim(t, "survivor", height)
			s.survivorsAct()
			s.rolls(roll)
			ann.does("Jump down west")
			ann.isOnStorey(0)
			ann.is(want)
			ann.hasHits(1)
			ann.hasActions(0)
			if want == gamecore.Prone {
				ann.holds(gamecore.Stunned)
			}
		}
	}
}

// Covers: tumbling
func TestATumblerAlwaysLandsWellButStillStops(t *testing.T) {
	s, taffy := onTheRim(t, "taffy", 3)
	s.survivorsAct()
	taffy.does("Jump down west")
	taffy.is(gamecore.Standing)
	taffy.hasActions(0)
}

// Covers: falls
func TestAModelThatHasFallenDoesNothingMoreThatTurn(t *testing.T) {
	s, sheriff := onTheRim(t, "sheriff-barbera", 1)
	sheriff.with(heroicSurge, 0)
	screamer := s.add("screamer", xy(7, 18))
	z := s.add("zombie", xy(5, 15))
	s.deals(survivors, "black-coffee")
	s.survivorsAct()
	s.rolls(4)
	sheriff.does("Jump down west")
	sheriff.cannot("fallen", "Snap Shotgun", z)
	sheriff.cannot("fallen", "Black Coffee")
	sheriff.cannot("fallen", "Heroic Surge")
	s.rolls(1)
	screamer.does("Wait")
	s.offers("End phase")
}
