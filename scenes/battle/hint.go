package battle

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/scenes/battle/internal/session"
)

// hint is the planner's help with the current question, either pending or shown.
type hint struct {
	pending *session.Job[session.Hint]
	askedAt time.Duration
	// about is the model that was selected when it was asked for.
	about  gamecore.ModelID
	advice *advice
}

// advice is a suggested answer, ready to show.
type advice struct {
	intent
	// order names the answer, why gives its reason, and plan what it is part of.
	order, why, plan string
	// cardFirst names a card that is worth playing first.
	cardFirst string
}

// askHint starts the planner on the player's question, unless it is working on it already.
func (s *Scene) askHint() {
	model := s.single()
	if s.hint != (hint{}) && s.hint.about == model {
		return
	}
	s.dropHint()
	s.hint.about = model
	if model != 0 && s.sheet(model).Actions == 0 {
		model = 0 // it cannot act, so ask about the whole side
	}
	s.hint.pending = s.session.StartHint(model)
	s.hint.askedAt = s.app.Frame.Now
}

func (s *Scene) dropHint() {
	s.hint.pending.Hurry()
	s.hint = hint{}
}

// collectHint shows the hint once it is ready.
func (s *Scene) collectHint() {
	h, ok := s.hint.pending.Result()
	if !ok {
		return
	}
	if h.Err != nil {
		s.dropHint()
		s.app.NotifyError("There is no hint", h.Err)
		return
	}
	a := s.adviceOf(&h.Value)
	s.hint.pending, s.hint.advice = nil, a
	if s.screenShared() && (h.Value.Card != 0 || h.Value.CardFirst != 0) {
		s.liftHand() // the hint names a card
	}
	// If the player has moved on to something else, leave the selection and the view alone.
	if s.mouse.drag != notPressed || s.single() != s.hint.about {
		return
	}
	if id := a.answer.Model; s.question().TakesOrders && s.selectable(id) {
		s.selectModels(id)
		s.hint.about = id
	}
	s.animator.Rolls = nil // the hint may need the space
	s.camera.Reveal(s.spotsAffected(&a.intent)...)
}

func (s *Scene) adviceOf(h *session.Hint) *advice {
	q := s.game().Question()
	guide := s.game().Guide()
	a := &advice{intent: intent{answer: h.Answer}, why: h.Why}
	if h.Plan.Summary != "" {
		a.plan = "The plan is to " + h.Plan.Summary + "."
	}
	if h.CardFirst != 0 {
		a.cardFirst = "Before that, it is worth playing " + s.animator.Board.Card(h.CardFirst).Text + "."
	}
	if q.Pick != nil && h.Verb == gamecore.Choose {
		a.order = "Choose " + s.names(h.Models)
		return a
	}
	options := q.Options
	if q.TakesOrders && h.Model != 0 {
		options = slices.Concat(options, guide.Orders(h.Model))
	}
	a.preview = guide.Preview(h.Answer)
	a.order = a.preview.Title
	if o := firstOption(options, func(o *gamecore.Option) bool { return o.Same(h.Answer) }); o != nil {
		a.order, a.rule = o.Label, o.Rule
		if a.why == "" {
			a.why = o.Help
		}
	}
	if a.preview.Title == a.order {
		a.preview.Title = ""
	}
	a.order = s.describeAnswer(cmp.Or(a.order, string(h.Verb)), h.Answer)
	return a
}

// describeAnswer adds to an answer's label who does it, and to whom or what.
func (s *Scene) describeAnswer(label string, a gamecore.Answer) string {
	b := &s.animator.Board
	if object := s.objectOf(a); !strings.Contains(strings.ToLower(label), strings.ToLower(object)) {
		label += " → " + object
	}
	if b.Has(a.Model) {
		label = b.Model(a.Model).Name + ": " + label
	}
	return label
}

// objectOf names the model, item or piece of terrain that an answer is done to, if any.
func (s *Scene) objectOf(a gamecore.Answer) string {
	switch b := &s.animator.Board; {
	case b.Has(a.Target):
		return b.Model(a.Target).Name
	case a.Item != 0:
		return b.Item(a.Item).Name
	case a.Piece == 0:
		return ""
	}
	return s.game().Layout().PieceName(a.Piece)
}

// markHint adds the advice to what is marked on the table.
func (s *Scene) markHint(o *render.Overlay, a *advice) {
	b := &s.animator.Board
	o.Hint = a.preview
	for _, id := range append([]gamecore.ModelID{a.answer.Model, a.answer.Target}, a.answer.Models...) {
		if b.Has(id) && b.Model(id).OnTable() {
			o.Hinted = append(o.Hinted, b.Model(id).Base)
		}
	}
	for _, ghost := range a.preview.Moves {
		if n := len(ghost.Path); n > 0 && a.answer.Target == 0 {
			o.Hinted = append(o.Hinted, physics.Base{At: ghost.Path[n-1], Radius: b.Model(ghost.Model).Base.Radius})
		}
	}
	if a.answer.Piece != 0 {
		o.Pieces = append(o.Pieces, a.answer.Piece)
	}
	if a.answer.Item != 0 {
		o.Items = append(o.Items, a.answer.Item)
	}
}
