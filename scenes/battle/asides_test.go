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
	r.playUntil(func(q *gamecore.Question) bool { return q.TakesOrders && r.game().Board().Turn > 0 })
	r.tickUntil("the horde was well into its phase", func() bool {
		r.waitForComputer()
		if r.question() != nil {
			r.answer(r.scripted())
			r.app.Frame.Redraw()
		}
		return r.offers("Cut in") && r.animator.Board.Acting == horde && len(r.session.OpenAsides(0)) >= 10
	})
	ahead := r.game().Clone()
	r.press(ui.CutIn)
	r.await()
	if q := r.question(); !q.Aside || len(r.game().Events()) > len(ahead.Events()) || !ahead.Continues(r.game()) || !r.offers("Carry on") {
		t.Fatalf("play stopped at %+v, after %d of %d events", q, len(r.game().Events()), len(ahead.Events()))
	}
	r.clickButton("Carry on")
	r.await()
	if !r.game().Continues(ahead) && !ahead.Continues(r.game()) {
		t.Error("cutting in changed the dice")
	}
}

func TestTheComputersAsidesLeaveAMoveOpenToUndo(t *testing.T) {
	r := newRigAt(t, breakDown(t, rulesets.All(), 5, gamecore.Human, gamecore.Scripted), smallScale)
	r.playUntil(func(*gamecore.Question) bool {
		return livingOrders(r.game()) && slices.ContainsFunc(offers(r.game()), isOpenMove)
	})
	before, move := r.game().Digest(), r.groundOption().Answer
	move.At = r.shortMove()
	r.verify(move)
	r.await()
	r.clickButton("Undo")
	if r.game().Digest() != before {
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
	if result := r.game().Board().Result; !result.Over || result.Winner != horde {
		t.Errorf("the result is %+v", result)
	}
}
