package sbg

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

// Covers: pits
func TestWhereAPitCanBeHidden(t *testing.T) {
	s := opening(t)
	s.Answers("Ready")
	s.Asks(dead, askPit)
	s.Refuses(spot(hide, 24, 28.6), `18"`)
	s.Refuses(spot(hide, 5.4, 20), `4"`)
	s.Give(spot(hide, 5.5, 28.5))
	s.Refuses(spot(hide, 20.4, 28.5), `12"`)
	s.Give(spot(hide, 20.5, 28.5))
	s.shows()
}

// Covers: pits
func TestAPitMustLeaveRoomForTheRest(t *testing.T) {
	s := opening(t)
	s.Answers("Ready")
	s.Give(spot(hide, 14.75, 17))
	s.Refuses(spot(hide, 33.25, 17), "no room")

	e := episodeOf(company)
	e.Table.Width, e.Table.Depth = 42*physics.Inch, leastTable
	for seed := range gamecore.Seed(12) {
		g := begin(t, e, seed)
		for g.Question().ID != askGroup {
			give(t, g, g.Script(gamecore.Scripted))
		}
		if got := len(g.Guide().(*game).Pits); got != pitCount {
			t.Errorf("seed %d hides %d pits on a small table", seed, got)
		}
	}
}

// Covers: pits, spawning
func TestAPitWakesAtSixInchesAndGivesFromTheNextTurn(t *testing.T) {
	s := newStory(t)
	passer, shy := s.man(swordsman, 10, 30), s.man(swordsman, 36, 30)
	rims := ruletest.Across/2 + 1.5
	s.hidden(10, 28-5.9-rims)
	s.hidden(36, 28-6.1-rims)
	s.plays(rallyStage)
	passer.Moves(10, 28)
	passer.Moves(10, 30)
	shy.Moves(36, 28)
	s.shows()
	s.Answers("End phase")
	s.shows(ruletest.XY(10, 28-5.9-rims))
	if s.Game.CanUndo() == "" {
		s.Fail("the move can be undone now that the pit is known")
	}
	s.deadMove()
	s.hasZombies(0)
	s.nextTurn()
	s.deadMove(2)
	s.hasZombies(2)
}

// Covers: pits
func TestBackingAwayOrClimbingNearAPitWakesIt(t *testing.T) {
	rims := ruletest.Across/2 + 1.5
	s := newStory(t)
	s.man(archer, 24, 24).facing(zombie, 0)
	s.hidden(24-6.5-rims, 24)
	s.Rolls(1, 6, 1, 1, 1)
	s.plays(clashStage, endStage)
	s.shows(ruletest.XY(24-6.5-rims, 24))

	s, man := atTheFoot(t, archer)
	s.hidden(24, 14.2)
	s.plays(rallyStage)
	man.does("Climb", ruletest.Piece(1), 2)
	s.Answers("End phase")
	s.shows(ruletest.XY(24, 14.2))
}

func TestAPitThatWakesPushesAZombieOff(t *testing.T) {
	s := newStory(t)
	man, z := s.man(archer, 24, 33), s.zombie(24, 24.5)
	s.hidden(24, 24)
	s.plays(rallyStage)
	man.Moves(24, 31)
	s.Answers("End phase")
	z.IsFrom(s.figurine(3), 0)
}
