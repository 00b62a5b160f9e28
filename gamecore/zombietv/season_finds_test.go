package zombietv

import (
	"testing"

	"deadair/gamecore"
)

// Covers: handing-round
func TestAFindPassesToOneWhoCanUseItAndHitsOnTheirNumber(t *testing.T) {
	c := camp(t, "Ann cop", "Bob brain", "Rex mutt", "Di jock", "Ed jock")
	c.Members[0].Finds = []gamecore.Find{{Weapon: "katana", Hit: 4}}
	c.Members[3].Finds = []gamecore.Find{{Weapon: "shovel", Hit: 4}}
	c.Members[4].Finds = []gamecore.Find{{Weapon: "shotgun", Hit: 4}}
	c.Cannot(1, "Give it to Rex", "animal")
	c.Cannot(1, "Give it to Di", "only one")
	c.Cannot(5, "Give it to Ann", "has one already")
	c.Does(1, "Give it to Bob", "")
	s, called := inSeason(t, gamecore.SeasonEpisode{Living: c.Members})
	if katana := called("Bob").AttackWith("katana"); katana == nil || katana.Hit != 5 || called("Ann").AttackWith("katana") != nil {
		t.Errorf("Bob has %+v, and Ann %+v", katana, called("Ann").Attacks)
	}
	if bob := s.FateOf(s.Aftermath(), "Bob", gamecore.Alive); len(bob.Finds) != 1 {
		t.Errorf("he keeps %v", bob.Finds)
	}
}
