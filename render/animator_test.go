package render

import (
	"reflect"
	"testing"
	"time"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// horde returns the events of n models that enter, and then each walk four inches.
func horde(n int) (events []gamecore.Event) {
	for i := range n {
		at := physics.Point{X: physics.Length(i) * physics.Inch}
		m := &gamecore.Model{ID: gamecore.ModelID(i + 1), Base: physics.Base{At: at}, Posture: gamecore.Standing, Hits: 2}
		events = append(events, gamecore.Event{Kind: gamecore.Entered, Entry: m})
	}
	for _, entry := range events[:n] {
		m := entry.Entry
		path := []physics.Point{m.Base.At, m.Base.At.Add(physics.Point{Y: 4 * physics.Inch})}
		events = append(events,
			gamecore.Event{Kind: gamecore.Marked, Model: m.ID, Tokens: gamecore.Spent},
			gamecore.Event{Kind: gamecore.Moved, Model: m.ID, Path: path})
	}
	return events
}

func runTime(a *Animator, events []gamecore.Event) (total time.Duration) {
	for ; !a.CaughtUp(events); total += 10 * ms {
		a.Play(events, 10*ms)
	}
	return total
}

func TestAHordeMovesInTheTimeOfOneModel(t *testing.T) {
	sides := []gamecore.SideInfo{{}}
	if one, forty := runTime(NewAnimator(sides, &maps.Layout{}), horde(1)), runTime(NewAnimator(sides, &maps.Layout{}), horde(40)); forty != one {
		t.Errorf("forty models take %v, and one takes %v", forty, one)
	}
}

func TestRewindLeavesWhatPlayingLeaves(t *testing.T) {
	events := append(horde(3),
		gamecore.Event{Kind: gamecore.Rolled, Model: 1, Roll: &gamecore.Roll{Die: gamecore.D6, Need: 4, Faces: []gamecore.Face{5}}},
		gamecore.Event{Kind: gamecore.Wounded, Model: 2, Value: 1, Text: "{model} is hurt."})
	played, rewound := NewAnimator([]gamecore.SideInfo{{}}, &maps.Layout{}), NewAnimator([]gamecore.SideInfo{{}}, &maps.Layout{})
	runTime(played, events)
	rewound.Rewind(events)
	if want := gamecore.Replay(events); !reflect.DeepEqual(played.Board, want) || !reflect.DeepEqual(rewound.Board, want) {
		t.Error("an animator's board is not the one that the events lead to")
	}
	if len(played.stains) != 1 || !reflect.DeepEqual(played.stains, rewound.stains) || !reflect.DeepEqual(played.VisibleLog(), rewound.VisibleLog()) {
		t.Errorf("playing left %v and %v, but rewinding %v and %v", played.stains, played.Log, rewound.stains, rewound.Log)
	}
}
