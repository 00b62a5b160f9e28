package zombietv

import (
	"testing"

	"deadair/gamecore"
)

// Covers: danger-magnet
func TestAZombieNeedsAFiveToGoForAnyoneButADangerMagnet(t *testing.T) {
	for roll, resists := range map[gamecore.Face]bool{4: false, 5: true} {
		s := newStory(t)
		z := s.add("zombie", xy(20, 20))
		ann, magnet := s.add("survivor", z.West(2)), s.add("survivor", z.East(3)).with(dangerMagnet, 0)
		s.zombiesAct()
		s.Rolls(roll)
		z.Does("Close in", ann)
		if resists {
			z.IsFrom(ann, 0)
			continue
		}
		z.IsAt(xy(20, 20))
		z.Cannot("Danger Magnet", "Move", xy(19, 20))
		z.Does("Close in", magnet)
		z.IsFrom(magnet, 0)
	}
}

// Covers: danger-magnet
func TestAnInfectedDangerMagnetIsWorthAPoint(t *testing.T) {
	s, ann, z := bitten(t, "survivor")
	ann.with(dangerMagnet, 0)
	s.zombiesAct()
	s.Rolls(1, 4, 5)
	z.Does("Claws and Bite", ann)
	s.Answers("Wound")
	s.scores(0, 1)
}

// Covers: loner, animal
func TestALeaderGivesNoTokenToALonerOrAnAnimal(t *testing.T) {
	s := newStory(t)
	tim := s.add("tim", xy(10, 10))
	amelia, mutt, ann := s.add("amelia", tim.East(1)).idle(), s.add("mutt", tim.West(1)).idle(), s.add("survivor", tim.South(1)).idle()
	s.survivorsAct()
	tim.Does("Wait")
	amelia.Lacks(gamecore.Ready)
	mutt.Lacks(gamecore.Ready)
	ann.Holds(gamecore.Ready)
}

// Covers: unlucky
func TestAnUnluckyRerollIsTheWorseOfTwoDice(t *testing.T) {
	for _, dice := range [][]gamecore.Face{{2, 6, 3}, {2, 3, 6}} {
		s, ann, z := bitten(t, "survivor")
		ann.with(unlucky, 0)
		s.luckPool(1, 1)
		s.survivorsAct()
		s.Rolls(dice...)
		ann.Does("Brawl", z)
		s.Answers("Spend Luck")
		s.Logs("Re-roll", "rolled 3, missed")
	}

	// Of a zombie's dice, the worse is the higher.
	s, ann, z := bitten(t, "survivor")
	ann.with(unlucky, 0)
	s.luckPool(1, 1)
	s.zombiesAct()
	s.Rolls(4, 1, 5)
	z.Does("Claws and Bite", ann)
	s.Answers("Spend Luck")
	s.Prompts(zombies, "What does the blow do")
}

// Covers: unlucky
func TestOnlyTheOpponentSpendsAppreciationOnAnUnluckyModelsRolls(t *testing.T) {
	s, ann, z := bitten(t, "survivor")
	ann.with(unlucky, 0).with(bodyArmour, 0)
	s.applause(survivors, 2)
	s.applause(zombies, 1)
	s.survivorsAct()
	s.Rolls(3)
	ann.Does("Brawl", z)
	s.Answers("End phase")
	s.Rolls(4, 5)
	z.Does("Claws and Bite", ann)
	s.Answers("Spend 1 Audience Appreciation: -1")
	s.Prompts(zombies, "What does the blow do")
}
