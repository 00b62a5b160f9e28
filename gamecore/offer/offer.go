// Package offer turns a question that a player may simply go on from into one prompt. A roll
// can raise several questions in a row; here they become one list of ways to change it.
package offer

import (
	"slices"

	"deadair/gamecore"
	"deadair/internal/words"
)

// Offer is a prompt that needs no answer.
type Offer struct {
	gamecore.Question
	// Ways has all that the player can do. Usual indexes the one that going on stands for, and Best the one to recommend.
	Ways        []Way
	Usual, Best int
	// Insistent is set if the player wants play to wait for an answer.
	Insistent bool
}

// Way is one way to answer an offer.
type Way struct {
	// Option describes it. Where it takes several options, that is the last, with all their labels.
	gamecore.Option
	// Answers answer the offer's questions in turn.
	Answers []gamecore.Answer
	Preview gamecore.Preview

	// taken counts the options that it takes up.
	taken       int
	usual, best bool
}

// Of returns the offer that a game's question makes to a player, or nil if it must be answered.
func Of(g *gamecore.Game, p Policies) *Offer {
	q := g.Question()
	if q == nil || !p.optional(q) {
		return nil
	}
	if q.Pick != nil {
		return ofPick(g, p)
	}
	o := &Offer{Question: *q}
	o.explore(g, p, Way{usual: true, best: true})
	o.prune()
	o.Usual = slices.IndexFunc(o.Ways, func(w Way) bool { return w.usual })
	o.Best = slices.IndexFunc(o.Ways, func(w Way) bool { return w.best && !w.Futile })
	if o.Best < 0 {
		o.Best = o.Usual
	}
	return o
}

// ofPick offers the script's choice of models. A horde's is left to its player, whose packs bear on it.
func ofPick(g *gamecore.Game, p Policies) *Offer {
	q := g.Question()
	if p.insists(q) || g.Rules().Sides()[g.Setup().Seats[q.Seat].Side].Undead {
		return nil
	}
	a := g.Script(gamecore.Scripted)
	if a.Verb != gamecore.Choose {
		return nil
	}
	var names []string
	for _, id := range a.Models {
		names = append(names, g.Board().Model(id).Name)
	}
	way := Way{Option: gamecore.Option{Answer: a, Label: words.List(names, "and")}, Answers: []gamecore.Answer{a}}
	return &Offer{Question: *q, Ways: []Way{way}}
}

// OpenEnded reports whether the question has more answers than the offer's ways.
func (o *Offer) OpenEnded() bool { return o.TakesOrders || o.Pick != nil }

// Lapses reports whether play goes on by itself after a moment: there is nothing better to do, and the player has not asked to wait.
func (o *Offer) Lapses() bool { return !o.Insistent && o.Best == o.Usual }

// Empty reports whether there is no real choice.
func (o *Offer) Empty() bool { return len(o.Ways) == 1 && !o.OpenEnded() }

// explore adds every way that starts with so far, which has brought the game to its question.
func (o *Offer) explore(g *gamecore.Game, p Policies, soFar Way) {
	q := g.Question()
	o.Insistent = o.Insistent || p.insists(q)
	usual := p.usual(q)
	best := usual
	if !q.TakesOrders {
		best = g.Script(gamecore.Scripted)
	}
	for i, option := range q.Options {
		if option.Refusal != "" {
			continue
		}
		preview := g.Guide().Preview(option.Answer)
		declines := q.ChangesRoll() && i == len(q.Options)-1
		w := soFar.then(option, preview, declines)
		w.usual = w.usual && option.Same(usual)
		w.best = w.best && option.Same(best)
		if w.taken > 1 && len(preview.Rolls) > 0 && !w.usual {
			continue // it is better to roll first, and see what is still needed
		}
		if next := sameRoll(g, option.Answer); next != nil && p.optional(next.Question()) {
			o.explore(next, p, w)
		} else {
			o.add(w)
		}
	}
}

// add adds a way, unless it only plays another copy of a card.
func (o *Offer) add(w Way) {
	i := slices.IndexFunc(o.Ways, func(other Way) bool { return other.Duplicates(&w.Option) })
	switch {
	case i < 0:
		o.Ways = append(o.Ways, w)
	case w.usual:
		o.Ways[i] = w
	case w.best:
		o.Ways[i].best = true
	}
}

// then returns the way with one more answer.
func (w Way) then(o gamecore.Option, p gamecore.Preview, declines bool) Way {
	w.Answers = append(slices.Clip(w.Answers), o.Answer)
	if declines && len(w.Answers) > 1 {
		return w
	}
	if w.taken > 0 {
		o.Label = w.Label + "; " + o.Label
		if o.Card == 0 {
			o.Card = w.Card
		}
	}
	if !declines {
		w.taken++
	}
	w.Option = o
	w.Preview = p
	return w
}

// sameRoll returns the game after an answer, if its player is then asked about the same dice again. Otherwise it returns nil.
func sameRoll(g *gamecore.Game, a gamecore.Answer) *gamecore.Game {
	if !g.Question().ChangesRoll() {
		return nil
	}
	t := g.Try(false)
	if t.Answer(a) != nil || t.InDoubt() {
		return nil
	}
	if q := t.Question(); q == nil || q.Seat != g.Question().Seat || !q.ChangesRoll() {
		return nil
	}
	return t.Game
}

// prune drops each way that comes to the same as a cheaper one.
func (o *Offer) prune() {
	if !o.ChangesRoll() {
		return
	}
	var kept []Way
	slices.SortStableFunc(o.Ways, func(a, b Way) int { return a.taken - b.taken })
	for _, w := range o.Ways {
		i := slices.IndexFunc(kept, w.repeats)
		if i < 0 || w.usual {
			kept = append(kept, w)
		} else if w.best {
			kept[i].best = true
		}
	}
	o.Ways = slices.Concat(kept[1:], kept[:1]) // to keep the roll comes last
}

// repeats reports whether a way does just what a cheaper one does: nothing, or the same by the same means.
func (w Way) repeats(cheaper Way) bool {
	alike := len(w.Preview.Rolls) == 0 && len(w.Preview.Odds) > 0 && slices.Equal(w.Preview.Odds, cheaper.Preview.Odds)
	return alike && (cheaper.taken == 0 && w.Futile || w.taken > 1 && w.Rule == cheaper.Rule)
}
