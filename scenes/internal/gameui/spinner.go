package gameui

import (
	"time"

	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// Spinner runs a light along a row of dots. It redraws rarely, to leave the cores to the planner.
func Spinner(f *ui.Frame, r ui.Rect, access render.Accessibility) {
	if access.ReducedMotion {
		return
	}
	const dots, pitch, step = 4, 14, 250 * time.Millisecond
	f.Until(f.Now.Truncate(step) + step)
	r = r.Centred(dots*pitch, r.H)
	for i := range dots {
		colour := render.Fade(paint.Dim, 0.5)
		if int(f.Now/step)%dots == i {
			colour = paint.Amber
		}
		f.Dot(r.CutLeft(pitch).Centre(), 3.5, colour)
	}
}

// Noticeable reports whether work that began at some time has gone on for long enough to show.
// Showing it sooner would only flicker.
func Noticeable(f *ui.Frame, began time.Duration) bool { return !f.Until(began + 150*time.Millisecond) }
