package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

// bitten puts a survivor, facing east, in contact with a Zombie.
func bitten(t *testing.T, profile maps.ProfileID) (s *story, ann, z figurine) {
	s = newStory(t)
	ann = s.add(profile, xy(10, 10))
	return s, ann, s.add("zombie", ann.East(0))
}

// Covers: a-good-offense
func TestAGoodOffenseRerollsOneMissATurnAndNothingElse(t *testing.T) {
	s, jock, z := bitten(t, "jock")
	s.survivorsAct()
	s.Rolls(2, 4)
	jock.Does("Brawl", z)
	s.Answers("Re-roll with A Good Offense")
	s.Rolls(1)
	s.Answers("Killing blow")
	s.Rolls(2)
	jock.Does("Brawl", z)
	s.AwaitsOrders(survivors)

	s, jock, z = bitten(t, "jock")
	s.survivorsAct()
	s.Rolls(4, 1)
	jock.Does("Brawl", z)
	s.Answers("Killing blow")
	s.AwaitsOrders(survivors)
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
		z.stat(catalogue.Strength, c.str)
		s.zombiesAct()
		s.Rolls(c.dice...)
		z.Does("Claws and Bite", cop)
		if c.saved {
			s.AwaitsOrders(zombies)
		} else {
			s.Prompts(zombies, "What does the blow do")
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
			z, beyond := s.add("zombie", hick.East(gap)), s.add("zombie", hick.South(30.1))
			s.survivorsAct()
			if gap > 24 {
				hick.Cannot("Out of range", "Fire Crossbow", z)
			}
			hick.Does("Aim")
			hick.Cannot("Out of range", "Fire Crossbow", beyond)
			s.Rolls(roll)
			if roll == need {
				s.ThenRolls(1)
			}
			hick.Does("Fire Crossbow", z)
			s.Logs(outcome)
		}
	}
}

// Covers: fists-of-fury
func TestFistsOfFuryAddOneStrengthOnlyWhenUnarmed(t *testing.T) {
	s, ann, z := meleeWith(t, "hand-weapon")
	ann.with(fistsOfFury, 0)
	s.survivorsAct()
	s.Rolls(4, 1)
	ann.Does("Brawl", z)
	s.Answers("Killing blow on 2+")
	s.Rolls(4, 1)
	ann.Does("Hand Weapon", z)
	s.Answers("Wound on 3+")
}

// Covers: rage
func TestRageEarnsAnExtraAttackByWinningAnOpposedMoraleTest(t *testing.T) {
	for roll, extra := range map[gamecore.Face]bool{3: false, 4: true} { // Morale 3 against 0 and a 6
		s := newStory(t)
		ann := s.add("survivor", xy(10, 10)).with(rage, 0)
		z := s.add("zombie", ann.East(3))
		s.survivorsAct()
		s.Rolls(6, roll, 1)
		ann.Does("Charge", z)
		s.Answers("Brawl, +1 to hit")
		if extra {
			s.Rolls(3) // no charge bonus
			s.Answers("Brawl")
		}
		s.AwaitsOrders(survivors)
		ann.HasActions(1)
	}
}

// Covers: rage, profile-rager
func TestARagerTestsRageAsItMakesContact(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10))
	rager := s.add("rager", ann.East(4.9))
	s.zombiesAct()
	s.Rolls(2, 6, 3)
	rager.Does("Close in", ann)
	s.Logs("flies into a rage", "missed")
	rager.HasActions(1)
}

// Covers: sixth-sense
func TestSixthSenseCancelsAnAttackFromTheRear(t *testing.T) {
	s, screamer, z := bitten(t, "screamer")
	screamer.facing(xy(0, 10))
	s.zombiesAct()
	s.Rolls(3)
	z.Does("Claws and Bite", screamer)
	s.Rolls(4, 1)
	z.Does("Claws and Bite", screamer)
	s.Answers("Wound on 4+")
}

// Covers: profile-tank
func TestATankAttacksTwiceForOneActionAndDiesWithNoHeadShot(t *testing.T) {
	s := newStory(t)
	tank := s.add("tank", xy(10, 10)).hitsLeft(1)
	ann := s.add("natural-leader", tank.West(0)).without(heroicSurge).armed("chainsaw")
	s.zombiesAct()
	s.Rolls(4, 4, 3, 3)
	tank.Does("Rend and Bite", ann)
	s.Answers("Wound on 3+")
	ann.HasHits(1)
	tank.HasActions(1)
	s.Answers("End phase")
	s.Rolls(4, 3, 3)
	ann.Does("Chainsaw", tank)
	s.Answers("Wound")
	tank.Is(gamecore.Removed)
}
