package ui

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Input is the window, the mouse and the keyboard at one moment.
type Input struct {
	// Window and Pointer are in pixels. Density is the monitor's scale factor.
	Window, Pointer Vec
	Density         float64
	// Primary is the left button, and Secondary the right or the middle one.
	Primary, Secondary bool
	Wheel              float64
	// Keys are those held down.
	Keys []ebiten.Key
	// Typed is the text entered since the moment before.
	Typed string
	// Dropped are the paths of the files just dropped on the window.
	Dropped []string
}

// Poll reads the devices.
func Poll(window Vec, density float64) Input {
	x, y := ebiten.CursorPosition()
	_, wheel := ebiten.Wheel()
	return Input{
		Window: window, Pointer: Vec{X: float64(x), Y: float64(y)}, Density: density, Wheel: wheel,
		Primary:   ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		Secondary: ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight) || ebiten.IsMouseButtonPressed(ebiten.MouseButtonMiddle),
		Keys:      inpututil.AppendPressedKeys(nil),
		Typed:     string(ebiten.AppendInputChars(nil)),
		Dropped:   droppedPaths(ebiten.DroppedFiles()),
	}
}

// unchanged reports whether nothing has happened since the moment before.
func (in *Input) unchanged(before *Input) bool {
	return in.Window == before.Window && in.Density == before.Density && in.Pointer == before.Pointer && !in.acted(before)
}

// acted reports whether a button, a key or the wheel has moved.
func (in *Input) acted(before *Input) bool {
	return in.Wheel != 0 || in.Typed != "" || in.Dropped != nil || in.Primary != before.Primary || in.Secondary != before.Secondary || !slices.Equal(in.Keys, before.Keys)
}

func (in *Input) holds(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(keys, func(k ebiten.Key) bool { return slices.Contains(in.Keys, k) })
}

// MinWindow is the window, in units, that every screen is laid out to fit.
func MinWindow() Vec { return Vec{X: 1280, Y: 720} }

// Fit returns the largest scale at which every screen fits a window of the given size in pixels.
func Fit(window Vec) float64 { return min(window.X/MinWindow().X, window.Y/MinWindow().Y) }

// scale returns the pixels to the unit. Unless the player has chosen a size, a big
// window gets both larger type and more room. A small one is shrunk rather than clipped.
func (in *Input) scale(uiScale float64) float64 {
	fit := Fit(in.Window)
	if uiScale > 0 {
		return min(fit, uiScale*cmp.Or(in.Density, 1))
	}
	return min(fit, max(in.Density, fit*5/6, 1))
}
