package sbg

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// opening starts a game on an open table, from its first stage.
func opening(t *testing.T) *story {
	s := newStory(t)
	s.set.Board.Turn, s.set.Pits = 0, nil
	s.set.Episode.Sides[living].Models = []maps.Member{{Profile: captain, Count: 1}, {Profile: swordsman, Count: 4}}
	s.plays(openingStage, postStage, pitStage, groupStage)
	return s
}

func spot(verb gamecore.Verb, x, y float64) gamecore.Answer {
	return gamecore.Answer{Verb: verb, At: ruletest.XY(x, y)}
}

// Covers: set-up
func TestSettingUp(t *testing.T) {
	s := opening(t)
	leader := s.figurine(1)
	s.Refuses(leader.Order("Place", ruletest.At(10, 42.3)).Answer, "shaded ground")
	s.Give(leader.Order("Place", ruletest.At(10, 42.6)).Answer)
	leader.IsAt(ruletest.At(10, 42.6))
	s.Answers("Ready")
	s.Give(spot(hide, 6, 6))
	s.Give(spot(hide, 24, 6))
	s.Rolls(1, 3)
	s.Give(spot(hide, 42, 6))
	s.Asks(dead, askGroup)
	s.Refuses(spot(setOut, 10, 23.7), "shaded ground")
	s.Give(spot(setOut, 10, 23.4))
	s.hasZombies(5)
	s.Refuses(spot(setOut, 16, 20), `8"`)
	s.Give(spot(setOut, 40, 20))
	s.hasZombies(7)
	s.shows()
	for _, z := range s.game().zombies() {
		if s.game().fromSouth(z.Base) < 24*physics.Inch {
			s.Fail("a zombie starts at %v", z.Base.At)
		}
	}
}
