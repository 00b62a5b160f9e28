package zombietv

import (
	"testing"

	"deadair/gamecore"
)

// ends expects the game to be over, with these points for survivors and zombies.
func (s *story) ends(living, dead int, level string) {
	s.T.Helper()
	r := s.Board().Result
	winner := survivors
	if dead > living {
		winner = zombies
	}
	if !r.Over || r.Points(survivors) != living || r.Points(zombies) != dead || r.Level != level ||
		r.Draw != (living == dead) || !r.Draw && r.Winner != winner {
		s.Fail("the result is %+v, want %d to %d, a %s", r, living, dead, level)
	}
}

// Covers: victory
func TestBreakDownEndsWhenTheLastSurvivorFalls(t *testing.T) {
	s := storyIn(t, "break-down")
	s.add("survivor", xy(20, 22)).posed(gamecore.Removed)
	hero := s.add("suit", xy(20, 24)).hitsLeft(1)
	z := s.add("zombie", hero.East(0))
	s.zombiesAct()
	s.Rolls(4, 5)
	z.Does("Claws and Bite", hero)
	s.Answers("Wound")
	s.ends(0, 3, "Sound Victory")
}

// Covers: leave-the-helpless, victory
func TestHelplessSurvivorsAreCasualties(t *testing.T) {
	s := storyIn(t, "break-down")
	hero := s.add("natural-leader", xy(20, 24)).stunned()
	s.add("suit", xy(20, 22)).posed(gamecore.Body)
	s.add("zombie", xy(30, 24))
	s.Rolls(6, 1, 2, 3, 1) // he keeps his nerve, but does not come round, and the body lies still
	s.endPhase()
	hero.Is(gamecore.Removed)
	s.ends(0, 5, "Major Victory")
}

// Covers: leave-the-helpless
func TestASurvivorWhoComesRoundIsNotHelpless(t *testing.T) {
	s := storyIn(t, "break-down")
	s.add("suit", xy(20, 24)).stunned()
	s.add("zombie", xy(30, 24))
	s.Rolls(6, 1, 6, 4, 3)
	s.endPhase()
	s.AwaitsOrders(survivors)
}

// Covers: victory, living-dead
func TestTheZombiesAreNotBeatenWhileOneLiesLivingDead(t *testing.T) {
	s := storyIn(t, "break-down")
	s.add("suit", xy(20, 24))
	s.add("zombie", xy(30, 24)).posed(gamecore.Body)
	s.Rolls(5, 4, 3)
	s.endPhase()
	s.AwaitsOrders(survivors)

	s = storyIn(t, "break-down")
	s.add("suit", xy(20, 24))
	s.add("zombie", xy(30, 24)).posed(gamecore.Removed)
	s.endPhase()
	s.ends(2, 0, "Minor Victory")
}

func TestConcedingIsALossWhateverThePoints(t *testing.T) {
	s := storyIn(t, "break-down")
	s.add("suit", xy(20, 24))
	s.add("natural-leader", xy(22, 24)).posed(gamecore.Escaped)
	s.add("zombie", xy(30, 24))
	s.survivorsAct()
	s.Give(gamecore.Answer{Verb: gamecore.Concede})
	if r := s.Board().Result; !r.Over || r.Draw || r.Winner != zombies {
		s.Fail("the result is %+v", r)
	}
	s.Logs("The Survivors gave up.")
}

// Covers: victory
func TestBreakDownIsScoredAsItStandsAfterThirtyTurns(t *testing.T) {
	s := storyIn(t, "break-down")
	s.file("survivor", 2, 20)
	s.add("survivor", xy(20, 24)).posed(gamecore.Removed)
	s.add("zombie", xy(30, 24))
	s.Board().Turn = 29
	s.Rolls(3, 4)
	s.endPhase()
	s.Answers("End phase")
	s.Picks(s.figurine(1))
	s.Answers("End phase")
	s.ends(0, 1, "Minor Victory")
}
