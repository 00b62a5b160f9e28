package ai

import (
	"cmp"
	"maps"
	"slices"

	"deadair/gamecore"
)

// MeansKind is a kind of thing that a side can use. The kinds are in the order of a report.
type MeansKind uint8

// The kinds.
const (
	OrderMeans  MeansKind = iota // an order, by its verb
	ChoiceMeans                  // an answer to another question, as "question/verb"
	CardMeans                    // a card, by its rule
	EffectMeans                  // a special effect, by its rule
)

func (k MeansKind) String() string { return [...]string{"order", "choice", "card", "effect"}[k] }

// Means is something that a side could use.
type Means struct {
	Side gamecore.Side
	Kind MeansKind
	ID   string
}

// Use counts the games in which a means was on offer, those in which it was used, and all its uses.
type Use struct{ Offered, Games, Times int }

// Usage says how often each means was used. It has those that were only on offer too.
type Usage map[Means]Use

// Sorted lists the means by side, kind and id.
func (u Usage) Sorted() []Means {
	return slices.SortedFunc(maps.Keys(u), func(a, b Means) int {
		return cmp.Or(cmp.Compare(a.Side, b.Side), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.ID, b.ID))
	})
}

func (u Usage) add(game gameUsage) {
	for means, times := range game {
		sum := u[means]
		u[means] = Use{sum.Offered + 1, sum.Games + min(times, 1), sum.Times + times}
	}
}

// gameUsage counts the uses in one game. What was only on offer has a count of zero.
type gameUsage map[Means]int

func (u gameUsage) offer(m Means) { u[m] += 0 }

// watch returns a player that answers as p does, and counts what it could choose and what it chose.
func (u gameUsage) watch(p gamecore.Player) gamecore.Player {
	return func(g *gamecore.Game) gamecore.Answer {
		a := p(g)
		u.noteOffers(g, a)
		if means, ok := meansOf(g, a); ok {
			u[means]++
		}
		return a
	}
}

// noteOffers reads the question's options and the orders of the model that acts. When a side
// gives no more orders, it reads those that it leaves to every model.
func (u gameUsage) noteOffers(g *gamecore.Game, given gamecore.Answer) {
	q := g.Question()
	u.noteLegal(g, q.Options)
	if !q.TakesOrders {
		return
	}
	u.noteLegal(g, g.Guide().Offers(0))
	for i := range g.Board().Models {
		m := &g.Board().Models[i]
		if m.ID == given.Model || given.Verb == gamecore.Done && m.InPlay() {
			u.noteLegal(g, g.Guide().Offers(m.ID))
		}
	}
}

func (u gameUsage) noteLegal(g *gamecore.Game, options []gamecore.Option) {
	for _, o := range options {
		means, ok := meansOf(g, o.Answer)
		if _, known := u[means]; ok && !known && o.Refusal == "" && (o.NeedsSpot || g.Check(o.Answer) == "") {
			u.offer(means)
		}
	}
}

// meansOf says what an answer to the present question uses. Picking models, placing one and giving no order use nothing.
func meansOf(g *gamecore.Game, a gamecore.Answer) (Means, bool) {
	q := g.Question()
	side := g.Setup().Seats[q.Seat].Side
	switch {
	case a.Verb == gamecore.Done || a.Verb == gamecore.Choose || a.Verb == gamecore.Place:
		return Means{}, false
	case a.Card != 0 && a.Verb != gamecore.Decline:
		return Means{side, CardMeans, string(g.Board().Card(a.Card).Rule)}, true
	case q.TakesOrders:
		return Means{side, OrderMeans, string(a.Verb)}, true
	}
	return Means{side, ChoiceMeans, string(q.ID) + "/" + string(a.Verb)}, true
}
