package zombietv

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// inSeason starts an episode with a season's cast. A test then sets by hand how it ends.
func inSeason(t *testing.T, in gamecore.SeasonEpisode) (*ruletest.Story, func(name string) unit) {
	s := ruletest.InSeason(t, Rules(), ruletest.Builtin(t, "break-down"), in, 0)
	return s, func(name string) unit { return s.Referee().(*game).Unit(s.Named(survivors, name).ID) }
}

func camp(t *testing.T, cast ...string) *ruletest.Camp {
	return &ruletest.Camp{T: t, Rules: Rules(), Party: gamecore.Party{Members: ruletest.Regulars(cast...)}}
}

// Covers: lasting-injuries
func TestACloseCallInjuresOnOneToThree(t *testing.T) {
	cast := ruletest.Regulars("Ann cop", "Bob jock", "Cy survivor", "Di survivor")
	cast[0].Injuries = []gamecore.InjuryID{"bad-leg"}
	s, called := inSeason(t, gamecore.SeasonEpisode{Living: cast})
	called("Ann").Hits = 1
	called("Bob").Hits = 1
	called("Di").FellOn = 2
	after := s.Aftermath(3, 2, 4, 1, 1)
	if ann := s.FateOf(after, "Ann", gamecore.Alive, "A bad arm: Str −1"); !slices.Equal(ann.Injuries, []gamecore.InjuryID{"bad-leg", "bad-arm"}) {
		t.Errorf("Ann has %v", ann.Injuries)
	}
	s.FateOf(after, "Bob", gamecore.Alive, "no lasting harm")
	s.FateOf(after, "Di", gamecore.Alive, "Cracked ribs")
}

// Covers: lasting-injuries
func TestTheFallenAreFoundAliveByRankAndMoreOftenByAMedic(t *testing.T) {
	for _, c := range []struct {
		fallen, searcher string
		need             gamecore.Face
	}{{"natural-leader", "cop", 2}, {"natural-leader", "brain", 2}, {"jock", "cop", 4}, {"jock", "brain", 3}, {"kid", "cop", 5}} {
		cast := ruletest.Regulars("Ann "+c.fallen, "Bob "+c.searcher)
		cast[0].Finds = []gamecore.Find{{Weapon: "rifle", Hit: 4}}
		s, called := inSeason(t, gamecore.SeasonEpisode{Living: cast})
		called("Ann").Posture = gamecore.Body
		s.FateOf(s.Aftermath(c.need-1), "Ann", gamecore.Walking, "too late")
		if ann := s.FateOf(s.Aftermath(c.need, 6), "Ann", gamecore.Alive, "found alive", "The shakes"); ann.Finds != nil {
			t.Errorf("she has kept %v", ann.Finds)
		}
	}
}

// Covers: lasting-injuries
func TestThereIsNoRollForTheRisenTheWornOutOrTheLast(t *testing.T) {
	cast := ruletest.Regulars("Ann natural-leader", "Bob cop", "Cy jock")
	cast[1].Injuries = []gamecore.InjuryID{"bad-leg", "bad-arm", "concussion"}
	s, called := inSeason(t, gamecore.SeasonEpisode{Living: cast})
	called("Ann").Posture = gamecore.Removed
	called("Bob").Posture = gamecore.Body
	s.Named(zombies, "Zombie 1").Was = called("Ann").ID
	s.FateOf(s.Aftermath(), "Ann", gamecore.Walking)
	s.FateOf(s.Aftermath(), "Bob", gamecore.Walking)
	called("Cy").Posture = gamecore.Body
	s.Named(zombies, "Zombie 1").Posture = gamecore.Removed
	s.FateOf(s.Aftermath(), "Cy", gamecore.Walking)
	s.FateOf(s.Aftermath(), "Ann", gamecore.AtRest)
}

// Covers: lasting-injuries
func TestAnInjuryTellsInPlayUntilItIsRestedOff(t *testing.T) {
	cast := ruletest.Regulars("Ann cop", "Bob cop")
	cast[0].Injuries = []gamecore.InjuryID{"bad-leg", "cracked-ribs"}
	cast[1].Injuries = cast[0].Injuries
	s, called := inSeason(t, gamecore.SeasonEpisode{Living: cast[:1], Resting: cast[1:]})
	if stats := called("Ann").Stats; stats[catalogue.Movement] != 5 || stats[catalogue.Defence] != 2 {
		t.Errorf("her attributes are %v", stats)
	}
	s.Logs("Ann still has a bad leg")
	after := s.Aftermath()
	if ann, bob := s.FateOf(after, "Ann", gamecore.Alive), s.FateOf(after, "Bob", gamecore.Alive, "Rested"); len(ann.Injuries) != 2 || bob.Injuries != nil || bob.Experience != 0 {
		t.Errorf("Ann is %+v, and Bob %+v", ann, bob)
	}
}

// Covers: lasting-injuries
func TestTreatmentIsCheaperWithAnotherWhoIsAMedic(t *testing.T) {
	c := camp(t, "Ann cop", "Bob brain")
	for i := range c.Members {
		c.Members[i].Injuries = []gamecore.InjuryID{"bad-leg"}
		c.Members[i].Experience = 2
	}
	c.Cannot(2, "Treat a bad leg", "costs 3 experience, and Bob has 2")
	c.Does(1, "Treat a bad leg", "2 experience")
	if ann := c.Members[0]; len(ann.Injuries) != 0 || ann.Experience != 0 {
		t.Errorf("Ann is %+v", ann)
	}
}
