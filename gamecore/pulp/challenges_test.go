package pulp

import (
	"testing"
)

// Covers: challenges
func TestAChallengeOffersItsTwoSkillsWithTheirOdds(t *testing.T) {
	s := newStory(t)
	bob := s.add("mechanic", 20, 20)
	s.plot(22, 20, false)
	s.begins()
	s.Rolls(drawn(3, haymaker))
	bob.Does("Search")
	s.Offers("Might 3d8", "Cunning 3d6")
	if p := s.Game.Guide().Preview(s.Game.Question().Options[1].Answer).Odds[0].P; p != 0.125 {
		s.Fail("three successes on 3d6 are shown as %v", p)
	}
}
