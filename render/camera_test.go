package render

import (
	"testing"

	"pgregory.net/rapid"

	"deadair/physics"
)

func anyCamera(t *rapid.T) (Camera, *rapid.Generator[physics.Point]) {
	const side = 48 * physics.Inch
	c := NewCamera(physics.Point{X: side, Y: side})
	c.Window, c.Viewport = Vec{1280, 720}, Rect{200, 60, 810, 520}
	c.Zoom(c.Window.Mul(0.5), rapid.Float64Range(0.2, 5).Draw(t, "zoom"))
	along := rapid.Int32Range(0, int32(side))
	return c, rapid.Custom(func(t *rapid.T) physics.Point {
		return physics.Point{X: physics.Length(along.Draw(t, "x")), Y: physics.Length(along.Draw(t, "y"))}
	})
}

func TestRevealBringsEverySpotClearOfThePanels(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, spot := anyCamera(t)
		spots := rapid.SliceOfN(spot, 1, 4).Draw(t, "spots")
		c.Reveal(spots...)
		c.Snap()
		for _, p := range spots {
			if at := c.ToScreen(p); !c.Viewport.Contains(at) || c.ToTable(at) != p {
				t.Fatalf("%v appears at %v, which is read back as %v", p, at, c.ToTable(at))
			}
		}
	})
}

func TestZoomKeepsTheSpotUnderThePointer(t *testing.T) {
	c := NewCamera(physics.Point{X: 48 * physics.Inch, Y: 48 * physics.Inch})
	c.Window, c.Viewport = Vec{1280, 720}, Rect{200, 60, 810, 520}
	pointer := Vec{400, 250}
	want := c.ToTable(pointer)
	for _, factor := range []float64{1.18, 3, 100, 0.25} {
		c.Zoom(pointer, factor)
		if c.ToTable(pointer) != want {
			t.Errorf("after a zoom by %v the pointer is on %v, want %v", factor, c.ToTable(pointer), want)
		}
	}
}

func TestUncoverLosesNothingThatWasInView(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, spot := anyCamera(t)
		spots := rapid.SliceOfN(spot, 1, 12).Draw(t, "spots")
		before := c
		c.Uncover(spots, nil)
		for _, p := range spots {
			if before.InView(p) && !c.InView(p) || c.goal.zoom < 0.8*before.goal.zoom {
				t.Fatalf("%v is lost, or the zoom has gone from %v to %v", p, before.goal.zoom, c.goal.zoom)
			}
		}
	})
}
