package gamecore_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
)

func TestASeedGivesOneGameHoweverItIsPlayed(t *testing.T) {
	eachEpisode(t, func(t trial) {
		t = t.lasting(5)
		answered, playedOut, other := t.start(gamecore.Scripted, 7), t.start(gamecore.Scripted, 7), t.start(gamecore.Scripted, 8)
		handedOver := answered.Clone()
		for answered.Question() != nil {
			if !answered.Question().TakesOrders { // which is often part-way through a step
				handedOver = answered.Clone()
			}
			t.give(answered, medley(answered))
		}
		for _, g := range []*gamecore.Game{playedOut, handedOver} {
			t.playOut(g, medley)
			if g.Digest() != answered.Digest() || g.Answered() != answered.Answered() || !reflect.DeepEqual(g.Events(), answered.Events()) {
				t.Error("playing out gives another game than answering")
			}
		}
		t.playOut(other, medley)
		if reflect.DeepEqual(other.Events(), answered.Events()) {
			t.Error("two seeds give one game")
		}
	})
}

func TestPlayOutStopsAtItsLimitAndReportsAnIllegalAnswer(t *testing.T) {
	eachEpisode(t, func(t trial) {
		g := t.start(gamecore.Scripted, 1)
		players := ai.Players(g.Setup().Seats)
		err := g.PlayOut(gamecore.Playout{Players: players, Limit: 10})
		// It finishes the step that it is in, which may place a whole side.
		if err != nil || g.Question() == nil || g.Answered() < 10 || g.Answered() > 10+max(10, len(g.Board().Models)) {
			t.Fatalf("it stopped after %d answers: %v", g.Answered(), err)
		}
		cheat := func(*gamecore.Game) gamecore.Answer { return gamecore.Answer{Verb: "fly"} }
		err = g.PlayOut(gamecore.Playout{Players: slices.Repeat([]gamecore.Player{cheat}, len(players)), Limit: answerLimit})
		if _, ok := errors.AsType[gamecore.Refusal](err); !ok || !strings.Contains(err.Error(), "fly") {
			t.Errorf("the error is %v", err)
		}
	})
}
