package maps

import (
	"testing"

	"deadair/physics"
)

func TestAClearedPieceIsOutOfTheWayAndTheRestKeepTheirIDs(t *testing.T) {
	wall := func(x physics.Length) Terrain {
		return NewTerrain(physics.Wall, "", physics.Point{X: x}, physics.Point{X: x, Y: 10 * physics.Inch})
	}
	e := &Episode{Table: Table{Width: 10 * physics.Inch, Depth: 10 * physics.Inch}, Terrain: []Terrain{wall(3 * physics.Inch), wall(7 * physics.Inch)}}
	whole := e.Layout()
	bare := whole.Without([]physics.PieceID{1})
	sees := func(l *Layout, from, to physics.Length) bool {
		scene := physics.Scene{Table: l.Table}
		base := func(x physics.Length) physics.Base {
			return physics.StandardBase(physics.Point{X: x, Y: 5 * physics.Inch})
		}
		return scene.Sight(base(from), base(to)) != physics.Hidden
	}
	if sees(whole, physics.Inch, 5*physics.Inch) || !sees(bare, physics.Inch, 5*physics.Inch) || sees(bare, 5*physics.Inch, 9*physics.Inch) {
		t.Error("only the cleared wall should stop blocking, and only in the new layout")
	}
	if bare.Piece(2).Kind != physics.Wall || bare.Piece(1).Kind != "" {
		t.Errorf("the pieces are %+v", bare.Pieces)
	}
	if whole.Without([]physics.PieceID{1}) != bare {
		t.Error("the layout was built twice")
	}
}
