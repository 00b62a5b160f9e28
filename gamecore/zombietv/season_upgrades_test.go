package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// Covers: experience
func TestUpgradesCostTheirRatingsAndTellInTheNextGame(t *testing.T) {
	c := camp(t, "Ann jock")
	c.Members[0].Experience = 17
	worth := c.Rules.Worth(c.Members[0])
	c.Does(1, "Hand Weapon 4+", "3 experience")
	c.Does(1, "Hand Weapon 3+", "2 experience")
	c.Does(1, "Def +1", "5 experience")
	c.Does(1, "Plucky", "3 experience")
	c.Cannot(1, "Str +1", "Ann has 4")
	c.Does(1, "Tumbling", "3 experience")
	for _, beyondTheLimit := range []string{"Def +1", "Brawl 3+", "Blocker", "Slow", "Move −2"} {
		c.Cannot(1, beyondTheLimit, "")
	}
	_, called := inSeason(t, gamecore.SeasonEpisode{Living: c.Members})
	ann := called("Ann")
	if ann.Stats[catalogue.Defence] != 4 || !ann.Has("plucky") || ann.AttackWith("hand-weapon").Hit != 3 || c.Rules.Worth(c.Members[0]) != worth+16 {
		t.Errorf("she is %+v, and worth %d", ann.Character, c.Rules.Worth(c.Members[0]))
	}
}

// Covers: experience
func TestNoTwoExtrasBuyTheSameEffect(t *testing.T) {
	c := camp(t, "Ann survivor", "Bob survivor")
	c.Members[0].Experience = 2
	c.Members[1].Experience = 2
	c.Does(1, "Rage", "2 experience")
	c.Cannot(2, "Rage", "Ann has it")
}

func TestEveryUpgradeOfEveryProfileHasItsOwnIDAndCanPlay(t *testing.T) {
	for _, role := range Rules().Casting().Roles(survivors) {
		c := camp(t, "Ann "+string(role.Profile))
		c.Members[0].Experience = 100
		seen := map[gamecore.PreparationID]bool{}
		for _, p := range c.Rules.Preparations(c.Party, 1) {
			after := c.Clone()
			p.Apply(&after)
			if _, err := c.Rules.Portray(after.Members[0]); err != nil || seen[p.ID] || p.Detail == "" || after.Members[0].Experience >= 100 {
				t.Errorf("%s: %+v: %v", role.Profile, p, err)
			}
			seen[p.ID] = true
		}
		if len(seen) == 0 {
			t.Errorf("%s has nothing to buy", role.Profile)
		}
	}
}

func TestAnEpisodeThatChangesAProfileDoesNotBarOneWhoHasUpgradedIt(t *testing.T) {
	c := camp(t, "Ann grease-monkey")
	c.Members[0].Experience = 2
	c.Does(1, "Wrench 3+", "2 experience")
	later := ruletest.WithBook(t, Rules(), "[[profile]]\nid = \"grease-monkey\"\nlike = \"grease-monkey\"\nweapons = [\"hand-weapon\"]\nwithout = [\"cosh\"]\n")
	s := ruletest.InSeason(t, Rules(), later, gamecore.SeasonEpisode{Living: c.Members}, 0)
	if ann := s.Referee().(*game).Unit(s.Named(survivors, "Ann").ID); ann.AttackWith("cosh") != nil {
		t.Errorf("she has %+v", ann.Attacks)
	}
}
