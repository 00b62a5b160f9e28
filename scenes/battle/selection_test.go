package battle

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/offer"
	"deadair/scenes/internal/ui"
)

func TestAcceptingTheSuggestedTokensKeepsTheSelection(t *testing.T) {
	r := soloAt(t, "break-down", offered(func(o *offer.Offer, ahead *gamecore.Game) bool {
		return o.Pick != nil && ahead != nil && len(o.Ways[0].Models) > 1
	}))
	others := r.modelsWhere(func(m *gamecore.Model) bool { return r.hasActions(m.ID) && m.ID != r.single() })
	chosen := others[:1]
	r.clickModel(chosen[0])
	r.press(ui.Skip)
	r.await()
	if r.session.Offer() != nil || !slices.Equal(r.selected, chosen) {
		t.Errorf("%v is selected, want %v, with the offer %+v", r.selected, chosen, r.session.Offer())
	}
}
