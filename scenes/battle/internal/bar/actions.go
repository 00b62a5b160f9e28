package bar

import (
	"cmp"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/scenes/battle/internal/hint"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/panels"
	"deadair/scenes/battle/internal/player"
	"deadair/scenes/battle/internal/pointer"
	"deadair/scenes/battle/internal/selection"
	"deadair/scenes/battle/internal/shown"
	"deadair/scenes/internal/hud"
	"deadair/scenes/internal/ui"
)

// Actions is the six buttons, and the list that opens above them.
type Actions struct {
	Panels    *panels.Layout
	Shown     *shown.State
	Selection *selection.Selection
	Player    *player.Player
	Mouse     *pointer.Mouse
	Cursor    *pointer.Cursor
	Hint      *hint.Hint
}

// soleAction returns the action that a button takes at once, or nil if it opens a list.
// A power is always read first, and so is whatever ends the game.
func (ac *Actions) soleAction(kind gamecore.OrderKind) *orders.Action {
	under := ac.Selection.ActionsUnder(kind)
	if kind == gamecore.UseOrder {
		under = slices.DeleteFunc(under, func(a *orders.Action) bool { return a.Primary().Refusal != "" })
	}
	if len(under) != 1 || kind == gamecore.SpecialOrder || ac.Shown.Ending(under[0].Primary()) != "" {
		return nil
	}
	return under[0]
}

// show draws the six actions.
func (ac *Actions) show(f *ui.Frame, r ui.Rect) {
	if ac.Selection.Buttons == nil {
		ac.Selection.Buttons = ac.DescribeActions()
	}
	buttons := ac.Selection.Buttons
	for i := 0; i < len(buttons) && ac.Shown.Question() != nil; i++ {
		kind := buttons[i].Kind
		cell := r.Cell(i, len(buttons), 1, 4)
		options := orders.OfKind(ac.Selection.Options, kind)
		if f.Over(cell) && buttons[i].Refusal == "" && len(options) > 0 {
			ac.Mouse.HoveredAction = cmp.Or(ac.soleAction(kind), orders.Targeted(kind, options))
			if !f.PointerIdle() && !ac.Cursor.On {
				ac.peekAt(kind, cell)
			}
		}
		if buttons[i].Show(f, cell, ac.Selection.OpenKind() == kind, ac.Selection.List.IsOf(kind)) {
			ac.pressAction(kind, cell)
		}
		ac.Hint.Highlight(f, cell, options...)
	}
}

// peekAt shows an action's list for as long as the mouse is on it or its button, so that any order takes one click.
func (ac *Actions) peekAt(kind gamecore.OrderKind, button ui.Rect) {
	if !ac.Selection.ListPinned() && !ac.Selection.List.IsOf(kind) && ac.soleAction(kind) == nil {
		ac.Selection.List = orders.NewList(kind, button, ac.entriesUnder(kind))
	}
}

// ShowList draws the open list, above the cards and whatever else it covers.
func (ac *Actions) ShowList(f *ui.Frame) {
	l := ac.Selection.List
	if l == nil {
		return
	}
	if !l.Pinned && !l.Near(f.Pointer) {
		ac.Selection.List = nil
		f.Redraw()
		return
	}
	above := f.Window.Inset(hud.Gutter, hud.Gutter)
	above.H = ac.Panels.Bar.Y - 4 - above.Y
	taken := l.Show(f, above)
	switch lit := ac.Selection.ActionsUnder(l.Kind)[l.Lit]; {
	case taken:
		ac.Selection.Arm(nil)
		ac.Player.Use(lit)
	case lit.Primary().Refusal == "" && ac.Mouse.Intent == nil && ac.Mouse.HoveredAction == nil:
		ac.Mouse.HoveredAction = lit
	}
}

// pressAction acts on one of the six buttons.
func (ac *Actions) pressAction(kind gamecore.OrderKind, button ui.Rect) {
	options := orders.OfKind(ac.Selection.Options, kind)
	switch sole := ac.soleAction(kind); {
	case ac.Selection.OpenKind() == kind:
		ac.Selection.Arm(nil)
	case sole != nil:
		ac.Selection.Arm(nil)
		ac.Player.Use(sole)
	case len(options) > 0:
		ac.Selection.Arm(orders.Targeted(kind, options))
		ac.Selection.List = orders.NewList(kind, button, ac.entriesUnder(kind))
		ac.Selection.List.Pinned = true
	case kind == gamecore.WaitOrder:
		ac.Selection.PassOver(ac.Selection.Models)
		ac.Cursor.Reset()
	}
}

func (ac *Actions) entriesUnder(kind gamecore.OrderKind) (entries []orders.Entry) {
	for _, a := range ac.Selection.ActionsUnder(kind) {
		o := a.Primary()
		e := orders.Entry{Label: a.Label, Help: o.Help, Rule: o.Rule, Refusal: ac.Shown.Judge().Refusal(a.Options)}
		if best, found := ac.Shown.Judge().Best(a.Options); found {
			e.Note = orders.Odds(best.Preview)
		}
		if verdict := ac.Shown.Ending(o); verdict != "" {
			e.Note = verdict
			e.Help = strings.TrimSpace(e.Help + " It ends the game: " + verdict + ".")
		}
		entries = append(entries, e)
	}
	return entries
}
