package battle

import (
	"image/color"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// cursor is the keyboard's pointer. While active it replaces the mouse, so whatever can be
// pointed at, clicked or dragged can be reached by keys.
type cursor struct {
	// on is set from one of its keys until the mouse is next used.
	on bool
	// spot is where it is on the table, unless it is onButton.
	spot     physics.Point
	onButton bool
	button   ui.Rect
	// down is set while its click is held.
	down bool
}

// How far a key moves the cursor, alone and with Shift.
const coarseStep, fineStep = physics.Inch, physics.Inch / 10

// cursorMargin is how far, in units, the cursor keeps from the edge of the view.
const cursorMargin = 14

// applyCursor moves the frame's pointer to the cursor.
func (s *Scene) applyCursor(f *ui.Frame) {
	c := &s.cursor
	q := s.question()
	if !c.on || f.InputBlocked || q == nil {
		c.down = false
		f.ResetVirtualPointer()
		if c.on && !f.InputBlocked {
			f.SetVirtualPointer(ui.Vec{X: -1, Y: -1}, false) // the mouse does not point at anything either
		}
		return
	}
	// A key that was meant to skip an animation, or to hurry a hint, is not a click.
	if s.hint.pending == nil && (q.TakesOrders || f.Now >= s.acceptKeysAt) && f.Pressed(ui.Skip) {
		c.down = true
		s.camera.Snap()
	}
	c.down = c.down && f.Held(ui.Skip)
	at := c.button.Centre()
	if !c.onButton {
		at = s.camera.ToScreen(c.spot)
		if !s.panels.viewport.Contains(at) {
			at = s.clampCursor(at)
		}
	}
	f.SetVirtualPointer(at, c.down)
}

// clampCursor returns where to point when the cursor's spot is out of view:
// nowhere if the camera is on its way there, and otherwise at the view's edge.
func (s *Scene) clampCursor(at ui.Vec) ui.Vec {
	if resting := s.camera; resting.Glide(0) {
		return ui.Vec{X: -1, Y: -1}
	}
	at = ui.Within(ui.Rect{X: at.X, Y: at.Y}, s.panels.viewport.Inset(cursorMargin, cursorMargin)).Min()
	s.cursor.spot = s.camera.ToTable(at)
	return at
}

// moveCursor handles the cursor's keys. Call it after describing the buttons, which it may jump to.
func (s *Scene) moveCursor(f *ui.Frame) {
	q := s.question()
	if q == nil {
		return
	}
	was := s.cursor
	way := ui.Vec{}
	for command, by := range map[ui.Command]ui.Vec{ui.CursorUp: {Y: -1}, ui.CursorDown: {Y: 1}, ui.CursorLeft: {X: -1}, ui.CursorRight: {X: 1}} {
		if f.Repeated(command) {
			way = way.Add(by)
		}
	}
	switch {
	case way != (ui.Vec{}) && !was.on:
		s.activateCursor(f)
	case way != (ui.Vec{}) && was.onButton:
		s.stepButton(f, way)
	case way != (ui.Vec{}):
		s.stepCursor(f, way)
	case f.Pressed(ui.NextTarget), !q.TakesOrders && f.Pressed(ui.Next):
		s.activateCursor(f)
		s.nextTarget(f)
	case f.Pressed(ui.NextCard):
		s.activateCursor(f)
		s.nextCard(f)
	case f.Pressed(ui.NextButton):
		s.activateCursor(f)
		s.nextButton(f, s.buttonPlaces(f))
	case f.Pressed(ui.NextTerm):
		s.nextTerm(f)
	case f.Pressed(ui.TurnLeft):
		s.turn(f, -1)
	case f.Pressed(ui.TurnRight):
		s.turn(f, 1)
	}
	if s.cursor != was {
		f.Redraw()
	}
}

// turn picks another choice on the card that is up, or else turns the facing.
func (s *Scene) turn(f *ui.Frame, by int) {
	switch on := s.mouse.card.on; {
	case !s.cardHasAlternatives():
		s.turnFacing(by)
	case f.Shift():
		s.menuOn(on).StepTweaks(by)
	default:
		s.menuOn(on).StepRow(by)
	}
}

// activateCursor starts the cursor at the selection, or else in the middle of the view.
func (s *Scene) activateCursor(f *ui.Frame) {
	if !s.cursor.on {
		s.cursor = cursor{on: true}
		s.fitWindow(f)
		s.resetCursor()
	}
}

// resetCursor puts the cursor on the current model, where a stray click does no harm.
func (s *Scene) resetCursor() {
	q := s.question()
	if q == nil || !s.cursor.on {
		return
	}
	s.cursor.onButton = false
	s.cursor.spot = s.camera.ToTable(s.panels.viewport.Centre())
	switch spots := append(s.spotsOf(s.selected), s.spotsOf([]gamecore.ModelID{q.Model})...); {
	case needsList(q):
		_, cells := s.answerListLayout(len(s.actions))
		s.cursor.onButton, s.cursor.button = true, cells[0]
	case len(spots) > 0:
		s.cursor.spot = spots[0]
		s.camera.Reveal(spots[0])
	}
	s.aimCursor()
}

// stepCursor moves the cursor over the table, and the camera if it must.
func (s *Scene) stepCursor(f *ui.Frame, way ui.Vec) {
	step := coarseStep
	size := s.game().Layout().Table.Size()
	if f.Shift() {
		step = fineStep
	}
	spot := s.cursor.spot.Add(physics.Point{X: step * physics.Length(way.X), Y: step * physics.Length(way.Y)})
	s.cursor.spot = physics.Point{X: min(max(spot.X, 0), size.X), Y: min(max(spot.Y, 0), size.Y)}
	at := s.camera.ToScreen(s.cursor.spot)
	if seen := s.panels.viewport.Inset(3*cursorMargin, 3*cursorMargin); !seen.Contains(at) {
		s.camera.Pan(ui.Within(ui.Rect{X: at.X, Y: at.Y}, seen).Min().Sub(at))
	}
}

// showCursor draws the cursor: a frame round a button, or a cross on the table.
func (s *Scene) showCursor(f *ui.Frame) {
	switch c := &s.cursor; {
	case !c.on || f.InputBlocked || s.question() == nil:
	case c.onButton:
		f.Border(c.button.Inset(-2, -2), 2.5, paint.Cream)
	case s.panels.viewport.Contains(f.Pointer):
		for _, arm := range []ui.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			f.Stroke(5, color.RGBA{A: 220}, f.Pointer.Add(arm.Mul(5)), f.Pointer.Add(arm.Mul(17)))
			f.Stroke(2.5, paint.Cream, f.Pointer.Add(arm.Mul(6)), f.Pointer.Add(arm.Mul(16)))
		}
	}
}
