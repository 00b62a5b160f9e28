package replay

import (
	"reflect"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/recap"
	"deadair/gamecore/rulesets"
	"deadair/maps"
)

func TestAReplayTellsWhatTheGameToldAtEachDecision(t *testing.T) {
	file, err := maps.Open("break-down")
	if err != nil {
		t.Fatal(err)
	}
	e := file.Episode.Clone()
	e.End.Turns = 3
	turn := func(n int) []maps.Condition { return []maps.Condition{{Kind: maps.IfTurn, Number: n}} }
	e.Objectives = []maps.Objective{{ID: "last", Side: "survivors", When: turn(3), Shown: turn(2), Points: 2}}
	rules, _ := rulesets.All().For(e)
	g, err := gamecore.New(rules, gamecore.Setup{Episode: e, Seats: gamecore.Seats(gamecore.Scripted, gamecore.Scripted), Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	told := map[int]recap.Standing{}
	for g.Question() != nil {
		told[len(g.Events())] = recap.StandingOf(g)
		if err := g.Answer(g.Script(gamecore.Scripted)); err != nil {
			t.Fatal(err)
		}
	}
	s := &Scene{game: g, sides: rules.Sides(), playback: newPlayback(g), past: retrace(g)}
	for _, position := range slices.Backward(slices.Compact(slices.Clone(s.past.at[:len(s.past.at)-1]))) {
		s.seek(position)
		got := s.scoreboard()
		if !reflect.DeepEqual(*got.Score, told[position].Score) {
			t.Fatalf("at %d the score is %+v, want %+v", position, got.Score, told[position].Score)
		}
		switch want := told[position].Goals[0].Objectives; {
		case len(got.Objectives) != len(want), len(want) == 0 && s.animator.Board.Turn > 2, len(want) > 0 && s.animator.Board.Turn < 2:
			t.Fatalf("in turn %d the objectives are %+v, want %+v", s.animator.Board.Turn, got.Objectives, want)
		case len(want) > 0 && (got.Objectives[0].Won() != want[0].Won || got.Objectives[0].Progress != want[0].Progress):
			t.Fatalf("at %d the objective is %+v, want %+v", position, got.Objectives[0], want[0])
		}
	}
}
