package maps

import (
	"slices"
	"sync"

	"deadair/physics"
)

// clearings keeps the layouts that [Layout.Without] has built, so that games which clear the same pieces share one.
type clearings struct {
	lock  sync.Mutex
	built []clearing
}

type clearing struct {
	pieces []physics.PieceID
	layout *Layout
}

// Without returns the layout with some pieces taken away. The rest keep their ids, and
// zones stay as they were. A piece that is gone has no kind, no style and no points.
func (l *Layout) Without(cleared []physics.PieceID) *Layout {
	const mostKept = 16
	if len(cleared) == 0 {
		return l
	}
	c := l.clearings
	c.lock.Lock()
	defer c.lock.Unlock()
	for _, old := range c.built {
		if slices.Equal(old.pieces, cleared) {
			return old.layout
		}
	}
	bare := *l
	bare.clearings = new(clearings)
	bare.Pieces = slices.Clone(l.Pieces)
	for _, id := range cleared {
		bare.Pieces[id-1] = Terrain{ID: l.Piece(id).ID, Name: l.Piece(id).Name}
	}
	bare.buildTable(l.Table.Size())
	c.built = append(c.built[max(len(c.built)+1-mostKept, 0):], clearing{slices.Clone(cleared), &bare})
	return &bare
}
