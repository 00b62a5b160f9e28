package innswich

import (
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/internal/skirmish"
	"deadair/maps"
)

// race has two players' soldiers escape in turn, the second of whom has done more.
func race(t *testing.T, variants ...maps.Special) gamecore.Result {
	s := newStory(t).joinedBy("runaways").with(variants...)
	anders, gretl := s.soldier(24, 44), s.add(rivals, deserter, ruletest.XY(4, 24))
	gretl.unit().Kills, gretl.unit().Finds, anders.unit().Finds = 2, 1, 1
	triesSouth(s, anders, 6, 6)
	s.Asks(rivals, skirmish.AskOrders)
	s.Rolls(6, 6)
	gretl.Does("Move", ruletest.At(0, 24))
	return s.Game.Board().Result
}

// Covers: victory
func TestTheFirstOutWinsAndPlayGoesOnForThePlaces(t *testing.T) {
	if r := race(t); !r.Over || r.Winner != firstSoldiers || r.Points(firstSoldiers) != 8 || r.Points(rivals) != 4 {
		t.Errorf("the result is %+v", r)
	}
}

// Covers: action-film
func TestInAnActionFilmTheMostKillsWins(t *testing.T) {
	if r := race(t, actionFilm); r.Winner != rivals || !strings.Contains(r.Awards[0].For, "2 kills") {
		t.Errorf("the result is %+v", r)
	}
}

// Covers: survivor
func TestASurvivorsTokensWinAndATieGoesToTheEarlier(t *testing.T) {
	if r := race(t, survivor); r.Winner != firstSoldiers {
		t.Errorf("the result is %+v", r)
	}
	s := newStory(t).joinedBy("runaways").with(survivor)
	anders, gretl := s.soldier(24, 44), s.add(rivals, deserter, ruletest.XY(4, 24))
	s.token(2, 24)
	triesSouth(s, anders, 6, 6)
	s.Rolls(3, 3, 6, 6)
	gretl.Does("Move", ruletest.At(0, 24))
	gretl.Does("Move", ruletest.At(0, 24))
	if r := s.Game.Board().Result; r.Winner != rivals {
		t.Errorf("the result is %+v", r)
	}
}

// Covers: victory
func TestTheZombiesWinIfNobodyIsOutAfterTheLastRound(t *testing.T) {
	s := newStory(t)
	s.soldier(10, 10)
	s.set.Board.Turn = lastRound
	s.plays(living, roundStage, turnStage)
	if r := s.Game.Board().Result; !r.Over || r.Winner != firstZombies {
		t.Errorf("the result is %+v", r)
	}
}
