package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// onTheWayOut sets a scene in which survivors score by reaching the east edge.
func onTheWayOut(t *testing.T, terrain ...maps.Terrain) *story {
	e := ruletest.Episode(Rules(), terrain...)
	e.Sides = []maps.Side{{ID: sideIDs[survivors]}, {ID: sideIDs[zombies]}}
	e.Zones = []maps.Zone{{ID: "road", Points: []physics.Point{ruletest.XY(44, 0), ruletest.XY(48, 0), ruletest.XY(48, 48), ruletest.XY(44, 48)}}}
	e.Exits = []maps.Exit{{ID: "road", Name: "The road", Side: sideIDs[survivors], Zone: "road"}}
	e.Scores = []maps.Score{{Side: sideIDs[survivors], For: maps.Escaped, Points: 1}}
	return storyOn(t, e)
}

func TestTheScriptLeapsAGapOnlyIfItIsLikelyToClearIt(t *testing.T) {
	for _, daring := range []bool{false, true} {
		s := onTheWayOut(t, crag(10, 2), crag(22.5, 2), ruletest.Outline(physics.Wall, 21.5, 0, 21.5, 48), ruletest.Area(physics.Ladder, 32.5, 14.5, 32.8, 15.5))
		ann := s.add("survivor", xy(19.4, 15)).onStorey(2)
		if daring {
			ann.with(daringLeap, 1)
		}
		s.add("zombie", xy(2, 46))
		s.survivorsAct()
		if a := ann.advice(gamecore.Scripted); a.Verb == leap != daring {
			t.Errorf("with Daring Leap %t, the order is %+v", daring, a)
		}
	}
}

func TestTheScriptJumpsDownWithOneWhoLandsWell(t *testing.T) {
	s := onTheWayOut(t, crag(10, 3))
	ann := s.add("survivor", xy(19.4, 15)).onStorey(3).with(tumbling, 1)
	s.add("zombie", xy(2, 46))
	s.survivorsAct()
	ann.wouldDo(jumpDown)
}

func TestTheScriptDragsAFriendOnlyIfTheWayOutIsNear(t *testing.T) {
	for x, want := range map[float64]gamecore.Verb{38: drag, 10: gamecore.Move} {
		s := onTheWayOut(t)
		ann := s.add("survivor", xy(x, 24))
		s.add("survivor", ann.West(0)).stunned()
		s.add("zombie", xy(2, 46))
		s.survivorsAct()
		ann.wouldDo(want)
	}
}

func TestTheScriptTakesTheDrainPastTheDead(t *testing.T) {
	s := onTheWayOut(t)
	ann := s.add("survivor", xy(10, 24))
	s.add("zombie", ann.East(3))
	s.deals(survivors, sewerRats)
	s.survivorsAct()
	s.Rolls(3)
	s.Give(s.scriptSays(playEvent))
	if to := s.scriptSays(gamecore.Place).At; to.X < 21*physics.Inch {
		t.Errorf("it comes up at %v", to)
	}
}
