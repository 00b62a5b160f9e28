package ruletest

import (
	"math"
	"strings"

	"deadair/gamecore"
	"deadair/physics"
)

func (a Actor) plainMove(to Spot) gamecore.Answer {
	return gamecore.Answer{Verb: gamecore.Move, Model: a.ID, At: physics.Point(to)}
}

// Walks gives the order of a click on the ground.
func (a Actor) Walks(to Spot) {
	a.story.T.Helper()
	a.story.Give(a.story.Game.Guide().Walk(a.plainMove(to)))
}

// Pays checks that a spot is in the model's reach, in a band whose cost holds some words.
func (a Actor) Pays(cost string, to Spot) {
	a.story.T.Helper()
	reach := a.story.Game.Guide().Reach(a.plainMove(to))
	at := physics.Point(to)
	if reach.Grade(at) == gamecore.Beyond {
		a.story.Fail("%v is beyond its reach", to)
	} else if got := reach.Bands[reach.BandAt(at)].Cost; !strings.Contains(got, cost) {
		a.story.Fail("%v costs %q, want %q", to, got, cost)
	}
}

// Risks checks the chance that the model would be wounded on a spot, in the enemy's next phase.
func (a Actor) Risks(want float64, on Spot) {
	a.story.T.Helper()
	const noise = 1e-9
	if got := a.story.Game.Guide().Risks()(a.ID, physics.StandardBase(physics.Point(on))); math.Abs(got.Wounded-want) > noise {
		a.story.Fail("on %v the risk is %+v, want %.4f", on, got, want)
	}
}

// MovesTogether gives some models one order to move.
func (s *Story) MovesTogether(to Spot, models ...Aim) {
	s.T.Helper()
	s.Give(gamecore.Answer{Verb: gamecore.Move, At: physics.Point(to), Models: IDs(models...)})
}
