package mordheim

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
)

// Covers: serious-injuries
func TestOneWhoWasPutOutOfActionRollsOnTheTable(t *testing.T) {
	for _, c := range []struct {
		dice  []gamecore.Face
		words string
		holds func(gamecore.CastMember, hero) bool
	}{
		{[]gamecore.Face{2, 2}, "leg wound", func(_ gamecore.CastMember, h hero) bool { return h.Stats.M == 3 }},
		{[]gamecore.Face{2, 6}, "chest wound", func(_ gamecore.CastMember, h hero) bool { return h.Stats.T == 2 }},
		{[]gamecore.Face{2, 3}, "Laid up", func(m gamecore.CastMember, _ hero) bool { return m.Misses == 1 }},
		{[]gamecore.Face{3, 5, 3}, "misses 3 episodes", func(m gamecore.CastMember, _ hero) bool { return m.Misses == 3 }},
		{[]gamecore.Face{3, 6}, "gear gone", func(_ gamecore.CastMember, h hero) bool { return len(h.Gear) == 1 }},
		{[]gamecore.Face{4, 1}, "full recovery", func(m gamecore.CastMember, _ hero) bool { return m.Experience == 1 && m.Injuries == nil }},
		{[]gamecore.Face{6, 2}, "hardened", func(_ gamecore.CastMember, h hero) bool { return len(h.Skills) == 1 }},
		{[]gamecore.Face{6, 6}, "odds", func(m gamecore.CastMember, _ hero) bool { return m.Experience == 2 }},
		{[]gamecore.Face{1, 6, 2, 1, 1, 3, 1, 2, 1, 3, 4}, "2 more rolls", func(_ gamecore.CastMember, h hero) bool { return h.Stats.BS == 2 && h.Stats.WS == 3 }},
	} {
		cast := ruletest.Regulars("Ann captain", "Bob champion")
		cast[1].Weapons = []maps.WeaponID{"sword"}
		s, called := inSeason(t, gamecore.SeasonEpisode{Living: cast})
		called("Bob").Posture = gamecore.Removed
		bob := s.FateOf(s.Aftermath(c.dice...), "Bob", gamecore.Alive, c.words).CastMember
		if h, _ := standardBook().veteran(bob); !c.holds(bob, h) {
			t.Errorf("after %v he is %+v, and %+v", c.dice, bob, h)
		}
	}
}

// Covers: serious-injuries
func TestADeadCaptainIsSucceededAndWalksUntilPutOut(t *testing.T) {
	cast := ruletest.Regulars("Ann captain", "Bob youngblood", "Cy champion", "Di youngblood")
	cast[3].Misses = 2
	s, called := inSeason(t, gamecore.SeasonEpisode{Living: cast[:3], Resting: cast[3:]})
	called("Ann").Posture = gamecore.Removed
	after := s.Aftermath(1, 5)
	ann, cy := s.FateOf(after, "Ann", gamecore.Walking, "Dead"), s.FateOf(after, "Cy", gamecore.Alive, "Leads the party")
	if di := s.FateOf(after, "Di", gamecore.Alive); di.Misses != 1 {
		t.Errorf("Di misses %d more", di.Misses)
	}

	s, called = inSeason(t, gamecore.SeasonEpisode{Living: []gamecore.CastMember{cy.CastMember}, Dead: []gamecore.CastMember{ann.CastMember}})
	if !called("Cy").is(leader) || !s.Named(undead, "Ann").InPlay() {
		s.Fail("Cy should lead, and Ann walk")
	}
	s.Named(undead, "Ann").Posture = gamecore.Removed
	s.FateOf(s.Aftermath(4, 3), "Ann", gamecore.AtRest)
}
