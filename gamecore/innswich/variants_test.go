package innswich

import (
	"slices"
	"testing"

	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
)

// Covers: gauntlet
func TestInAGauntletEachSoldierChoosesHisGear(t *testing.T) {
	s := opening(t).with(gauntlet)
	s.set.Episode.Items = []maps.Item{{At: ruletest.XY(10, 10)}}
	s.plays(living, openingStage, hordeStage)
	s.Answers("Ready", "Ready", "Handgun", "Pistol", "Halberd", "Sword and shield")
	for i, want := range []kit{{Melee: sword, Gun: handgun, Shots: 3}, {Melee: sword, Pistol: 6}, {Melee: halberd}, {Melee: sword, Shield: true}} {
		want.Move, want.Save = 5, 5
		if s.game().Records[i].Kit != want {
			s.Fail("soldier %d has %+v", i, s.game().Records[i].Kit)
		}
	}
}

// Covers: gauntlet
func TestAGunWithNoShotLeftIsNoLongerOffered(t *testing.T) {
	s := newStory(t).with(gauntlet)
	anders, z := s.soldier(10, 10), s.zombie(18, 10)
	anders.unit().Kit.Shots = 1
	s.only(living, shootingStage)
	s.Rolls(1)
	anders.Does("Fire Handgun", z)
	if options := phases()[shootingStage].Orders.Options(anders.unit()); len(options) > 0 {
		s.Fail("he can still %v", options)
	}
}

// Covers: lottery, action-film, survivor
func TestAnEpisodeHasOneLotteryAndOneWayToWin(t *testing.T) {
	for _, c := range []struct {
		chosen []maps.Special
		want   []string
	}{
		{[]maps.Special{kindLottery, survivor, gauntlet, treachery, endlessHorde}, nil},
		{[]maps.Special{kindLottery, gauntlet, longLottery}, []string{"specials[2]"}},
		{[]maps.Special{actionFilm, survivor, cruelLottery, kindLottery}, []string{"specials[1]", "specials[3]"}},
	} {
		var got []string
		for _, p := range (Rules()).Check(newStory(t).with(c.chosen...).set.Episode) {
			got = append(got, p.Key)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%v is refused at %v, want %v", c.chosen, got, c.want)
		}
	}
}
