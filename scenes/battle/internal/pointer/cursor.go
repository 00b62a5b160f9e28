package pointer

import (
	"image/color"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render/paint"
	"deadair/scenes/battle/internal/clicks"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/panels"
	"deadair/scenes/battle/internal/player"
	"deadair/scenes/battle/internal/selection"
	"deadair/scenes/battle/internal/shown"
	"deadair/scenes/internal/ui"
)

// Cursor is the keyboard's pointer. While active it replaces the mouse, so whatever can be
// pointed at, clicked or dragged can be reached by keys.
type Cursor struct {
	Notify    func(string)
	Panels    *panels.Layout
	Shown     *shown.State
	Selection *selection.Selection
	Clicks    *clicks.Reader
	Player    *player.Player
	Mouse     *Mouse

	cursorState
	// OnActivate is called as the cursor takes over from the mouse.
	OnActivate func()
}

// cursorState is where the cursor is, and what it is doing.
type cursorState struct {
	// On is set from one of its keys until the mouse is next used.
	On bool
	// Spot is where it is on the table, unless it is OnButton.
	Spot     physics.Point
	OnButton bool
	button   ui.Rect
	// down is set while its click is held.
	down bool
}

// How far a key moves the cursor, alone and with Shift.
const (
	CoarseStep = physics.Inch
	FineStep   = physics.Inch / 10
)

// cursorMargin is how far, in units, the cursor keeps from the edge of the view.
const cursorMargin = 14

// Apply moves the frame's pointer to the cursor. thinking is set while a hint is awaited.
func (cu *Cursor) Apply(f *ui.Frame, thinking bool) {
	q := cu.Shown.Question()
	if !cu.On || f.InputBlocked || q == nil {
		cu.down = false
		f.ResetVirtualPointer()
		if cu.On && !f.InputBlocked {
			f.SetVirtualPointer(ui.Vec{X: -1, Y: -1}, false) // the mouse does not point at anything either
		}
		return
	}
	// A key that was meant to skip an animation, or to hurry a hint, is not a click.
	if !thinking && (q.TakesOrders || f.Now >= cu.Player.AcceptKeysAt) && f.Pressed(ui.Skip) {
		cu.down = true
		cu.Shown.Camera.Snap()
	}
	cu.down = cu.down && f.Held(ui.Skip)
	at := cu.button.Centre()
	if !cu.OnButton {
		at = cu.Shown.Camera.ToScreen(cu.Spot)
		if !cu.Panels.Viewport.Contains(at) {
			at = cu.clamp(at)
		}
	}
	f.SetVirtualPointer(at, cu.down)
}

// clamp returns where to point when the cursor's spot is out of view:
// nowhere if the camera is on its way there, and otherwise at the view's edge.
func (cu *Cursor) clamp(at ui.Vec) ui.Vec {
	if resting := cu.Shown.Camera; resting.Glide(0) {
		return ui.Vec{X: -1, Y: -1}
	}
	at = ui.Within(ui.Rect{X: at.X, Y: at.Y}, cu.Panels.Viewport.Inset(cursorMargin, cursorMargin)).Min()
	cu.Spot = cu.Shown.Camera.ToTable(at)
	return at
}

