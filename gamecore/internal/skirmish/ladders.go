package skirmish

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/physics"
)

const takeLadder gamecore.Verb = "ladder"

// Ladders is how a model pays for a ladder out of its move: an inch for each inch of height.
type Ladders[U Unit] struct {
	// May says why a model cannot move, or go to a spot at all.
	May func(U, physics.Base) gamecore.Refusal
	// Spend takes some length from its move, or all that is left.
	Spend func(U, physics.Length)
}

// ladderOrder has a form for the nearest ladder.
func (g *Game[R, U]) ladderOrder(l *Ladders[U]) Order[U] {
	rung := func(u U) physics.Step { return g.Figure(u.Identity()).Rungs()[0] }
	return Order[U]{
		Verb: takeLadder, Kind: gamecore.MoveOrder, Label: "Take the ladder", Help: "Go up or down. The height comes out of its move.", Rule: "episode-ladders",
		Forms: func(u U) []gamecore.Answer {
			f := g.Figure(u.Identity())
			gap := func(id physics.PieceID) physics.Length { return g.Layout.Table.GapTo(f.Base, id) }
			if !slices.ContainsFunc(g.Layout.Ladders(), func(id physics.PieceID) bool { return gap(id) <= physics.Inch }) || len(f.Rungs()) == 0 {
				return nil
			}
			return []gamecore.Answer{{Piece: move.Ranked(slices.Clone(g.Layout.Ladders()), gap)[0]}}
		},
		Check: func(u U, _ gamecore.Answer) gamecore.Refusal { return l.May(u, rung(u).To) },
		Do: func(u U, _ gamecore.Answer) {
			f := g.Figure(u.Identity())
			step := rung(u)
			l.Spend(u, f.Rise(step))
			f.Climb(step)
		},
		Preview: func(u U, _ gamecore.Answer, p *gamecore.Preview) {
			p.Moves = []gamecore.Ghost{g.Figure(u.Identity()).Climbing(rung(u))}
		},
	}
}
