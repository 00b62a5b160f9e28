package mordheim

import (
	"math"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/maps"
)

// Covers: wounds
func TestTheRollToWoundFollowsTheTable(t *testing.T) {
	for lead, want := range map[int]int{3: 2, 2: 2, 1: 3, 0: 4, -1: 5, -2: 6, -3: 6, -4: 7} {
		if got := toWound(5+lead, 5); got != want {
			t.Errorf("a lead of %d needs %d", lead, got)
		}
	}
}

// Covers: armour, light-armour, heavy-armour, shield, dagger, axe
func TestArmourSavesAddUpAndStrengthAndWeaponsShiftThem(t *testing.T) {
	for _, c := range []struct {
		gear []maps.WeaponID
		b    blow
		want int
	}{
		{nil, blow{strength: 3}, 7}, {nil, blow{strength: 3, pierce: standardBook().Weapon("dagger").Stats.Pierce}, 6}, {[]maps.WeaponID{"light-armour"}, blow{strength: 3}, 6},
		{[]maps.WeaponID{"shield"}, blow{strength: 3}, 6}, {[]maps.WeaponID{"heavy-armour", "shield"}, blow{strength: 3}, 4},
		{[]maps.WeaponID{"heavy-armour", "shield", "halberd"}, blow{strength: 3}, 5}, {[]maps.WeaponID{"heavy-armour", "shield"}, blow{strength: 4, pierce: standardBook().Weapon("axe").Stats.Pierce}, 6},
	} {
		u := newStory(t).add("captain", 10, 10, c.gear...).unit()
		if got := c.b.save(u.asTarget(true)); got != c.want || u.pace() == move.Inches(3) != (len(c.gear) > 1) {
			t.Errorf("%+v saves on %d, and walks %v", c, got, u.pace())
		}
	}
}

// Covers: injuries, helmet, club, critical-hits, armour
func TestAZombiesWoundIsSavedOrRolledOnTheInjuryTable(t *testing.T) {
	for _, c := range []struct {
		dice    []gamecore.Face
		posture gamecore.Posture
		tokens  gamecore.Tokens
	}{
		{[]gamecore.Face{4, 6}, gamecore.Standing, 0}, {[]gamecore.Face{4, 5, 2}, gamecore.Prone, 0}, {[]gamecore.Face{4, 5, 3, 3}, gamecore.Prone, gamecore.Stunned},
		{[]gamecore.Face{4, 5, 4, 4}, gamecore.Prone, 0}, {[]gamecore.Face{4, 5, 5}, gamecore.Removed, 0}, {[]gamecore.Face{6, 2, 6}, gamecore.Standing, 0}, {[]gamecore.Face{6, 3, 1, 5}, gamecore.Removed, 0},
	} {
		s := newStory(t)
		ann := s.add("captain", 10, 10, "light-armour", "helmet")
		s.add("captain", 10, 13)
		s.add("zombie", 10.99, 10)
		s.Rolls(append([]gamecore.Face{1, 4}, c.dice...)...)
		s.fights()
		ann.is(c.posture, c.tokens)
	}
	if b := newStory(t).add("warlock", 1, 1).unit().blows()[0]; b.injuryOn(2) != stunned || b.injuryOn(1) != knockedDown {
		t.Error("a staff does not stun on a 2")
	}
}

// Covers: shooting
func TestTheOddsOfAShotAreThoseWorkedOutByHand(t *testing.T) {
	s := newStory(t)
	ann, z := s.add("champion", 10, 10, "bow"), s.add("zombie", 15, 10)
	s.shooting()
	// Half hit. Then two in six wound plainly, and one in six is critical.
	critical := (4*(1-4.0/6*4/6) + 2*(1-2.0/6*2/6)) / 6
	odds := ann.Previews("Shoot Bow", z).Odds
	if math.Abs(odds[0].P-0.25)+math.Abs(odds[1].P-(2.0/6*2/6+critical/6)/2) > 1e-9 {
		s.Fail("the odds are %+v", odds)
	}
}
