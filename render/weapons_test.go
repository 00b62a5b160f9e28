package render

import (
	"testing"

	"deadair/gamecore/design"
)

func TestEveryLookHasAKnownSoundAndFlight(t *testing.T) {
	for _, look := range design.Looks() {
		_, heard := cues[look.Sound]
		_, seen := flights[look.Flight]
		if !heard || !seen {
			t.Errorf("%s has the sound %q and the flight %q", look.ID, look.Sound, look.Flight)
		}
	}
}
