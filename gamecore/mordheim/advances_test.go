package mordheim

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
)

// inSeason starts an episode with a season's cast. A test then sets by hand how it ends. Until it does, the living have won.
func inSeason(t *testing.T, in gamecore.SeasonEpisode) (*ruletest.Story, func(name string) unit) {
	s := ruletest.InSeason(t, Rules(), ruletest.Episode(Rules()), in, 1)
	return s, func(name string) unit { return s.Referee().(*game).Unit(s.Named(living, name).ID) }
}

// Covers: advances, victory
func TestExperienceCarriesOverAndEachThresholdIsARoll(t *testing.T) {
	s, called := inSeason(t, gamecore.SeasonEpisode{Living: ruletest.Regulars("Ann captain", "Bob champion", "Cy youngblood")})
	called("Ann").Kills = 2 // from 20 to 24
	called("Bob").Kills = 1 // from 8 to 10
	called("Cy").Kills = 3  // from 0 to 4
	after := s.Aftermath(4, 5, 4, 1, 1, 3, 3, 1)
	for name, want := range map[string][]gamecore.AdvanceID{"Ann": {"t"}, "Bob": nil, "Cy": {someSkill, "s"}} {
		if got := s.FateOf(after, name, gamecore.Alive, "surviving").Advances; !slices.Equal(got, want) {
			t.Errorf("%s has %v, want %v", name, got, want)
		}
	}
	ann := s.FateOf(after, "Ann", gamecore.Alive, "+4 experience", "leading the winners")
	if got := Rules().Career(ann.CastMember).Experience; got != "24 experience, and an advance at 28" {
		t.Error(got)
	}
}

// Covers: advances
func TestACharacteristicAtItsMostGivesWay(t *testing.T) {
	for _, c := range []struct {
		has  []gamecore.AdvanceID
		want gamecore.AdvanceID
	}{{nil, "t"}, {[]gamecore.AdvanceID{"t"}, "w"}, {[]gamecore.AdvanceID{"t", "w", "w"}, someCapability}} {
		cast := ruletest.Regulars("Ann captain")
		cast[0].Advances = c.has
		cast[0].Experience = 2
		s, _ := inSeason(t, gamecore.SeasonEpisode{Living: cast})
		if got := s.FateOf(s.Aftermath(4, 5, 6), "Ann", gamecore.Alive).Advances; got[len(got)-1] != c.want {
			t.Errorf("she has %v, want %s last", got, c.want)
		}
	}
}

// Covers: advances, skills
func TestChosenAdvancesTellInTheNextGame(t *testing.T) {
	c := &ruletest.Camp{T: t, Rules: Rules(), Party: gamecore.Party{Members: ruletest.Regulars("Ann champion")}}
	c.Members[0].Advances = []gamecore.AdvanceID{someSkill, someSkill, someWeaponry, "w"}
	c.Cannot(1, "+1 Toughness", "")
	c.Does(1, "+1 Ballistic Skill", "1 advance")
	c.Cannot(1, "+1 Weapon Skill", "")
	c.Does(1, "Nimble", "1 advance")
	c.Cannot(1, "Nimble", "")
	_, called := inSeason(t, gamecore.SeasonEpisode{Living: c.Members})
	if ann := called("Ann"); ann.Hero.Stats.BS != 4 || ann.Hits != 2 || len(ann.Hero.Skills) != 1 || !ann.hasSkill(nimble) {
		t.Errorf("she is %+v, with %d Wounds", ann.Hero, ann.Hits)
	}
}
