// Package cinema has the scenes that open and close an episode. They take the whole window,
// and any click or key that means "go on" skips them.
package cinema

import (
	"image"
	"time"

	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// The heights of the black bars above and below the picture.
const topBar, bottomBar = 56, 124

// letterbox splits the window into its bars and the picture between.
func letterbox(f *ui.Frame) (top, picture, bottom ui.Rect) {
	picture = f.Window
	top = picture.CutTop(topBar)
	bottom = picture.CutBottom(bottomBar)
	return top, picture, bottom
}

// fit tells a camera where the picture is.
func fit(f *ui.Frame, c *render.Camera) {
	c.Window, c.Scale = f.Window.Max(), f.Scale
	_, c.Viewport, _ = letterbox(f)
}

// showBars draws the letterbox with a title in it, and returns the room in the bottom bar.
func showBars(f *ui.Frame, title string, skippable bool) ui.Rect {
	top, _, bottom := letterbox(f)
	f.Bar(top, paint.PosterBlack())
	f.Bar(bottom, paint.PosterBlack())
	f.Text(top.Inset(260, 0), ui.Spaced(title), ui.Strong(14).In(paint.Amber).To(ui.Middle))
	if skippable {
		showSkipHint(f, top)
	}
	return bottom.Centred(min(bottom.W-48, 1232), bottom.H-24)
}

func showSkipHint(f *ui.Frame, top ui.Rect) {
	f.Text(top.Inset(24, 0), "Click or press "+f.Keys.Name(ui.Skip)+" to skip", ui.Quiet(13).To(ui.End))
}

// skipped reports whether the player has asked to go on. The press does nothing else.
func skipped(f *ui.Frame) bool {
	if f.Primary.Pressed || f.Secondary.Pressed {
		f.CancelClick()
		return true
	}
	return f.Pressed(ui.Skip) || f.Pressed(ui.Confirm) || f.Pressed(ui.Cancel)
}

// showLettering draws words in the posters' capitals, at the bottom of r.
func showLettering(f *ui.Frame, r ui.Rect, words string) {
	type key struct {
		words string
		size  image.Point
	}
	r = f.SnapToPixels(r)
	size := f.Pixels(r)
	f.Picture(r, f.Cached(key{words, size}, func() *image.RGBA { return paint.Title(words, size.X, size.Y) }), 0, 1)
}

// veil darkens r, from not at all at 0 to black at 1.
func veil(f *ui.Frame, r ui.Rect, darkness float64) {
	if darkness > 0 {
		f.Bar(r, render.Fade(paint.PosterBlack(), darkness))
	}
}

// share returns how much of some time has gone, from 0 to 1.
func share(gone, whole time.Duration) float64 { return min(max(float64(gone)/float64(whole), 0), 1) }

// noOverlay marks nothing, and points at nothing.
func noOverlay() *render.Overlay {
	return &render.Overlay{Pointer: physics.Point{X: -100 * physics.Inch}}
}
