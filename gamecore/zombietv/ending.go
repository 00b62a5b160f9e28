package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// The endings that the rules call for.
var (
	allGone  = scenario.Ending{Cause: scenario.NobodyLeft, Reason: "Every survivor who could get away has gone."}
	overrun  = scenario.Ending{Cause: scenario.NobodyLeft, Reason: "No survivor was left standing."}
	helpless = scenario.Ending{Cause: scenario.NobodyLeft, Reason: "The last survivors lay helpless."}
	beaten   = scenario.Ending{Cause: scenario.HordeBeaten, Reason: "The last of the dead stayed down."}
	timeUp   = scenario.Ending{Cause: scenario.TimeUp, Reason: "The last turn ran out."}
)

// wipedOut reports whether no survivor is in play, or ever will be again.
func (g *game) wipedOut() bool {
	return g.count(survivors, unit.InPlay) == 0 && !g.cloneDue()
}

// decided reports whether the survivors are all lost or gone, so that nobody need be asked anything more.
func (g *game) decided() bool { return g.wipedOut() || g.lastAbleHasLeft() }

// Judge implements [skirmish.Rules]. These rules look for an ending only at set times.
func (*game) Judge() {}

// endIfDecided ends the episode if the end phase has left it decided.
func (g *game) endIfDecided() {
	switch {
	case g.wipedOut():
		g.finish(overrun)
	case g.count(survivors, unit.able) == 0 && !g.cloneDue():
		g.finish(helpless)
	case !g.anyone(zombies, unit.OnTable) && !g.Scenario.MoreCanArrive():
		g.finish(beaten)
	case g.Board.Turn >= g.Episode.End.Turns:
		g.finish(timeUp)
	}
}

// lastAbleHasLeft reports whether the gate of The Dead Will Rise has seen out
// every survivor without a status, which ends the episode at once.
func (g *game) lastAbleHasLeft() bool {
	return g.Scenario.Gateway != (physics.Point{}) && g.count(survivors, unit.able) == 0 && !g.cloneDue() && g.anyone(survivors, unit.escaped)
}

func (g *game) finish(why scenario.Ending) {
	if why == overrun && g.anyone(survivors, unit.escaped) {
		why = allGone
	}
	g.Scenario.Propose(why)
}

// Conclude implements [scenario.Host]. It settles what becomes of those still on the table.
func (g *game) Conclude(why scenario.Ending) {
	for i := range g.Board.Models {
		switch u := g.Unit(gamecore.ModelID(i + 1)); {
		case u.Posture == gamecore.Body && u.Dying:
			g.bleedOut(u)
		case u.Side != survivors || !u.InPlay():
		case why.Cause == scenario.NobodyLeft:
			g.takeOut(u, gamecore.Removed, "leave-the-helpless", "{model} is left to the dead.")
		case why.Cause == scenario.HordeBeaten && len(g.Episode.Exits) > 0:
			g.Scenario.Escape(u.ID) // nothing is left to stop them
		}
	}
	for effect, award := range g.bonuses() {
		g.Emit(gamecore.Event{Kind: gamecore.Noted, Rule: catalogue.RuleOf(effect), Name: award.For, Value: award.Points, Text: "{name}: {value} to the score."})
	}
}