// HandleKeys handles the cursor's keys. Call it after describing the buttons, which it may jump to.
func (cu *Cursor) HandleKeys(f *ui.Frame) {
	q := cu.Shown.Question()
	if q == nil {
		return
	}
	was := cu.cursorState
	way := ui.Vec{}
	for command, by := range map[ui.Command]ui.Vec{ui.CursorUp: {Y: -1}, ui.CursorDown: {Y: 1}, ui.CursorLeft: {X: -1}, ui.CursorRight: {X: 1}} {
		if f.Repeated(command) {
			way = way.Add(by)
		}
	}
	switch {
	case way != (ui.Vec{}) && !was.On:
		cu.Activate()
	case way != (ui.Vec{}) && was.OnButton:
		cu.stepButton(f, way)
	case way != (ui.Vec{}):
		cu.step(f, way)
	case f.Pressed(ui.NextTarget), !q.TakesOrders && f.Pressed(ui.Next):
		cu.Activate()
		cu.nextTarget(f)
	case f.Pressed(ui.NextCard):
		cu.Activate()
		cu.nextCard(f)
	case f.Pressed(ui.NextButton):
		cu.Activate()
		cu.NextButton(f, cu.buttonPlaces(f))
	case f.Pressed(ui.TurnLeft):
		cu.turn(f, -1)
	case f.Pressed(ui.TurnRight):
		cu.turn(f, 1)
	}
	if cu.cursorState != was {
		f.Redraw()
	}
}

// turn picks another choice on the card that is up, or else turns the facing.
func (cu *Cursor) turn(f *ui.Frame, by int) {
	switch on := cu.Mouse.Card.On; {
	case !cu.Mouse.cardHasAlternatives():
		cu.Selection.TurnFacing(by)
	case f.Shift():
		cu.Clicks.MenuOn(on).StepTweaks(by)
	default:
		cu.Clicks.MenuOn(on).StepRow(by)
	}
}

// Activate starts the cursor at the selection, or else in the middle of the view.
func (cu *Cursor) Activate() {
	if !cu.On {
		cu.cursorState = cursorState{On: true}
		cu.OnActivate()
		cu.Reset()
	}
}

// Reset puts the cursor on the current model, where a stray click does no harm.
func (cu *Cursor) Reset() {
	q := cu.Shown.Question()
	if q == nil || !cu.On {
		return
	}
	cu.OnButton = false
	cu.Spot = cu.Shown.Camera.ToTable(cu.Panels.Viewport.Centre())
	switch spots := append(cu.Shown.SpotsOf(cu.Selection.Models), cu.Shown.SpotsOf([]gamecore.ModelID{q.Model})...); {
	case orders.NeedsList(q):
		_, cells := cu.Panels.AnswerList(len(cu.Selection.Actions))
		cu.OnButton, cu.button = true, cells[0]
	case len(spots) > 0:
		cu.Spot = spots[0]
		cu.Shown.Camera.Reveal(spots[0])
	}
	cu.Aim()
}

// step moves the cursor over the table, and the camera if it must.
func (cu *Cursor) step(f *ui.Frame, way ui.Vec) {
	step := CoarseStep
	size := cu.Shown.Game().Layout().Table.Size()
	if f.Shift() {
		step = FineStep
	}
	spot := cu.Spot.Add(physics.Point{X: step * physics.Length(way.X), Y: step * physics.Length(way.Y)})
	cu.Spot = physics.Point{X: min(max(spot.X, 0), size.X), Y: min(max(spot.Y, 0), size.Y)}
	at := cu.Shown.Camera.ToScreen(cu.Spot)
	if seen := cu.Panels.Viewport.Inset(3*cursorMargin, 3*cursorMargin); !seen.Contains(at) {
		cu.Shown.Camera.Pan(ui.Within(ui.Rect{X: at.X, Y: at.Y}, seen).Min().Sub(at))
	}
}

// Show draws the cursor: a frame round a button, or a cross on the table.
func (cu *Cursor) Show(f *ui.Frame) {
	switch {
	case !cu.On || f.InputBlocked || cu.Shown.Question() == nil:
	case cu.OnButton:
		f.Border(cu.button.Inset(-2, -2), 2.5, paint.Cream)
	case cu.Panels.Viewport.Contains(f.Pointer):
		for _, arm := range []ui.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			f.Stroke(5, color.RGBA{A: 220}, f.Pointer.Add(arm.Mul(5)), f.Pointer.Add(arm.Mul(17)))
			f.Stroke(2.5, paint.Cream, f.Pointer.Add(arm.Mul(6)), f.Pointer.Add(arm.Mul(16)))
		}
	}
}
