package zombietv

import (
	"math/rand/v2"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

func TestTheReachShownIsWhereAMoveCanEnd(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Rock, 22, 19, 24, 22), ruletest.Area(physics.Rough, 14, 14, 21, 17), ruletest.Outline(physics.Obstacle, 17, 19, 17, 30))
	ann := s.add("survivor", xy(20, 20))
	s.add("survivor", xy(20, 22))
	s.add("zombie", xy(23, 17))
	s.survivorsAct()
	reach, seen := s.Game.Guide().Reach(ann.Order("Move").Answer), map[gamecore.Grade]int{}
	r := rand.New(rand.NewPCG(3, 4))
	for range 1500 {
		to := xy(13+14*r.Float64(), 13+14*r.Float64())
		grade, got := reach.Grade(physics.Point(to)), gamecore.Beyond
		if reach.BandAt(physics.Point(to)) > 0 {
			grade = gamecore.Beyond // it takes a second move
		}
		if p := ann.Previews("Move", to); p.Refusal == "" && where(p.Moves[0].Path[len(p.Moves[0].Path)-1]) == to {
			got = gamecore.Sure
			if p.Moves[0].Risky {
				got = gamecore.Risky
			}
		}
		seen[grade]++
		if grade != got {
			t.Errorf("%v is shown as grade %d, and a move there has grade %d", to, grade, got)
		}
	}
	if len(seen) != 3 {
		t.Errorf("the grades seen were %v", seen)
	}
}
