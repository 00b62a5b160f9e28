package sbg

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
)

func TestAMusketWarnsOfItsNoiseAndABowDoesNot(t *testing.T) {
	s := newStory(t)
	bow := s.man(archer, 16, 30)
	var muskets []figurine
	for i := range volley {
		muskets = append(muskets, s.man(musketeer, float64(20+4*i), 30))
	}
	z := s.zombie(24, 15)
	s.hidden(5, 5)
	s.plays(shootStage, endStage)
	s.DoesNotWarn(bow.Order("Shoot", z).Answer, "noise")
	s.Warns(muskets[0].Order("Shoot", z).Answer, `(loud) carries 6" to 33", and may wake a pit`)
	s.Warns(s.Option("Fire at will").Answer, "deafening")
	muskets[0].does("Shoot", z, 1)
	muskets[1].does("Shoot", z, 1)
	s.Warns(muskets[2].Order("Shoot", z).Answer, "deafening")
}

func TestAChargeWarnsOfTheNoiseOfItsFight(t *testing.T) {
	s := newStory(t)
	man, z := s.man(archer, 24, 24), s.zombie(24, 20)
	s.plays(rallyStage, endStage)
	s.Warns(man.Order("Charge", z).Answer, `(noisy) carries 2" to 20"`)
}

func TestAMoveWarnsOfTheChargesThatItGivesUp(t *testing.T) {
	s := newStory(t)
	near, far := s.man(archer, 24, 24), s.man(archer, 24, 34)
	s.zombie(24, 20)
	s.plays(rallyStage, endStage)
	west := ruletest.XY(18, 30)
	s.Warns(gamecore.Answer{Verb: gamecore.Move, Models: ruletest.IDs(near, far), At: west}, "1 man is near enough")
	s.DoesNotWarn(gamecore.Answer{Verb: gamecore.Move, Model: far.ID, At: west}, "charges")
}

func TestWhatIsLeftOfAMoveIsNoLoss(t *testing.T) {
	s := newStory(t)
	mover, idler := s.man(archer, 10, 30), s.man(archer, 20, 30)
	s.plays(rallyStage, endStage)
	mover.Moves(10, 26)
	if sheet := s.Game.Guide().Sheet; !sheet(mover.ID).Leftover || sheet(idler.ID).Leftover {
		s.Fail("only the one who has moved has a move left over")
	}
}

func TestTheSheetSaysHowFarAMoveLeavesAShot(t *testing.T) {
	s := newStory(t)
	bow, musket := s.man(archer, 10, 30), s.man(musketeer, 20, 30)
	s.plays(rallyStage, endStage)
	bow.HasStatus(`Can move 6", or 3" and shoot.`)
	musket.HasStatus(`Can move 6", or stand and shoot.`)
	bow.Moves(10, 26)
	bow.HasStatus(`Can move 2".`)
}
