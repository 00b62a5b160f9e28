package zombietv

import (
	"deadair/gamecore"
	"deadair/physics"
)

const (
	alarmClock gamecore.RuleID = "alarm-clock"

	clockThrow = 8 * physics.Inch
	clockReach = 12 * physics.Inch
)

func (g *game) maySetClock(u unit, at physics.Point) gamecore.Refusal {
	spot := physics.Base{At: at, Radius: 1}
	terrain := g.terrain()
	switch {
	case !physics.Within(u.Base, spot, clockThrow):
		return "The clock must be placed within 8\"."
	case !terrain.Fits(spot):
		return "It cannot be placed there."
	}
	return ""
}

func (g *game) setClock(_ unit, a gamecore.Answer) {
	g.Clock = gamecore.ItemID(len(g.Board.Items) + 1)
	g.Emit(gamecore.Event{Kind: gamecore.ItemChanged, Item: &gamecore.Item{ID: g.Clock, Name: "Alarm Clock", Style: "alarm-clock", At: a.At}})
}

func (g *game) inEarshot(at physics.Point) []gamecore.ModelID {
	return g.which(zombies, func(z unit) bool {
		return z.Undead && z.able() && physics.Within(z.Base, physics.Base{At: at}, clockReach) && !g.inMelee(z)
	})
}

// ringClock opens the zombies' phase by sending those in earshot to the clock.
func (g *game) ringClock() {
	if g.Clock == 0 || g.Board.Acting != zombies {
		return
	}
	at := g.Board.Item(g.Clock).At
	g.note(0, alarmClock, "The alarm clock rings.")
	g.CardsThisTurn.Rang = true
	summoned := g.inEarshot(at)
	for _, id := range summoned {
		g.Unit(id).ThisTurn.Summoned = true
	}
	g.Agenda = g.groupOrders(gamecore.Answer{Models: summoned, At: at})
}

// silenceClock takes away a clock that has rung.
func (g *game) silenceClock() {
	if g.Clock != 0 && g.CardsThisTurn.Rang {
		clock := *g.Board.Item(g.Clock)
		clock.Gone = true
		g.Clock = 0
		g.Emit(gamecore.Event{Kind: gamecore.ItemChanged, Item: &clock})
	}
}
