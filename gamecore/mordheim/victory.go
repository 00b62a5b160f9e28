package mordheim

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/physics"
)

const firstDawn = 4

// dawnNeeds is the roll on which the sun rises, in a turn from the fourth.
func dawnNeeds(turn int) int { return 6 - (turn - firstDawn) }

func (g *game) dawns() bool {
	if g.Board.Turn < firstDawn || g.Board.Turn >= lastNight {
		return g.Board.Turn >= lastNight
	}
	face, need := g.Step.Roll(gamecore.D6), gamecore.Face(dawnNeeds(g.Board.Turn))
	r := gamecore.Roll{Term: gamecore.Term{Rule: "daybreak", Text: "Daybreak"}, Die: gamecore.D6, Need: need, Faces: []gamecore.Face{face}, Outcome: "still dark"}
	if face >= need {
		r.Outcome, r.Success = "the sun rises", true
	}
	g.Emit(gamecore.Event{Kind: gamecore.Rolled, Roll: &r})
	return r.Success
}

// routed is the cause of a party that gives up.
const routed scenario.Cause = "routed"

func escaped(m *gamecore.Model) bool { return m.Posture == gamecore.Escaped }

// Judge implements [skirmish.Rules].
func (g *game) Judge() {
	switch {
	case g.AnyLiving((*gamecore.Model).InPlay):
	case g.AnyLiving(escaped):
		g.Scenario.Propose(scenario.Ending{Cause: scenario.NobodyLeft, Reason: "Somebody made it through the night alive."})
	default:
		g.Scenario.Propose(scenario.Ending{Cause: scenario.NobodyLeft, Reason: "Nobody sees the morning."})
	}
}

// Verdict implements [scenario.Host]. Its awards are the party's experience, and the number that the dead have taken.
func (g *game) Verdict(e scenario.Ending) scenario.Verdict {
	r := gamecore.Result{Winner: undead, Level: "Devoured"}
	switch {
	case e.Cause == scenario.TimeUp:
		r = gamecore.Result{Winner: living, Level: "Daybreak"}
	case e.Cause == routed:
		r.Level = "Routed"
	case g.AnyLiving(escaped):
		r = gamecore.Result{Winner: living, Level: "Escaped"}
	}
	award := func(side gamecore.Side, points int, text string) {
		if points > 0 {
			r.Awards = append(r.Awards, gamecore.Award{Side: side, Points: points, For: text})
		}
	}
	for m := range g.Everyone(living) {
		u := g.Unit(m.ID)
		if u.is(leader) && r.Winner == living {
			award(living, 1, u.Name+" leads the winners")
		}
		if u.Posture == gamecore.Removed {
			award(undead, 1, u.Name+" is taken")
		} else {
			award(living, 1, u.Name+" survives")
		}
		award(living, u.Kills, u.Name+" puts zombies out of action")
	}
	return scenario.Verdict{Result: r}
}

// Demands implements [gamecore.Demanding].
func (g *game) Demands() gamecore.Demands {
	out := gamecore.Destination{Name: "the north edge"}
	for x := physics.StandardRadius; x < g.Layout.Table.Size().X; x += physics.Inch / 2 {
		out.Spots = append(out.Spots, physics.Point{X: x, Y: physics.StandardRadius})
	}
	return gamecore.Demands{Ways: []gamecore.Destination{out}}
}
