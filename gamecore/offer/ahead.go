package offer

import (
	"slices"

	"deadair/gamecore"
)

// Ahead returns the game as it would stand if the player went on from the offer, so that they can
// choose their next order while it is still open. It returns nil unless that leads straight
// to their orders, with the table the same however any dice in between may fall.
//
// The result is a [gamecore.Trial] that has been concluded: it holds no die that the game has yet to roll.
func (o *Offer) Ahead(g *gamecore.Game, p Policies) *gamecore.Game {
	if o.Insistent || o.TakesOrders {
		return nil
	}
	low := g.Try(false)
	if !o.goOn(low, p) || low.InDoubt() && !o.goOn(g.Try(true), p) {
		return nil
	}
	if slices.ContainsFunc(low.Events()[len(g.Events()):], irrevocable) {
		return nil
	}
	return low.Conclude()
}

// goOn plays a trial as far as the player's next orders, and reports whether it got there uneventfully.
func (o *Offer) goOn(t *gamecore.Trial, p Policies) bool {
	for _, a := range o.Ways[o.Usual].Answers {
		if t.Answer(a) != nil {
			return false
		}
	}
	for q := t.Question(); q != nil && Uneventful(t.Events()[t.Certain():]); q = t.Question() {
		a, settled := p.Standing(q)
		person := q.Seat == o.Seat || t.Setup().Seats[q.Seat].Level == gamecore.Human
		switch {
		case q.TakesOrders && !q.Aside:
			return q.Seat == o.Seat && !settled
		case person && !settled:
			return false
		case !person:
			a = harmless(q) // the computer's own answer could give away its cards
		}
		if q.Seat != o.Seat || q.Pick != nil {
			t.Doubt()
		}
		if t.Answer(a) != nil {
			return false
		}
	}
	return false
}

// harmless is the answer that does least.
func harmless(q *gamecore.Question) gamecore.Answer {
	if q.Pick != nil {
		return gamecore.Answer{Verb: gamecore.Choose, Models: q.Pick.Suggested}
	}
	return q.Options[len(q.Options)-1].Answer
}

// Uneventful reports whether some events leave every model, door, item and card where it was.
func Uneventful(events []gamecore.Event) bool {
	quiet := []gamecore.EventKind{gamecore.Rolled, gamecore.Noted, gamecore.Marked, gamecore.Sounded, gamecore.Turned}
	return !slices.ContainsFunc(events, func(e gamecore.Event) bool { return !slices.Contains(quiet, e.Kind) })
}

// irrevocable reports whether an event cannot be taken back once it has been seen.
func irrevocable(e gamecore.Event) bool {
	return slices.Contains([]gamecore.EventKind{
		gamecore.PhaseBegan, gamecore.Entered, gamecore.ItemChanged, gamecore.CardChanged,
		gamecore.Said, gamecore.Fired, gamecore.Shown, gamecore.Won,
	}, e.Kind)
}
