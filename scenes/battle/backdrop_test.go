package battle

import (
	"bytes"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/physics"
	"deadair/render"
	"deadair/render/task"
	"deadair/scenes/internal/ui"
)

// settledPixels draws a view once it has painted all that the camera sees.
func settledPixels(v *render.View, c *render.Camera, a *render.Animator) []byte {
	canvas := ebiten.NewImage(int(c.Window.X), int(c.Window.Y))
	defer canvas.Deallocate()
	pixels, before := make([]byte, 4*int(c.Window.X*c.Window.Y)), []byte(nil)
	for !bytes.Equal(pixels, before) {
		before = bytes.Clone(pixels)
		for range 2 {
			<-task.Idle()
			v.Update(c, a, &render.Overlay{}, 1e9)
			v.Draw(canvas, c, a, &render.Overlay{})
		}
		canvas.ReadPixels(pixels)
	}
	return pixels
}

func TestAViewThatHasScrolledAndChangedLooksLikeANewOne(t *testing.T) {
	slowtest.Skip(t)
	g := episode(t, rulesets.All(), "the-cabin-in-the-woods", 1, gamecore.Scripted, gamecore.Scripted)
	for g.Board().Turn < 2 {
		if err := g.Answer(g.Script(gamecore.Scripted)); err != nil {
			t.Fatal(err)
		}
	}
	a := render.NewAnimator(g.Rules().Sides(), g.FirstLayout())
	a.Rewind(g.Events())
	c := render.NewCamera(g.Layout().Table.Size())
	c.Window = ui.Vec{X: 480, Y: 300}
	used := render.NewView(g.FirstLayout(), func() {})
	for _, step := range []ui.Vec{{}, {X: 300, Y: 170}, {X: -500, Y: -60}, {X: 170, Y: -100}} {
		c.Pan(step)
		a.Board.Model(1).Base.At.X += physics.Inch / 2 // with a lantern
		settledPixels(used, &c, a)
	}
	got, want := settledPixels(used, &c, a), settledPixels(render.NewView(g.FirstLayout(), func() {}), &c, a)
	wrong := 0
	for i := range got {
		if max(got[i], want[i])-min(got[i], want[i]) > 12 {
			wrong++
		}
	}
	if wrong > len(got)/1000 {
		t.Errorf("%d of %d bytes differ", wrong, len(got))
	}
}
