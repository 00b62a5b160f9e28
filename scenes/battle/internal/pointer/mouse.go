// Package pointer follows the mouse over the table, and the keyboard's cursor that stands in for it.
package pointer

import (
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/scenes/battle/internal/clicks"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/panels"
	"deadair/scenes/battle/internal/player"
	"deadair/scenes/battle/internal/selection"
	"deadair/scenes/battle/internal/shown"
	"deadair/scenes/internal/hud"
	"deadair/scenes/internal/ui"
)

// Mouse turns the pointer's clicks and drags on the table into selections and answers.
type Mouse struct {
	Panels    *panels.Layout
	Shown     *shown.State
	Selection *selection.Selection
	Clicks    *clicks.Reader
	Player    *player.Player

	mouseState
	// OnCancel is called for a click of the right button.
	OnCancel func()
}

// mouseState is what the mouse is doing on the table.
type mouseState struct {
	// Over is the model under the pointer, and Intent what a click would answer.
	Over   gamecore.ModelID
	Intent *orders.Intent
	// HoveredAction is the action whose button the pointer is on.
	HoveredAction *orders.Action
	Card          SubjectCard
	CardWasUp     bool

	Drag DragMode
	// Anchor is the spot where the button went down, and Spot where the pointer is.
	Anchor, Spot physics.Point
	// Boxed are the models inside the box being drawn.
	Boxed []gamecore.ModelID

	Measuring bool
	Ruler     []physics.Point
}

// Reset abandons any click or drag, and puts the ruler away.
func (ms *Mouse) Reset() { ms.mouseState = mouseState{} }

// Down reports whether the left button went down on the table, and is still held.
func (ms *Mouse) Down() bool { return ms.Drag != notPressed }

// Update acts on the pointer over the table. byKeys is set while that is the keyboard's cursor, which cannot reach a card.
func (ms *Mouse) Update(f *ui.Frame, byKeys bool) {
	// Ignore the thin strips of table round the two bars, where a click that misses a button lands.
	nearBar := ms.Panels.Bar.Inset(-hud.Gutter, -hud.Gutter).Contains(f.Pointer) || ms.Panels.Top.Inset(-hud.Gutter, -hud.Gutter).Contains(f.Pointer)
	onCard := ms.Drag == notPressed && !byKeys && ms.onSubjectCard(f)
	onTable := f.Window.Contains(f.Pointer) && !nearBar && !onCard && !f.Covered(f.Pointer)
	card := ms.Card
	ms.Card = SubjectCard{}
	ms.CardWasUp = card.On != orders.Subject{}
	was := ms.Over
	pointed, _ := ms.Clicks.ThingAt(ms.Spot)
	ms.Spot = ms.Shown.Camera.ToTable(f.Pointer)
	ms.Over = 0
	ms.Intent = nil
	ms.Boxed = nil
	if onTable {
		ms.Over = ms.Clicks.ModelAt(ms.Spot)
	} else if onCard {
		ms.Over = card.On.Model
	}
	if thing, _ := ms.Clicks.ThingAt(ms.Spot); ms.Over != was || thing != pointed {
		f.Redraw() // the sheet and the labels have been described already
	}
	switch {
	case f.InputBlocked:
		ms.Drag = notPressed
		return
	case f.Secondary.Clicked():
		ms.OnCancel()
		return
	case ms.Measuring:
		ms.measure(f, onTable)
		return
	case f.Primary.Pressed && !ms.Shown.CaughtUp() && !overButton(f):
		ms.Shown.SkipAhead()
		return
	case f.Primary.Pressed && onTable && f.Now >= ms.Player.AcceptClicksAt:
		ms.Drag, ms.Anchor = pressing, ms.Spot
	}
	switch {
	case ms.Drag != notPressed && f.Primary.Dragged:
		ms.followDrag(f)
	case ms.Drag == pressing:
		ms.Intent = ms.Clicks.IntentAt(ms.Anchor)
	case onCard:
		ms.Intent = ms.Clicks.IntentOn(card.On)
	case onTable:
		ms.Intent = ms.Clicks.IntentAt(ms.Spot)
	}
	if f.Primary.Released && ms.Drag != notPressed {
		ms.release(f, onTable)
	}
}

func (ms *Mouse) release(f *ui.Frame, onTable bool) {
	m := ms.mouseState
	ms.Drag, ms.Boxed = notPressed, nil
	switch {
	case m.Drag == Boxing && len(m.Boxed) > 0:
		ms.Selection.Select(m.Boxed...)
	case m.Drag == draggingModel && !onTable:
	case m.Intent != nil && ms.Player.MustWait(m.Intent.Answer):
		ms.Player.Assign(m.Intent.Answer.Packs[0])
	case m.Intent != nil:
		ms.Player.Give(m.Intent)
	case m.Drag == pressing:
		ms.ClickModel(f, ms.Clicks.ModelAt(m.Anchor))
	}
}

// ClickModel selects or chooses a model that was clicked, on the table or in the roster.
func (ms *Mouse) ClickModel(f *ui.Frame, id gamecore.ModelID) {
	switch o := ms.Selection.OptionOn(id); {
	case ms.Player.PlayCardOn(id):
	case o != nil && ms.Selection.Armed != nil && ms.Selection.Armed.Card == 0 && o.Target != 0:
		ms.Player.Give(ms.Clicks.IntentOn(orders.Subject{Model: id}))
	case o != nil && (ms.Selection.Armed != nil || !ms.Shown.Question().TakesOrders):
		ms.Player.Answer(o.Answer)
	case !ms.Shown.Selectable(id):
	case ms.Shown.Question().Pick != nil || f.Shift():
		ms.Selection.Toggle(id)
	default:
		ms.Selection.Select(id)
	}
}

// overButton reports whether the pointer is on one of the buttons described so far.
func overButton(f *ui.Frame) bool {
	return slices.ContainsFunc(f.Buttons(), func(b ui.PlacedButton) bool { return f.Over(b.Rect) })
}
