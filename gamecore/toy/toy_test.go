package toy

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/physics"
)

// faceOff starts the only turn, with a survivor and a zombie some inches apart.
func faceOff(t *testing.T, gap float64) (s *ruletest.Story, ann, z ruletest.Actor) {
	s, g := ruletest.NewStory[*game](t, Rules(), ruletest.Episode(Rules()))
	g.Step = ruletest.SettingStep(&g.Board)
	add := func(side gamecore.Side, profile maps.ProfileID, at ruletest.Spot) ruletest.Actor {
		id := g.AddModel(side, maps.Member{Profile: profile})
		g.Emit(gamecore.Event{Kind: gamecore.Placed, Model: id, At: physics.Point(at)})
		return s.Actor(id)
	}
	ann = add(living, survivor, ruletest.At(10, 10))
	z = add(dead, zombie, ann.East(gap))
	g.Stage = turnStage
	s.Start(g, nil)
	return s, ann, z
}

func TestAModelMovesOnceAndNoFurtherThanItsMove(t *testing.T) {
	s, ann, z := faceOff(t, 3)
	ann.LacksOrder("Strike", z)
	ann.Moves(10, 30)
	ann.IsAt(ruletest.At(10, 16))
	s.Asks(dead, skirmish.AskOrders)
}

func TestAStrikeHitsOnFourOrMore(t *testing.T) {
	s, ann, z := faceOff(t, 0)
	s.Foretells(ann.Order("Strike", z).Answer, "Hit", 0.5)
	s.Rolls(3)
	ann.Does("Strike", z)
	z.Is(gamecore.Standing)
	ann.Cannot("has struck", "Strike", z)

	s.Answers("End turn")
	s.Rolls(4)
	z.Does("Strike", ann)
	ann.Has(1, gamecore.Standing)
}

func TestAModelWithNoHitsLeftIsRemoved(t *testing.T) {
	s, ann, z := faceOff(t, 0)
	s.Rolls(6)
	ann.Does("Strike", z)
	z.Is(gamecore.Removed)
	s.Answers("End turn")
	if r := s.Board().Result; !r.Over || r.Winner != living {
		t.Errorf("after the last turn the result is %+v", r)
	}
}

func TestPlayersAreNotOfferedIt(t *testing.T) {
	if _, err := rulesets.All().Find(rulesID); err == nil {
		t.Error("the toy is among the rulesets")
	}
}
