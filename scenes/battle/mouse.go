package battle

import (
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/scenes/internal/ui"
)

// hand is what the mouse is doing on the table.
type hand struct {
	// over is the model under the pointer, and intent what a click would answer.
	over   gamecore.ModelID
	intent *intent
	// spotlight is the action whose button the pointer is on.
	spotlight *action

	grip grip
	// anchor is the spot where the button went down, and spot where the pointer is.
	anchor, spot physics.Point
	// boxed are the models inside the box being drawn.
	boxed []gamecore.ModelID

	measuring bool
	ruler     []physics.Point
}

// grip is what a press of the left button has turned into.
type grip uint8

const (
	loose    grip = iota
	pressing      // not yet moved: a click so far
	carrying      // dragging a model to its spot
	turning       // setting the facing at the end of a move
	boxing
	panning
)

func (s *Scene) takeMouse(f *ui.Frame) {
	h := &s.hand
	// The slivers of table round the two bars are where a click on a button goes astray.
	between := f.Pointer.Y >= s.panels.clear.Y-gutter && f.Pointer.Y < s.panels.bar.Y
	onTable := between && !f.Covered(f.Pointer)
	was := h.over
	h.spot = s.camera.Spot(f.Pointer)
	h.over = 0
	h.intent = nil
	h.boxed = nil
	if onTable {
		h.over = s.modelAt(h.spot)
	}
	if h.over != was {
		f.Again() // the sheet has been described already
	}
	switch {
	case f.Deaf:
		h.grip = loose
		return
	case f.Secondary.Clicked():
		s.cancel()
		return
	case h.measuring:
		s.measure(f, onTable)
		return
	case f.Primary.Pressed && !s.caughtUp():
		s.reel.Skip(s.game.Events())
		return
	case f.Primary.Pressed && onTable:
		h.grip, h.anchor = pressing, h.spot
	}
	switch {
	case h.grip != loose && f.Primary.Dragged:
		s.drag(f)
	case h.grip == pressing:
		h.intent = s.intentAt(h.anchor)
	case onTable:
		h.intent = s.intentAt(h.spot)
	}
	if f.Primary.Released && h.grip != loose {
		s.release(f, onTable)
	}
}

// drag decides what a drag means, and follows it.
func (s *Scene) drag(f *ui.Frame) {
	h := &s.hand
	q := s.asking()
	if h.grip == pressing {
		h.grip = s.gripFor(f, q)
	}
	if h.grip == turning || h.grip == boxing {
		box := render.Span(s.camera.Screen(h.anchor), f.Pointer)
		h.boxed = s.modelsWhere(func(m *gamecore.Model) bool {
			return m.InPlay() && s.selectable(m.ID) && box.Inset(-slack, -slack).Holds(s.camera.Screen(m.Base.At))
		})
	}
	// Nobody sweeps across several of their own models to set a facing.
	if h.grip == turning && len(h.boxed) > 1 && s.armed == nil && h.anchor.Dist(h.spot) > 2*physics.Inch {
		h.grip = boxing
	}
	switch h.grip {
	case carrying:
		h.intent = s.groundIntent(h.spot, s.facing.way())
	case turning:
		h.intent = s.groundIntent(h.anchor, h.spot.Sub(h.anchor))
		h.boxed = nil
	case panning:
		s.camera.Pan(f.Moved)
	case loose, pressing, boxing:
	}
}

func (s *Scene) gripFor(f *ui.Frame, q *gamecore.Question) grip {
	switch held := s.modelAt(s.hand.anchor); {
	case q == nil || q.Pick == nil && !q.TakesOrders:
		return panning
	case q.Pick != nil || f.Shift():
		return boxing
	case s.armed == nil && s.selectable(held):
		if !slices.Contains(s.selected, held) {
			s.selectModels(held)
		}
		return carrying
	}
	// Only a press on a spot that the model gets to is the start of its move.
	in := s.intentAt(s.hand.anchor)
	if in != nil && travels(in.answer.Verb) && in.preview.Refusal == "" && len(in.preview.Moves) == 1 {
		if path := in.preview.Moves[0].Path; len(path) > 0 && (s.armed != nil || path[len(path)-1].Dist(s.hand.anchor) < physics.Inch) {
			return turning
		}
	}
	return boxing
}

func (s *Scene) release(f *ui.Frame, onTable bool) {
	h := s.hand
	s.hand.grip, s.hand.boxed = loose, nil
	switch {
	case h.grip == boxing && len(h.boxed) > 0:
		s.selectModels(h.boxed...)
	case h.grip == carrying && !onTable:
	case h.intent != nil && h.intent.preview.Refusal != "":
		s.stage.Say(string(h.intent.preview.Refusal))
	case h.intent != nil:
		s.answer(h.intent.answer)
	case h.grip == pressing:
		s.clickModel(f, s.modelAt(h.anchor))
	}
}

// clickModel selects or chooses a model that was clicked, on the table or in the roster.
func (s *Scene) clickModel(f *ui.Frame, id gamecore.ModelID) {
	switch o := s.optionOn(id); {
	case s.castOn(id):
	case o != nil && (s.armed != nil || !s.asking().TakesOrders):
		s.answer(o.Answer)
	case !s.selectable(id):
	case s.asking().Pick != nil || f.Shift():
		s.toggle(id)
	default:
		s.selectModels(id)
	}
}

// measure runs the ruler from where the button last went down to the pointer.
// On a model it starts from the base's rim, as the rules measure.
func (s *Scene) measure(f *ui.Frame, onTable bool) {
	h := &s.hand
	if f.Primary.Pressed && onTable {
		h.anchor, h.grip = h.spot, pressing
	}
	if h.grip == loose {
		return
	}
	from, to := s.baseAt(h.anchor), s.baseAt(h.spot)
	h.ruler = nil
	if physics.Gap(from, to) > 0 {
		h.ruler = []physics.Point{from.At.Toward(to.At, from.Radius), to.At.Toward(from.At, to.Radius)}
	}
}

func (s *Scene) baseAt(spot physics.Point) physics.Base {
	if id := s.modelAt(spot); id != 0 {
		return s.reel.Board.Model(id).Base
	}
	return physics.Base{At: spot}
}
