package battle

import (
	"cmp"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/internal/words"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/ui"
)

func (s *Scene) judge() orders.Judge {
	return orders.Judge{Board: s.game().Board(), Preview: func(a gamecore.Answer) *gamecore.Preview { return s.preview(a, false) }}
}

// actionsUnder returns the selected model's actions of one kind.
func (c *answerState) actionsUnder(kind gamecore.OrderKind) (under []*action) {
	for i := range c.actions {
		if c.actions[i].options[0].Kind == kind {
			under = append(under, &c.actions[i])
		}
	}
	return under
}

// soleAction returns the action that a button takes at once, or nil if it opens a list.
// A power is always read first, and so is whatever ends the game.
func (s *Scene) soleAction(kind gamecore.OrderKind) *action {
	under := s.actionsUnder(kind)
	if kind == gamecore.UseOrder {
		under = slices.DeleteFunc(under, func(a *action) bool { return a.primary().Refusal != "" })
	}
	if len(under) != 1 || kind == gamecore.SpecialOrder || s.ending(under[0].primary()) != "" {
		return nil
	}
	return under[0]
}

// showActions draws the six actions.
func (s *Scene) showActions(f *ui.Frame, r ui.Rect) {
	if s.buttons == nil {
		s.buttons = s.describeActions()
	}
	buttons := s.buttons
	for i := 0; i < len(buttons) && s.question() != nil; i++ {
		kind := buttons[i].Kind
		cell := r.Cell(i, len(buttons), 1, 4)
		options := orders.OfKind(s.options, kind)
		if f.Over(cell) && buttons[i].Refusal == "" && len(options) > 0 {
			s.mouse.hoveredAction = cmp.Or(s.soleAction(kind), targeted(kind, options))
			if !f.PointerIdle() && !s.cursor.on {
				s.peekAt(kind, cell)
			}
		}
		if buttons[i].Show(f, cell, s.openKind() == kind, s.list.IsOf(kind)) {
			s.pressAction(kind, cell)
		}
		s.highlightIfHinted(f, cell, options...)
	}
}

// peekAt shows an action's list for as long as the mouse is on it or its button, so that any order takes one click.
func (s *Scene) peekAt(kind gamecore.OrderKind, button ui.Rect) {
	if !s.listPinned() && !s.list.IsOf(kind) && s.soleAction(kind) == nil {
		s.list = orders.NewList(kind, button, s.entriesUnder(kind))
	}
}

func (c *answerState) listPinned() bool { return c.list != nil && c.list.Pinned }

// showList draws the open list, above the cards and whatever else it covers.
func (s *Scene) showList(f *ui.Frame) {
	l := s.list
	if l == nil {
		return
	}
	if !l.Pinned && !l.Near(f.Pointer) {
		s.list = nil
		f.Redraw()
		return
	}
	above := f.Window.Inset(gutter, gutter)
	above.H = s.panels.bar.Y - 4 - above.Y
	taken := l.Show(f, above)
	switch lit := s.actionsUnder(l.Kind)[l.Lit]; {
	case taken:
		s.arm(nil)
		s.use(lit)
	case lit.primary().Refusal == "" && s.mouse.intent == nil && s.mouse.hoveredAction == nil:
		s.mouse.hoveredAction = lit
	}
}

// openKind returns the action whose list is open or whose order is armed, if any.
func (c *answerState) openKind() gamecore.OrderKind {
	switch {
	case c.listPinned():
		return c.list.Kind
	case c.armed != nil && c.armed.card == 0:
		return c.armed.primary().Kind
	}
	return 0
}

// targeted returns an action of the options that one click on the table can choose among, or nil.
func targeted(kind gamecore.OrderKind, options []gamecore.Option) *action {
	options = slices.DeleteFunc(slices.Clone(options), func(o gamecore.Option) bool {
		return !needsTarget(&o) || o.NeedsSpot && !movesModel(o.Verb)
	})
	if len(orders.Allowed(options)) == 0 {
		return nil
	}
	return &action{label: kind.String(), options: options}
}

