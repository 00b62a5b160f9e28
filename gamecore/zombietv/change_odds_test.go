package zombietv

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/offer"
	"deadair/physics"
)

// offer returns the prompt of a player who has changed no standing answer, and checks its ways.
func (s *story) offer(labels ...string) *offer.Offer {
	s.T.Helper()
	o := offer.Of(s.Game, offer.Defaults(Rules()))
	var got []string
	for _, w := range o.Ways {
		got = append(got, w.Label)
	}
	if !slices.Equal(got, labels) {
		s.Fail("the ways are %q, want %q", got, labels)
	}
	return o
}

// stuckInMud has a survivor roll a 1 where she needs a 5.
func stuckInMud(t *testing.T, applause int) *story {
	s := newStory(t, ruletest.Area(physics.Rough, 11, 0, 30, 48))
	ann := s.add("survivor", xy(10, 10))
	s.add("zombie", xy(40, 40))
	s.luckPool(3, 3)
	s.applause(survivors, applause)
	s.survivorsAct()
	s.Rolls(1)
	ann.Does("Move", xy(15, 10))
	return s
}

func TestAMuddyStepOffersEveryWayAtOnceWithItsOdds(t *testing.T) {
	s := stuckInMud(t, 2)
	o := s.offer("Spend 2 Audience Appreciation: +2", "Spend 1 Audience Appreciation: +1", "Spend Luck (3 left)", "Keep it")
	s.Foretells(o.Ways[0].Answer, `only 3"`, 1)
	s.Foretells(o.Ways[2].Answer, "made it", 2.0/6)
	s.Foretells(o.Ways[3].Answer, `only 1"`, 1)
}

func TestAlwaysSpendsAppreciationOnlyIfThatPassesTheRoll(t *testing.T) {
	always := offer.PoliciesOf(Rules(), func(h gamecore.Habit) gamecore.Policy {
		if h.ID == appreciationHabit {
			return gamecore.Always
		}
		return h.Default
	})
	for applause, want := range map[int]bool{3: false, 4: true} {
		s := stuckInMud(t, applause)
		if _, spent := always.Standing(s.Question()); spent != want {
			t.Errorf("with %d tokens for a 1 that needs a 5, they are spent: %t", applause, spent)
		}
	}
}

func TestGoingOnFromAMissShowsNothingOfTheNoiseRoll(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10)).armed("pistol")
	z := s.add("zombie", ann.East(3))
	s.add("zombie", xy(40, 40))
	s.luckPool(3, 3)
	s.survivorsAct()
	s.Rolls(2)
	ann.Does("Fire Pistol", z)
	policies := offer.PoliciesOf(Rules(), func(h gamecore.Habit) gamecore.Policy {
		if h.ID == reactionsHabit {
			return gamecore.Always
		}
		return h.Default
	})
	ahead := offer.Of(s.Game, policies).Ahead(s.Game, policies)
	if ahead == nil || !ahead.Question().TakesOrders {
		t.Fatal("no order can be given while the prompt is up")
	}
	if slices.ContainsFunc(ahead.Events()[len(s.Game.Events()):], func(e gamecore.Event) bool { return e.Roll != nil }) {
		t.Error("the noise roll is shown before it is made")
	}
}

func TestTheTextbookIsOfferedInTheSamePromptAsLuck(t *testing.T) {
	s, ann, z := crossbowAt(t, 5)
	z.with(hardToKill, 1)
	s.deals(survivors, anatomyTextbook)
	s.luckPool(3, 3)
	s.survivorsAct()
	s.Rolls(6, 6, headShotNeed-1)
	ann.Does("Fire Crossbow", z)
	s.offer("Spend Luck (3 left)", "Play the Anatomy Textbook", "Keep it")
}
