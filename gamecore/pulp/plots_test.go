package pulp

import (
	"testing"

	"deadair/gamecore"
)

// Worked example 7.
// Covers: plot-points, rewards
func TestAPlotPointTakesAPerilAndAChallengeWhoseFailedDiceBringZombies(t *testing.T) {
	s := newStory(t)
	ann, cache := s.add("drifter", 20, 20), s.plot(26, 20, false)
	s.bystander()
	s.begins()
	s.Rolls(drawn(1, haymaker), 4, 5, 6, drawn(2, steadyHand), 8, 4, 2, 3, 2)
	ann.Does("Search")
	s.Answers("Cunning", "Cunning")
	if z := s.hasZombies(1)[0]; z.gapTo(ann.unit()) != short || s.game().Board.Item(cache).Carrier != ann.ID {
		s.Fail("the zombie is %v away, and the plot point is %+v", z.gapTo(ann.unit()), s.game().Board.Item(cache))
	}
	s.Logs("+1 Backup")
}

// Covers: plot-points
func TestAFailedPerilBringsZombiesDealsItsNumberInHitsAndEndsTheAttempt(t *testing.T) {
	s := newStory(t)
	ann := s.add("drifter", 20, 20)
	s.plot(22, 20, false)
	s.bystander()
	s.begins()
	s.Rolls(drawn(3, haymaker), 4, 4, 1, 3, 9, 9, 2)
	ann.Does("Search")
	s.Answers("Cunning")
	ann.hasHealth(gamecore.D8)
	ann.Cannot("had its activation", "Search")
	s.hasZombies(1)
}

// Covers: plot-points
func TestTheFailedDiceOfAPerilThatIsPassedBringZombiesToo(t *testing.T) {
	s := newStory(t)
	ann := s.add("drifter", 20, 20)
	s.plot(22, 20, false)
	s.bystander()
	s.begins()
	s.Rolls(drawn(1, haymaker), 4, 1, 1, 3, 6, drawn(3, haymaker), 4, 4, 1, 9)
	ann.Does("Search")
	s.Answers("Cunning", "Cunning")
	s.hasZombies(3)
}

// Covers: plot-points
func TestSuccessesCarryOverUnlessTheSearcherMoves(t *testing.T) {
	for moved, want := range map[bool]string{false: "has it", true: "1 of 3 successes"} {
		s := newStory(t)
		ann, cache := s.add("drifter", 20, 20), s.plot(20.85, 20, false)
		ann.unit().record().Search = search{cache, card(drawn(3, haymaker) - 1), 2}
		s.bystander()
		s.begins()
		s.Rolls(drawn(1, haymaker), 4, 4, 4)
		if moved {
			ann.Moves(19, 20)
			s.ThenRolls(drawn(3, haymaker), 4, 1, 6)
		} else {
			s.ThenRolls(4, 1, 6, 1)
		}
		ann.Does("Search")
		s.Answers("Cunning", "Might")
		s.Logs(want)
	}
}
