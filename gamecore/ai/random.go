package ai

import (
	"math/rand/v2"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
)

// source is the random player's own randomness, apart from the game's dice.
type source struct{ *rand.PCG }

func (r source) below(n int) int { return int(r.Uint64() % uint64(n)) }

// atRandom gives any legal answer. Its choice depends only on the seed and on
// how many answers have gone before, so a reloaded game goes the same way.
func atRandom(g *gamecore.Game) gamecore.Answer {
	r := source{rand.NewPCG(uint64(g.Setup().Seed), uint64(g.Answered()))}
	q := g.Question()
	if q.Pick != nil {
		models := slices.Clone(q.Pick.Among)
		shuffle(r, models)
		return gamecore.Answer{Verb: gamecore.Choose, Models: models[:q.Pick.Min+r.below(q.Pick.Max-q.Pick.Min+1)]}
	}
	// Stopping now and then is what makes sure that every phase ends. An aside is taken as seldom.
	const patience = 24
	if q.TakesOrders && (r.below(patience) > 0) != q.Aside {
		if a, ok := r.order(g); ok {
			return a
		}
	}
	if a, ok := r.among(g, slices.Clone(q.Options)); ok {
		return a
	}
	return q.Options[len(q.Options)-1].Answer
}

// order gives an order to the model that is up, or sometimes to another or to the whole side.
func (r source) order(g *gamecore.Game) (gamecore.Answer, bool) {
	id := g.Question().Model
	if r.below(12) == 0 || id == 0 {
		if a, ok := r.among(g, g.Guide().Offers(0)); ok {
			return a, true
		}
	}
	if r.below(4) == 0 || g.Question().Aside {
		other := gamecore.ModelID(1 + r.below(len(g.Board().Models)))
		if a, ok := r.among(g, g.Guide().Offers(other)); ok {
			return a, true
		}
	}
	if id == 0 {
		return gamecore.Answer{}, false
	}
	return r.among(g, g.Guide().Offers(id))
}

// among picks a label at random and then one of its options, so that an order
// with many targets is no likelier than one with none.
func (r source) among(g *gamecore.Game, options []gamecore.Option) (gamecore.Answer, bool) {
	options = slices.DeleteFunc(options, func(o gamecore.Option) bool { return o.Refusal != "" })
	shuffle(r, options)
	var labels []string
	for _, o := range options {
		if !slices.Contains(labels, o.Label) {
			labels = append(labels, o.Label)
		}
	}
	shuffle(r, labels)
	for _, label := range labels {
		// A few of a label's targets are enough to try.
		tries := 3
		for _, o := range options {
			if o.Label != label || tries == 0 {
				continue
			}
			tries--
			if o.NeedsSpot {
				if a, ok := r.spot(g, o.Answer); ok {
					return a, true
				}
			} else if g.Check(o.Answer) == "" {
				return o.Answer, true
			}
		}
	}
	return gamecore.Answer{}, false
}

// spot tries a few spots for an answer: anywhere, and then close to its model.
func (r source) spot(g *gamecore.Game, a gamecore.Answer) (gamecore.Answer, bool) {
	const tries, nearby = 6, 8 * physics.Inch
	size := g.Layout().Table.Size()
	for try := range tries {
		a.At = physics.Point{X: physics.Length(r.below(int(size.X))), Y: physics.Length(r.below(int(size.Y)))}
		if try%2 == 1 && a.Model != 0 {
			a.At = g.Board().Model(a.Model).Base.At.Toward(a.At, physics.Length(r.below(int(nearby))))
		}
		if g.Check(a) == "" {
			return a, true
		}
	}
	return a, false
}

func shuffle[T any](r source, list []T) {
	for i := len(list) - 1; i > 0; i-- {
		j := r.below(i + 1)
		list[i], list[j] = list[j], list[i]
	}
}
