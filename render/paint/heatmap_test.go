package paint

import (
	"image/color"
	"testing"

	"deadair/maps"
)

func TestEachSidesFallsGlowWhereTheyWereOnItsOwnPanel(t *testing.T) {
	const columns, rows, ppi = 24, 12, heatPanel / 12
	table := maps.Episode{Table: maps.Builtin()[0].Episode.Table}
	table.Table.Width, table.Table.Depth = 12000, 6000
	living, dead := make([]int, columns*rows), make([]int, columns*rows)
	living[3*columns+4], dead[8*columns+18] = 1, 50
	img := HeatMap(table.Layout(), Heat{Games: 1, Cell: 500, Columns: columns, Layers: []HeatLayer{
		{Counts: living}, {Undead: true, Counts: dead}, {Counts: make([]int, columns*rows)},
	}})
	at := func(panel, column, row int) color.RGBA {
		return img.RGBAAt(heatMargin+panel*(heatPanel+heatMargin)+column*ppi/2+ppi/4, heatHeader+row*ppi/2+ppi/4)
	}
	if c := at(0, 4, 3); c.R < 200 || c.R <= c.G || at(0, 18, 8) != at(2, 18, 8) {
		t.Errorf("the first panel has %v at its fall, and %v at the other's", c, at(0, 18, 8))
	}
	if c := at(1, 18, 8); c.G < 200 || c.G <= c.R || at(1, 4, 3) != at(2, 4, 3) {
		t.Errorf("the second panel has %v at its falls, and %v at the other's", c, at(1, 4, 3))
	}
}
