package battle

import (
	"cmp"
	"slices"
	"time"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/session"
)

// answerState is how far the player has got with answering the current question.
type answerState struct {
	// selected are the models being given orders, or picked.
	selected []gamecore.ModelID
	// last is the model that was given the previous order. If that order only placed it, it stays selected.
	last   gamecore.ModelID
	placed bool
	// kept is the selection to go on with at the next orders, if any.
	kept []gamecore.ModelID
	// options are the selected model's orders, or else the question's own.
	options []gamecore.Option
	actions []action
	// group is what the selected models can do, if they are several and no pack.
	group group
	// armed is the action that the next click on the table is for.
	armed *action
	// facing is the direction that the player has chosen for the end of the next move, if any.
	facing compass
	// buttons are the six actions, once they have been described, and list the orders under the one that is open.
	buttons []orders.Button
	list    *orders.List
	menus   map[subject]*orders.Menu
	// doubted is the way to end the phase that the player is being asked to confirm.
	doubted *gamecore.Option
	endings []knownEnding
	// previews caches the previews of answers that need no spot, and spotPreview the latest of one that does.
	previews    []cachedPreview
	spotPreview cachedPreview
}

// prepareControls makes the controls for the game's question.
func (s *Scene) prepareControls() {
	q := s.question()
	if q == nil {
		return
	}
	next := cmp.Or(q.Model, s.last)
	if s.placed && s.selectable(s.last) {
		next = s.last
	}
	kept := s.kept
	s.answerState = answerState{last: s.last}
	s.viewer = s.session.Seat().Side
	s.dash.packs = packState{all: s.session.Muster(s.viewer)}
	s.fitWindow(s.app.Frame) // this viewer's cards may cover more of the table
	s.ignoreStaleInput()
	fresh := s.announceHandover(q)
	var concerned []gamecore.ModelID
	var pieces []physics.Point
	switch {
	case q.Pick != nil:
		s.selected = session.SuggestedPick(s.game())
		concerned = s.selected
	case q.TakesOrders && slices.ContainsFunc(kept, s.selectable):
		s.selectModels(kept...)
	case q.TakesOrders:
		if s.passed.has(s.game().Board(), next) {
			next = s.nextUnspent(next)
		}
		s.selectModels(next)
		concerned = s.selected
	default:
		s.options = q.Options
		concerned = []gamecore.ModelID{q.Model}
		for _, o := range q.Options {
			concerned = append(concerned, o.Target)
			if i := slices.IndexFunc(s.actions, func(a action) bool { return a.label == o.Label }); o.Piece != 0 && i >= 0 {
				s.actions[i].options = append(s.actions[i].options, o) // a click on the table tells them apart
			} else if i < 0 || !o.Duplicates(s.actions[i].primary()) {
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
	case q.TakesOrders && s.viewer != s.animator.Board.Acting && s.camera.Units(physics.Inch) < render.ReadableZoom:
		s.camera.FitTo(s.spotsOf(concerned), render.ReadableZoom)
	}
	s.camera.Reveal(append(pieces, s.spotsOf(concerned)...)...)
	s.resetCursor()
}

// ignoreStaleInput stops a key or a click meant for the previous question from answering one
// that has just appeared.
func (s *Scene) ignoreStaleInput() {
	s.acceptKeysAt = s.app.Frame.Now + 500*time.Millisecond
	if s.mouse.drag == notPressed {
		s.app.Frame.CancelClick()
	}
}

func (s *Scene) middleOf(id physics.PieceID) physics.Point {
	return physics.Polygon(s.game().FirstLayout().Table.Piece(id).Points).Centre()
}

func (s *Scene) spotsOf(ids []gamecore.ModelID) (spots []physics.Point) {
	for _, id := range ids {
		if b := &s.animator.Board; b.Has(id) && b.Model(id).OnTable() {
			spots = append(spots, b.Model(id).Base.At)
		}
	}
	return spots
}

// groundOption returns the option that a click on bare ground gives, or nil.
func (c *answerState) groundOption() *gamecore.Option {
	if c.armed != nil {
		return firstOption(c.armed.options, func(o *gamecore.Option) bool { return o.NeedsSpot && !c.armed.needsModel })
	}
	return firstOption(c.options, func(o *gamecore.Option) bool { return o.NeedsSpot && movesModel(o.Verb) })
}

// movesModel reports whether a verb takes a model to its spot.
func movesModel(v gamecore.Verb) bool { return v == gamecore.Move || v == gamecore.Place }

// arm makes the next click on the table apply to an action, or with nil to the default one.
func (s *Scene) arm(a *action) {
	s.armed = a
	s.list = nil
	s.menus = nil
	s.mouse.card = subjectCard{}
	var reach gamecore.Reach
	if o := s.groundOption(); o != nil && o.Refusal == "" {
		reach = s.game().Guide().Reach(o.Answer)
	}
	s.view.ShowReach(&s.camera, reach)
	if a != nil {
		s.revealTargets(a)
		s.aimCursor()
	}
}

// use acts on an action's button.
func (s *Scene) use(a *action) {
	switch o := a.primary(); {
	case s.armed == a:
		s.arm(nil)
	case o.NeedsSpot, len(a.options) > 1, needsTarget(o) && s.question().TakesOrders && !s.atHand(o):
		s.arm(a)
	default:
		s.answer(o.Answer)
	}
}

// atHand reports whether an option is done to an item, a door or a ladder that its model is at. A click
// on that would settle nothing, and the model may be hiding it.
func (s *Scene) atHand(o *gamecore.Option) bool {
	board := &s.animator.Board
	switch {
	case !board.Has(o.Model) || o.NeedsSpot || o.Target != 0:
		return false
	case o.Item != 0:
		return physics.Within(board.Model(o.Model).Base, board.Item(o.Item).Base(), physics.Contact)
	}
	return o.Piece != 0 && o.Kind == gamecore.UseOrder || o.Piece != 0 && s.atLadder(board.Model(o.Model), o.Piece)
}

// cancel undoes the latest unfinished step, and reports whether there was one.
func (s *Scene) cancel() bool {
	switch {
	case s.mouse.measuring, s.mouse.drag != notPressed:
		s.mouse = mouseState{}
	case s.hint != (hint{}):
		s.dropHint()
	case s.cursor.on && s.cursor.onButton && s.armed == nil && s.question() != nil && !needsList(s.question()):
		s.cursor.onButton = false
	case s.armed != nil, s.list != nil:
		s.arm(nil)
	case s.doubted != nil:
		s.doubted = nil
	case s.dash.packs.chosen != "":
		s.dropPack()
	case len(s.selected) > 1 && s.question() != nil && s.question().TakesOrders:
		s.selectModels(s.selected[0])
	default:
		return false
	}
	return true
}
