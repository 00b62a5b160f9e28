package battle

import (
	"cmp"
	"math"
	"slices"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// subjectCard is the card that stands beside a subject, and shows its menu.
type subjectCard struct {
	on subject
	// area is where it was drawn, and bridge the way to it from its subject.
	area, bridge ui.Rect
}

const cardPad, cardTitle = 7, 20

func (s *Scene) cardHasAlternatives() bool {
	return s.mouse.card.on != (subject{}) && s.question() != nil && s.menuOn(s.mouse.card.on).HasAlternatives()
}

// shield hides the pointer from what lies under the list or the card, until the function that it returns is called.
func (s *Scene) shield(f *ui.Frame) (lift func()) {
	pointer := f.Pointer
	if s.list.Covers(pointer) || s.mouse.card.area.Contains(pointer) && s.cardHasAlternatives() {
		f.Pointer = ui.Vec{X: -1, Y: -1}
	}
	return func() { f.Pointer = pointer }
}

// onSubjectCard reports whether the mouse has left a subject for its card, which then stays up to be clicked.
func (s *Scene) onSubjectCard(f *ui.Frame) bool {
	c := &s.mouse.card
	if s.cursor.on || !s.cardHasAlternatives() {
		return false
	}
	if spot := s.camera.ToTable(f.Pointer); !c.area.Contains(f.Pointer) && c.bridge.Contains(f.Pointer) {
		in := s.intentAt(spot)
		return s.modelAt(spot) == 0 && (in == nil || in.menu == nil)
	}
	return c.area.Contains(f.Pointer)
}

// showSubjectCard lists what can be done to an intent's subject, above the forecast of the pick.
func (s *Scene) showSubjectCard(f *ui.Frame, in *intent) {
	menu := in.menu
	details := detailsOf(f, menu, &in.preview)
	gameui.SetTopic(f, append([]gamecore.RuleID{in.rule}, rulesOf(in.preview.Rolls...)...)...)

	// It is placed for its tallest pick, so that the rows stay still.
	above := 2*cardPad + cardTitle + menu.RowsHeight()
	tallest := details.height(f, orders.MenuWidth)
	trace := in
	for _, row := range menu.Rows {
		for _, c := range row.Choices {
			other := detailsOf(f, menu, c.Preview)
			tallest = max(tallest, other.height(f, orders.MenuWidth))
		}
	}
	if len(menu.Rows) > 0 {
		// Of two orders, such as aiming and then shooting, only the second need name the subject.
		first := &menu.Rows[0].Choices[0]
		trace = &intent{answer: *cmp.Or(first.Sequel, &first.Option.Answer), preview: *first.Preview, on: in.on}
	}
	card := s.placeSubjectCard(ui.Rect{W: orders.MenuWidth + 2*cardPad, H: above + tallest}, trace)
	card.area.H = above + details.height(f, orders.MenuWidth)
	s.mouse.card = card

	f.Box(card.area, paint.Panel)
	f.Card(card.area)
	r := card.area.Inset(cardPad, cardPad)
	f.Text(r.CutTop(cardTitle), menu.Title, ui.Strong(14))
	clicked := menu.ShowRows(f, r.CutTop(menu.RowsHeight()))
	details.show(f, r)
	if clicked && s.question() != nil {
		s.give(s.intentOn(card.on))
	}
}

// detailsOf is what stands under a menu's rows: the forecast of a pick, and the orders that are refused.
func detailsOf(f *ui.Frame, menu *orders.Menu, pick *gamecore.Preview) forecast {
	p := *pick
	if len(menu.Refused) > 0 {
		p.Refusal = ""
	}
	details := forecastOf(&p)
	details.above[0] = paragraph{pick.Title, ui.Quiet(12)}
	style := ui.Quiet(12)
	if len(menu.Rows) == 0 {
		style = ui.Plain(13).In(ui.ErrorColour())
	}
	for _, o := range menu.Refused {
		if len(menu.Rows) == 0 && len(menu.Refused) == 1 {
			details.below = append(details.below, paragraph{string(o.Refusal), style})
		} else {
			details.below = append(details.below, paragraph{o.Label + ": " + string(o.Refusal), style})
		}
	}
	if menu.HasAlternatives() {
		keys := f.Keys.Name(ui.TurnLeft) + " and " + f.Keys.Name(ui.TurnRight) + " choose another row."
		if slices.ContainsFunc(menu.Rows, func(r orders.Row) bool { return len(r.Choices) > 1 }) {
			keys += " With Shift they switch its extras."
		}
		details.below = append(details.below, paragraph{keys, ui.Quiet(11)})
	}
	return details
}

// placeSubjectCard stands a card to the left or the right of an intent's subject, where it hides least.
func (s *Scene) placeSubjectCard(size ui.Rect, in *intent) (best subjectCard) {
	const gap, rowsAbove, bridge = 10, 44, 30
	// What it costs to hide each thing, where any other model costs 1.
	const aPath, aPanel, theActor, thePrompt, theSubject = 4, 10, 30, 1000, 10000
	on := in.on
	at, radius := s.anchorOf(on)
	trace := s.spotsAffected(in)
	models := s.spotsOf(s.modelsWhere((*gamecore.Model).InPlay))
	room := render.Span(ui.Vec{X: gutter, Y: s.panels.viewport.Y}, ui.Vec{X: s.camera.Window.X - gutter, Y: s.panels.bar.Y - gutter})
	least := math.MaxInt
	for _, x := range []float64{at.X + radius + gap, at.X - radius - gap - size.W} {
		for _, y := range []float64{at.Y - rowsAbove, at.Y + rowsAbove - size.H} {
			r := ui.Within(ui.Rect{X: x, Y: y, W: size.W, H: size.H}, room)
			hidden := theActor*s.countCovered(r, s.spotsOf(s.selected)) + aPath*s.countCovered(r, trace) + s.countCovered(r, models)
			if r.X < s.panels.viewport.X || r.Max().X > s.panels.viewport.Max().X {
				hidden += aPanel
			}
			if s.openOffer() != nil && r.Overlaps(s.prompts.tray.Rect) {
				hidden += thePrompt
			}
			if r.Inset(-radius, -radius).Contains(at) {
				hidden += theSubject
			}
			if hidden < least {
				least = hidden
				best = subjectCard{on: on, area: r}
			}
		}
	}
	best.bridge = render.Span(ui.Vec{X: at.X, Y: min(at.Y-radius-bridge, best.area.Y)}, ui.Vec{X: best.area.Centre().X, Y: at.Y + radius + bridge})
	return best
}

// anchorOf returns where a subject is on the screen, and how far round it a click is for it.
func (s *Scene) anchorOf(on subject) (at ui.Vec, radius float64) {
	switch b := &s.animator.Board; {
	case on.model != 0:
		base := b.Model(on.model).Base
		return s.camera.ToScreen(base.At), s.camera.Units(base.Radius)
	case on.item != 0:
		return s.camera.ToScreen(b.Item(on.item).At), s.camera.Units(gamecore.ItemRadius) + 2*clickSlack
	}
	at = s.camera.ToScreen(s.middleOf(on.piece))
	for _, corner := range s.game().FirstLayout().Piece(on.piece).Points {
		radius = max(radius, math.Abs(s.camera.ToScreen(corner).X-at.X))
	}
	return at, radius + 2*clickSlack
}

// showAttackQuestion asks for a free attack. Its ways stand beside the enemy, as an order's do.
func (s *Scene) showAttackQuestion(f *ui.Frame, r ui.Rect, q *gamecore.Question) {
	s.showInstruction(f, &r, q.Prompt)
	in := s.intentOn(subject{model: attackAsked(q)})
	choice, _ := in.menu.Choice()
	attack := ui.Button{Label: choice.Option.Label, Detail: orders.Odds(choice.Preview), Main: true, Command: ui.Confirm, Size: 15}
	if f.Button(r.CutLeft(2*mainWidth), attack) {
		s.give(in)
		return
	}
	others := slices.DeleteFunc(slices.Clone(q.Options), func(o gamecore.Option) bool { return o.Kind == gamecore.FightOrder })
	for i, o := range others {
		if f.Button(r.CutRight(mainWidth), ui.Button{Label: o.Label, Command: ui.Slot(i + 1)}) {
			s.answer(o.Answer)
			return
		}
	}
}
