package zombietv

import (
	"testing"

	"deadair/gamecore"
)

// ends expects the game to be over, with these points for survivors and zombies.
func (s *story) ends(living, dead int, level string) {
	s.t.Helper()
	r := s.board().Result
	winner := survivors
	if dead > living {
		winner = zombies
	}
	if !r.Over || r.Points(survivors) != living || r.Points(zombies) != dead || r.Level != level ||
		r.Draw != (living == dead) || !r.Draw && r.Winner != winner {
		s.fail("the result is %+v, want %d to %d, a %s", r, living, dead, level)
	}
}

// Covers: victory
func TestBreakDownEndsWhenTheLastSurvivorFalls(t *testing.T) {
	s := storyIn(t, "break-down")
	s.add("survivor", xy(20, 22)).posed(gamecore.Removed)
	hero := s.add("suit", xy(20, 24)).hitsLeft(1)
	z := s.add("zombie", hero.east(0))
	s.zombiesAct()
	s.rolls(4, 5)
	z.does("Claws and Bite", hero)
	s.answers("Wound")
	s.ends(0, 3, "Sound Victory")
}

// Covers: leave-the-helpless, victory
func TestHelplessSurvivorsAreCasualties(t *testing.T) {
	s := storyIn(t, "break-down")
	hero := s.add("natural-leader", xy(20, 24)).stunned()
	s.add("suit", xy(20, 22)).posed(gamecore.Body)
	s.add("zombie", xy(30, 24))
	s.rolls(6, 1, 2, 3, 1) // he keeps his nerve, but does not come round, and the body lies still
	s.endPhase()
	hero.is(gamecore.Removed)
	s.ends(0, 5, "Major Victory")
}

// Covers: leave-the-helpless
func TestASurvivorWhoComesRoundIsNotHelpless(t *testing.T) {
	s := storyIn(t, "break-down")
	s.add("suit", xy(20, 24)).stunned()
	s.add("zombie", xy(30, 24))
	s.rolls(6, 1, 6, 4, 3)
	s.endPhase()
	s.awaitsOrders(survivors)
}

// Covers: victory, living-dead
func TestTheZombiesAreNotBeatenWhileOneLiesLivingDead(t *testing.T) {
	s := storyIn(t, "break-down")
	s.add("suit", xy(20, 24))
	s.add("zombie", xy(30, 24)).posed(gamecore.Body)
	s.rolls(5, 4, 3)
	s.endPhase()
	s.awaitsOrders(survivors)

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
	s.give(gamecore.Answer{Verb: gamecore.Concede})
	if r := s.board().Result; !r.Over || r.Draw || r.Winner != zombies {
		s.fail("the result is %+v", r)
	}
	s.logs("The Survivors gave up.")
}

// Covers: victory
func TestBreakDownIsScoredAsItStandsAfterThirtyTurns(t *testing.T) {
	s := storyIn(t, "break-down")
	s.file("survivor", 2, 20)
	s.add("survivor", xy(20, 24)).posed(gamecore.Removed)
	s.add("zombie", xy(30, 24))
	s.board().Turn = 29
	s.rolls(3, 4)
	s.endPhase()
	s.answers("End phase")
	s.picks(figurine{s, 1})
	s.answers("End phase")
	s.ends(0, 1, "Minor Victory")
}
