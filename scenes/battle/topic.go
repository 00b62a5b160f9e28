package battle

import (
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
)

// topic is what a question is about.
type topic struct {
	models []gamecore.ModelID
	// moves are the paths that its answers would lead to.
	moves []gamecore.Ghost
}

// topicOf returns the topic of a question that takes no orders.
func topicOf(q *gamecore.Question, preview func(gamecore.Answer) *gamecore.Preview) topic {
	t := topic{models: q.Concerns()}
	for _, o := range q.Options {
		if o.Refusal == "" && !o.NeedsSpot && len(q.Options) <= maxBarAnswers {
			t.moves = append(t.moves, preview(o.Answer).Moves...)
		}
	}
	return t
}

// fixedTargets lists the targets of a model that can only attack from where it stands, as in a shooting phase.
func fixedTargets(options []gamecore.Option) (targets []gamecore.ModelID) {
	for _, o := range options {
		switch {
		case o.Refusal != "":
		case o.Verb == gamecore.Move:
			return nil
		case o.Kind == gamecore.ShootOrder, o.Kind == gamecore.FightOrder:
			targets = append(targets, o.Target)
		}
	}
	return targets
}

// introduceQuestion finds what a new question is about and which answer to recommend, and has the camera take its subject in.
func (s *Scene) introduceQuestion() {
	q := s.question()
	s.prompts.topic = topic{}
	if q == nil || q.Pick != nil {
		return
	}
	var inView []gamecore.ModelID
	if q.TakesOrders {
		inView = fixedTargets(s.options)
	} else {
		s.prompts.topic = topicOf(q, func(a gamecore.Answer) *gamecore.Preview { return s.preview(a, false) })
		s.prompts.recommended = s.game().Script(gamecore.Scripted)
		inView = s.prompts.topic.models
	}
	if s.session.Ahead() {
		inView = append(inView, s.session.Offer().Concerns()...)
	}
	if len(inView) == 0 {
		return
	}
	spots := s.spotsOf(slices.Concat(inView, s.selected))
	for _, move := range s.prompts.topic.moves {
		spots = append(spots, move.Path...)
	}
	s.camera.Reveal(append(spots, s.piecesOf(q)...)...)
}

// piecesOf returns the middles of the doors and windows that a question's options name.
func (s *Scene) piecesOf(q *gamecore.Question) (spots []physics.Point) {
	for _, o := range q.Options {
		if o.Piece != 0 {
			spots = append(spots, s.middleOf(o.Piece))
		}
	}
	return spots
}

// markTopic adds to the marks on the table the other party to the question, and the paths of its answers.
func (s *Scene) markTopic(o *render.Overlay) {
	hovered := s.prompts.hovered
	s.prompts.hovered = nil
	q := s.question()
	if q == nil || q.TakesOrders || q.Pick != nil {
		return
	}
	ringed := slices.ContainsFunc(o.Rings, func(r render.Ring) bool { return r.Model == q.Other })
	if s.animator.Board.Has(q.Other) && !ringed {
		o.Rings = append(o.Rings, render.Ring{Model: q.Other, Kind: render.Hovered})
	}
	switch {
	case hovered != nil:
		o.Preview = *hovered
	case len(o.Preview.Moves) == 0:
		o.Preview.Moves = s.prompts.topic.moves
	}
}
