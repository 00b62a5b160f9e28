package pulp

import (
	"testing"

	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
)

// wantsTheFuse is a story whose only points are for one of its two plot points.
func wantsTheFuse(t *testing.T) *story {
	e := ruletest.Episode(Rules())
	e.Items = []maps.Item{{ID: "fuse", At: ruletest.XY(10, 15)}, {ID: "tins", At: ruletest.XY(12, 9)}}
	holds := maps.Condition{Kind: maps.IfHolds, Who: "survivors", Thing: "fuse", Number: 1}
	e.Objectives = []maps.Objective{{ID: "main", Side: "survivors", When: []maps.Condition{holds}, Points: 1}}
	base, g := ruletest.NewStory[*game](t, Rules(), e)
	g.Step = ruletest.SettingStep(&g.Board)
	g.layOut()
	g.Board.Turn = 1
	return &story{base, g}
}

func TestTheAblestSearchesThePlotPointThatTheStoryAsksFor(t *testing.T) {
	s := wantsTheFuse(t)
	ann := s.add("drifter", 10, 10)
	s.add("student", 10, 17)
	s.begins()
	if a := ann.wouldDo(searchPlot); a.Item != 1 {
		s.Fail("it searches item %d, which scores nothing", a.Item)
	}
}
