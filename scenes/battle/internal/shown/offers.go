package shown

import (
	"deadair/gamecore/offer"
	"deadair/scenes/battle/internal/session"
)

// OpenOffer returns the offer that is on the screen, or nil.
func (st *State) OpenOffer() *offer.Offer {
	if o := st.Session.Offer(); st.Question() != nil && o != st.Dismissed {
		return o
	}
	return nil
}

// PickOffered reports whether models have been suggested for a pick, and the player may simply give orders from there.
func (st *State) PickOffered() bool {
	o := st.OpenOffer()
	return o != nil && o.Pick != nil && st.Session.Ahead()
}

// WayFor returns the first way in which the open offer uses a card or a power.
func (st *State) WayFor(w session.Wish) (way int, ok bool) {
	o := st.OpenOffer()
	if o == nil {
		return 0, false
	}
	for i := range o.Ways {
		if w.MetBy(o.Ways[i].Option) {
			return i, true
		}
	}
	return 0, false
}
