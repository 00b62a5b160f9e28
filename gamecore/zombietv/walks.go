package zombietv

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

// withWalks gives a phase its orders that take more than one action, or move more than one model.
func withWalks(p *skirmish.Phase[unit]) *skirmish.Phase[unit] {
	p.Singly = func(u unit) gamecore.Refusal { return u.g.mayGroup() }
	p.Further = secondMove()
	p.Pursue = pursuitOrder()
	return p
}

// secondMove tells the moves that would go further with the model's other action. A group of one makes them.
func secondMove() *skirmish.Order[unit] {
	return &skirmish.Order[unit]{
		May: func(u unit) gamecore.Refusal {
			if !u.g.movesTwice(u) {
				return "It has no second move."
			}
			return ""
		},
		Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
			if refusal := u.g.Check(a); refusal != "" {
				return refusal
			}
			if m, _ := u.g.plan(u, a, u.g.allowance(u)); m.whole-m.route.Length < leastSecondMove || m.blocker != 0 {
				return "One move is enough."
			}
			return ""
		},
	}
}

// leastSecondMove is the shortest distance that is worth a model's second action.
const leastSecondMove = physics.Inch / 20

// movesTwice reports whether a model could spend two actions on moving, with one order.
func (g *game) movesTwice(u unit) bool {
	return !g.interrupted() && g.actionsLeft(u) >= fullActions && (!u.Has(slow) || u.Has(fast))
}

// trace spends a model's actions on the moves that next gives, as if every roll went well, and
// returns the way that it goes. It changes the game, which must be a copy.
func (g *game) trace(u unit, next func() (gamecore.Answer, bool)) gamecore.Ghost {
	ghost := gamecore.Ghost{Model: u.ID, Level: u.Base.Level, Path: []physics.Point{u.Base.At}}
	for range g.actionsLeft(u) {
		step, ok := next()
		if !ok || step.Verb != gamecore.Move || ghost.Length > 0 && g.inMelee(u) {
			break
		}
		m, _ := g.plan(u, step, g.allowance(u))
		ghost.Path = append(ghost.Path, m.route.Points[1:]...)
		ghost.Length += m.route.Length
		ghost.Risky = ghost.Risky || m.hindered || u.lurches()
		ghost.Facing = g.naturalFacing(u, m.route)
		g.suppose(u, m.route.End())
	}
	return ghost
}

// suppose puts a model on a spot as a move would, in a copy of the game.
func (g *game) suppose(u unit, at physics.Point) {
	u.Base.At = at
	u.Posture = gamecore.Standing
	u.ThisTurn.Moves++
	g.Forget(gamecore.Event{Kind: gamecore.Moved, Model: u.ID})
}

// previewBothMoves foretells one model's two moves toward a spot, as one.
func (g *game) previewBothMoves(share gamecore.Answer) gamecore.Preview {
	u := g.Unit(share.Model)
	step, _ := g.groupStep(share)
	first := g.previewMove(u, step)
	trial := g.clone()
	v := trial.Unit(u.ID)
	trial.suppose(v, first.Moves[0].End())
	step, refusal := trial.groupStep(share)
	p := first
	if refusal == "" && g.movesTwice(u) && !trial.inMelee(v) {
		p = joinMoves(first, trial.previewMove(v, step))
	}
	if !g.isActive(u) {
		p.Warnings = append(p.Warnings, g.activationWarnings(u)...)
	}
	return p
}

// joinMoves makes one preview of two moves. All that is said of the end is the second's.
func joinMoves(first, second gamecore.Preview) gamecore.Preview {
	p := second
	before, ghost := first.Moves[0], &p.Moves[0]
	ghost.Path = slices.Concat(before.Path, ghost.Path[1:])
	ghost.Length += before.Length
	ghost.Pause = before.End()
	if before.Risky {
		for i := range p.Odds {
			p.Odds[i].P *= first.Odds[0].P
		}
		p.Warnings = append(p.Warnings, "If the dice cut the first move short, the second goes on from there.")
	}
	switch {
	case ghost.Risky:
		p.Odds[0].Label = "Neither move is cut short"
	case before.Risky:
		p.Odds = slices.Insert(p.Odds, 0, gamecore.Chance{Label: "Neither move is cut short", P: first.Odds[0].P})
	}
	ghost.Risky = ghost.Risky || before.Risky
	if len(p.Rolls) > 0 {
		p.Title = "Move, then " + p.Title
	} else {
		p.Title = fmt.Sprintf("Move %v, with both actions", ghost.Length)
	}
	return p
}
