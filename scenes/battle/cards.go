package battle

import (
	"slices"

	"deadair/gamecore"
	"deadair/scenes/internal/ui"
)

// cardPlay is what a click on a card would do.
type cardPlay struct {
	action
	// refusal says why it would do nothing.
	refusal gamecore.Refusal
}

// cardPlayOf finds the ways to play a card: on the selected model or on none, if
// that is allowed, and otherwise on any model that can take it.
func (s *Scene) cardPlayOf(c *gamecore.Card) cardPlay {
	p := cardPlay{action{label: c.Text, card: c.ID}, "It cannot be played just now."}
	q := s.question()
	if q == nil {
		return p
	}
	var others []gamecore.Option
	for _, o := range s.cardOptions(c.ID) {
		own := o.Model == 0 || o.Model == s.single() || !q.TakesOrders
		switch {
		case o.Card != c.ID:
		case o.Refusal != "" && own:
			p.refusal = o.Refusal
		case o.Refusal != "" && s.single() == 0:
			p.refusal = "None of your models can use it now. Select one to see why."
		case o.Refusal != "":
		case own:
			p.options = append(p.options, o)
		default:
			others = append(others, o)
		}
	}
	if len(p.options) == 0 && len(others) > 0 {
		p.options, p.needsModel = others, true
	}
	if len(p.options) > 0 {
		p.refusal = ""
	}
	return p
}

// playCard plays a card at once if there is only one way to, and otherwise arms it.
func (s *Scene) playCard(c *gamecore.Card) {
	switch p := s.cardPlayOf(c); {
	case p.refusal != "":
	case len(p.options) == 1 && !p.needsModel && !needsTarget(&p.options[0]):
		s.answer(p.options[0].Answer)
	default:
		s.arm(&p.action)
	}
}

// playCardOn plays the armed card on a model, and reports whether it could be.
func (s *Scene) playCardOn(id gamecore.ModelID) bool {
	a := s.armed
	if a == nil || !a.needsModel || !slices.ContainsFunc(a.options, func(o gamecore.Option) bool { return o.Model == id }) {
		return false
	}
	s.selectModels(id)
	s.playCard(s.animator.Board.Card(a.card))
	return true
}

// showCardOptions fills the bar with the ways to play the armed card.
func (s *Scene) showCardOptions(f *ui.Frame, r ui.Rect) {
	a := s.armed
	ways := slices.DeleteFunc(slices.Clone(a.options), func(o gamecore.Option) bool { return o.NeedsSpot && !a.needsModel })
	if a.needsModel {
		ways = slices.CompactFunc(ways, func(x, y gamecore.Option) bool { return x.Model == y.Model })
	}
	cells := grid(r, len(ways)+1)
	if rest := r; len(ways) == 0 {
		rest.CutLeft(cells[0].W + 14)
		f.Paragraph(&rest, s.animator.Board.Card(a.card).Detail, ui.Plain(14))
	}
	for i, o := range ways {
		label := s.cardOptionLabel(&o)
		if a.needsModel {
			label = s.animator.Board.Model(o.Model).Name
		}
		if f.Over(cells[i]) {
			s.mouse.hoveredAction = &action{options: ways[i : i+1], card: a.card, needsModel: a.needsModel}
		}
		if f.Button(cells[i], ui.Button{Label: label, Command: ui.Slot(i), Size: 13}) && s.armed == a && !s.playCardOn(o.Model) {
			s.answer(o.Answer)
		}
	}
	if f.Button(cells[len(ways)], ui.Button{Label: "Put it back", Size: 13}) && s.armed == a {
		s.arm(nil)
	}
}

// cardOptionLabel tells one way of playing a card from the others.
func (s *Scene) cardOptionLabel(o *gamecore.Option) string {
	switch b := &s.animator.Board; {
	case o.Piece != 0:
		return "On the " + s.game().Layout().PieceName(o.Piece)
	case o.Target != 0:
		return "On " + b.Model(o.Target).Name
	case o.Variant != "":
		return o.Variant
	case o.Model != 0:
		return "On " + b.Model(o.Model).Name
	}
	return o.Label
}
