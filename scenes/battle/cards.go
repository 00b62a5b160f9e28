package battle

import (
	"slices"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// stubHeight is how much of a card in the hand shows above the bar.
const stubHeight = 64

// cards returns the hand that may be shown: that of the person at the screen.
func (s *Scene) cards() []gamecore.Card {
	if !slices.Contains(s.game.Setup().Seats, gamecore.Seat{Side: s.viewer, Level: gamecore.Human}) || s.reel.Board.Result.Over || s.handWithheld() {
		return nil
	}
	if s.humanToPlay() && s.seat().Side != s.viewer {
		return nil // the other player is next, and may watch what leads up to that
	}
	return s.reel.Board.Hand(s.viewer)
}

// play is what a click on a card would do.
type play struct {
	action
	// refusal says why it would do nothing.
	refusal gamecore.Refusal
}

// playOf finds the ways to play a card: on the selected model or on none, if
// that is allowed, and otherwise on any model that can take it.
func (s *Scene) playOf(c *gamecore.Card) play {
	p := play{action{label: c.Text, card: c.ID}, "Not now. It lights up when it can be played."}
	q := s.asking()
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
		p.options, p.casting = others, true
	}
	if len(p.options) > 0 {
		p.refusal = ""
	}
	return p
}

// playCard plays a card at once if there is only one way to, and otherwise arms it.
func (s *Scene) playCard(c *gamecore.Card) {
	switch p := s.playOf(c); {
	case p.refusal != "":
	case len(p.options) == 1 && !p.casting && !aimed(&p.options[0]):
		s.answer(p.options[0].Answer)
	default:
		s.arm(&p.action)
	}
}

// castOn plays the armed card on a model, and reports whether it could be.
func (s *Scene) castOn(id gamecore.ModelID) bool {
	a := s.armed
	if a == nil || !a.casting || !slices.ContainsFunc(a.options, func(o gamecore.Option) bool { return o.Model == id }) {
		return false
	}
	s.selectModels(id)
	s.playCard(s.reel.Board.Card(a.card))
	return true
}

// showCards stands the hand behind the bar.
func (s *Scene) showCards(f *ui.Frame) {
	const widest, gap, lift = 92, 6, 7
	cards := s.cards()
	pitch := min(widest+gap, (s.panels.cards.W+gap)/float64(max(len(cards), 1)))
	row := s.panels.cards.Middle(pitch*float64(len(cards)), stubHeight)
	for i := range cards {
		c := &cards[i]
		cell := row.CutLeft(pitch)
		p := s.playOf(c)
		armed := s.armed != nil && s.armed.card == c.ID
		face := cell.Inset(gap/2, 0)
		face.H += 2 * lift // tucked under the bar
		if armed || f.Over(cell) && !s.reel.Comfort.ReducedMotion {
			face.Y -= lift
		}
		showStub(f, face, c, p.refusal == "")
		if advice := s.hint.advice; advice != nil && advice.answer.Card == c.ID {
			showFlag(f, face)
		}
		if f.Over(cell) && !armed {
			s.closeUp = closeUp{c, ui.Vec{X: cell.Centre().X, Y: face.Y - gap}, s.advise(&p)}
			if p.refusal == "" {
				s.hand.spotlight = &p.action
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

// advise says what a click on a card would do.
func (s *Scene) advise(p *play) remark {
	text := "Click to play it."
	switch {
	case p.refusal != "":
		return remark{string(p.refusal), ui.Plain(13).In(ui.Alarm())}
	case !s.asking().TakesOrders:
		text = "Click: " + p.options[0].Label + "."
	case p.casting:
		text = "Click, then choose who uses it."
	case p.options[0].NeedsSpot:
		text = "Click, then choose a spot."
	case len(p.options) > 1 || aimed(&p.options[0]):
		text = "Click, then choose how to use it."
	case p.options[0].Model != 0:
		text = "Click to play it on " + s.reel.Board.Model(p.options[0].Model).Name + "."
	}
	return remark{text, ui.Strong(13).In(paint.Amber)}
}

// showWays fills the bar with the ways to play the armed card.
func (s *Scene) showWays(f *ui.Frame, r ui.Rect) {
	a := s.armed
	ways := slices.DeleteFunc(slices.Clone(a.options), func(o gamecore.Option) bool { return o.NeedsSpot && !a.casting })
	if a.casting {
		ways = slices.CompactFunc(ways, func(x, y gamecore.Option) bool { return x.Model == y.Model })
	}
	cells := grid(r, len(ways)+1)
	if rest := r; len(ways) == 0 {
		rest.CutLeft(cells[0].W + 14)
		f.Paragraph(&rest, s.reel.Board.Card(a.card).Detail, ui.Plain(14))
	}
	for i, o := range ways {
		label := s.nameWay(&o)
		if a.casting {
			label = s.reel.Board.Model(o.Model).Name
		}
		if f.Over(cells[i]) {
			s.hand.spotlight = &action{options: ways[i : i+1], card: a.card, casting: a.casting}
		}
		if f.Button(cells[i], ui.Button{Label: label, Command: ui.Slot(i), Size: 13}) && s.armed == a && !s.castOn(o.Model) {
			s.answer(o.Answer)
		}
	}
	if f.Button(cells[len(ways)], ui.Button{Label: "Put it back", Size: 13}) && s.armed == a {
		s.arm(nil)
	}
}

// nameWay tells one way of playing a card from the others.
func (s *Scene) nameWay(o *gamecore.Option) string {
	switch b := &s.reel.Board; {
	case o.Piece != 0:
		return "On the " + string(s.game.Layout().Table.Piece(o.Piece).Kind)
	case o.Target != 0:
		return "On " + b.Model(o.Target).Name
	case o.Variant != "":
		return o.Variant
	case o.Model != 0:
		return "On " + b.Model(o.Model).Name
	}
	return o.Label
}
