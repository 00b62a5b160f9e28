package balancetab

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/render/task"
	"deadair/scenes/internal/ui"
)

// heatMap is the picture of where one side's models fell.
type heatMap struct {
	picture *ebiten.Image
	// shown is what the picture is of, and begun what was last sent to be painted.
	shown, begun heatKey
	painting     *task.Task[*image.RGBA]
}

// heatKey identifies one side's losses in the first so many games of a run.
type heatKey struct {
	of           *Run
	games, layer int
}

// Underlay draws the heat map over the terrain.
func (t *Tab) Underlay(f *ui.Frame) {
	if t.run == nil || t.run.episode != t.workspace.Episode() {
		return
	}
	odds := t.run.latest.Load().odds
	size := physics.Point{X: t.run.episode.Table.Width, Y: t.run.episode.Table.Depth}
	if t.layer >= len(odds.Falls.Counts) {
		return
	}
	h := &t.heat
	layer := paint.HeatLayer{Undead: t.run.meter.Rules.Sides()[t.layer].Undead, Counts: odds.Falls.Counts[t.layer]}
	h.collect()
	if wanted := (heatKey{t.run, odds.Games, t.layer}); h.painting == nil && wanted != h.begun {
		h.begun, h.painting = wanted, task.Go(f.Wake, func() *image.RGBA {
			return paint.HeatOverlay(size, paint.Heat{Games: odds.Games, Cell: ai.FallCell, Columns: odds.Falls.Columns, Layers: []paint.HeatLayer{layer}}, 0)
		})
	}
	if h.shown.of == t.run {
		table := render.Span(t.camera.ToScreen(physics.Point{}), t.camera.ToScreen(size))
		f.Bar(table, render.Fade(paint.Panel, 0.55))
		f.Picture(table, h.picture, 0, 1)
	}
}

// HeatMapSide returns the side whose losses in the whole of the latest run are on the table, if they are.
func (t *Tab) HeatMapSide() (side gamecore.Side, ok bool) {
	shown := t.heat.shown
	return gamecore.Side(shown.layer), t.run != nil && shown.of == t.run && shown.games == t.run.Odds().Games
}

func (h *heatMap) collect() {
	if img, ok := h.painting.Result(); ok {
		if h.picture != nil {
			h.picture.Deallocate()
		}
		h.picture = render.Texture(img)
		h.shown = h.begun
		h.painting = nil
	}
}
