package skirmish

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/physics"
)

// Pursue is one model's share of its pack's order. The answer's Target or Piece is the
// pack's aim, and At is where that stands. No player gives it.
const Pursue gamecore.Verb = "pursue"

// PackRank implements [gamecore.Scout], for rules in which nobody commands the dead.
func (*Game[R, U]) PackRank(gamecore.ModelID) gamecore.PackRank { return gamecore.Packless }

// Favour implements [gamecore.Scout], for rules in which no pick bears on the packs.
func (*Game[R, U]) Favour(_ *gamecore.Question, suggested []gamecore.ModelID, _ []gamecore.Pack) []gamecore.ModelID {
	return suggested
}

// Pursuits splits the orders of some packs among those of their models that take orders now.
// Leaders go first, and then those nearest to their aims, who make room for the rest.
func (g *Game[R, U]) Pursuits(packs []gamecore.Pack) (pursuits []gamecore.Answer) {
	for _, p := range packs {
		if !p.Aim.Stands(&g.Board) {
			continue
		}
		at := p.Aim.Spot(&g.Board, g.FirstLayout.Table)
		for _, id := range p.Models {
			if g.TakesOrders(id) && g.rules.PackRank(id) != gamecore.Packless && (p.Aim.Target == 0 || g.rules.Enemies(id, p.Aim.Target)) {
				pursuits = append(pursuits, gamecore.Answer{Verb: Pursue, Model: id, Target: p.Aim.Target, Piece: p.Aim.Piece, At: at})
			}
		}
	}
	return move.Ranked(pursuits, func(a gamecore.Answer) physics.Length {
		if g.rules.PackRank(a.Model) == gamecore.Leader {
			return -1
		}
		return g.Board.Model(a.Model).Base.At.Dist(a.At)
	})
}

func (g *Game[R, U]) packShares(packs []gamecore.Pack) (shares []share[U]) {
	if p := g.rules.Phase(); p != nil && p.Pursue != nil {
		for _, a := range g.Pursuits(packs) {
			shares = append(shares, share[U]{p.Pursue, a})
		}
	}
	return shares
}

func (g *Game[R, U]) checkSend(a gamecore.Answer) gamecore.Refusal {
	if !slices.ContainsFunc(g.packShares(a.Packs), g.allows) {
		return "None of the pack can act now."
	}
	return ""
}

func (g *Game[R, U]) sendPacks(packs []gamecore.Pack) { g.carryOut(g.packShares(packs)) }

func (g *Game[R, U]) previewSend(a gamecore.Answer, p *gamecore.Preview) {
	trial := g.copy()
	trial.previewShares(trial.packShares(a.Packs), p)
}
