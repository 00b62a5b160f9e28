package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/maps"
)

// bitten puts a survivor, facing east, in contact with a Zombie.
func bitten(t *testing.T, profile maps.ProfileID) (s *story, ann, z figurine) {
	s = newStory(t)
	ann = s.add(profile, xy(10, 10))
	return s, ann, s.add("zombie", ann.east(0))
}

// Covers: a-good-offense
func TestAGoodOffenseRerollsOneMissATurnAndNothingElse(t *testing.T) {
	s, jock, z := bitten(t, "jock")
	s.survivorsAct()
	s.rolls(2, 4)
	jock.does("Brawl", z)
	s.answers("Re-roll with A Good Offense")
	s.rolls(1)
	s.answers("Killing blow")
	s.rolls(2)
	jock.does("Brawl", z)
	s.awaitsOrders(survivors)

	s, jock, z = bitten(t, "jock")
	s.survivorsAct()
	s.rolls(4, 1)
	jock.does("Brawl", z)
	s.answers("Killing blow")
	s.awaitsOrders(survivors)
}

// Covers: body-armour
func TestBodyArmourCancelsStrengthThreeOnFiveAndStrengthFourOnSix(t *testing.T) {
	for _, c := range []struct {
		str   int
		dice  []gamecore.Face
		saved bool
	}{
		{3, []gamecore.Face{4, 5}, true}, {3, []gamecore.Face{4, 4}, false},
		{4, []gamecore.Face{4, 6}, true}, {4, []gamecore.Face{4, 5}, false}, {5, []gamecore.Face{4}, false},
	} {
		s, cop, z := bitten(t, "cop")
		z.stat(strength, c.str)
		s.zombiesAct()
		s.rolls(c.dice...)
		z.does("Claws and Bite", cop)
		if c.saved {
			s.awaitsOrders(zombies)
		} else {
			s.asks(zombies, "What does the blow do")
		}
	}
}

// Covers: eagle-eyes
func TestEagleEyesEitherCancelsLongRangeOrAddsSixInches(t *testing.T) {
	for gap, need := range map[float64]gamecore.Face{23.9: 3, 29.9: 4} { // at night
		for roll, outcome := range map[gamecore.Face]string{need - 1: "missed", need: "unharmed"} {
			s := newStory(t)
			s.atNight()
			hick := s.add("hick", xy(5, 5))
			z, beyond := s.add("zombie", hick.east(gap)), s.add("zombie", hick.south(30.1))
			s.survivorsAct()
			if gap > 24 {
				hick.cannot("Out of range", "Fire Crossbow", z)
			}
			hick.does("Aim")
			hick.cannot("Out of range", "Fire Crossbow", beyond)
			s.rolls(roll)
			if roll == need {
				s.dice = append(s.dice, 1)
			}
			hick.does("Fire Crossbow", z)
			s.logs(outcome)
		}
	}
}

// Covers: fists-of-fury
func TestFistsOfFuryAddOneStrengthOnlyWhenUnarmed(t *testing.T) {
	s, ann, z := meleeWith(t, "hand-weapon")
	ann.with(fistsOfFury, 0)
	s.survivorsAct()
	s.rolls(4, 1)
	ann.does("Brawl", z)
	s.answers("Killing blow on 2+")
	s.rolls(4, 1)
	ann.does("Hand Weapon", z)
	s.answers("Wound on 3+")
}

// Covers: rage
func TestRageEarnsAnExtraAttackByWinningAnOpposedMoraleTest(t *testing.T) {
	for roll, extra := range map[gamecore.Face]bool{3: false, 4: true} { // Morale 3 against 0 and a 6
		s := newStory(t)
		ann := s.add("survivor", xy(10, 10)).with(rage, 0)
		z := s.add("zombie", ann.east(3))
		s.survivorsAct()
		s.rolls(6, roll, 1)
		ann.does("Charge", z)
		s.answers("Brawl, +1 to hit")
		if extra {
			s.rolls(3) // no charge bonus
			s.answers("Brawl")
		}
		s.awaitsOrders(survivors)
		ann.hasActions(1)
	}
}

// Covers: rage, profile-rager
func TestARagerTestsRageAsItMakesContact(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10))
	rager := s.add("rager", ann.east(4.9))
	s.zombiesAct()
	s.rolls(2, 6, 3)
	rager.does("Close in", ann)
	s.logs("flies into a rage", "missed")
	rager.hasActions(1)
}

// Covers: sixth-sense
func TestSixthSenseCancelsAnAttackFromTheRear(t *testing.T) {
	s, screamer, z := bitten(t, "screamer")
	screamer.facing(xy(0, 10))
	s.zombiesAct()
	s.rolls(3)
	z.does("Claws and Bite", screamer)
	s.rolls(4, 1)
	z.does("Claws and Bite", screamer)
	s.answers("Wound on 4+")
}

// Covers: profile-tank
func TestATankAttacksTwiceForOneActionAndDiesWithNoHeadShot(t *testing.T) {
	s := newStory(t)
	tank := s.add("tank", xy(10, 10)).hitsLeft(1)
	ann := s.add("natural-leader", tank.west(0)).without(heroicSurge).armed("chainsaw")
	s.zombiesAct()
	s.rolls(4, 4, 3, 3)
	tank.does("Rend and Bite", ann)
	s.answers("Wound on 3+")
	ann.hasHits(1)
	tank.hasActions(1)
	s.answers("End phase")
	s.rolls(4, 3, 3)
	ann.does("Chainsaw", tank)
	s.answers("Wound")
	tank.is(gamecore.Removed)
}
