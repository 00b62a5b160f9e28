package editor

import (
	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore/ai"
	"deadair/gamecore/survey"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// heat is the picture of one side's falls.
type heat struct {
	picture *ebiten.Image
	of      *weighing
	games   int
	layer   int
}

// markBalance lays the heat map over the table while the tab is open.
func (s *Scene) markBalance(f *ui.Frame) {
	b := &s.balance
	if s.tab != balanceTab || b.weighing == nil || b.episode != s.episode() {
		return
	}
	odds, size := b.latest.Load().odds, physics.Point{X: b.episode.Table.Width, Y: b.episode.Table.Depth}
	if b.layer >= len(odds.Falls.Counts) {
		return
	}
	if now := (heat{b.heat.picture, b.weighing, odds.Games, b.layer}); now != b.heat {
		if now.picture != nil {
			now.picture.Deallocate()
		}
		now.picture = paintFalls(size, odds, b.scales.Rules.Sides()[b.layer].Undead, b.layer)
		b.heat = now
	}
	table := render.Span(s.camera.Screen(physics.Point{}), s.camera.Screen(size))
	f.Bar(table, render.Fade(paint.Panel, 0.55))
	f.Picture(table, b.heat.picture, 0, 1)
}

func paintFalls(table physics.Point, odds survey.Odds, undead bool, layer int) *ebiten.Image {
	return ebiten.NewImageFromImage(paint.HeatWash(table, paint.Heat{
		Games: odds.Games, Cell: ai.FallCell, Columns: odds.Falls.Columns,
		Layers: []paint.HeatLayer{{Undead: undead, Counts: odds.Falls.Counts[layer]}},
	}, 0))
}
