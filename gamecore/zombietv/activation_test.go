package zombietv

import (
	"slices"
	"testing"

	"deadair/gamecore"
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
		s.rolls(4, 3)
		s.beginGame()
		if p := s.question().Pick; p.Min != c.tokens || p.Max != c.tokens || slices.Contains(p.Among, down.id) {
			t.Fatalf("%d able models: the choice is %+v, want %d tokens", c.able, p, c.tokens)
		}
		s.picks(cast[:c.tokens]...)
		cast[0].hasActions(2)
		cast[c.able-1].cannot("no activation token", "Move", xy(8, 8))
	}
}

// Covers: activation
func TestATokenIsWorthTwoActions(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	s.survivorsAct()
	ann.does("Move", xy(11, 5))
	ann.does("Move", xy(17, 5))
	ann.isAt(xy(17, 5))
	ann.cannot("no actions left", "Move", xy(18, 5))
}

// Covers: activation
func TestModelsActivateOneAtATime(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	bob := s.add("survivor", xy(5, 9))
	s.survivorsAct()
	ann.does("Move", xy(8, 5))
	bob.does("Move", xy(8, 9))
	ann.cannot("already acted", "Move", xy(9, 5))
}

// Covers: activation
func TestAnUnusedTokenIsLostWithThePhase(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	s.survivorsAct()
	s.answers("End phase")
	ann.lacks(gamecore.Ready)
}

// Covers: activation, leader
func TestALeaderHandsATokenToAFriendWithinSixInchesWhoHasNeitherActedNorGotOne(t *testing.T) {
	s := newStory(t)
	boss := s.add("survivor", xy(20, 20)).with(leader, 1)
	near1, near2 := s.add("survivor", boss.east(6)).idle(), s.add("survivor", boss.west(1)).idle()
	s.add("survivor", boss.north(6.1)).idle()
	s.add("survivor", boss.north(1))
	done := s.add("survivor", boss.south(1))
	s.add("zombie", xy(45, 45))
	s.survivorsAct()
	done.does("Wait")
	boss.does("Move", xy(19, 19))
	if among := slices.Sorted(slices.Values(s.question().Pick.Among)); !slices.Equal(among, []gamecore.ModelID{near1.id, near2.id}) {
		t.Fatalf("the token can go to %v", among)
	}
	s.picks(near1)
	near1.hasActions(2)
	near2.hasActions(0)
	boss.hasActions(1)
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
	boss.does("Wait")
	s.picks(horde[:4]...)
	horde[3].hasActions(2)
	horde[4].hasActions(1)
}
