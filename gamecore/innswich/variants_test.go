package innswich

import (
	"testing"

	"deadair/maps"
)

// Covers: gauntlet
func TestInAGauntletEachSoldierChoosesHisGear(t *testing.T) {
	s := opening(t).with(gauntlet)
	s.set.episode.Items = []maps.Item{{At: xy(10, 10)}}
	s.plays(living, openingStage, placeStage)
	s.Answers("Handgun", "Pistol", "Halberd", "Sword and shield")
	for i, want := range []kit{{Melee: sword, Handgun: 3}, {Melee: sword, Pistol: 6}, {Melee: halberd}, {Melee: sword, Shield: true}} {
		if want.Move, want.Save = 5, 5; s.game().Records[i].Kit != want {
			s.Fail("soldier %d has %+v", i, s.game().Records[i].Kit)
		}
	}
}

// Covers: gauntlet
func TestAGunWithNoShotLeftIsNoLongerOffered(t *testing.T) {
	s := newStory(t).with(gauntlet)
	anders, z := s.soldier(10, 10), s.zombie(18, 10)
	anders.unit().Kit.Handgun = 1
	s.only(living, shootingStage)
	s.Rolls(1)
	anders.does("Fire Handgun", z)
	if options := phases()[shootingStage].orders.Options(anders.unit()); len(options) > 0 {
		s.Fail("he can still %v", options)
	}
}
