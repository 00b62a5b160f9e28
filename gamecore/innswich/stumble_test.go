package innswich

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// Covers: stumble
func TestAZombieGoesForTheSoldierOfItsPlayersChoiceOrElseTheNearest(t *testing.T) {
	s := newStory(t)
	near, far := s.soldier(10, 10), s.soldier(40, 10)
	chosen, left, halted, engaged := s.zombie(20, 10), near.beside(90, 10), near.beside(180, 3.5), near.beside(270, 2)
	s.only(dead, stumbleStage)
	engaged.Cannot("never retreats", "Go after", far)
	chosen.Does("Go after", far)
	chosen.Cannot("already", "Go after", near)
	s.Answers("Advance")
	chosen.IsAt(ruletest.At(24, 10))
	left.IsFrom(near, 6)
	halted.IsFrom(near, 3)
	engaged.IsFrom(near, 2)
}

// Covers: stumble
func TestAZombieGoesAtLeastAnInchAndNeverSideways(t *testing.T) {
	s := newStory(t)
	s.soldier(10, 10)
	slow, halfway := s.zombie(30, 10), s.zombie(10, 30)
	s.only(dead, stumbleStage)
	slow.Does("Stumble", ruletest.At(35, 15))
	slow.IsAt(ruletest.At(29, 10))
	halfway.Does("Stumble", ruletest.At(14, 28))
	halfway.IsAt(ruletest.At(10, 28))
}

// Covers: stumble
func TestAZombieGoesRoundAWall(t *testing.T) {
	s := newStory(t, maps.NewTerrain(physics.Wall, "", ruletest.XY(20, 0), ruletest.XY(20, 13)))
	s.soldier(5, 10)
	z := s.zombie(21, 10)
	s.only(dead, stumbleStage)
	s.Answers("Advance")
	if at := z.unit().Base.At; at.Y < 13*physics.Inch {
		s.Fail("it is at %v", at)
	}
}

// Covers: stumble
func TestAGroupGoesAfterOneSoldierAsItsPreviewShows(t *testing.T) {
	s := newStory(t)
	_, far := s.soldier(10, 10), s.soldier(40, 10)
	back, front := s.zombie(19, 10), s.zombie(20, 10)
	s.only(dead, stumbleStage)
	group := gamecore.Answer{Verb: gamecore.Move, Models: []gamecore.ModelID{back.ID, front.ID}, At: far.unit().Base.At}
	ghosts := s.Game.Guide().Preview(group).Moves
	s.Give(group)
	front.IsAt(ruletest.At(24, 10))
	back.IsAt(ruletest.At(23, 10))
	if len(ghosts) != 2 || ghosts[1].Path[1] != back.unit().Base.At {
		s.Fail("the preview was %v", ghosts)
	}
}

// Covers: stumble
func TestThreeZombiesDoNotWedgeEachOtherInADoorway(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Building, 32, 32, 40, 42), maps.NewTerrain(physics.Door, "", ruletest.XY(33, 32), ruletest.XY(34.5, 32)))
	s.soldier(35, 41)
	wedged := []figurine{s.zombie(32.872, 31.379), s.zombie(33.854, 31.269), s.zombie(34.836, 31.379)}
	s.only(dead, stumbleStage)
	s.Answers("Advance")
	if !slices.ContainsFunc(wedged, func(z figurine) bool { return z.unit().Base.At.Y > 33*physics.Inch }) {
		s.Fail("none got in")
	}
}

// Covers: stumble, zombie-charges
func TestAZombieThatStumblesUpToTheZonePilesInOnTheWorstCharge(t *testing.T) {
	s := newStory(t)
	anders := s.soldier(10, 10)
	z := anders.beside(0, 6)
	s.plays(dead, stumbleStage, turnStage)
	s.Refuses(gamecore.Answer{Verb: run, Model: z.ID}, "no such order")
	s.Rolls(1, 1, 1, 1, 1)
	s.Answers("Advance")
	z.IsFrom(anders, 0)
}

// Covers: stumble, reinforcements
func TestAWholeTurnOfTheZombiesTakesTwoAnswers(t *testing.T) {
	s := newStory(t)
	anders := s.soldier(24, 40)
	anders.beside(0, 0)
	anders.beside(180, 0)
	s.crowd(20)
	s.Rolls(6, 1, 1, 1, 1, 1, 1, 1)
	s.plays(dead, turnStage, turnStage)
	s.Answers("Ready", "Advance the rest")
	habits := Rules().Habits()
	for q := s.Game.Question(); q.ID != "paused"; q = s.Game.Question() {
		i := slices.IndexFunc(habits, func(h gamecore.Habit) bool { return h.ID == q.Habit })
		a, settled := q.ByPolicy(habits[max(i, 0)].Usual)
		if !settled {
			s.Fail("a player must answer %q", q.Prompt)
		}
		s.Give(a)
	}
}
