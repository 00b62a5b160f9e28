package tactics

import (
	"deadair/gamecore"
	"deadair/physics"
)

// TimeToGo decides on a getaway, which would come to some result. One that would
// not win waits for whoever can still get there, and one that would only while that is safe.
func (m *Mind) TimeToGo(result gamecore.Result) gamecore.Advice {
	m.assign()
	wins := result.WonBy(m.Side)
	turns := physics.Length(m.turnsLeft() - 1)
	if wins {
		turns = min(turns, 1)
	}
	var coming bool
	var danger Value
	for i := range m.troop {
		d := m.Decide(m.troop[i].ID)
		if m.exit != nil && m.scenario.Reached(m.exit, d.Model.Base) {
			danger += d.Danger()
		} else if pace := m.rules.Fighter(d.Model.ID).Pace; pace > 0 && d.here.Cost <= turns*pace {
			coming = true
		}
	}
	switch {
	case coming && !wins:
		return gamecore.Advice{Answer: gamecore.Answer{Verb: gamecore.Decline}, Why: "Leaving now would not win, and others can still get here."}
	case coming && danger < Value(m.Weights.Patience):
		return gamecore.Advice{Answer: gamecore.Answer{Verb: gamecore.Decline}, Why: "It is safe to wait a turn for the others."}
	case wins:
		return gamecore.Advice{Answer: gamecore.Answer{Verb: gamecore.Accept}, Why: "Leaving now wins."}
	}
	return gamecore.Advice{Answer: gamecore.Answer{Verb: gamecore.Accept}, Why: "Nobody else can get here."}
}
