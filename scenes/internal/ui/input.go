package ui

import (
	"cmp"
	"slices"
	"time"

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
	// Keys are those held down, by their positions on a US keyboard.
	Keys   []ebiten.Key
	Layout Layout `json:",omitzero"`
	// Typed is the text entered since the moment before.
	Typed string
	// Replaced is the text before the caret that an input method wants Typed to replace.
	Replaced  string      `json:",omitempty"`
	Composing Composition `json:",omitzero"`
	// Dropped are the paths of the files just dropped on the window.
	Dropped []string
}

// Devices are the real mouse and keyboard.
type Devices struct {
	layout     Layout
	layoutRead time.Time
	method     *inputMethod
}

// Poll reads the devices.
func (d *Devices) Poll(window Vec, density float64) Input {
	// Nothing tells of a change of layout, and to ask in every frame would keep a waiting game busy.
	if time.Since(d.layoutRead) > time.Second || len(inpututil.AppendJustPressedKeys(nil)) > 0 {
		d.layout = systemLayout()
		d.layoutRead = time.Now()
	}
	x, y := ebiten.CursorPosition()
	_, wheel := ebiten.Wheel()
	in := Input{
		Window: window, Pointer: Vec{X: float64(x), Y: float64(y)}, Density: density, Wheel: wheel,
		Primary:   ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		Secondary: ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight) || ebiten.IsMouseButtonPressed(ebiten.MouseButtonMiddle),
		Keys:      inpututil.AppendPressedKeys(nil),
		Layout:    d.layout,
		Typed:     string(ebiten.AppendInputChars(nil)),
		Dropped:   droppedPaths(ebiten.DroppedFiles()),
	}
	d.inputMethod().read(&in)
	return in
}

// unchanged reports whether nothing has happened since the moment before.
func (in *Input) unchanged(before *Input) bool {
	return in.Window == before.Window && in.Density == before.Density && in.Layout == before.Layout && in.Pointer == before.Pointer && !in.acted(before)
}

// acted reports whether a button, a key or the wheel has moved.
func (in *Input) acted(before *Input) bool {
	return in.Wheel != 0 || in.Typed != "" || in.Composing != before.Composing || in.Dropped != nil ||
		in.Primary != before.Primary || in.Secondary != before.Secondary || !slices.Equal(in.Keys, before.Keys)
}

func (in *Input) holds(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(keys, func(k ebiten.Key) bool { return slices.Contains(in.Keys, k) })
}

// chording reports whether Ctrl is down, or Cmd on a Mac. Windows takes Ctrl with Alt for AltGr, which types.
func (in *Input) chording() bool {
	return !in.otherModifier() && in.holds(ebiten.KeyControl, ebiten.KeyMeta)
}

// otherModifier reports whether Alt, AltGr or a PC's logo key is down. With those, a letter is no command.
func (in *Input) otherModifier() bool {
	return in.holds(ebiten.KeyAlt) || in.holds(ebiten.KeyMeta) && !in.Layout.Mac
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
