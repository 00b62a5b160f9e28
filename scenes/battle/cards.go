package battle

import (
	"slices"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// cardTopHeight is how much of a card in the hand shows above the bar.
const cardTopHeight = 64

// hand returns the cards that may be shown: those of the person at the screen.
func (s *Scene) hand() []gamecore.Card {
	if !slices.Contains(s.game().Setup().Seats, gamecore.Seat{Side: s.viewer, Level: gamecore.Human}) || s.animator.Board.Result.Over || s.handHidden() {
		return nil
	}
	if s.session.HumanToPlay() && s.session.Seat().Side != s.viewer {
		return nil // the other player is next, and may already be watching
	}
	return s.animator.Board.Hand(s.viewer)
}

// cardPlay is what a click on a card would do.
type cardPlay struct {
	action
	// refusal says why it would do nothing.
	refusal gamecore.Refusal
}

// cardPlayOf finds the ways to play a card: on the selected model or on none, if
// that is allowed, and otherwise on any model that can take it.
func (s *Scene) cardPlayOf(c *gamecore.Card) cardPlay {
	p := cardPlay{action{label: c.Text, card: c.ID}, "Not now. It lights up when it can be played."}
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

// showCards draws the hand behind the bar.
func (s *Scene) showCards(f *ui.Frame) {
	const widest, gap, lift = 92, 6, 7
	cards := s.hand()
	pitch := min(widest+gap, (s.panels.cards.W+gap)/float64(max(len(cards), 1)))
	row := s.panels.cards.Centred(pitch*float64(len(cards)), cardTopHeight)
	for i := range cards {
		c := &cards[i]
		cell := row.CutLeft(pitch)
		p := s.cardPlayOf(c)
		armed := s.armed != nil && s.armed.card == c.ID
		face := cell.Inset(gap/2, 0)
		face.H += 2 * lift // tucked under the bar
		if armed || f.Over(cell) && !s.animator.Accessibility.ReducedMotion {
			face.Y -= lift
		}
		showCardTop(f, face, c, p.refusal == "")
		if advice := s.hint.advice; advice != nil && advice.answer.Card == c.ID {
			showHighlight(f, face)
		}
		if f.Over(cell) && !armed {
			s.closeUp = closeUp{c, ui.Vec{X: cell.Centre().X, Y: face.Y - gap}, s.cardNote(&p)}
			if p.refusal == "" {
				s.mouse.hoveredAction = &p.action
			}
		}
		switch {
		case !f.Hotspot(cell, ui.Button{Label: c.Text}):
		case armed:
			s.arm(nil)
		default:
			s.playCard(c)
		}
	}
}

// cardNote says what a click on a card would do.
func (s *Scene) cardNote(p *cardPlay) paragraph {
	text := "Click to play it."
	switch {
	case p.refusal != "":
		return paragraph{string(p.refusal), ui.Plain(13).In(ui.ErrorColour())}
	case !s.question().TakesOrders:
		text = "Click: " + p.options[0].Label + "."
	case p.needsModel:
		text = "Click, then choose who uses it."
	case p.options[0].NeedsSpot:
		text = "Click, then choose a spot."
	case len(p.options) > 1 || needsTarget(&p.options[0]):
		text = "Click, then choose how to use it."
	case p.options[0].Model != 0:
		text = "Click to play it on " + s.animator.Board.Model(p.options[0].Model).Name + "."
	}
	return paragraph{text, ui.Strong(13).In(paint.Amber)}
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
