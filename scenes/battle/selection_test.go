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
	others := r.shown.ModelsWhere(func(m *gamecore.Model) bool { return r.selection.HasActions(m.ID) && m.ID != r.selection.Single() })
	chosen := others[:1]
	r.clickModel(chosen[0])
	r.press(ui.Skip)
	r.await()
	if r.shown.Session.Offer() != nil || !slices.Equal(r.selection.Models, chosen) {
		t.Errorf("%v is selected, want %v, with the offer %+v", r.selection.Models, chosen, r.shown.Session.Offer())
	}
}
