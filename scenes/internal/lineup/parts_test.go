package lineup

import (
	"strings"
	"testing"

	"deadair/gamecore/rulesets"
	"deadair/maps"
)

func TestAnotherCastTakesTheStorysPartsOrIsRefused(t *testing.T) {
	rules := rulesets.All()[0]
	e := &maps.Episode{Rules: rules.ID(), Sides: rules.Vocabulary().Usual.Sides}
	e.Sides[0].Models = []maps.Member{{ID: "ann", Name: "Ann", Profile: "survivor", Count: 1}}
	e.Objectives = []maps.Objective{{When: []maps.Condition{{Kind: maps.IfEscaped, Who: "ann"}}}}
	l := New(rules.For(e), e)
	hire := func(profile maps.ProfileID) {
		l.Set(0, SideCast{Cast: maps.Cast{Side: e.Sides[0].ID, Models: []maps.Member{{Profile: profile, Count: 5}}}, Custom: true})
	}
	hire("survivor")
	if played := l.Episode().Sides[0]; len(l.Cast(0).AllProblems()) > 0 || len(played.IDs()) != 1 || l.Cast(0).Models != 5 {
		t.Errorf("five survivors play as %+v, with the problems %q", played.Models, l.Cast(0).AllProblems())
	}
	hire("kid")
	if problems := l.Cast(0).AllProblems(); len(problems) != 1 || !strings.Contains(problems[0], "a part for Ann") {
		t.Errorf("five children have the problems %q", problems)
	}
}
