package zombietv

import "deadair/gamecore"

// ending is why an episode stopped, as the credits put it.
type ending string

const (
	gotAway  ending = "The survivors got away."
	overrun  ending = "No survivor was left standing."
	helpless ending = "The last survivors lay helpless."
	beaten   ending = "The last of the dead stayed down."
	timeUp   ending = "The last turn ran out."
)

// wipedOut reports whether no survivor is in play, or ever will be again.
func (g *game) wipedOut() bool {
	return g.count(survivors, unit.InPlay) == 0 && !g.cloneDue()
}

// judge ends the episode if the end phase has left it decided.
func (g *game) judge() {
	switch {
	case g.wipedOut():
		g.finish(overrun)
	case g.count(survivors, unit.able) == 0 && !g.cloneDue():
		g.finish(helpless)
	case g.count(zombies, unit.InPlay) == 0 && !g.moreCanArrive():
		g.finish(beaten)
	case g.Table.Turn >= g.episode.End.Turns:
		g.finish(timeUp)
	}
}

// finish settles what becomes of those still on the table, and scores the episode.
func (g *game) finish(why ending) {
	for u := range g.inPlay(survivors) {
		switch {
		case why == gotAway || why == helpless:
			g.takeOut(u, gamecore.Removed, "leave-the-helpless", "{model} is left to the dead.")
		case why == beaten && len(g.episode.Exits) > 0:
			g.escape(u) // nothing is left to stop them
		}
	}
	result := g.score(why)
	if why == overrun {
		for u := range g.everyone(survivors) {
			if u.Posture == gamecore.Escaped {
				result.Reason = "Every survivor who could get away has gone."
			}
		}
	}
	g.emit(gamecore.Event{Kind: gamecore.Ended, Result: &result, Rule: "victory", Name: result.Reason, Text: "{name}"})
}
