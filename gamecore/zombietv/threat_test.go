package zombietv

import (
	"math"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

func (s *story) riskTo(u figurine, on where) gamecore.Risk {
	return s.Game.Guide().Risks()(ruletest.IDs(u)[0], physics.StandardBase(physics.Point(on)))
}

func TestTheRiskOfASpotIsThatOfTheAttacksThatCanReachIt(t *testing.T) {
	s := newStory(t, ruletest.Outline(physics.Obstacle, 18, 10, 18, 30))
	ann := s.add("survivor", xy(40, 40))
	s.add("zombie", xy(20, 20))
	s.survivorsAct()
	// A bite hits on 4+, and Strength 2 wounds Defence 3 on 5+. A 3" walk over a fence takes a 3+.
	const bite = 1.0 / 6
	for _, c := range []struct {
		on    where
		want  float64
		grade gamecore.Grade
	}{{xy(24.9, 20), bite, gamecore.Sure}, {xy(25.1, 20), 0, gamecore.Beyond}, {xy(16.2, 20), bite * 4 / 6, gamecore.Risky}} {
		risk, grade := s.riskTo(ann, c.on), s.Game.Guide().Threat(survivors).Grade(physics.Point(c.on))
		if math.Abs(risk.Wounded-c.want) > 1e-9 || grade != c.grade {
			t.Errorf("at %v the risk is %+v and the grade %d, want %.3f and %d", c.on, risk, grade, c.want, c.grade)
		}
	}
}

func TestTheRiskOfACrowdCountsItsTokensAndItsWeight(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(40, 40))
	s.add("zombie", xy(20, 20)).idle()
	s.add("zombie", xy(26, 20)).idle()
	s.survivorsAct()
	// Two zombies have one token. The other adds 1 to its Strength, so it wounds on 4+.
	if risk, want := s.riskTo(ann, xy(23, 20)), 1.0/4; math.Abs(risk.Wounded-want) > 1e-9 || risk.Attackers != 2 {
		t.Errorf("the risk is %+v, want %.3f", risk, want)
	}
}
