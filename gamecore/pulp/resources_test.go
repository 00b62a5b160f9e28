package pulp

import (
	"testing"

	"deadair/gamecore"
)

// Covers: resources
func TestBackupGearAndATipLastOneEpisode(t *testing.T) {
	c := camp(t, gamecore.Stores{backup: 1, contacts: 2, tips: 2}, "Ann drifter")
	c.Cannot(0, "Call in a Hunter", "the league has 1")
	c.Does(0, "Ask for Backup", "1 Contact")
	c.Does(0, "Call in a Hunter", "2 Backup")
	c.Does(0, "Ask for Gear", "1 Contact")
	c.Does(1, "Take a gadget", "1 Gear")
	c.Does(0, "Follow a tip", "1 Tip")
	c.Cannot(0, "Follow a tip", "already")
	s := inSeason(t, gamecore.SeasonEpisode{Living: c.Members, Stores: c.Stores})
	s.Logs("has come as backup", "only the lower counts")
	if dice := s.called("Ann").challengeThrow(cunning).Dice; dice != 4 || s.game().Count(firstLeague) != 2 || s.game().Count(zombies) > 3 {
		s.Fail("Ann has %d dice, in a league of %d against %d", dice, s.game().Count(firstLeague), s.game().Count(zombies))
	}
	after := s.Aftermath()
	if len(after.Fates) != 1 || len(after.Fates[0].Advances) != 0 || len(after.Stores) != 2 || after.Stores[tips] != 1 {
		t.Errorf("it leaves %+v", after)
	}
}

// Covers: resources
func TestEachPointOfReputationIsACardUpToThree(t *testing.T) {
	hand := func(points int) int {
		c := camp(t, gamecore.Stores{reputation: points}, "Ann drifter")
		return len(inSeason(t, gamecore.SeasonEpisode{Living: c.Members, Stores: c.Stores}).Board().Cards)
	}
	if none := hand(0); hand(2) != none+2 || hand(5) != none+3 {
		t.Errorf("the hands are %d, %d and %d", none, hand(2), hand(5))
	}
}
