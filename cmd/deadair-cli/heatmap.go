package main

import (
	"fmt"
	"image"

	"deadair/gamecore/ai"
	"deadair/render/paint"
)

func heatMap(b *ai.Batch, t *ai.Tally) *image.RGBA {
	heat := paint.Heat{
		Title: b.Setup.Episode.Title, Note: fmt.Sprintf("Where models fell in %d games", t.Games),
		Games: t.Games, Cell: ai.FallCell, Columns: t.Falls.Columns,
	}
	if t.Games == 1 {
		heat.Note = "Where models fell in one game"
	}
	for i, side := range b.Rules.Sides() {
		name := fmt.Sprintf("%s (%s)", side.Name, b.Setup.Seats[i].Level)
		heat.Layers = append(heat.Layers, paint.HeatLayer{Name: name, Undead: side.Undead, Counts: t.Falls.Counts[i]})
	}
	return paint.HeatMap(b.Setup.Episode.Layout(), heat)
}
