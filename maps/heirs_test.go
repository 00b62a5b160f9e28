package maps

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAnIDGoesToTheSameNameBeforeTheSameProfile(t *testing.T) {
	old := []Member{
		{ID: "boss", Name: "Gus", Profile: "cop", Count: 1},
		{ID: "ann", Name: "Ann", Profile: "survivor", Count: 1},
		{ID: "dog", Profile: "mutt", Count: 1},
	}
	cast := []Member{{Name: "Ann", Profile: "cop", Count: 1}, {Profile: "cop", Count: 3}}
	heirs, missing := HandOver(old, cast)
	want := []Member{
		{ID: "ann", Name: "Ann", Profile: "cop", Count: 1},
		{Profile: "cop", Count: 2},
		{ID: "boss", Name: "Gus", Profile: "cop", Count: 1},
	}
	if diff := cmp.Diff([][]Member{want, old[2:]}, [][]Member{heirs, missing}); diff != "" {
		t.Error(diff)
	}
	if again, _ := HandOver(old, heirs); !cmp.Equal(again, want) || cast[1].Count != 3 {
		t.Errorf("a second time gives %+v, and the cast is now %+v", again, cast)
	}
}

func TestOnlyAPartThatTheStoryNamesMustBePlayed(t *testing.T) {
	e := &Episode{
		Sides:      []Side{{ID: "survivors", Models: []Member{{ID: "ann", Name: "Ann", Profile: "cop", Count: 1}, {ID: "dog", Profile: "mutt", Count: 1}}}},
		Objectives: []Objective{{When: []Condition{{Kind: IfEscaped, Who: "ann"}}}},
	}
	reasons := e.MissingParts(Cast{Side: "survivors", Models: []Member{{Profile: "kid", Count: 1}}})
	if len(reasons) != 1 || !strings.Contains(reasons[0], "a part for Ann") {
		t.Errorf("the reasons are %q", reasons)
	}
}
