package selection

import (
	"deadair/gamecore"
	"deadair/scenes/battle/internal/orders"
)

// CardPlay is what a click on a card would do.
type CardPlay struct {
	orders.Action
	// Refusal says why it would do nothing.
	Refusal gamecore.Refusal
}

// CardPlayOf finds the ways to play a card: on the selected model or on none, if
// that is allowed, and otherwise on any model that can take it.
func (s *Selection) CardPlayOf(c *gamecore.Card) CardPlay {
	p := CardPlay{orders.Action{Label: c.Text, Card: c.ID}, "It cannot be played just now."}
	q := s.Shown.Question()
	if q == nil {
		return p
	}
	var others []gamecore.Option
	for _, o := range s.Shown.CardOptions(c.ID) {
		own := o.Model == 0 || o.Model == s.Single() || !q.TakesOrders
		switch {
		case o.Card != c.ID:
		case o.Refusal != "" && own:
			p.Refusal = o.Refusal
		case o.Refusal != "" && s.Single() == 0:
			p.Refusal = "None of your models can use it now. Select one to see why."
		case o.Refusal != "":
		case own:
			p.Options = append(p.Options, o)
		default:
			others = append(others, o)
		}
	}
	if len(p.Options) == 0 && len(others) > 0 {
		p.Options, p.NeedsModel = others, true
	}
	if len(p.Options) > 0 {
		p.Refusal = ""
	}
	return p
}
