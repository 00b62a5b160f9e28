package pulp

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

// Covers: rising, horror, turn
func TestOneKilledByZombiesHorrifiesThoseWhoSeeItAndRisesNextTurn(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Rock, 9, 12, 11, 13))
	victim, shot := s.add("hunter", 10, 10).hurtTo(0), s.add("hunter", 30, 30).hurtTo(0)
	victim.unit().record().Mauled = true
	witness, hidden, distant := s.add("mechanic", 22, 10), s.add("drifter", 10, 15), s.add("student", 24, 10)
	s.Rolls(1, 2, 4, 1, 3)                                                 // out; horror; out; no steadier
	s.ThenRolls(drawn(1, duck), drawn(1, haymaker), 1, 40, drawn(2, duck)) // one more zombie; a card
	s.beginsAt(endStage)
	witness.suffers(rattled)
	hidden.suffers()
	distant.suffers()
	shot.Is(gamecore.Removed)
	if risen := s.hasZombies(2)[1].model(); risen.Was != victim.ID || risen.Base.At != ruletest.XY(10, 10) || s.game().Board.Turn != 2 {
		s.Fail("%+v rises", risen)
	}
}

// The second half of worked example 1.
// Covers: new-zombies
func TestTheTurnEndsWithTheProductOfTwoCardsAtTheEdges(t *testing.T) {
	s := newStory(t)
	s.add("drifter", 24, 24)
	s.Rolls(drawn(1, duck), drawn(2, duck), 2, 11, 3, 21)
	s.turnEnds()
	for i, z := range s.hasZombies(2) {
		if want := []physics.Point{ruletest.XY(10.5, 47.508), ruletest.XY(0.492, 20.5)}[i]; z.base().At != want || z.model().Facing != ruletest.XY(24, 24).Sub(want) {
			s.Fail("a zombie is at %v, facing %v", z.base().At, z.model().Facing)
		}
	}
}

// Covers: new-zombies
func TestNoMoreThanSixtyZombiesStand(t *testing.T) {
	s := newStory(t)
	s.add("drifter", 24, 24)
	for i := range 59 {
		s.add("zombie", float64(2+i%30), float64(2+i/30))
	}
	s.Rolls(drawn(1, duck), drawn(2, duck), 2, 11, 2, 21)
	s.turnEnds()
	s.hasZombies(60)
}

// Covers: noise
func TestAShoutTurnsTheZombiesThatAreNear(t *testing.T) {
	s := newStory(t)
	ann, near, distant := s.add("drifter", 10, 20), s.add("zombie", 22, 20), s.add("zombie", 24, 20)
	s.bystander()
	s.begins()
	s.Rolls(drawn(3, duck))
	ann.Does("Shout")
	s.hasZombies(5)
	if near.unit().model().Facing.X > 0 || distant.unit().model().Facing.X < 0 {
		s.Fail("the wrong zombie turned")
	}
}
