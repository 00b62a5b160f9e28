package battle

import (
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/maps"
)

func TestYourSoldierIsMarkedAmongTheOthers(t *testing.T) {
	for id, want := range map[maps.ID]bool{"escape-from-innswich": true, "break-down": false} {
		r := newRigAt(t, episode(t, rulesets.All(), id, 1, gamecore.Human), smallScale)
		r.acting(living)
		own := r.shown.SpotsOf(r.shown.ModelsWhere(func(m *gamecore.Model) bool { return m.Side == living && m.InPlay() }))
		marked := slices.ContainsFunc(r.marks.MarksAndPointer(), func(m gamecore.Mark) bool {
			return strings.HasPrefix(m.Label, "You") && slices.Contains(own, m.At)
		})
		if marked != want {
			t.Errorf("%s: the player's model is marked: %t", id, marked)
		}
	}
}
