package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

// advice is what a level would have a model do next, under a plan.
func (f figurine) advice(level gamecore.Level) gamecore.Answer {
	return f.s.referee().Script(gamecore.Brief{Level: level, Model: f.ID}, f.s.Question()).Answer
}

// wouldDo checks the scripted level's next order, and returns it.
func (f figurine) wouldDo(verb gamecore.Verb) gamecore.Answer {
	f.s.T.Helper()
	a := f.advice(gamecore.Scripted)
	if a.Verb != verb {
		f.s.Fail("the script says %+v, want %s", a, verb)
	}
	return a
}

func TestAScriptedShooterAimsAndThenFinishesAWoundedTarget(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 20)).armed("crossbow")
	s.add("tank", ann.East(12))
	wounded := s.add("tank", ann.South(13)).hitsLeft(1)
	s.survivorsAct()
	s.Give(ann.wouldDo(aim))
	if shot := ann.wouldDo(shoot); shot.Target != wounded.ID {
		t.Errorf("the shot is at model %d, want %d", shot.Target, wounded.ID)
	}
}

func TestAScriptedSurvivorStepsAwayFromACrowd(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(24, 24)).armed()
	for _, y := range []float64{22.5, 24, 25.5} {
		s.add("tank", xy(27, y))
	}
	s.survivorsAct()
	if to := ann.wouldDo(gamecore.Move); to.Target != 0 || to.At.X >= ann.Spot().X {
		t.Errorf("the move is %+v", to)
	}
}

func TestAScriptedMedicTreatsAFriend(t *testing.T) {
	s := newStory(t)
	doc := s.add("survivor", xy(10, 10)).with(medic, 1)
	s.add("hick", doc.East(0)).hitsLeft(1)
	s.add("zombie", xy(40, 40))
	s.survivorsAct()
	doc.wouldDo(treat)
}

// besiege puts a survivor in a hut with two doors in its north wall, the second the weaker.
func besiege(t *testing.T) (s *story, ann figurine) {
	t.Helper()
	s = newStory(t, ruletest.Area(physics.Building, 20, 20, 28, 28), ruletest.Outline(physics.Door, 21, 20, 23, 20), ruletest.Outline(physics.Door, 25, 20, 27, 20))
	s.gate(gamecore.Gate{Piece: 2, Barricades: 2})
	return s, s.add("survivor", xy(24, 23)).armed("pistol")
}

func TestAScriptedSurvivorBarricadesTheWeakestDoor(t *testing.T) {
	s, ann := besiege(t)
	s.add("zombie", xy(24, 29))
	s.survivorsAct()
	s.Give(ann.wouldDo(gamecore.Move))
	if a := ann.wouldDo(barricade); a.Piece != 3 {
		t.Errorf("the barricade goes on piece %d", a.Piece)
	}
}

func TestOnlyAThinkingZombieWalksToTheWeakerDoor(t *testing.T) {
	for level, wantEast := range map[gamecore.Level]bool{gamecore.Book: false, gamecore.Scripted: true} {
		s, _ := besiege(t)
		z := s.add("zombie", xy(23, 17))
		s.zombiesAct()
		if to := z.advice(level).At; to.X > physics.Inches(24) != wantEast {
			t.Errorf("%s goes to %v", level, to)
		}
	}
}

func TestOnlyAThinkingZombieWorksRoundBehind(t *testing.T) {
	for level, want := range map[gamecore.Level]bool{gamecore.Book: false, gamecore.Scripted: true} {
		s := newStory(t)
		ann := s.add("survivor", xy(20, 20)).facing(xy(40, 20))
		z := s.add("zombie", ann.East(0.5))
		s.zombiesAct()
		if to := z.advice(level).At; to.X < ann.Spot().X != want {
			t.Errorf("%s goes to %v", level, to)
		}
	}
}

func TestOnlyAThinkingPlayerBurstsABloater(t *testing.T) {
	for level, want := range map[gamecore.Level]bool{gamecore.Book: false, gamecore.Scripted: true} {
		s := newStory(t)
		bloater := s.add("bloater", s.add("survivor", xy(20, 20)).East(0))
		s.zombiesAct()
		if a := bloater.advice(level); a.Verb == explode != want {
			t.Errorf("%s says %+v", level, a)
		}
	}
}

func TestAScriptedSurvivorDoesNotBarricadeAFriendOut(t *testing.T) {
	s, ann := besiege(t)
	s.add("survivor", xy(27, 16))
	s.add("zombie", xy(24, 29))
	s.survivorsAct()
	s.Give(gamecore.Answer{Verb: gamecore.Move, Model: ann.ID, At: ruletest.XY(26, 20.6)})
	if a := ann.advice(gamecore.Scripted); a.Verb == barricade {
		t.Errorf("the barricade goes on piece %d, with a friend outside it", a.Piece)
	}
}

func TestAScriptedSurvivorKeepsWithinReachOfItsLeader(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(24, 24)).armed()
	chief := s.add("survivor", xy(24, 32)).with(leader, 1)
	s.add("zombie", xy(2, 2))
	s.survivorsAct()
	s.Give(gamecore.Answer{Verb: skip, Model: chief.ID})
	s.Give(ann.wouldDo(gamecore.Move))
	if gap := physics.Gap(ann.Model().Base, chief.Model().Base); gap > near {
		t.Errorf("it ends %v from its Leader", gap)
	}
}
