package render

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/physics"
)

func TestOnlyWhatIsUnderARoofLiftsIt(t *testing.T) {
	at, aside := physics.Point{X: 5 * physics.Inch}, physics.Point{X: 7 * physics.Inch}
	for level := range physics.Storeys(2) {
		base := physics.Base{At: at, Radius: physics.StandardRadius, Level: level}
		board := &gamecore.Board{
			Models: []gamecore.Model{{ID: 1, Base: base, Posture: gamecore.Standing}},
			Items:  []gamecore.Item{{ID: 1, At: aside, Level: level}},
		}
		ghost := gamecore.Preview{Moves: []gamecore.Ghost{{Model: 1, Path: []physics.Point{at, aside}, Level: level}}}
		for name, o := range map[string]*Overlay{
			"pointed at": {Pointer: at},
			"moving":     {Pointer: aside, ActiveBase: base, Preview: ghost},
		} {
			if spots := spotsToUncover(board, o); slices.Contains(spots, o.Pointer) != (level == 0) || level > 0 && len(spots) > 0 {
				t.Errorf("a model on level %d, %s, lifts the roofs over %v", level, name, spots)
			}
		}
	}
}
