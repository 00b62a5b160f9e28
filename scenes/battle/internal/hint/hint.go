// Package hint asks the planner what it would do in the player's place, and shows its advice.
package hint

import (
	"cmp"
	"slices"
	"time"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/panels"
	"deadair/scenes/battle/internal/player"
	"deadair/scenes/battle/internal/selection"
	"deadair/scenes/battle/internal/session"
	"deadair/scenes/battle/internal/shown"
	"deadair/scenes/internal/app"
)

// Hint is the planner's help with the current question, either pending or shown.
type Hint struct {
	App       *app.App
	Panels    *panels.Layout
	Shown     *shown.State
	Selection *selection.Selection
	Player    *player.Player

	request
}

// request is one asking for a hint. The zero value is none.
type request struct {
	Pending *session.Job[session.Hint]
	askedAt time.Duration
	// about is the model that was selected when it was asked for.
	about  gamecore.ModelID
	Advice *Advice
}

// Advice is a suggested answer, ready to show.
type Advice struct {
	orders.Intent
	// Order names the answer, Why gives its reason, and Plan what it is part of.
	Order, Why, Plan string
	// CardFirst names a card that is worth playing first.
	CardFirst string
}

// IsOpen reports whether a hint is pending or shown.
func (hn *Hint) IsOpen() bool { return hn.request != request{} }

// Ask starts the planner on the player's question, unless it is working on it already.
func (hn *Hint) Ask() {
	model := hn.Selection.Single()
	if hn.IsOpen() && hn.about == model {
		return
	}
	hn.Drop()
	hn.about = model
	if model != 0 && hn.Shown.Sheet(model).Actions == 0 {
		model = 0 // it cannot act, so ask about the whole side
	}
	hn.Pending = hn.Shown.Session.StartHint(model)
	hn.askedAt = hn.App.Frame.Now
}

// Drop stops any work on the hint, and puts it away.
func (hn *Hint) Drop() {
	hn.Pending.Hurry()
	hn.request = request{}
}

// Collect shows the hint once it is ready. busy is set if the player is in the middle of a click.
func (hn *Hint) Collect(busy bool) {
	h, ok := hn.Pending.Result()
	if !ok {
		return
	}
	if h.Err != nil {
		hn.Drop()
		hn.App.NotifyError("There is no hint", h.Err)
		return
	}
	a := hn.adviceOf(&h.Value)
	hn.Pending, hn.Advice = nil, a
	if hn.Shown.ScreenShared() && (h.Value.Card != 0 || h.Value.CardFirst != 0) {
		hn.Player.LiftHand() // the hint names a card
	}
	// If the player has moved on to something else, leave the selection and the view alone.
	if busy || hn.Selection.Single() != hn.about {
		return
	}
	if id := a.Answer.Model; hn.Shown.Question().TakesOrders && hn.Shown.Selectable(id) {
		hn.Selection.Select(id)
		hn.about = id
	}
	hn.Shown.Animator.Rolls = nil // the hint may need the space
	hn.Shown.Camera.Reveal(hn.Shown.SpotsAffected(&a.Intent)...)
}

func (hn *Hint) adviceOf(h *session.Hint) *Advice {
	q := hn.Shown.Game().Question()
	guide := hn.Shown.Game().Guide()
	a := &Advice{Intent: orders.Intent{Answer: h.Answer}, Why: h.Why}
	if h.Plan.Summary != "" {
		a.Plan = "The plan is to " + h.Plan.Summary + "."
	}
	if h.CardFirst != 0 {
		a.CardFirst = "Before that, it is worth playing " + hn.Shown.Board().Card(h.CardFirst).Text + "."
	}
	if q.Pick != nil && h.Verb == gamecore.Choose {
		a.Order = "Choose " + hn.Shown.Names(h.Models)
		return a
	}
	options := q.Options
	if q.TakesOrders && h.Model != 0 {
		options = slices.Concat(options, guide.Orders(h.Model))
	}
	a.Preview = guide.Preview(h.Answer)
	a.Order = a.Preview.Title
	if o := orders.First(options, func(o *gamecore.Option) bool { return o.Same(h.Answer) }); o != nil {
		a.Order, a.Rule = o.Label, o.Rule
		if a.Why == "" {
			a.Why = o.Help
		}
	}
	if a.Preview.Title == a.Order {
		a.Preview.Title = ""
	}
	a.Order = hn.Shown.DescribeAnswer(cmp.Or(a.Order, string(h.Verb)), h.Answer)
	return a
}

// Mark adds the advice to what is marked on the table.
func (hn *Hint) Mark(o *render.Overlay, a *Advice) {
	b := hn.Shown.Board()
	o.Hint = a.Preview
	for _, id := range append([]gamecore.ModelID{a.Answer.Model, a.Answer.Target}, a.Answer.Models...) {
		if b.Has(id) && b.Model(id).OnTable() {
			o.Hinted = append(o.Hinted, b.Model(id).Base)
		}
	}
	for _, ghost := range a.Preview.Moves {
		if n := len(ghost.Path); n > 0 && a.Answer.Target == 0 {
			o.Hinted = append(o.Hinted, physics.Base{At: ghost.Path[n-1], Radius: b.Model(ghost.Model).Base.Radius})
		}
	}
	if a.Answer.Piece != 0 {
		o.Pieces = append(o.Pieces, a.Answer.Piece)
	}
	if a.Answer.Item != 0 {
		o.Items = append(o.Items, a.Answer.Item)
	}
}
