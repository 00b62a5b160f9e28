package battle

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/scenes/internal/ui"
)

func TestTheTopBarNeverNamesOneSideWhileTheOtherIsAsked(t *testing.T) {
	for _, asked := range []gamecore.Side{living, horde} {
		r := hinted(t, func(g *gamecore.Game) bool {
			return g.Setup().Seats[g.Question().Seat].Side == asked && g.Board().Acting != asked
		})
		if got, want := r.turnLabel().String(), r.sides[asked].Name+" to decide · "+r.game().Board().Phase; got != want {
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
	a := &r.actions[slices.IndexFunc(r.actions, func(a action) bool { return a.primary().Refusal == "" && a.primary().Target != 0 })]
	target := r.game().Board().Model(a.primary().Target).Base.At
	r.camera.Zoom(r.panels.viewport.Centre(), 10)
	r.camera.CentreOn(physics.Point{})
	if slices.ContainsFunc(r.targetsOf(a), r.camera.InView) {
		t.Fatal("a target is in sight already")
	}
	r.pressOrder(a.label)
	r.await()
	if !r.panels.viewport.Contains(r.camera.ToScreen(target)) {
		t.Errorf("after %q, its target is at %v", a.label, r.camera.ToScreen(target))
	}
}

func TestAPreviewCardKeepsClearOfWhatItIsAbout(t *testing.T) {
	r := hinted(t, targeting)
	r.press(ui.Overview)
	r.await()
	size, tried := r.game().Layout().Table.Size(), 0
	spots := r.spotsOf(r.modelsWhere((*gamecore.Model).InPlay))
	for i := range physics.Length(64) {
		spots = append(spots, physics.Point{X: size.X * (2*(i%8) + 1) / 16, Y: size.Y * (2*(i/8) + 1) / 16})
	}
	for _, spot := range spots {
		in := r.intentAt(spot)
		if in == nil {
			continue
		}
		tried++
		card := r.placeBesidePointer(ui.Rect{W: 254, H: 190}, r.camera.ToScreen(spot), 30, in)
		if slices.ContainsFunc(r.spotsAffected(in), func(p physics.Point) bool { return card.Contains(r.camera.ToScreen(p)) }) {
			t.Errorf("pointing at %v, the card at %v hides some of %q", spot, card, in.preview.Title)
		}
	}
	if tried < 50 {
		t.Errorf("only %d spots had a preview", tried)
	}
}

func TestANewPlayersCardsHideNoneOfTheirModels(t *testing.T) {
	r := hotseat(t)
	r.playUntil(func(q *gamecore.Question) bool { return q.TakesOrders && r.viewer == horde })
	if len(r.hand()) == 0 {
		t.Fatal("the horde holds no cards")
	}
	for _, spot := range r.spotsOf(r.modelsWhere(func(m *gamecore.Model) bool { return m.Side == horde })) {
		if at := r.camera.ToScreen(spot); !r.panels.viewport.Contains(at) {
			t.Errorf("a model at %v is outside the clear part of the window, %v", at, r.panels.viewport)
		}
	}
}
