package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

// unnerved is a Screamer, of Morale 2, who will test Morale as she activates.
func unnerved(t *testing.T) (s *story, screamer figurine) {
	s = newStory(t)
	screamer = s.add("screamer", xy(20, 20))
	s.add("zombie", screamer.East(5))
	return s, screamer
}

// failsMorale activates a model that fails a Morale test, and expects a re-roll
// from the named effect, which passes, or with no name none.
func (f figurine) failsMorale(reroll string) {
	f.s.T.Helper()
	f.s.Rolls(1)
	f.Does("Wait")
	if reroll != "" {
		f.s.Rolls(6)
		f.s.Answers("Re-roll with " + reroll)
		f.s.neverLogs("screams")
	} else {
		f.s.Logs("screams")
	}
}

// Covers: military-training
func TestMilitaryTrainingRerollsOneMoraleTestATurn(t *testing.T) {
	s, ann := unnerved(t)
	ann.with(militaryTraining, 0).with(heroicSurge, 0)
	s.survivorsAct()
	ann.failsMorale("Military Training")
	s.Rolls(1)
	ann.Does("Heroic Surge")
	s.Logs("screams")
}

// Covers: plucky
func TestPluckyRerollsMoraleOnlyWithNoFriendWithinSixInches(t *testing.T) {
	for gap, reroll := range map[float64]string{5.9: "", 6.1: "Plucky"} {
		s, ann := unnerved(t)
		ann.with(plucky, 0)
		s.add("survivor", ann.West(gap))
		s.survivorsAct()
		ann.failsMorale(reroll)
	}
}

// Covers: inspirational
func TestInspirationalHelpsFriendsWithinSixInchesOfNoHigherMorale(t *testing.T) {
	for _, c := range []struct {
		gap    float64
		morale int
		reroll string
	}{{5.9, 4, "Inspirational"}, {6.1, 4, ""}, {5.9, 5, ""}} {
		s, ann := unnerved(t)
		ann.stat(catalogue.Morale, c.morale)
		s.add("preacher", ann.West(c.gap))
		s.survivorsAct()
		ann.failsMorale(c.reroll)
	}
}

// Covers: psychic
func TestAPsychicRerollsOneDieATurnThatAffectsOnlyItself(t *testing.T) {
	s, preacher, z := bitten(t, "preacher")
	ann := s.add("survivor", preacher.South(2))
	other := s.add("zombie", ann.East(0))
	s.zombiesAct()
	s.Rolls(4, 1)
	other.Does("Claws and Bite", ann)
	s.Answers("Wound")
	s.Rolls(4, 3)
	z.Does("Claws and Bite", preacher)
	s.Answers("Re-roll with Psychic")
	s.Rolls(4)
	z.Does("Claws and Bite", preacher)
	s.Prompts(zombies, "What does the blow do")
}

// Covers: help-me
func TestAKidGivesOneRerollATurnToAnAdultWithinSixInches(t *testing.T) {
	for _, c := range []struct {
		profile maps.ProfileID
		attack  string
		gap     float64
		helped  bool
	}{{"survivor", "Brawl", 5.9, true}, {"survivor", "Brawl", 6.1, false}, {"mutt", "Bite", 1, false}, {"kid", "Brawl", 1, false}} {
		s, ann, z := bitten(t, c.profile)
		ann.without(screamer)
		s.add("kid", ann.West(c.gap))
		s.survivorsAct()
		if c.helped {
			s.Rolls(2, 2)
			ann.Does(c.attack, z)
			s.Answers("Re-roll with Help Me!")
		}
		s.Rolls(2)
		ann.Does(c.attack, z)
		s.AwaitsOrders(survivors)
	}
}

// Covers: help-me
func TestALostKidCostsAPoint(t *testing.T) {
	s, _, _ := standOff(t, 1)
	s.add("kid", xy(5, 10))
	s.add("kid", xy(5, 15)).posed(gamecore.Removed)
	s.endPhase()
	s.scores(-1, 0)
}

// Covers: last-man-on-earth
func TestTheNaturalLeaderTakesTheInitiativeOnceAGame(t *testing.T) {
	s := newStory(t)
	s.lasts(3)
	s.add("natural-leader", xy(5, 5))
	s.add("zombie", xy(40, 40))
	s.Rolls(1, 4)
	s.beginGame()
	s.Answers("Save it")
	s.AwaitsOrders(zombies)
	s.Rolls(1, 4)
	s.endsTurn()
	s.Answers("Go first")
	s.AwaitsOrders(survivors)
	s.counts(survivors, appreciation, 2)
	s.counts(zombies, appreciation, 1)
	s.Rolls(1, 4)
	s.endsTurn()
	s.AwaitsOrders(zombies)
}
