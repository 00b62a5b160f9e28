package innswich

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
)

func TestAGroupWithAnIDIsNeverDealtToTwoSides(t *testing.T) {
	e := ruletest.Episode(Rules())
	e.Sides[0].Models = []maps.Member{{ID: "squad", Profile: deserter, Count: 4}}
	rules := Rules().For(e)
	if one := gamecore.WithPlayers(rules, e, 1); gamecore.CheckSides(rules, one) != nil || one.Sides[0].Models[0].Count != 4 {
		t.Errorf("one player gets %+v", one.Sides[0].Models)
	}
	if gamecore.CheckSides(rules, gamecore.WithPlayers(rules, e, 2)) == nil {
		t.Error("two players can share the squad")
	}
}
