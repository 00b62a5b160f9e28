package zombietv

import (
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

func (s *story) movesGroup(to where, models ...figurine) {
	s.T.Helper()
	s.Give(gamecore.Answer{Verb: gamecore.Move, At: physics.Point(to), Models: ruletest.IDs(models...)})
}

// Covers: movement, activation
func TestAGroupMoveSpendsEachModelsOwnActions(t *testing.T) {
	s := newStory(t)
	ann, mutt := s.add("survivor", xy(10, 20)), s.add("mutt", xy(30, 45))
	idler := s.add("survivor", xy(10, 22)).idle()
	s.add("zombie", xy(45, 3))
	s.survivorsAct()
	s.movesGroup(xy(30, 20), ann, mutt, idler)
	ann.IsAt(xy(22, 20))
	mutt.IsAt(xy(30, 29))
	idler.IsAt(xy(10, 22))
	s.AwaitsOrders(survivors)
}

// Covers: movement, zombie-activations, hunger-for-the-living
func TestAHordeSentAtASurvivorClosesInAndThoseWithTokensAttack(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(20, 20))
	biter, shambler, far := s.add("zombie", ann.East(2)), s.add("zombie", ann.North(3)).idle(), s.add("zombie", ann.West(10))
	s.zombiesAct()
	s.Rolls(2)
	s.movesGroup(ann.Spot(), biter, shambler, far)
	biter.IsFrom(ann, 0)
	shambler.IsFrom(ann, 0)
	far.IsFrom(ann, 6)
}

// Covers: hunger-for-the-living
func TestAHordeCannotBeSentAway(t *testing.T) {
	s, _, z := standOff(t, 1)
	other := s.add("zombie", xy(42, 40))
	s.zombiesAct()
	away := gamecore.Answer{Verb: gamecore.Move, At: physics.Point(xy(46, 46)), Models: ruletest.IDs(z, other)}
	if refusal := s.Game.Check(away); !strings.Contains(string(refusal), "Hunger") {
		t.Errorf("the refusal is %q", refusal)
	}
}

// Covers: zombie-activations
func TestAdvanceTheRestSendsEachZombieYetToActAtItsNearestSurvivor(t *testing.T) {
	s := newStory(t)
	ann, bob := s.add("survivor", xy(10, 10)), s.add("survivor", xy(10, 40))
	biter, shambler := s.add("zombie", ann.East(3)), s.add("zombie", bob.East(9)).idle()
	done := s.add("zombie", xy(30, 25))
	s.zombiesAct()
	done.Does("Wait")
	s.Rolls(3)
	s.Answers("Advance the rest")
	biter.IsFrom(ann, 0)
	shambler.IsAt(bob.East(5))
	done.IsAt(xy(30, 25))
	s.Prompts(survivors, "Choose 1")
}

// Covers: leader
func TestInAGroupMoveALeaderGoesFirstSoThatThoseItLeadsComeToo(t *testing.T) {
	s := newStory(t)
	ann, cop := s.add("survivor", xy(12, 20)).idle(), s.add("cop", xy(10, 20))
	s.add("zombie", xy(45, 45))
	s.survivorsAct()
	s.Give(gamecore.Answer{Verb: gamecore.Move, Models: ruletest.IDs(ann, cop), At: physics.Point(xy(40, 20))})
	cop.IsAt(xy(22, 20))
	ann.IsAt(xy(24, 20))
}
