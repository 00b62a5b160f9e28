package sbg

import (
	"testing"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// opening starts a game on an open table, from its first stage.
func opening(t *testing.T) *story {
	s := newStory(t)
	s.set.Table.Turn, s.set.Pits = 0, nil
	s.set.episode.Sides[living].Models = []maps.Member{{Profile: captain, Count: 1}, {Profile: swordsman, Count: 4}}
	s.plays(openingStage, deployStage, pitStage, groupStage)
	return s
}

func spot(verb gamecore.Verb, x, y float64) gamecore.Answer {
	return gamecore.Answer{Verb: verb, At: xy(x, y)}
}

func (s *story) rejects(because string, a gamecore.Answer) {
	s.T.Helper()
	s.Refuses(gamecore.Option{Label: string(a.Verb), Refusal: s.Game.Check(a)}, because)
}

// Covers: set-up
func TestSettingUp(t *testing.T) {
	s := opening(t)
	leader := figurine{s, 1}
	s.rejects("shaded ground", leader.orderTo("Place", 10, 42.3))
	s.Give(leader.orderTo("Place", 10, 42.6))
	leader.isAt(10, 42.6)
	s.Answers("Ready")
	s.Give(spot(hide, 6, 6))
	s.Give(spot(hide, 24, 6))
	s.Rolls(1, 3)
	s.Give(spot(hide, 42, 6))
	s.asks(dead, askGroup)
	s.rejects("shaded ground", spot(setOut, 10, 23.7))
	s.Give(spot(setOut, 10, 23.4))
	s.hasZombies(5)
	s.rejects(`8"`, spot(setOut, 16, 20))
	s.Give(spot(setOut, 40, 20))
	s.hasZombies(7)
	s.shows()
	for _, z := range s.game().zombies() {
		if s.game().fromSouth(z.Base) < 24*physics.Inch {
			s.Fail("a zombie starts at %v", z.Base.At)
		}
	}
}
