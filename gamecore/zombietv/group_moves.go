package zombietv

import (
	"math"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/physics"
)

// keepUp is one model's share of a group move. It only ever sits on the agenda.
const keepUp gamecore.Verb = "keep-up"

func (g *game) mayGroup() gamecore.Refusal {
	if g.interrupted() || !g.givingOrders() {
		return "A group can be moved only in its own phase."
	}
	return ""
}

func (g *game) checkGroup(a gamecore.Answer) gamecore.Refusal {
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
		shares[i] = gamecore.Answer{Verb: keepUp, Model: id, Item: a.Item, Piece: a.Piece, At: a.At, Facing: a.Facing}
	}
	return shares
}

// groupStep returns the move that takes a model toward its group's spot. A spot
// on an enemy sends zombies into contact with it.
func (g *game) groupStep(share gamecore.Answer) (gamecore.Answer, gamecore.Refusal) {
	move := share
	move.Verb = gamecore.Move
	if g.Unit(share.Model).Undead && share.Item == 0 && share.Piece == 0 {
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
	if len(a.Models) == 1 {
		return g.previewBothMoves(g.groupOrders(a)[0])
	}
	p := gamecore.Preview{Title: "Move as a group"}
	var idle []string
	trial := g.clone()
	for _, share := range g.groupOrders(a) {
		u := trial.Unit(share.Model)
		ghost := trial.trace(u, func() (gamecore.Answer, bool) {
			step, refusal := trial.groupStep(share)
			return step, refusal == ""
		})
		if ghost.Length > 0 {
			p.Moves = append(p.Moves, ghost)
		} else if g.actionsLeft(g.Unit(u.ID)) == 0 && g.Unit(u.ID).awaitsToken() {
			idle = append(idle, u.Name)
		}
	}
	p.Warnings = []string{"Each model uses as many actions as it needs, and then its activation is over."}
	if len(idle) > 0 {
		p.Warnings = append(p.Warnings, "With no token, and left behind unless a Leader gives one: "+strings.Join(idle, ", ")+".")
	}
	return p
}
