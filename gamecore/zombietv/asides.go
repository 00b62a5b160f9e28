package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// An aside is a chance to play a card or a Heroic Surge outside a side's own
// orders. There is one at the start of each phase, after each action, and before
// each test of the end phase.

const askAside gamecore.QuestionID = "aside"

var passOnly = []gamecore.Option{option(gamecore.Done, "Carry on")}

// allowAsides gives both sides an aside before play goes on, the first player first.
func (g *game) allowAsides() {
	g.allowAside(g.First)
	g.allowAside(opponent(g.First))
}

func (g *game) allowAside(side gamecore.Side) {
	if !slices.Contains(g.Asides, side) && g.mayInterject(side) {
		g.Asides = append(g.Asides, side)
	}
}

// mayInterject reports whether a side could have anything to play. It goes by
// what both players know, so that being asked gives nothing away.
func (g *game) mayInterject(side gamecore.Side) bool {
	for i := range g.Board.Cards {
		c := &g.Board.Cards[i]
		if c.Side == side && c.Place == gamecore.InHand && (c.Deck != catalogue.EventDeck || !g.CardsThisTurn.EventBy[side]) {
			return true
		}
	}
	if side == zombies {
		return g.CardsThisTurn.BreakIns > 0
	}
	return g.count(side, unit.canSurge) > 0
}

// Powers implements [gamecore.Empowered].
func (g *game) Powers(side gamecore.Side) (powers []gamecore.Note) {
	if g.count(side, unit.canSurge) > 0 {
		powers = append(powers, gamecore.Note{Term: g.book().Term(heroicSurge), Detail: "Once a game: an extra activation, at once."})
	}
	if g.count(side, func(u unit) bool { return u.able() && u.canUse(obeyMe) }) > 0 {
		powers = append(powers, gamecore.Note{Term: g.book().Term(obeyMe), Detail: `Once a turn, as an enemy comes within 6": a friend who has not acted does so at once.`})
	}
	return powers
}

// takeAside is the step in which a side plays one thing out of turn, or passes.
func (g *game) takeAside() {
	side := g.Asides[0]
	a := g.Ask(side, gamecore.Question{
		ID: askAside, Aside: true, Habit: asideHabit, TakesOrders: true, Options: passOnly, Prompt: "Play a card or a Heroic Surge now, or carry on.",
	})
	switch a.Verb {
	case gamecore.Done:
		g.Asides = g.Asides[1:]
		return
	case playEvent:
		g.playEvent(a)
	default:
		g.obey(a)
	}
	if a.Verb == surge {
		g.Asides = g.Asides[1:] // its own actions come next
	}
}
