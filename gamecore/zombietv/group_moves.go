package zombietv

import (
	"math"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
)

// keepUp is one model's share of a group move. It only ever sits on the agenda.
const keepUp gamecore.Verb = "keep-up"

func (g *game) checkGroup(a gamecore.Answer) gamecore.Refusal {
	if g.interrupted() || !g.givingOrders() {
		return "A group can be moved only in its own phase."
	}
	var refusal gamecore.Refusal
	for _, share := range g.groupOrders(a) {
		_, refusal = g.groupStep(share)
		if refusal == "" {
			break
		}
	}
	return refusal
}

// groupOrders splits a group move. The model that is acting goes first, since it
// would otherwise lose its go; then Leaders, whose tokens others may need; then
// the nearest.
func (g *game) groupOrders(a gamecore.Answer) []gamecore.Answer {
	ids := slices.Compact(slices.Sorted(slices.Values(a.Models)))
	g.sortBy(ids, func(u unit) int {
		if g.isActive(u) {
			return math.MinInt32
		}
		if u.Has(leader) && u.Tokens.Has(gamecore.Ready) {
			return -u.Ranks(leader)
		}
		return int(u.Base.At.Dist(a.At))
	})
	shares := make([]gamecore.Answer, len(ids))
	for i, id := range ids {
		shares[i] = gamecore.Answer{Verb: keepUp, Model: id, At: a.At, Facing: a.Facing}
	}
	return shares
}

// groupStep returns the move that takes a model toward its group's spot. A spot
// on an enemy sends zombies into contact with it.
func (g *game) groupStep(share gamecore.Answer) (gamecore.Answer, gamecore.Refusal) {
	move := share
	move.Verb = gamecore.Move
	if g.Unit(share.Model).Undead {
		if prey, gap := g.nearest(survivors, physics.Base{At: share.At}); prey != 0 && gap <= physics.Inch/2 {
			closeIn := gamecore.Answer{Verb: gamecore.Move, Model: share.Model, Target: prey}
			if refusal := g.Check(closeIn); refusal == "" || g.touching(g.Unit(share.Model), g.Unit(prey)) {
				return closeIn, refusal
			}
		}
	}
	return move, g.Check(move)
}

// keepUp spends a model's next action on its group's move. A zombie that arrives
// with an action to spare attacks, as it will have no other chance.
func (g *game) keepUp(share gamecore.Answer) {
	next, refusal := g.groupStep(share)
	if u := g.Unit(share.Model); refusal != "" || g.isActive(u) && g.inMelee(u) && u.ThisTurn.Moves > 0 {
		if !u.Undead {
			return
		}
		var ok bool
		next, ok = g.byTheBook().maul(u)
		if !ok {
			return
		}
	}
	g.postpone(share)
	g.obey(next)
}

// previewGroup shows where each model would end if every roll went well.
func (g *game) previewGroup(a gamecore.Answer) gamecore.Preview {
	p := gamecore.Preview{Title: "Move as a group"}
	trial := g.clone()
	for _, share := range g.groupOrders(a) {
		u := trial.Unit(share.Model)
		ghost := gamecore.Ghost{Model: u.ID, Level: u.Base.Level, Path: []physics.Point{u.Base.At}}
		for range g.actionsLeft(g.Unit(u.ID)) {
			step, refusal := trial.groupStep(share)
			if refusal != "" || ghost.Length > 0 && trial.inMelee(u) {
				break
			}
			m, _ := trial.plan(u, step, trial.allowance(u))
			ghost.Path = append(ghost.Path, m.route.Points[1:]...)
			ghost.Length += m.route.Length
			ghost.Risky = ghost.Risky || m.hindered || u.lurches()
			ghost.Facing = trial.naturalFacing(u, m.route)
			u.Base.At = m.route.End()
			u.Posture = gamecore.Standing
			u.ThisTurn.Moves++
			trial.Forget(gamecore.Event{Kind: gamecore.Moved, Model: u.ID})
		}
		if ghost.Length > 0 {
			p.Moves = append(p.Moves, ghost)
		}
	}
	p.Warnings = []string{"Each model uses as many actions as it needs, and then its activation is over."}
	return p
}
