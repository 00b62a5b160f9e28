package session

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/offer"
)

// Wish is a card or a power that a person wants play to stop for.
type Wish struct {
	Side gamecore.Side
	// One of these is set.
	Card  gamecore.CardID
	Power gamecore.RuleID
}

// armedWish is a wish that play will stop for.
type armedWish struct {
	Wish
	// after is the phase that must end first, if the player was giving orders in it and so had no need to stop.
	after Phase
}

// MetBy reports whether an option uses the card or the power, and is allowed.
func (w Wish) MetBy(o gamecore.Option) bool {
	if o.Refusal != "" || o.Verb == gamecore.Decline {
		return false
	}
	return w.Card != 0 && o.Card == w.Card || w.Power != "" && o.Rule == w.Power
}

func (w Wish) metByWay(way offer.Way) bool { return w.MetBy(way.Option) }

// Orders lists the answers to a game's question that meet the wish.
func (w Wish) Orders(g *gamecore.Game) (orders []gamecore.Option) {
	if q := g.Question(); !q.TakesOrders {
		return slices.DeleteFunc(slices.Clone(q.Options), func(o gamecore.Option) bool { return !w.MetBy(o) })
	}
	for id := range gamecore.ModelID(len(g.Board().Models) + 1) {
		if id != 0 && g.Board().Model(id).Side != w.Side {
			continue
		}
		for _, o := range g.Guide().Offers(id) {
			if w.MetBy(o) && (o.NeedsSpot || g.Check(o.Answer) == "") {
				orders = append(orders, o)
			}
		}
	}
	return orders
}

// Wishes reports whether play will stop for a wish.
func (s *Session) Wishes(w Wish) bool {
	return slices.ContainsFunc(s.wishes, func(a armedWish) bool { return a.Wish == w })
}

// ToggleWish makes play stop at the next moment when a wish can be had, or no longer stop.
// shown is how many events the screen has shown.
func (s *Session) ToggleWish(w Wish, shown int) {
	if s.Wishes(w) {
		s.wishes = slices.DeleteFunc(s.wishes, func(a armedWish) bool { return a.Wish == w })
		return
	}
	armed := armedWish{Wish: w}
	if g := s.Game(); s.HumanToPlay() && g.Question().TakesOrders && g.Board().Acting == w.Side && shown == len(g.Events()) {
		armed.after = PhaseOf(g.Board())
	}
	s.wishes = append(s.wishes, armed)
	s.wishesChecked = false
}

// grantWish forgets the wishes of the side being asked that match, and reports whether there were any.
func (s *Session) grantWish(match func(Wish) bool) bool {
	n := len(s.wishes)
	s.wishes = slices.DeleteFunc(s.wishes, func(a armedWish) bool { return a.Side == s.Seat().Side && match(a.Wish) })
	return len(s.wishes) < n
}

// StopForWish goes back to the first open aside at which a wish can be had, and reports whether there was one.
// shown is how many events the screen has shown. It does no work unless the game or the wishes have changed.
func (s *Session) StopForWish(shown int) bool {
	if s.wishesChecked || len(s.wishes) == 0 {
		return false
	}
	s.wishesChecked = true
	for aside, g := range s.passed.replay(s.OpenAsides(shown)) {
		for _, w := range s.wishes {
			if w.Side == aside.Side && w.after != PhaseOf(g.Board()) && len(w.Orders(g)) > 0 {
				s.ToggleWish(w.Wish, shown)
				s.stopAt(g)
				return true
			}
		}
	}
	return false
}
