package zombietv

import (
	"deadair/gamecore"
	"deadair/physics"
)

// ending is why an episode stopped, as the credits put it.
type ending string

const (
	gotAway  ending = "The survivors got away."
	allGone  ending = "Every survivor who could get away has gone."
	overrun  ending = "No survivor was left standing."
	helpless ending = "The last survivors lay helpless."
	beaten   ending = "The last of the dead stayed down."
	timeUp   ending = "The last turn ran out."
)

// wipedOut reports whether no survivor is in play, or ever will be again.
func (g *game) wipedOut() bool {
	return g.count(survivors, unit.InPlay) == 0 && !g.cloneDue()
}

// decided reports whether the survivors are all lost or gone, so that nobody need be asked anything more.
func (g *game) decided() bool { return g.wipedOut() || g.lastAbleHasLeft() }

// judge ends the episode if the end phase has left it decided.
func (g *game) judge() {
	switch {
	case g.wipedOut():
		g.finish(overrun)
	case g.count(survivors, unit.able) == 0 && !g.cloneDue():
		g.finish(helpless)
	case !g.anyone(zombies, unit.OnTable) && !g.moreCanArrive():
		g.finish(beaten)
	case g.Table.Turn >= g.episode.End.Turns:
		g.finish(timeUp)
	}
}

// lastAbleHasLeft reports whether the gate of The Dead Will Rise has seen out
// every survivor without a status, which ends the episode at once.
func (g *game) lastAbleHasLeft() bool {
	return g.Gate != (physics.Point{}) && g.count(survivors, unit.able) == 0 && !g.cloneDue() && g.anyone(survivors, unit.escaped)
}

// finish settles what becomes of those still on the table, and scores the episode.
func (g *game) finish(why ending) {
	for i := range g.Table.Models {
		switch u := g.unit(gamecore.ModelID(i + 1)); {
		case u.Posture == gamecore.Body && u.Dying:
			g.bleedOut(u)
		case u.Side != survivors || !u.InPlay():
		case why == helpless || why == allGone:
			g.abandon(u)
		case why == beaten && len(g.episode.Exits) > 0:
			g.escape(u) // nothing is left to stop them
		}
	}
	result := g.score(why)
	if why == overrun && g.anyone(survivors, unit.escaped) {
		result.Reason = string(allGone)
	}
	g.emit(gamecore.Event{Kind: gamecore.Ended, Result: &result, Rule: "victory", Name: result.Reason, Text: "{name}"})
}

func (g *game) abandon(u unit) {
	g.takeOut(u, gamecore.Removed, "leave-the-helpless", "{model} is left to the dead.")
}
