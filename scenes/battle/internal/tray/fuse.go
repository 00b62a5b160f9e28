package tray

import (
	"time"

	"deadair/gamecore"
	"deadair/gamecore/offer"
)

// How long an offer stays before it lapses. The first of its kind needs reading, and one that keeps coming in a turn hardly does.
const (
	firstStay    = 6 * time.Second
	usualStay    = 2500 * time.Millisecond
	repeatedStay = 1500 * time.Millisecond
)

// Fuse times the offers that lapse.
type Fuse struct {
	offer      *offer.Offer
	left, stay time.Duration
	// lastSeen has the turn in which each kind was last offered.
	lastSeen map[gamecore.QuestionID]int
}

// Burn takes some time off an offer's stay, and returns the share of it that is left.
func (z *Fuse) Burn(o *offer.Offer, turn int, dt time.Duration) float64 {
	if o != z.offer {
		z.light(o, turn)
		return 1
	}
	z.left = max(z.left-dt, 0)
	return float64(z.left) / float64(z.stay)
}

func (z *Fuse) light(o *offer.Offer, turn int) {
	if z.lastSeen == nil {
		z.lastSeen = map[gamecore.QuestionID]int{}
	}
	switch last, seen := z.lastSeen[o.ID]; {
	case !seen:
		z.stay = firstStay
	case last != turn:
		z.stay = usualStay
	default:
		z.stay = repeatedStay
	}
	z.lastSeen[o.ID] = turn
	z.offer = o
	z.left = z.stay
}
