package innswich

import (
	"slices"
	"testing"

	"deadair/gamecore"
)

// Covers: combat
func TestTheCampsTakeTurnsToFightTheMovingOneFirst(t *testing.T) {
	s := newStory(t)
	anders := s.soldier(10, 10)
	near, far := anders.beside(0, 0), anders.beside(180, 2.5)
	s.only(dead, combatStage)
	s.Asks(firstZombies, askFighter)
	s.Rolls(1, 1, 1, 1)
	s.Answers("Fight")
	far.IsFrom(anders, 0)
	near.Has(1, gamecore.Standing)
	var order []gamecore.ModelID
	for _, e := range s.Game.Events() {
		if e.Kind == gamecore.Struck {
			order = append(order, e.Model)
		}
	}
	if !slices.Equal(order, []gamecore.ModelID{near.ID, anders.ID, far.ID}) {
		s.Fail("they struck in the order %v", order)
	}
}

// Covers: combat
func TestASoldierNeedNotPileIn(t *testing.T) {
	for answer, gap := range map[string]float64{"Pile in": 0, "Hang back": 2} {
		s := newStory(t)
		anders := s.soldier(10, 10)
		z := anders.beside(0, 2)
		z.unit().ThisTurn.Fought = true
		s.only(living, combatStage)
		if gap == 0 {
			s.Rolls(1, 1)
		}
		s.Answers(answer)
		anders.IsFrom(z, gap)
	}
}

// Covers: combat
func TestASoldierWhoIsInReachMayStillPileIn(t *testing.T) {
	for answer, gap := range map[string]float64{"Pile in": 0, "Strike from here": 0.75} {
		s := newStory(t)
		anders := s.soldier(10, 10)
		z := anders.beside(0, 0.75)
		z.unit().ThisTurn.Fought = true
		s.only(living, combatStage)
		if a := s.Game.Script(gamecore.Scripted); a.Verb != gamecore.Decline {
			s.Fail("the script answers %q", a.Verb)
		}
		s.Rolls(1, 1)
		s.Answers(answer)
		anders.IsFrom(z, gap)
	}
}

// Covers: combat
func TestASwordsAttacksCanBeSplit(t *testing.T) {
	s := newStory(t)
	anders := s.soldier(10, 10)
	a, b := anders.beside(0, 0), anders.beside(180, 0.5)
	s.only(living, combatStage)
	s.Rolls(4, 4, 4, 4, 1)
	s.Answers("One blow at each")
	a.Has(0, gamecore.Removed)
	b.Has(0, gamecore.Removed)
}

// Covers: combat
func TestASoldierWhoChargedHasNoFightOnceTheLastZombieIsSlain(t *testing.T) {
	s := newStory(t)
	anders, gretl := s.soldier(10, 10), s.soldier(12.3, 10)
	anders.beside(0, 0)
	gretl.unit().ThisTurn.Charged = true
	s.only(living, combatStage)
	s.Rolls(4, 2, 5, 3)
	s.Answers("Fight", "Stay")
	s.Asks(firstSoldiers, "paused")
}

// Covers: combat, tokens
func TestAPileInOnToARottenFloorCanKillBeforeHeStrikes(t *testing.T) {
	s := newStory(t)
	anders, _ := s.soldier(10, 10), s.soldier(40, 40)
	anders.beside(0, 2.5)
	anders.unit().Hits = 1
	s.token(12.5, 10.6)
	s.only(living, combatStage)
	s.Rolls(1, 2)
	s.Answers("Pile in")
	anders.Has(0, gamecore.Removed)
}
