package zombietv

import (
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/physics"
)

func (s *story) movesGroup(to where, models ...figurine) {
	s.t.Helper()
	s.give(gamecore.Answer{Verb: gamecore.Move, At: physics.Point(to), Models: idsOf(models)})
}

// Covers: movement, activation
func TestAGroupMoveSpendsEachModelsOwnActions(t *testing.T) {
	s := newStory(t)
	ann, mutt := s.add("survivor", xy(10, 20)), s.add("mutt", xy(30, 45))
	idler := s.add("survivor", xy(10, 22)).idle()
	s.add("zombie", xy(45, 3))
	s.survivorsAct()
	s.movesGroup(xy(30, 20), ann, mutt, idler)
	ann.isAt(xy(22, 20))
	mutt.isAt(xy(30, 29))
	idler.isAt(xy(10, 22))
	s.awaitsOrders(survivors)
}

// Covers: movement, zombie-activations, hunger-for-the-living
func TestAHordeSentAtASurvivorClosesInAndThoseWithTokensAttack(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(20, 20))
	biter, shambler, far := s.add("zombie", ann.east(2)), s.add("zombie", ann.north(3)).idle(), s.add("zombie", ann.west(10))
	s.zombiesAct()
	s.rolls(2)
	s.movesGroup(ann.spot(), biter, shambler, far)
	biter.isFrom(ann, 0)
	shambler.isFrom(ann, 0)
	far.isFrom(ann, 6)
}

// Covers: hunger-for-the-living
func TestAHordeCannotBeSentAway(t *testing.T) {
	s, _, z := standOff(t, 1)
	other := s.add("zombie", xy(42, 40))
	s.zombiesAct()
	away := gamecore.Answer{Verb: gamecore.Move, At: physics.Point(xy(46, 46)), Models: idsOf([]figurine{z, other})}
	if refusal := s.game.Check(away); !strings.Contains(string(refusal), "Hunger") {
		t.Errorf("the refusal is %q", refusal)
	}
}

// Covers: zombie-activations
func TestAdvanceTheRestSendsEachZombieYetToActAtItsNearestSurvivor(t *testing.T) {
	s := newStory(t)
	ann, bob := s.add("survivor", xy(10, 10)), s.add("survivor", xy(10, 40))
	biter, shambler := s.add("zombie", ann.east(3)), s.add("zombie", bob.east(9)).idle()
	done := s.add("zombie", xy(30, 25))
	s.zombiesAct()
	done.does("Wait")
	s.rolls(3)
	s.answers("Advance the rest")
	biter.isFrom(ann, 0)
	shambler.isAt(bob.east(5))
	done.isAt(xy(30, 25))
	s.asks(survivors, "Choose 1")
}

// Covers: leader
func TestInAGroupMoveALeaderGoesFirstSoThatThoseItLeadsComeToo(t *testing.T) {
	s := newStory(t)
	ann, cop := s.add("survivor", xy(12, 20)).idle(), s.add("cop", xy(10, 20))
	s.add("zombie", xy(45, 45))
	s.survivorsAct()
	s.give(gamecore.Answer{Verb: gamecore.Move, Models: idsOf([]figurine{ann, cop}), At: physics.Point(xy(40, 20))})
	cop.isAt(xy(22, 20))
	ann.isAt(xy(24, 20))
}
