package battle

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/ui"
)

func TestTheTopBarNeverNamesOneSideWhileTheOtherIsAsked(t *testing.T) {
	for _, asked := range []gamecore.Side{living, horde} {
		r := hinted(t, func(g *gamecore.Game) bool {
			return g.Setup().Seats[g.Question().Seat].Side == asked && g.Board().Acting != asked
		})
		if got, want := r.shown.WhoseTurn().String(), r.shown.Sides[asked].Name+" to decide · "+r.shown.Game().Board().Phase; got != want {
			t.Errorf("the top bar says %q, want %q", got, want)
		}
	}
}

// targeting reports whether the model that is up can be ordered onto an enemy.
func targeting(g *gamecore.Game) bool {
	return livingOrders(g) && slices.ContainsFunc(offers(g), func(o gamecore.Option) bool {
		return o.Refusal == "" && o.Card == 0 && o.Target != 0 && g.Board().Model(o.Target).Side == horde
	})
}

func TestArmingAnActionBringsItsTargetsIntoView(t *testing.T) {
	r := hinted(t, targeting)
	a := &r.selection.Actions[slices.IndexFunc(r.selection.Actions, func(a orders.Action) bool { return a.Primary().Refusal == "" && a.Primary().Target != 0 })]
	target := r.shown.Game().Board().Model(a.Primary().Target).Base.At
	r.shown.Camera.Zoom(r.panels.Viewport.Centre(), 10)
	r.shown.Camera.CentreOn(physics.Point{})
	if slices.ContainsFunc(r.selection.TargetsOf(a), r.shown.Camera.InView) {
		t.Fatal("a target is in sight already")
	}
	r.pressOrder(a.Label)
	r.await()
	if !r.panels.Viewport.Contains(r.shown.Camera.ToScreen(target)) {
		t.Errorf("after %q, its target is at %v", a.Label, r.shown.Camera.ToScreen(target))
	}
}

func TestAPreviewCardKeepsClearOfWhatItIsAbout(t *testing.T) {
	r := hinted(t, targeting)
	r.press(ui.Overview)
	r.await()
	size, tried := r.shown.Game().Layout().Table.Size(), 0
	spots := r.shown.SpotsOf(r.shown.ModelsWhere((*gamecore.Model).InPlay))
	for i := range physics.Length(64) {
		spots = append(spots, physics.Point{X: size.X * (2*(i%8) + 1) / 16, Y: size.Y * (2*(i/8) + 1) / 16})
	}
	for _, spot := range spots {
		in := r.clicks.IntentAt(spot)
		if in == nil {
			continue
		}
		tried++
		card := r.popups.PlaceBesidePointer(ui.Rect{W: 254, H: 190}, r.shown.Camera.ToScreen(spot), 30, in)
		if slices.ContainsFunc(r.shown.SpotsAffected(in), func(p physics.Point) bool { return card.Contains(r.shown.Camera.ToScreen(p)) }) {
			t.Errorf("pointing at %v, the card at %v hides some of %q", spot, card, in.Preview.Title)
		}
	}
	if tried < 50 {
		t.Errorf("only %d spots had a preview", tried)
	}
}

func TestANewPlayersCardsHideNoneOfTheirModels(t *testing.T) {
	r := hotseat(t)
	r.playUntil(func(q *gamecore.Question) bool { return q.TakesOrders && r.shown.Viewer == horde })
	if len(r.shown.Hand()) == 0 {
		t.Fatal("the horde holds no cards")
	}
	for _, spot := range r.shown.SpotsOf(r.shown.ModelsWhere(func(m *gamecore.Model) bool { return m.Side == horde })) {
		if at := r.shown.Camera.ToScreen(spot); !r.panels.Viewport.Contains(at) {
			t.Errorf("a model at %v is outside the clear part of the window, %v", at, r.panels.Viewport)
		}
	}
}