// pressAction acts on one of the six buttons.
func (s *Scene) pressAction(kind gamecore.OrderKind, button ui.Rect) {
	options := orders.OfKind(s.options, kind)
	switch sole := s.soleAction(kind); {
	case s.openKind() == kind:
		s.arm(nil)
	case sole != nil:
		s.arm(nil)
		s.use(sole)
	case len(options) > 0:
		s.arm(targeted(kind, options))
		s.list = orders.NewList(kind, button, s.entriesUnder(kind))
		s.list.Pinned = true
	case kind == gamecore.WaitOrder:
		s.passOver(s.selected)
	}
}

func (s *Scene) entriesUnder(kind gamecore.OrderKind) (entries []orders.Entry) {
	for _, a := range s.actionsUnder(kind) {
		o := a.primary()
		e := orders.Entry{Label: a.label, Help: o.Help, Rule: o.Rule, Refusal: s.judge().Refusal(a.options)}
		if best, found := s.judge().Best(a.options); found {
			e.Note = orders.Odds(best.Preview)
		}
		if verdict := s.ending(o); verdict != "" {
			e.Note = verdict
			e.Help = strings.TrimSpace(e.Help + " It ends the game: " + verdict + ".")
		}
		entries = append(entries, e)
	}
	return entries
}

// describeActions works out what the six buttons say for the selection.
func (s *Scene) describeActions() (buttons []orders.Button) {
	recommended := s.group.recommended()
	if s.single() != 0 {
		recommended = s.judge().Recommended(s.options)
	}
	for _, kind := range gamecore.OrderKinds() {
		b := s.describeAction(kind)
		b.Recommended = kind == recommended && b.Refusal == "" && s.recommendedOption() == nil
		buttons = append(buttons, b)
	}
	return buttons
}

func (s *Scene) describeAction(kind gamecore.OrderKind) orders.Button {
	options := orders.OfKind(s.options, kind)
	b := orders.Button{Kind: kind, Refusal: s.judge().Refusal(options)}
	switch {
	case len(s.selected) == 0:
		b.Refusal = "Select one of your models first."
	case len(options) == 0 && kind == gamecore.WaitOrder && slices.ContainsFunc(s.selected, s.hasActions):
		b.Help = "Leave it as it is in this phase, and go on to the next model."
	case len(s.selected) > 1:
		s.group.describe(&b)
	case len(options) == 0:
		b.Refusal = s.game().Guide().WhyNo(s.single(), kind)
	case b.Refusal == "":
		s.caption(&b, options)
	}
	return b
}

// caption says on an action's button what is under it.
func (s *Scene) caption(b *orders.Button, options []gamecore.Option) {
	var labels []string
	for _, a := range groupByLabel(orders.Allowed(options)) {
		labels = append(labels, a.label)
	}
	b.Help = strings.Join(labels, " · ")
	if sole := s.soleAction(b.Kind); sole != nil {
		b.Help = sole.primary().Help
		b.Rule = sole.primary().Rule
	}
	b.Caption = words.Count(len(labels), "order")
	if len(labels) == 1 {
		b.Caption = strings.TrimSpace(strings.TrimPrefix(labels[0], b.Kind.String()))
	}
	if b.Kind == gamecore.MoveOrder && s.groundOption() != nil && s.groundOption().Refusal == "" {
		b.Caption = "click the ground"
		if stuck := s.judge().Stuck(s.groundOption()); stuck != "" {
			b.Caption = "cannot walk"
			b.Help = string(stuck)
		}
	}
	if b.Kind == gamecore.MoveOrder || b.Kind == gamecore.SpecialOrder {
		return
	}
	if best, found := s.judge().Best(options); found {
		chance, _ := best.Preview.Headline()
		b.Caption = cmp.Or(best.Preview.Attack.Weapon, strings.TrimPrefix(best.Option.Label, b.Kind.String()))
		b.Odds = orders.Percent(chance.P)
		b.Help = orders.WithOdds(b.Help+"\n", best.Preview)
	}
}
