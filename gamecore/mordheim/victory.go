package mordheim

import (
	"slices"

	"deadair/gamecore"
	"deadair/physics"
)

const firstDawn = 4

// dawnNeeds is the roll on which the sun rises, in a turn from the fourth.
func dawnNeeds(turn int) int { return 6 - (turn - firstDawn) }

func (g *game) dawns() bool {
	if g.Table.Turn < firstDawn || g.Table.Turn >= lastNight {
		return g.Table.Turn >= lastNight
	}
	face, need := g.step.Roll(gamecore.D6), gamecore.Face(dawnNeeds(g.Table.Turn))
	r := gamecore.Roll{Term: gamecore.Term{Rule: "daybreak", Text: "Daybreak"}, Die: gamecore.D6, Need: need, Faces: []gamecore.Face{face}, Outcome: "still dark"}
	if face >= need {
		r.Outcome, r.Success = "the sun rises", true
	}
	g.step.Emit(gamecore.Event{Kind: gamecore.Rolled, Roll: &r})
	return r.Success
}

// finishEmpty ends a game with no traveller on the table.
func (g *game) finishEmpty() {
	if slices.ContainsFunc(g.Table.Models, func(m gamecore.Model) bool { return m.Posture == gamecore.Escaped }) {
		g.finish(living, "Escaped", "Somebody made it through the forest.")
	} else {
		g.finish(undead, "Devoured", "Nobody sees the morning.")
	}
}

// finish scores the party's experience, and the number that the dead have taken.
func (g *game) finish(winner gamecore.Side, level, reason string) {
	r := gamecore.Result{Over: true, Winner: winner, Level: level, Reason: reason}
	award := func(side gamecore.Side, points int, text string) {
		if points > 0 {
			r.Awards = append(r.Awards, gamecore.Award{Side: side, Points: points, For: text})
		}
	}
	for i := 0; i < len(g.Records) && g.Table.Models[i].Side == living; i++ {
		u := g.unit(gamecore.ModelID(i + 1))
		if u.Profile == captain && winner == living {
			award(living, 1, u.Name+" leads the winners")
		}
		if u.Posture == gamecore.Removed {
			award(undead, 1, u.Name+" is taken")
		} else {
			award(living, 1, u.Name+" survives")
		}
		award(living, u.Kills, u.Name+" puts zombies out of action")
	}
	g.step.Emit(gamecore.Event{Kind: gamecore.Ended, Result: &r, Rule: "victory", Text: reason})
}

// Demands implements [gamecore.Demanding].
func (g *game) Demands() gamecore.Demands {
	out := gamecore.Destination{Name: "the north edge"}
	for x := physics.StandardRadius; x < g.layout.Table.Size().X; x += physics.Inch / 2 {
		out.Spots = append(out.Spots, physics.Point{X: x, Y: physics.StandardRadius})
	}
	return gamecore.Demands{Ways: []gamecore.Destination{out}}
}
