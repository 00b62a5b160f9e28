package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// The computer knows no composed card by name. It adds up what each of a card's effects would gain.

// bestComposed returns the side's play that gains most, if that is enough to spend a card on.
func (g *game) bestComposed(side gamecore.Side) (best gamecore.Answer, found bool) {
	if c := g.current(); g.CardsThisTurn.EventBy[side] || c != nil && c.Actions > 0 {
		return best, false
	}
	most := g.priceOfCard()
	for id := range g.held(side, catalogue.EventDeck) {
		card := g.kindOf(id)
		if card.Steps == nil || g.mayPlayEvent(id) != "" {
			continue
		}
		for _, focus := range g.foci(card) {
			if gain := g.gainByCard(card, focus); gain > most {
				best = gamecore.Answer{Verb: playEvent, Card: id, Target: focus}
				most = gain
				found = true
			}
		}
	}
	if found {
		g.explain("It would do enough now to be worth the card, and no other choice of target would do more.")
	}
	return best, found
}

// priceOfCard is what a card must gain. It falls as the game runs out.
func (g *game) priceOfCard() worth {
	const horizon, full = 5, aHit / 2
	return full * worth(min(g.Episode.End.Turns-g.Board.Turn+1, horizon)) / horizon
}

func (g *game) gainByCard(card *catalogue.Card, focus gamecore.ModelID) (total worth) {
	for _, c := range g.cues(card, focus) {
		targets := c.candidates()
		if n := c.step().Pick; n > 0 && len(targets) > n {
			targets = c.bestFirst(targets)[:n]
		}
		for _, id := range targets {
			total += c.gainOn(g.Unit(id))
		}
	}
	return total
}

// gainOn is what the card's player gets from doing a step to a model.
func (c cue) gainOn(u unit) (gain worth) {
	for _, do := range c.step().Do {
		if e := effectOf(do.ID); e.applies(u) {
			gain += e.gain(c, u, do.Rank)
		}
	}
	if stat, tested := c.step().Test(); tested {
		gain = gain.by(certain - statChance(u.Stats[stat]))
	}
	if u.Side != c.player() {
		return -gain
	}
	return gain
}

// bestFirst sorts a step's targets by what its player gains.
func (c cue) bestFirst(ids []gamecore.ModelID) []gamecore.ModelID {
	c.g.sortBy(ids, func(u unit) int { return -int(c.gainOn(u)) })
	return ids
}
