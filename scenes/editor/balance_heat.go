package editor

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore/ai"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/render/task"
	"deadair/scenes/internal/ui"
)

// heat is the picture of one side's falls.
type heat struct {
	picture *ebiten.Image
	// shown is what the picture is of, and begun what was last sent to be painted.
	shown, begun falls
	painting     *task.Task[*image.RGBA]
}

// falls names one side's falls in the first so many games of a run.
type falls struct {
	of           *weighing
	games, layer int
}

// markBalance lays the heat map over the table while the tab is open. The probe's picture comes first.
func (s *Scene) markBalance(f *ui.Frame) {
	b := &s.balance
	if _, probing := s.tool.(*probeTool); probing || s.tab != balanceTab || b.weighing == nil || b.episode != s.episode() {
		return
	}
	odds := b.latest.Load().odds
	size := physics.Point{X: b.episode.Table.Width, Y: b.episode.Table.Depth}
	if b.layer >= len(odds.Falls.Counts) {
		return
	}
	h := &b.heat
	layer := paint.HeatLayer{Undead: b.scales.Rules.Sides()[b.layer].Undead, Counts: odds.Falls.Counts[b.layer]}
	h.collect()
	if wanted := (falls{b.weighing, odds.Games, b.layer}); h.painting == nil && wanted != h.begun {
		h.begun, h.painting = wanted, task.Go(f.Wake, func() *image.RGBA {
			return paint.HeatWash(size, paint.Heat{Games: odds.Games, Cell: ai.FallCell, Columns: odds.Falls.Columns, Layers: []paint.HeatLayer{layer}}, 0)
		})
	}
	if h.shown.of == b.weighing {
		table := render.Span(s.camera.ToScreen(physics.Point{}), s.camera.ToScreen(size))
		f.Bar(table, render.Fade(paint.Panel, 0.55))
		f.Picture(table, h.picture, 0, 1)
	}
}

func (h *heat) collect() {
	if img, ok := h.painting.Result(); ok {
		if h.picture != nil {
			h.picture.Deallocate()
		}
		h.picture = ebiten.NewImageFromImage(img)
		h.shown = h.begun
		h.painting = nil
	}
}
