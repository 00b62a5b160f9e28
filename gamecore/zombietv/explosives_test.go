package zombietv

import (
	"fmt"
	"slices"
	"testing"

	"deadair/gamecore"
)

// Covers: high-explosive, blast
func TestAChargeDealsADieOfHitsAtItsHeartAndAD3Beyond(t *testing.T) {
	s := newStory(t)
	s.lasts(2)
	ann := s.add("suit", xy(20, 20)).armed("high-explosive")
	heart := s.add("zombie", xy(21.98, 20)).stat(hits, 9).stat(defence, 6)
	rim := s.add("zombie", xy(20, 22.98)).stat(hits, 9).stat(defence, 6)
	spared := s.add("zombie", xy(20, 16.98))
	s.survivorsAct()
	ann.does("Set 1-turn fuse")
	ann.lacksOrder("Set 1-turn fuse")
	ann.does("Move", xy(14, 20))
	s.answers("End phase")
	s.picks(heart, rim)
	s.rolls(4, 3)
	s.answers("End phase")
	s.rolls(5, 4, 4, 3, 5, 6, 2, 3, 4) // Str 6 against Def 6 wounds on 4+
	s.answers("End phase")
	for s.question().ID == askChange {
		s.answers("Keep it")
	}
	heart.hasHits(5)
	rim.hasHits(8)
	heart.is(gamecore.Prone)
	rim.is(gamecore.Prone)
	spared.is(gamecore.Standing)
	var dice []gamecore.Die
	for _, e := range s.game.Events() {
		if e.Roll != nil && e.Roll.Rule == "high-explosive" {
			dice = append(dice, e.Roll.Die)
		}
	}
	if !slices.Equal(dice, []gamecore.Die{gamecore.D6, gamecore.D3}) {
		t.Errorf("the hits were rolled on dice of %v sides", dice)
	}
}

// Covers: high-explosive
func TestAChargeGoesOffAsItsOwnersPhaseEndsAfterTheDelay(t *testing.T) {
	for delay := 1; delay <= 3; delay++ {
		s, ann, _ := standOff(t, 5)
		ann.armed("high-explosive")
		s.survivorsAct()
		ann.does(fmt.Sprintf("Set %d-turn fuse", delay))
		for range delay {
			s.rolls(4, 3)
			s.answers("End phase", "End phase")
		}
		s.rolls(1, 1)
		s.answers("End phase")
		ann.is(gamecore.Prone)
	}
}
