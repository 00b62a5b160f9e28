package pulp

import (
	"testing"

	"deadair/maps"
)

// Covers: multiple-fights, moxie
func TestEachEarlierFightCostsBrawlAndShootADieUnlessThereIsMoxie(t *testing.T) {
	for profile, want := range map[maps.ProfileID][]string{"mechanic": {"Brawl 2d8", "Dodge 2d6", "Shoot 1d6"}, "sheriff": {"Brawl 3d10", "Shoot 3d10", "Dodge 3d8"}} {
		s := newStory(t)
		s.add(profile, 10, 10).unit().record().ThisTurn.Fights = 2
		s.add("zombie", 16, 10)
		s.zombiesAct()
		s.Offers(want...)
	}
}

// Covers: multiple-fights
func TestAZombieThatHasBeenShotAtBrawlsWithADieFewer(t *testing.T) {
	s := newStory(t)
	ann, z := s.add("hunter", 10, 10), s.add("zombie", 20, 10)
	bob := s.add("mechanic", 20, 15)
	s.begins()
	s.Rolls(1, 1, 1, drawn(1, duck))
	ann.Does("Shoot", z)
	if rolls := s.Game.Guide().Preview(bob.Order("Rush", z).Answer).Rolls; rolls[1].Text != "Zombie: Brawl 2d6" {
		s.Fail("the rolls are %+v", rolls)
	}
}
