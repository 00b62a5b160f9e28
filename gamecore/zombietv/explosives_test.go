package zombietv

import (
	"fmt"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// Covers: high-explosive, blast
func TestAChargeDealsADieOfHitsAtItsHeartAndAD3Beyond(t *testing.T) {
	s := newStory(t)
	s.lasts(2)
	ann := s.add("suit", xy(20, 20)).armed("high-explosive")
	heart := s.add("zombie", xy(21.98, 20)).stat(catalogue.Hits, 9).stat(catalogue.Defence, 6)
	rim := s.add("zombie", xy(20, 22.98)).stat(catalogue.Hits, 9).stat(catalogue.Defence, 6)
	spared := s.add("zombie", xy(20, 16.98))
	s.survivorsAct()
	ann.Does("Set 1-turn fuse")
	ann.LacksOrder("Set 1-turn fuse")
	ann.Does("Move", xy(14, 20))
	s.Answers("End phase")
	s.Picks(heart, rim)
	s.Rolls(4, 3)
	s.Answers("End phase")
	s.Rolls(5, 4, 4, 3, 5, 6, 2, 3, 4) // Str 6 against Def 6 wounds on 4+
	s.Answers("End phase")
	for s.Question().ID == askChange {
		s.Answers("Keep it")
	}
	heart.HasHits(5)
	rim.HasHits(8)
	heart.Is(gamecore.Prone)
	rim.Is(gamecore.Prone)
	spared.Is(gamecore.Standing)
	var dice []gamecore.Die
	for _, e := range s.Game.Events() {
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
		ann.Does(fmt.Sprintf("Set %d-turn fuse", delay))
		for range delay {
			s.Rolls(4, 3)
			s.Answers("End phase", "End phase")
		}
		s.Rolls(1, 1)
		s.Answers("End phase")
		ann.Is(gamecore.Prone)
	}
}
