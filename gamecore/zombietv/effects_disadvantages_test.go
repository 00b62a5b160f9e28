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
		ann, magnet := s.add("survivor", z.west(2)), s.add("survivor", z.east(3)).with(dangerMagnet, 0)
		s.zombiesAct()
		s.rolls(roll)
		z.does("Close in", ann)
		if resists {
			z.isFrom(ann, 0)
			continue
		}
		z.isAt(xy(20, 20))
		z.cannot("Danger Magnet", "Move", xy(19, 20))
		z.does("Close in", magnet)
		z.isFrom(magnet, 0)
	}
}

// Covers: danger-magnet
func TestAnInfectedDangerMagnetIsWorthAPoint(t *testing.T) {
	s, ann, z := bitten(t, "survivor")
	ann.with(dangerMagnet, 0)
	s.zombiesAct()
	s.rolls(1, 4, 5)
	z.does("Claws and Bite", ann)
	s.answers("Wound")
	s.scores(0, 1)
}

// Covers: loner, animal
func TestALeaderGivesNoTokenToALonerOrAnAnimal(t *testing.T) {
	s := newStory(t)
	tim := s.add("tim", xy(10, 10))
	amelia, mutt, ann := s.add("amelia", tim.east(1)).idle(), s.add("mutt", tim.west(1)).idle(), s.add("survivor", tim.south(1)).idle()
	s.survivorsAct()
	tim.does("Wait")
	amelia.lacks(gamecore.Ready)
	mutt.lacks(gamecore.Ready)
	ann.holds(gamecore.Ready)
}

// Covers: unlucky
func TestAnUnluckyRerollIsTheWorseOfTwoDice(t *testing.T) {
	for _, dice := range [][]gamecore.Face{{2, 6, 3}, {2, 3, 6}} {
		s, ann, z := bitten(t, "survivor")
		ann.with(unlucky, 0)
		s.luckPool(1, 1)
		s.survivorsAct()
		s.rolls(dice...)
		ann.does("Brawl", z)
		s.answers("Spend Luck")
		s.logs("Re-roll", "rolled 3, missed")
	}

	// Of a zombie's dice, the worse is the higher.
	s, ann, z := bitten(t, "survivor")
	ann.with(unlucky, 0)
	s.luckPool(1, 1)
	s.zombiesAct()
	s.rolls(4, 1, 5)
	z.does("Claws and Bite", ann)
	s.answers("Spend Luck")
	s.asks(zombies, "What does the blow do")
}

// Covers: unlucky
func TestOnlyTheOpponentSpendsAppreciationOnAnUnluckyModelsRolls(t *testing.T) {
	s, ann, z := bitten(t, "survivor")
	ann.with(unlucky, 0).with(bodyArmour, 0)
	s.applause(survivors, 2)
	s.applause(zombies, 1)
	s.survivorsAct()
	s.rolls(3)
	ann.does("Brawl", z)
	s.answers("End phase")
	s.rolls(4, 5)
	z.does("Claws and Bite", ann)
	s.answers("Spend 1 for -1")
	s.asks(zombies, "What does the blow do")
}
