package zombietv

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
)

// file places n of a profile in a column, 2" from centre to centre.
func (s *story) file(profile maps.ProfileID, n int, x float64) []figurine {
	models := make([]figurine, n)
	for i := range models {
		models[i] = s.add(profile, xy(x, 5+2*float64(i)))
	}
	return models
}

// Covers: activation
func TestASideGetsATokenForEveryTwoModelsWithoutAStatusRoundedUp(t *testing.T) {
	for _, c := range []struct{ able, tokens int }{{2, 1}, {3, 2}, {4, 2}, {5, 3}} {
		s := newStory(t)
		cast := s.file("survivor", c.able, 5)
		down := s.add("survivor", xy(10, 5)).stunned()
		s.add("survivor", xy(10, 7)).posed(gamecore.Body)
		s.add("zombie", xy(40, 40))
		s.Rolls(4, 3)
		s.beginGame()
		if p := s.Question().Pick; p.Min != c.tokens || p.Max != c.tokens || slices.Contains(p.Among, down.ID) {
			t.Fatalf("%d able models: the choice is %+v, want %d tokens", c.able, p, c.tokens)
		}
		s.Give(gamecore.Answer{Verb: gamecore.Choose, Models: ruletest.IDs(cast[:c.tokens]...)})
		cast[0].HasActions(2)
		cast[c.able-1].Cannot("no activation token", "Move", xy(8, 8))
	}
}

// Covers: activation
func TestATokenIsWorthTwoActions(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	s.survivorsAct()
	ann.Does("Move", xy(11, 5))
	ann.Does("Move", xy(17, 5))
	ann.IsAt(xy(17, 5))
	ann.Cannot("no actions left", "Move", xy(18, 5))
}

// Covers: activation
func TestModelsActivateOneAtATime(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	bob := s.add("survivor", xy(5, 9))
	s.survivorsAct()
	ann.Does("Move", xy(8, 5))
	bob.Does("Move", xy(8, 9))
	ann.Cannot("already acted", "Move", xy(9, 5))
}

// Covers: activation
func TestAnUnusedTokenIsLostWithThePhase(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	s.survivorsAct()
	s.Answers("End phase")
	ann.Lacks(gamecore.Ready)
}

// Covers: activation, leader
func TestALeaderHandsATokenToAFriendWithinSixInchesWhoHasNeitherActedNorGotOne(t *testing.T) {
	s := newStory(t)
	boss := s.add("survivor", xy(20, 20)).with(leader, 1)
	near1, near2 := s.add("survivor", boss.East(6)).idle(), s.add("survivor", boss.West(1)).idle()
	s.add("survivor", boss.North(6.1)).idle()
	s.add("survivor", boss.North(1))
	done := s.add("survivor", boss.South(1))
	s.add("zombie", xy(45, 45))
	s.survivorsAct()
	done.Does("Wait")
	boss.Does("Move", xy(19, 19))
	if among := slices.Sorted(slices.Values(s.Question().Pick.Among)); !slices.Equal(among, []gamecore.ModelID{near1.ID, near2.ID}) {
		t.Fatalf("the token can go to %v", among)
	}
	s.Picks(near1)
	near1.HasActions(2)
	near2.HasActions(0)
	boss.HasActions(1)
}

// Covers: leader, zombie-activations
func TestAZombieLeaderHandsOutFourTokens(t *testing.T) {
	s := newStory(t)
	s.add("survivor", xy(45, 9))
	horde := s.file("zombie", 5, 12)
	for _, z := range horde {
		z.idle()
	}
	boss := s.add("leader", xy(10, 9))
	s.zombiesAct()
	boss.Does("Wait")
	s.Give(gamecore.Answer{Verb: gamecore.Choose, Models: ruletest.IDs(horde[:4]...)})
	horde[3].HasActions(2)
	horde[4].HasActions(1)
}
