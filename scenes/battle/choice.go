package battle

import (
	"cmp"
	"slices"
	"time"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
)

// choice is how far the player has got with the present question.
type choice struct {
	// selected are the models being given orders, or picked.
	selected []gamecore.ModelID
	// last is the model that had the order before. If that only placed it, it
	// stays selected.
	last   gamecore.ModelID
	placed bool
	// options are the selected model's orders, or else the question's own.
	options []gamecore.Option
	actions []action
	// armed is the action that the next click on the table is for.
	armed *action
	// facing is the way that the player has turned the end of the next move, if at all.
	facing compass
	// warned is set once the player has been told what ending the phase would waste.
	warned bool
	// previews holds those of the answers that need no spot, as they are wanted.
	previews []foreseen
	roving   foreseen
}

// present makes the controls for the game's question.
func (s *Scene) present() {
	q := s.asking()
	if q == nil {
		return
	}
	next := cmp.Or(q.Model, s.last)
	if s.placed && s.selectable(s.last) {
		next = s.last
	}
	s.choice = choice{last: s.last}
	s.viewer = s.seat().Side
	s.fitWindow(s.stage.Frame) // this viewer's cards may cover more of the table
	s.beWary()
	fresh := s.announce(q)
	var concerned []gamecore.ModelID
	var pieces []physics.Point
	switch {
	case q.Pick != nil:
		s.selected = suggestion(s.game)
		concerned = s.selected
	case q.TakesOrders:
		s.selectModels(next)
		concerned = s.selected
	default:
		s.options = q.Options
		concerned = []gamecore.ModelID{q.Model}
		for _, o := range q.Options {
			concerned = append(concerned, o.Target)
			if i := slices.IndexFunc(s.actions, func(a action) bool { return a.label == o.Label }); o.Piece != 0 && i >= 0 {
				s.actions[i].options = append(s.actions[i].options, o) // a click on the table tells them apart
			} else {
				s.actions = append(s.actions, action{label: o.Label, options: []gamecore.Option{o}})
			}
			if o.Piece != 0 {
				pieces = append(pieces, s.middleOf(o.Piece))
			}
		}
		if o := &q.Options[0]; o.NeedsSpot && o.Refusal == "" {
			s.arm(&s.actions[0])
		}
	}
	switch {
	case fresh, !s.framed:
		s.frameSide(s.viewer)
	case q.TakesOrders && s.viewer != s.reel.Board.Acting && s.camera.Units(physics.Inch) < render.Readable:
		s.camera.Frame(s.spotsOf(concerned), render.Readable)
	}
	s.camera.Reveal(append(pieces, s.spotsOf(concerned)...)...)
	s.homeCursor()
}

// beWary keeps a key or a click that was meant for what went before from
// answering a question that has only just appeared.
func (s *Scene) beWary() {
	s.waryUntil = s.stage.Frame.Now + 500*time.Millisecond
	if s.hand.grip == loose {
		s.stage.Frame.Disown()
	}
}

func (s *Scene) middleOf(id physics.PieceID) physics.Point {
	return physics.Polygon(s.game.Layout().Table.Piece(id).Points).Centre()
}

func (s *Scene) spotsOf(ids []gamecore.ModelID) (spots []physics.Point) {
	for _, id := range ids {
		if b := &s.reel.Board; b.Has(id) && b.Model(id).OnTable() {
			spots = append(spots, b.Model(id).Base.At)
		}
	}
	return spots
}

// groundOption returns the option that a click on bare ground gives, or nil.
func (c *choice) groundOption() *gamecore.Option {
	if c.armed != nil {
		return first(c.armed.options, func(o *gamecore.Option) bool { return o.NeedsSpot && !c.armed.casting })
	}
	return first(c.options, func(o *gamecore.Option) bool { return o.NeedsSpot && travels(o.Verb) })
}

// travels reports whether a verb takes a model to its spot.
func travels(v gamecore.Verb) bool { return v == gamecore.Move || v == gamecore.Place }

// arm makes the next click on the table one for an action, or with nil for
// whatever is obvious.
func (s *Scene) arm(a *action) {
	s.armed = a
	var reach gamecore.Reach
	if o := s.groundOption(); o != nil && o.Refusal == "" {
		reach = s.game.Guide().Reach(o.Answer)
	}
	s.view.Shade(&s.camera, reach)
	if a != nil {
		s.revealTargets(a)
		s.aimCursor()
	}
}

// use acts on an action's button.
func (s *Scene) use(a *action) {
	switch o := a.lead(); {
	case s.armed == a:
		s.arm(nil)
	case o.NeedsSpot, len(a.options) > 1, aimed(o) && s.asking().TakesOrders:
		s.arm(a)
	default:
		s.answer(o.Answer)
	}
}

// cancel drops whatever is half done, and reports whether anything was.
func (s *Scene) cancel() bool {
	switch {
	case s.hand.measuring, s.hand.grip != loose:
		s.hand = hand{}
	case s.hint != (hint{}):
		s.dropHint()
	case s.cursor.on && s.cursor.onButton && s.armed == nil && s.asking() != nil && !catalogued(s.asking()):
		s.cursor.onButton = false
	case s.armed != nil:
		s.arm(nil)
	case s.warned:
		s.warned = false
	case len(s.selected) > 1 && s.asking() != nil && s.asking().TakesOrders:
		s.selectModels(s.selected[0])
	default:
		return false
	}
	return true
}
