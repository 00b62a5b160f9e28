package ai

import (
	"deadair/gamecore"
	"deadair/physics"
)

// FallCell is the side of the squares in which falls are counted.
const FallCell physics.Length = 500

// Falls counts where models were taken out of play, other than by an exit. One
// that gets up and falls again counts each time.
type Falls struct {
	Columns, Rows int
	// Counts has a grid for each side, row by row from the north-west corner.
	Counts [][]int
}

func newFalls(table physics.Point, sides int) *Falls {
	f := &Falls{Columns: int((table.X + FallCell - 1) / FallCell), Rows: int((table.Y + FallCell - 1) / FallCell)}
	for range sides {
		f.Counts = append(f.Counts, make([]int, f.Columns*f.Rows))
	}
	return f
}

// add reads a game's history, since its last board shows only the last falls.
func (f *Falls) add(history []gamecore.Event) {
	var b gamecore.Board
	for i := range history {
		e := &history[i]
		if e.Kind == gamecore.Posed && (e.Posture == gamecore.Body || e.Posture == gamecore.Removed) && b.Model(e.Model).InPlay() {
			m := b.Model(e.Model)
			column := min(max(int(m.Base.At.X/FallCell), 0), f.Columns-1)
			row := min(max(int(m.Base.At.Y/FallCell), 0), f.Rows-1)
			f.Counts[m.Side][row*f.Columns+column]++
		}
		b.Apply(e)
	}
}
