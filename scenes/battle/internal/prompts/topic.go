package prompts

import (
	"slices"

	"deadair/gamecore"
	"deadair/render"
	"deadair/scenes/battle/internal/orders"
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
		if o.Refusal == "" && !o.NeedsSpot && len(q.Options) <= orders.MaxBarAnswers {
			t.moves = append(t.moves, preview(o.Answer).Moves...)
		}
	}
	return t
}

// FixedTargets lists the targets of a model that can only attack from where it stands, as in a shooting phase.
func FixedTargets(options []gamecore.Option) (targets []gamecore.ModelID) {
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

// IntroduceQuestion finds what a new question is about and which answer to recommend, and has the camera take its subject in.
func (pr *Prompts) IntroduceQuestion() {
	q := pr.Shown.Question()
	pr.topic = topic{}
	if q == nil || q.Pick != nil {
		return
	}
	var inView []gamecore.ModelID
	if q.TakesOrders {
		inView = FixedTargets(pr.Selection.Options)
	} else {
		pr.topic = topicOf(q, func(a gamecore.Answer) *gamecore.Preview { return pr.Shown.Preview(a, false) })
		pr.Recommended = pr.Shown.Game().Script(gamecore.Scripted)
		inView = pr.topic.models
	}
	if pr.Shown.Session.Ahead() {
		inView = append(inView, pr.Shown.Session.Offer().Concerns()...)
	}
	if len(inView) == 0 {
		return
	}
	spots := pr.Shown.SpotsOf(slices.Concat(inView, pr.Selection.Models))
	for _, move := range pr.topic.moves {
		spots = append(spots, move.Path...)
	}
	pr.Shown.Camera.Reveal(append(spots, pr.Shown.PiecesOf(q)...)...)
}

// UncoverOwn moves the camera a little, if that brings the player's models out from under the panels.
func (pr *Prompts) UncoverOwn() {
	if q := pr.Shown.Question(); q != nil {
		kept := pr.Shown.SpotsOf(slices.Concat(pr.topic.models, FixedTargets(pr.Selection.Options)))
		pr.Shown.Camera.Uncover(pr.Shown.SpotsOf(pr.Shown.ModelsWhere(pr.Shown.IsOwn)), append(kept, pr.Shown.PiecesOf(q)...))
	}
}

// MarkTopic adds to the marks on the table the other party to the question, and the paths of its answers.
func (pr *Prompts) MarkTopic(o *render.Overlay) {
	hovered := pr.hovered
	pr.hovered = nil
	q := pr.Shown.Question()
	if q == nil || q.TakesOrders || q.Pick != nil {
		return
	}
	ringed := slices.ContainsFunc(o.Rings, func(r render.Ring) bool { return r.Model == q.Other })
	if pr.Shown.Board().Has(q.Other) && !ringed {
		o.Rings = append(o.Rings, render.Ring{Model: q.Other, Kind: render.Hovered})
	}
	switch {
	case hovered != nil:
		o.Preview = *hovered
	case len(o.Preview.Moves) == 0:
		o.Preview.Moves = pr.topic.moves
	}
}
