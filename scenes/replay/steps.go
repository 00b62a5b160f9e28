package replay

import (
	"slices"

	"deadair/gamecore"
)

// positions are points in a history, in order. Each is the number of events before it.
type positions []int

// before returns the last position before at, or else the first.
func (s positions) before(at int) int {
	i, _ := slices.BinarySearch(s, at)
	return s[max(i-1, 0)]
}

// after returns the first position after at, or else the last.
func (s positions) after(at int) int {
	i, _ := slices.BinarySearch(s, at+1)
	return s[min(i, len(s)-1)]
}

// index returns the index of the last position that is not after at.
func (s positions) index(at int) int {
	i, _ := slices.BinarySearch(s, at+1)
	return max(i-1, 0)
}

// stepsOf splits a history at each decision, and between any two events worth watching.
func stepsOf(events []gamecore.Event, decisions []gamecore.Moment) positions {
	steps := positions{0}
	seen := false // whether the step under way shows anything yet
	for i := range events {
		for ; len(decisions) > 0 && decisions[0].Events <= i; decisions = decisions[1:] {
			steps = append(steps, i)
			seen = false
		}
		if worthWatching(&events[i]) {
			if seen {
				steps = append(steps, i)
			}
			seen = true
		}
	}
	return slices.Compact(append(steps, len(events)))
}

func worthWatching(e *gamecore.Event) bool {
	switch e.Kind {
	case gamecore.PhaseBegan, gamecore.Moved, gamecore.Pushed, gamecore.Shot, gamecore.Struck, gamecore.Blasted, gamecore.Sounded:
		return true
	default:
		return e.Text != "" || e.Roll != nil
	}
}

// outline is a history as the timeline shows it.
type outline struct {
	// turns has the start of each turn, and then the end of the last.
	turns   positions
	numbers []int
	// falls are where one of the living went out of play.
	falls []fall
}

type fall struct {
	position int
	model    gamecore.Model
}

func outlineOf(events []gamecore.Event, sides []gamecore.SideInfo) outline {
	t := outline{turns: positions{0}, numbers: []int{0}}
	board := gamecore.Board{}
	for i := range events {
		e := &events[i]
		if e.Kind == gamecore.PhaseBegan && e.Value != board.Turn {
			t.turns = append(t.turns, i)
			t.numbers = append(t.numbers, e.Value)
		}
		if e.Kind == gamecore.Posed && (e.Posture == gamecore.Body || e.Posture == gamecore.Removed) {
			if m := board.Model(e.Model); m.InPlay() && !sides[m.Side].Dead(m) {
				t.falls = append(t.falls, fall{i + 1, *m})
			}
		}
		board.Apply(e)
	}
	t.turns = append(t.turns, len(events))
	return t
}
