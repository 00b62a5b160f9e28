package battle

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/offer"
	"deadair/scenes/internal/ui"
)

func TestTwoCopiesOfACardAreOneAnswer(t *testing.T) {
	r := soloAt(t, "scavenge", func(g *gamecore.Game) bool { return g.Question().ID == "lucky-break" })
	g := r.shown.Session.Actual()
	q := g.Question()
	twin := q.Options[0]
	twin.Card = twin.Card%gamecore.CardID(len(g.Board().Cards)) + 1
	q.Options = slices.Insert(q.Options, 1, twin)
	if o := offer.Of(g, offer.Defaults(g.Rules())); o != nil && len(o.Ways) != 2 {
		t.Errorf("the offer has %d ways", len(o.Ways))
	}
	r.player.TakeBackAhead()
	r.shown.Session.Withdraw()
	r.shown.Revision = -1
	r.app.Frame.Redraw()
	r.await()
	plays := slices.DeleteFunc(slices.Clone(r.app.Frame.Buttons()), func(b ui.PlacedButton) bool { return b.Label != twin.Label })
	if len(plays) != 1 {
		t.Errorf("the buttons that play it are %+v", plays)
	}
}
