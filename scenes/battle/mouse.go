package battle

import (
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/scenes/internal/ui"
)

// mouseState is what the mouse is doing on the table.
type mouseState struct {
	// over is the model under the pointer, and intent what a click would answer.
	over   gamecore.ModelID
	intent *intent
	// hoveredAction is the action whose button the pointer is on.
	hoveredAction *action
	card          subjectCard
	cardWasUp     bool

	drag dragMode
	// anchor is the spot where the button went down, and spot where the pointer is.
	anchor, spot physics.Point
	// boxed are the models inside the box being drawn.
	boxed []gamecore.ModelID

	measuring bool
	ruler     []physics.Point
}

// dragMode is what a press of the left button has turned into.
type dragMode uint8

const (
	notPressed    dragMode = iota
	pressing               // not yet moved: a click so far
	draggingModel          // dragging a model to its spot
	turning                // setting the facing at the end of a move
	boxing
	panning
)

func (s *Scene) handleMouse(f *ui.Frame) {
	m := &s.mouse
	// Ignore the thin strips of table round the two bars, where a click that misses a button lands.
	nearBar := s.panels.bar.Inset(-gutter, -gutter).Contains(f.Pointer) || s.panels.top.Inset(-gutter, -gutter).Contains(f.Pointer)
	onCard := m.drag == notPressed && s.onSubjectCard(f)
	onTable := f.Window.Contains(f.Pointer) && !nearBar && !onCard && !f.Covered(f.Pointer)
	card := m.card
	m.card = subjectCard{}
	m.cardWasUp = card.on != subject{}
	was := m.over
	pointed, _ := s.thingAt(m.spot)
	m.spot = s.camera.ToTable(f.Pointer)
	m.over = 0
	m.intent = nil
	m.boxed = nil
	if onTable {
		m.over = s.modelAt(m.spot)
	} else if onCard {
		m.over = card.on.model
	}
	if thing, _ := s.thingAt(m.spot); m.over != was || thing != pointed {
		f.Redraw() // the sheet and the labels have been described already
	}
	switch {
	case f.InputBlocked:
		m.drag = notPressed
		return
	case f.Secondary.Clicked():
		s.cancel()
		return
	case m.measuring:
		s.measure(f, onTable)
		return
	case f.Primary.Pressed && !s.caughtUp() && !overButton(f):
		s.skipAhead()
		return
	case f.Primary.Pressed && onTable && f.Now >= s.acceptClicksAt:
		m.drag, m.anchor = pressing, m.spot
	}
	switch {
	case m.drag != notPressed && f.Primary.Dragged:
		s.drag(f)
	case m.drag == pressing:
		m.intent = s.intentAt(m.anchor)
	case onCard:
		m.intent = s.intentOn(card.on)
	case onTable:
		m.intent = s.intentAt(m.spot)
	}
	if f.Primary.Released && m.drag != notPressed {
		s.release(f, onTable)
	}
}

// drag decides what a drag means, and follows it.
func (s *Scene) drag(f *ui.Frame) {
	mouse := &s.mouse
	q := s.question()
	if mouse.drag == pressing {
		mouse.drag = s.dragModeFor(f, q)
	}
	if mouse.drag == turning || mouse.drag == boxing {
		box := render.Span(s.camera.ToScreen(mouse.anchor), f.Pointer)
		mouse.boxed = s.modelsWhere(func(m *gamecore.Model) bool {
			return m.InPlay() && s.selectable(m.ID) && box.Inset(-clickSlack, -clickSlack).Contains(s.camera.ToScreen(m.Base.At))
		})
	}
	// A drag across several of the player's own models is a selection box, not a facing.
	if mouse.drag == turning && len(mouse.boxed) > 1 && s.armed == nil && mouse.anchor.Dist(mouse.spot) > 2*physics.Inch {
		mouse.drag = boxing
	}
	switch mouse.drag {
	case draggingModel:
		mouse.intent = s.groundIntent(mouse.spot, s.facing.direction())
	case turning:
		mouse.intent = s.groundIntent(mouse.anchor, mouse.spot.Sub(mouse.anchor))
		mouse.boxed = nil
	case panning:
		s.camera.Pan(f.Moved)
	case notPressed, pressing, boxing:
	}
}

func (s *Scene) dragModeFor(f *ui.Frame, q *gamecore.Question) dragMode {
	switch held := s.modelAt(s.mouse.anchor); {
	case q == nil || q.Pick == nil && !q.TakesOrders:
		return panning
	case q.Pick != nil || f.Shift():
		return boxing
	case s.armed == nil && s.selectable(held):
		if !slices.Contains(s.selected, held) {
			s.selectModels(held)
		}
		return draggingModel
	}
	// A drag sets the facing only if it starts on a spot that the model can reach.
	in := s.intentAt(s.mouse.anchor)
	if in != nil && movesModel(in.answer.Verb) && in.preview.Refusal == "" && len(in.preview.Moves) == 1 {
		if path := in.preview.Moves[0].Path; len(path) > 0 && (s.armed != nil || path[len(path)-1].Dist(s.mouse.anchor) < physics.Inch) {
			return turning
		}
	}
	return boxing
}

func (s *Scene) release(f *ui.Frame, onTable bool) {
	m := s.mouse
	s.mouse.drag, s.mouse.boxed = notPressed, nil
	switch {
	case m.drag == boxing && len(m.boxed) > 0:
		s.selectModels(m.boxed...)
	case m.drag == draggingModel && !onTable:
	case m.intent != nil && s.mustWait(m.intent.answer):
		s.assign(m.intent.answer.Packs[0])
	case m.intent != nil:
		s.give(m.intent)
	case m.drag == pressing:
		s.clickModel(f, s.modelAt(m.anchor))
	}
}

// clickModel selects or chooses a model that was clicked, on the table or in the roster.
func (s *Scene) clickModel(f *ui.Frame, id gamecore.ModelID) {
	switch o := s.optionOn(id); {
	case s.playCardOn(id):
	case o != nil && s.armed != nil && s.armed.card == 0 && o.Target != 0:
		s.give(s.intentOn(subject{model: id}))
	case o != nil && (s.armed != nil || !s.question().TakesOrders):
		s.answer(o.Answer)
	case !s.selectable(id):
	case s.question().Pick != nil || f.Shift():
		s.toggle(id)
	default:
		s.selectModels(id)
	}
}

// measure runs the ruler from where the button last went down to the pointer.
// On a model it starts from the base's rim, as the rules measure.
func (s *Scene) measure(f *ui.Frame, onTable bool) {
	m := &s.mouse
	if f.Primary.Pressed && onTable {
		m.anchor, m.drag = m.spot, pressing
	}
	if m.drag == notPressed {
		return
	}
	from, to := s.baseAt(m.anchor), s.baseAt(m.spot)
	m.ruler = nil
	if physics.Gap(from, to) > 0 {
		m.ruler = []physics.Point{from.At.Toward(to.At, from.Radius), to.At.Toward(from.At, to.Radius)}
	}
}

func (s *Scene) baseAt(spot physics.Point) physics.Base {
	if id := s.modelAt(spot); id != 0 {
		return s.animator.Board.Model(id).Base
	}
	return physics.Base{At: spot}
}

// overButton reports whether the pointer is on one of the buttons described so far.
func overButton(f *ui.Frame) bool {
	return slices.ContainsFunc(f.Buttons(), func(b ui.PlacedButton) bool { return f.Over(b.Rect) })
}
