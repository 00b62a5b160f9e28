package render

import (
	"image"
	"testing"

	"deadair/physics"
)

func TestTheWheelStretchesTheBackdropWhichIsPaintedAfreshOnceItStops(t *testing.T) {
	c := NewCamera(physics.Point{X: 48 * physics.Inch, Y: 48 * physics.Inch})
	c.Window, c.Viewport = Vec{320, 180}, Rect{0, 0, 320, 180}
	var b backdrop
	defer b.release()
	paintings := 0
	show := func() (more bool) {
		was := b.ppi
		more = b.followZoom(&c, frame)
		b.fit(image.Pt(320, 180), &c)
		if b.ppi != was {
			paintings++
		}
		return more
	}
	show()
	const notches = 20
	for range notches {
		c.Zoom(Vec{}, 1.03)
		show()
	}
	if paintings > 3 {
		t.Errorf("%d notches had it painted %d times", notches, paintings)
	}
	for frames := 0; show(); frames++ {
		if frames > 100 {
			t.Fatal("it never comes to rest")
		}
	}
	if b.ppi != c.ppi() {
		t.Errorf("at rest it has %v pixels to the inch, and the camera %v", b.ppi, c.ppi())
	}
}
