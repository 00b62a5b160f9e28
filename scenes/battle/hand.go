package battle

import (
	"slices"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/battle/internal/session"
	"deadair/scenes/internal/ui"
)

// cardTopHeight is how much of a card in the hand shows above the bar.
const cardTopHeight = 40

// atScreen reports whether the viewer is a person who still has a use for cards.
func (s *Scene) atScreen() bool {
	seat := gamecore.Seat{Side: s.viewer, Level: gamecore.Human}
	return slices.Contains(s.game().Setup().Seats, seat) && !s.animator.Board.Result.Over && !s.handHidden()
}

// hand returns the cards of the person at the screen. While that is shared, only their backs may be shown.
func (s *Scene) hand() []gamecore.Card {
	if !s.atScreen() {
		return nil
	}
	return s.animator.Board.Hand(s.viewer)
}

// showCards draws the hand behind the bar, and then the powers that can be used out of turn.
func (s *Scene) showCards(f *ui.Frame) {
	const widest = 92
	if !s.atScreen() {
		return
	}
	cards := s.hand()
	powers := s.game().Powers(s.viewer)
	row := s.panels.cards
	if row.Overlaps(s.panels.cutIn) {
		row.W = s.panels.cutIn.X - gutter - row.X
	}
	if s.screenShared() {
		s.showFaceDown(f, &row, len(cards))
		cards = nil
	}
	pitch := min(widest, row.W/float64(max(len(cards)+len(powers), 1)))
	for i := range cards {
		s.showHeldCard(f, row.CutLeft(pitch), &cards[i])
	}
	for _, power := range powers {
		s.showPower(f, row.CutLeft(pitch), power)
	}
}

// showFaceDown draws the backs of the hand, or a stand-in for secrets on the table. A click lifts them.
func (s *Scene) showFaceDown(f *ui.Frame, row *ui.Rect, cards int) {
	const pitch, labelWidth = 14, 110
	b := ui.Button{Label: "Lift the hand", Size: 13, Help: "Look at your cards. The screen goes blank first, for the others to look away."}
	switch {
	case cards > 0:
	case s.hasHiddenMarks():
		b.Label, b.Help = "Show secrets", "See what you have hidden. The screen goes blank first, for the others to look away."
	default:
		return
	}
	if s.question() == nil {
		b.Refusal = "Wait until you are being asked."
	}
	behind := max(cards-1, 0)
	r := row.CutLeft(float64(behind)*pitch + labelWidth)
	row.CutLeft(gutter)
	for i := range behind {
		showCardBack(f, ui.Rect{X: r.X + float64(i)*pitch, Y: r.Y, W: labelWidth, H: r.H + gutter})
	}
	face := r
	face = face.CutRight(labelWidth)
	face.H += gutter
	showCardBack(f, face)
	f.Text(ui.Rect{X: face.X, Y: r.Y, W: face.W, H: r.H}, b.Label, ui.Strong(13).To(ui.Middle))
	if f.Hotspot(r, b) {
		s.liftHand()
	}
}

// restingCard returns where a card in the hand is drawn: tucked under the bar, and raised if it is in use.
func (s *Scene) restingCard(f *ui.Frame, cell ui.Rect, raised bool) ui.Rect {
	const gap, lift, armedLift = 3.5, 7, 16
	face := cell.Inset(gap, 0)
	face.H += gutter + armedLift
	switch {
	case raised:
		face.Y -= armedLift
	case f.Over(cell) && !s.animator.Accessibility.ReducedMotion:
		face.Y -= lift
	}
	return face
}

func (s *Scene) showHeldCard(f *ui.Frame, cell ui.Rect, c *gamecore.Card) {
	wish := session.Wish{Side: s.viewer, Card: c.ID}
	p := s.cardPlayOf(c)
	_, offered := s.wayFor(wish)
	inUse := s.armed != nil && s.armed.card == c.ID
	wished := s.session.Wishes(wish)
	face := s.restingCard(f, cell, inUse || wished)
	showCardTop(f, face, c, p.refusal == "" || offered)
	if wished {
		showArmed(f, face)
	}
	if advice := s.hint.advice; advice != nil && advice.answer.Card == c.ID {
		showHighlight(f, face)
	}
	if f.Over(cell) && !inUse {
		s.closeUp = closeUp{c, ui.Vec{X: cell.Centre().X, Y: face.Y - gutter}, s.cardNote(wish, &p)}
		if p.refusal == "" {
			s.mouse.hoveredAction = &p.action
		}
	}
	switch {
	case !f.Hotspot(cell, ui.Button{Label: c.Text}):
	case inUse:
		s.arm(nil)
	case offered, wished, p.refusal != "", f.Shift():
		s.wishFor(wish)
	default:
		s.playCard(c)
	}
}

// armedNote explains a card or a power that play will stop for.
const armedNote = "Armed: play will stop when it can be used. Click to disarm it."

// cardNote says what a click on a card would do.
func (s *Scene) cardNote(w session.Wish, p *cardPlay) paragraph {
	text := "Click to play it. Shift-click arms it for the enemy's phase."
	switch way, offered := s.wayFor(w); {
	case offered:
		text = "Click: " + s.openOffer().Ways[way].Label + "."
	case s.session.Wishes(w):
		text = armedNote
	case p.refusal != "":
		return paragraph{string(p.refusal) + " Click to arm it: play will stop when it can be.", ui.Plain(13)}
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

// showPower draws a power as if it were a card. In its side's own phase it is an order like any other, so a click there arms it.
func (s *Scene) showPower(f *ui.Frame, cell ui.Rect, power gamecore.Note) {
	wish := session.Wish{Side: s.viewer, Power: power.Rule}
	var options []gamecore.Option
	if q := s.question(); q != nil && q.Aside {
		options = s.powerOptions(wish)
	}
	_, offered := s.wayFor(wish)
	wished := s.session.Wishes(wish)
	usable := offered || len(options) > 0
	face := s.restingCard(f, cell, wished)
	showPowerTop(f, face, power.Text, usable)
	note := "Click to arm it: play will stop when it can be used out of turn."
	switch {
	case usable:
		note = "Click to use it."
	case wished:
		note = armedNote
		showArmed(f, face)
	}
	switch {
	case !f.Hotspot(cell, ui.Button{Label: "Arm: " + power.Text, Help: power.Detail + " " + note, Rule: ui.RuleID(power.Rule)}):
	case len(options) == 1:
		s.answer(options[0].Answer)
	case len(options) > 1:
		s.arm(&action{label: power.Text, options: options})
	default:
		s.wishFor(wish)
	}
}
