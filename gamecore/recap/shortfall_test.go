package recap

import (
	"testing"

	"deadair/gamecore"
	"deadair/maps"
)

func TestALossIsPutDownToTheObjectiveThatWouldHaveWon(t *testing.T) {
	sides := []gamecore.SideInfo{{ID: "living", Name: "Living"}, {ID: "dead", Name: "Dead"}}
	objectives := []Objective{
		{Objective: &maps.Objective{Side: "living", Text: "Save the dog", Points: 5}},
		{Objective: &maps.Objective{Side: "living", Text: "Lose nobody", Points: 12}},
		{Objective: &maps.Objective{Side: "living", Text: "Wake up", Points: 13}, Turn: 1},
		{Objective: &maps.Objective{Side: "dead", Text: "Eat", Points: 20}},
	}
	for lead, want := range map[int]string{4: "The living missed their objective, “Lose nobody”.", 12: ""} {
		result := gamecore.Result{Over: true, Winner: 1, Awards: []gamecore.Award{{Side: 1, Points: lead}}}
		if got := Shortfall(&result, sides, objectives); got != want {
			t.Errorf("beaten by %d: %q", lead, got)
		}
	}
}

func TestNothingIsUnderWayOnceTheGameIsOver(t *testing.T) {
	e := &maps.Episode{Objectives: []maps.Objective{{ID: "cans"}}}
	s := Standing{Goals: []gamecore.Goal{{Objectives: []gamecore.Objective{{ID: "cans", Progress: gamecore.Progress{Have: 1, Need: 3}}}}}}
	before := s.Objectives(e, nil)[0].Progress
	s.Score.Over = true
	if after := s.Objectives(e, nil)[0].Progress; before.Need != 3 || after.Need != 0 {
		t.Errorf("the progress is %+v, and then %+v", before, after)
	}
}
