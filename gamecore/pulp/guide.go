package pulp

import (
	"fmt"
	"slices"
	"strconv"

	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

// pending is what a question in the middle of a step is about, for its previews.
// It is no part of the state: the step is run again to get back to it.
type pending struct {
	fight    fight
	scores   [2][]gamecore.Face
	throws   [2]throw
	need     int
	slipping gamecore.ModelID
}

// Foretell implements [skirmish.Rules].
func (g *game) Foretell(a gamecore.Answer, p *gamecore.Preview) {
	if !g.Busy {
		return
	}
	switch f := g.pending.fight; {
	case a.Verb == defend && f.attacker.id != 0:
		ways := f.defences()
		if i := slices.IndexFunc(ways, func(s stance) bool { return s.String() == a.Variant }); i >= 0 {
			f.defender.stance = ways[i]
			f.showOdds(1, p)
		}
	case a.Verb == playCard && g.Asked().ID == askDefence && slices.ContainsFunc(g.Asked().Options, func(o gamecore.Option) bool { return o.Same(a) }):
		f.defender.stance = stance{skill: f.defender.boost(a.Card)}
		f.showOdds(1, p)
	case a.Verb == block && f.attacker.id != 0:
		i, _ := f.blocker()
		if n, err := strconv.Atoi(a.Variant); err == nil && n >= 0 && n <= mostBlocks(g.pending.scores[i], g.pending.scores[1-i]) {
			p.Odds = f.chances(i, f.injuries(f.hits(g.pending.scores, n)))
		}
	case a.Verb == playCard && g.Asked().ID == askLuck:
		die := pool{1, g.Unit(g.Asked().Model).health()}
		p.Odds = []gamecore.Chance{{Label: "saved", P: float64(die.atLeast(1)) / certain}}
	case a.Verb == useSkill:
		for _, t := range g.pending.throws {
			if t.term.Text == a.Variant {
				p.Odds = []gamecore.Chance{{Label: "passes", P: float64(t.atLeast(g.pending.need)) / certain}}
			}
		}
	}
}

// SpotFor implements [skirmish.Rules], for one who slips away in any direction.
func (g *game) SpotFor(a gamecore.Answer) *skirmish.Spot {
	if !g.Busy || a.Verb != slip || a.Model != g.pending.slipping || a.Model == 0 {
		return nil
	}
	u := g.Unit(a.Model)
	return &skirmish.Spot{
		Area: physics.Around(u.base().At).Grown(slipReach),
		Check: func(at physics.Point) gamecore.Refusal {
			_, refusal := u.slipTo(at)
			return refusal
		},
		Preview: func(at physics.Point, p *gamecore.Preview) {
			r, _ := u.slipTo(at)
			p.Moves = u.figure().Ghost(r, r.Length)
		},
	}
}

// Goal implements [gamecore.Guide].
func (g *game) Goal(side gamecore.Side) gamecore.Goal {
	goal := g.Scenario.Goal(side)
	if side == zombies {
		return goal
	}
	if g.Board.Turn > 0 {
		goal.Text += fmt.Sprintf(" The game ends after turn %d.", g.Episode.End.Turns)
	}
	for _, it := range g.loosePlots() {
		goal.Marks = append(goal.Marks, gamecore.Mark{At: it.At, Label: fmt.Sprintf("%s (%d)", it.Name, g.Plots[it.ID-1].points())})
	}
	return goal
}
