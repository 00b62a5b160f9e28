package battle

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
)

func TestHotseatSetUpAndTwoTurnsBlankTheScreenAtMostTwice(t *testing.T) {
	slowtest.Skip(t)
	for _, id := range []maps.ID{"no-escape", "scavenge", "escape-from-innswich", "until-daybreak", "plague-pits"} {
		g := episode(t, rulesets.All(), id, 1, gamecore.Human, gamecore.Human)
		r := newRigAt(t, g, smallScale)
		r.app.Settings.Speed = 100
		blanks := 0
		for r.await(); r.shown.Question() != nil && r.shown.Game().Board().Turn <= 2; r.await() {
			if r.shown.Handover.Waiting {
				blanks++
				r.clickButton("Take over")
				continue
			}
			r.player.Answer(r.scripted())
			r.app.Frame.Redraw()
		}
		t.Logf("%s: %d blank screens", id, blanks)
		if blanks > 2 {
			t.Errorf("%s: %d blank screens", id, blanks)
		}
	}
}

func TestSecretMarksAreShownOnlyAfterTheirOwnerTakesOver(t *testing.T) {
	slowtest.Skip(t)
	g := episode(t, rulesets.All(), "plague-pits", 3, gamecore.Human, gamecore.Human)
	r := newRigAt(t, g, smallScale, g.Rules().Habits()...)
	r.app.Settings.Speed = 100
	// alone is set from when the horde's player takes over until the other is asked something.
	alone, shown := false, 0
	for g.Question() != nil && g.Board().Turn < 7 {
		r.tick()
		if r.shown.Handover.Waiting {
			alone = r.shown.Viewer == horde
			r.await()
			r.clickButton("Take over")
			continue
		}
		alone = alone && r.shown.Session.HumanToPlay() && r.shown.Session.Seat().Side == horde
		if slices.ContainsFunc(r.shown.Goal().Marks, func(m gamecore.Mark) bool { return m.Label == "Hidden pit" }) {
			if !alone {
				t.Fatalf("at answer %d, in turn %d, both players can see a hidden pit", g.Answered(), g.Board().Turn)
			}
			shown = max(shown, g.Board().Turn+1)
		}
		if r.shown.Question() != nil {
			r.await()
			r.perform(r.scripted())
		}
	}
	if shown == 0 {
		t.Error("the horde's player was never shown a hidden pit")
	}
}
