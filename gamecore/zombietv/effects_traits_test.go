package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/maps"
)

// unnerved is a Screamer, of Morale 2, who will test Morale as she activates.
func unnerved(t *testing.T) (s *story, screamer figurine) {
	s = newStory(t)
	screamer = s.add("screamer", xy(20, 20))
	s.add("zombie", screamer.east(5))
	return s, screamer
}

// failsMorale activates a model that fails a Morale test, and expects a re-roll
// from the named effect, which passes, or with no name none.
func (f figurine) failsMorale(reroll string) {
	f.s.t.Helper()
	f.s.rolls(1)
	f.does("Wait")
	if reroll != "" {
		f.s.rolls(6)
		f.s.answers("Re-roll with " + reroll)
		f.s.neverLogs("screams")
	} else {
		f.s.logs("screams")
	}
}

// Covers: military-training
func TestMilitaryTrainingRerollsOneMoraleTestATurn(t *testing.T) {
	s, ann := unnerved(t)
	ann.with(militaryTraining, 0).with(heroicSurge, 0)
	s.survivorsAct()
	ann.failsMorale("Military Training")
	s.rolls(1)
	ann.does("Heroic Surge")
	s.logs("screams")
}

// Covers: plucky
func TestPluckyRerollsMoraleOnlyWithNoFriendWithinSixInches(t *testing.T) {
	for gap, reroll := range map[float64]string{5.9: "", 6.1: "Plucky"} {
		s, ann := unnerved(t)
		ann.with(plucky, 0)
		s.add("survivor", ann.west(gap))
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
		ann.stat(morale, c.morale)
		s.add("preacher", ann.west(c.gap))
		s.survivorsAct()
		ann.failsMorale(c.reroll)
	}
}

// Covers: psychic
func TestAPsychicRerollsOneDieATurnThatAffectsOnlyItself(t *testing.T) {
	s, preacher, z := bitten(t, "preacher")
	ann := s.add("survivor", preacher.south(2))
	other := s.add("zombie", ann.east(0))
	s.zombiesAct()
	s.rolls(4, 1)
	other.does("Claws and Bite", ann)
	s.answers("Wound")
	s.rolls(4, 3)
	z.does("Claws and Bite", preacher)
	s.answers("Re-roll with Psychic")
	s.rolls(4)
	z.does("Claws and Bite", preacher)
	s.asks(zombies, "What does the blow do")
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
		s.add("kid", ann.west(c.gap))
		s.survivorsAct()
		if c.helped {
			s.rolls(2, 2)
			ann.does(c.attack, z)
			s.answers("Re-roll with Help Me!")
		}
		s.rolls(2)
		ann.does(c.attack, z)
		s.awaitsOrders(survivors)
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
	s.rolls(1, 4)
	s.beginGame()
	s.answers("Save it")
	s.awaitsOrders(zombies)
	s.rolls(1, 4)
	s.endsTurn()
	s.answers("Go first")
	s.awaitsOrders(survivors)
	s.counts(survivors, appreciation, 2)
	s.counts(zombies, appreciation, 1)
	s.rolls(1, 4)
	s.endsTurn()
	s.awaitsOrders(zombies)
}
