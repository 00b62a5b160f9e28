package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

func TestTheComputerKeepsEachComposedCardWhileItWouldDoLittle(t *testing.T) {
	for _, card := range standardBook().Events {
		if card.Steps == nil {
			continue
		}
		s := newStory(t)
		s.lasts(10)
		s.add("survivor", xy(5, 5)).armed("rifle")
		s.add("zombie", xy(40, 40))
		side := catalogue.SideOf(card.Side)
		s.deals(side, card.ID)
		s.acts(side, side)
		if a := s.Game.Script(gamecore.Scripted); a.Verb == playEvent {
			t.Errorf("%s is played with nobody near", card.Name)
		}
	}
}

func TestScriptedSurvivorsShieldWhoeverIsAboutToBeMobbed(t *testing.T) {
	for _, card := range []gamecore.RuleID{"wind-machine", "stunt-double", "commercial-break", "missing-reel"} {
		s := newStory(t)
		s.lasts(10)
		s.add("survivor", xy(30, 30))
		ann := s.add("survivor", xy(10, 10))
		for _, degrees := range []int{0, 120, 240} {
			s.add("zombie", ann.Off(degrees, 0))
		}
		s.deals(survivors, card)
		s.Watchful = true
		s.set.beginActionPhase(zombies)
		s.Start(s.set, nil)
		s.interjects(survivors)
		if a := s.Game.Script(gamecore.Scripted); a.Verb != playEvent || a.Target != ann.ID {
			t.Errorf("holding %s, the script says %+v", card, a)
		}
	}
}

func TestScriptedSurvivorsBlowUpACrowdAndSpareTheirFriend(t *testing.T) {
	s := newStory(t)
	s.lasts(10)
	ann := s.add("survivor", xy(10, 10))
	s.add("zombie", ann.West(0))
	middle := s.add("zombie", ann.East(4))
	for _, degrees := range []int{0, 60, 120, 240, 300} {
		s.add("zombie", middle.Off(degrees, 1.5))
	}
	s.deals(survivors, "blow-the-budget")
	s.survivorsAct()
	if a := s.Game.Script(gamecore.Scripted); a.Verb != playEvent || a.Target != middle.ID {
		s.Fail("the script says %+v", a)
	}
}

func TestBothHordesRaiseTheLargerHeap(t *testing.T) {
	for _, level := range []gamecore.Level{gamecore.Book, gamecore.Scripted} {
		s := newStory(t)
		s.lasts(10)
		ann, bob := s.add("survivor", xy(10, 10)), s.add("survivor", xy(30, 30))
		for _, at := range []where{ann.East(1), bob.East(1), bob.West(1), bob.North(1)} {
			s.add("zombie", at).posed(gamecore.Body)
		}
		s.add("zombie", xy(45, 5))
		s.deals(zombies, "one-last-scare")
		s.zombiesAct()
		if a := s.Game.Script(level); a.Verb != playEvent || a.Target != bob.ID {
			t.Errorf("%s says %+v", level, a)
		}
	}
}
