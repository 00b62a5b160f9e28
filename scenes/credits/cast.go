package credits

import (
	"fmt"
	"slices"

	"deadair/gamecore"
)

// part is one of the living cast, and what became of them.
type part struct {
	model      gamecore.Model
	role, fate string
	lost       bool
}

func castOf(g *gamecore.Game) (cast []part) {
	board, sides := g.Board(), g.Rules().Sides()
	fell := turnsFallen(g.Events())
	for _, m := range board.Models {
		if sides[m.Side].Undead || m.Risen {
			continue
		}
		p := part{model: m, role: g.Guide().Sheet(m.ID).Role, lost: true}
		switch {
		case m.Posture == gamecore.Escaped:
			p.fate, p.lost = "Got away", false
		case m.InPlay():
			p.fate, p.lost = "Still out there", false
		case m.Posture == gamecore.Waiting:
			p.fate, p.lost = "Never arrived", false
		case slices.ContainsFunc(board.Models, func(risen gamecore.Model) bool { return risen.Was == m.ID }):
			p.fate = fmt.Sprintf("Fell on turn %d, and rose again", fell[m.ID])
		case m.Hits > 0:
			p.fate = fmt.Sprintf("Lost on turn %d", fell[m.ID])
		default:
			p.fate = fmt.Sprintf("Fell on turn %d", fell[m.ID])
		}
		cast = append(cast, p)
	}
	return cast
}

// turnsFallen returns the turn on which each model last went out of play.
func turnsFallen(events []gamecore.Event) map[gamecore.ModelID]int {
	fell := map[gamecore.ModelID]int{}
	var board gamecore.Board
	for i := range events {
		e := &events[i]
		if e.Kind == gamecore.Posed && board.Model(e.Model).InPlay() {
			fell[e.Model] = board.Turn
		}
		board.Apply(e)
	}
	return fell
}
