package battle

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/scenes/internal/ui"
)

// BenchmarkHover times a frame in which the pointer has moved, with and without drawing it.
func BenchmarkHover(b *testing.B) {
	one, all := solo(b), hotseat(b)
	one.acting(living)
	all.acting(horde)
	all.selection.Select(all.shown.ModelsWhere(func(*gamecore.Model) bool { return true })...)
	canvas := ebiten.NewImage(1280, 720)
	for _, c := range []struct {
		name string
		*rig
		draw bool
	}{{"move", one, false}, {"move drawn", one, true}, {"horde", all, false}} {
		b.Run(c.name, func(b *testing.B) {
			c.rest()
			for i := 0; b.Loop(); i++ {
				c.point(c.panels.Viewport.Centre().Add(ui.Vec{X: float64(60 + i%80), Y: 40}))
				if c.draw {
					c.app.Frame.Draw(canvas)
					canvas.At(0, 0) // waits for the picture
				}
			}
		})
	}
}
