package mordheim

import (
	"fmt"
	"testing"

	"deadair/gamecore"
	"deadair/maps"
)

// Worked example 3.
// Covers: fear, combat, axe, zombie-profile
func TestOneWhoFailsAFearTestWhenChargedHitsOnlyOnSixes(t *testing.T) {
	s := newStory(t)
	s.add("champion", 10, 10, "sword", "axe")
	s.add("captain", 10, 21)
	s.add("zombie", 3, 10)
	s.Rolls(4, 4, 3, 5, 6, 1)
	s.undeadTurn()
	s.Logs("Fear, Ld 7: rolled 4 and 4, failed", "Claws to hit 4+: rolled 3, miss", "Sword to hit 6+: rolled 5, miss", "Axe to hit 6+: rolled 6, hit")
}

// The first two cases are worked example 4. Each has just the dice that it should roll.
// Covers: parry, sword, buckler
func TestAParryMustBeatTheHitAndASwordWithABucklerTriesTwice(t *testing.T) {
	for _, c := range []struct {
		gear []maps.WeaponID
		dice []gamecore.Face
	}{
		{[]maps.WeaponID{"sword"}, []gamecore.Face{1, 1, 4, 5}}, {[]maps.WeaponID{"sword"}, []gamecore.Face{1, 1, 5, 5, 1}},
		{[]maps.WeaponID{"sword"}, []gamecore.Face{1, 1, 6, 1}}, {[]maps.WeaponID{"sword", "buckler"}, []gamecore.Face{1, 4, 2, 6}},
	} {
		s := newStory(t)
		ann := s.add("captain", 10, 10, c.gear...)
		s.add("zombie", 10.99, 10)
		s.Rolls(c.dice...)
		s.fights()
		ann.is(gamecore.Standing, 0)
	}
}

// Worked example 5.
// Covers: critical-hits, halberd, wounds
func TestACriticalHitOfFiveAddsTwoToBothInjuryRolls(t *testing.T) {
	s := newStory(t)
	ann, z := s.add("champion", 10, 10, "halberd"), s.add("zombie", 10.99, 10)
	s.Rolls(3, 6, 5, 1, 3)
	s.fights()
	z.is(gamecore.Removed, 0)
	if ann.unit().Kills != 1 {
		s.Fail("the kill is not counted")
	}
}

// Covers: spear, two-handed-weapon, combat
func TestChargersAndFreshSpearsStrikeFirstAndGreatWeaponsLast(t *testing.T) {
	for _, c := range []struct {
		weapon                 maps.WeaponID
		locked, charged, first bool
	}{{"spear", false, true, true}, {"spear", true, true, false}, {"halberd", false, false, true}, {"halberd", false, true, false}, {"two-handed-weapon", false, false, false}} {
		s := newStory(t)
		ann, z := s.add("champion", 10, 10, c.weapon), s.add("zombie", 10.99, 10)
		ann.unit().Fought, z.unit().ThisTurn.Charged = c.locked, c.charged
		s.set.lineUp()
		if s.set.Queue[0] == ann.ID != c.first {
			t.Errorf("%+v: the order is %v", c, s.set.Queue)
		}
	}
}

// Covers: combat, pistol, dagger, shield
func TestAHerosBlowsFollowWhatIsInItsHands(t *testing.T) {
	for want, gear := range map[string][]maps.WeaponID{
		"Dagger 3;": nil, "Axe 3;Dagger 3;": {"axe"}, "Axe 3;": {"axe", "shield", "pistol"}, "Sword 3;Pistol 4;": {"sword", "pistol"}, "Two-handed weapon 5;": {"sword", "two-handed-weapon", "pistol"},
	} {
		got := ""
		for _, b := range newStory(t).add("captain", 10, 10, gear...).unit().blows() {
			got += fmt.Sprint(b.name, " ", b.strength, ";")
		}
		if got != want {
			t.Errorf("%v strikes with %s", gear, got)
		}
	}
}

// Covers: combat, injuries
func TestTheStandingAreAttackedFirstAndTheStunnedAreOutWithoutARoll(t *testing.T) {
	s := newStory(t)
	s.add("champion", 10, 10, "halberd")
	bob := s.add("champion", 30, 10).posed(gamecore.Prone, gamecore.Stunned)
	down := s.add("zombie", 9.01, 10).posed(gamecore.Prone, 0)
	s.add("zombie", 10.99, 10)
	s.add("zombie", 30.99, 10)
	s.Rolls(2, 3)
	s.fights()
	down.is(gamecore.Prone, 0)
	bob.is(gamecore.Removed, 0)
}
