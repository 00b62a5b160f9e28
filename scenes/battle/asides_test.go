package battle

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/scenes/internal/ui"
)

func TestCuttingInStopsTheHordeWhereTheScreenHasGotTo(t *testing.T) {
	g := breakDown(t, rulesets.All(), 5, gamecore.Human, gamecore.Book)
	r := newRigAt(t, g, smallScale)
	r.playUntil(func(q *gamecore.Question) bool { return q.TakesOrders && r.shown.Game().Board().Turn > 0 })
	r.tickUntil("the horde was well into its phase", func() bool {
		r.waitForComputer()
		if r.shown.Question() != nil {
			r.player.Answer(r.scripted())
			r.app.Frame.Redraw()
		}
		return r.offers("Cut in") && r.shown.Board().Acting == horde && len(r.shown.Session.OpenAsides(0)) >= 10
	})
	ahead := r.shown.Game().Clone()
	r.press(ui.CutIn)
	r.await()
	if q := r.shown.Question(); !q.Aside || len(r.shown.Game().Events()) > len(ahead.Events()) || !ahead.Continues(r.shown.Game()) || !r.offers("Carry on") {
		t.Fatalf("play stopped at %+v, after %d of %d events", q, len(r.shown.Game().Events()), len(ahead.Events()))
	}
	r.clickButton("Carry on")
	r.await()
	if !r.shown.Game().Continues(ahead) && !ahead.Continues(r.shown.Game()) {
		t.Error("cutting in changed the dice")
	}
}

func TestTheComputersAsidesLeaveAMoveOpenToUndo(t *testing.T) {
	r := newRigAt(t, breakDown(t, rulesets.All(), 5, gamecore.Human, gamecore.Scripted), smallScale)
	r.playUntil(func(*gamecore.Question) bool {
		return livingOrders(r.shown.Game()) && slices.ContainsFunc(offers(r.shown.Game()), isOpenMove)
	})
	before, move := r.shown.Game().Digest(), r.selection.GroundOption().Answer
	move.At = r.shortMove()
	r.verify(move)
	r.await()
	r.clickButton("Undo")
	if r.shown.Game().Digest() != before {
		t.Error("the move was not taken back")
	}
}

func TestASideCanConcedeFromTheMenu(t *testing.T) {
	r := newRigAt(t, breakDown(t, rulesets.All(), 5, gamecore.Human, gamecore.Scripted), smallScale)
	r.await()
	for _, label := range []string{"Menu", "Concede", "Give up"} {
		r.clickButton(label)
		r.tick()
	}
	if result := r.shown.Game().Board().Result; !result.Over || result.Winner != horde {
		t.Errorf("the result is %+v", result)
	}
}
