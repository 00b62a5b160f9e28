package app

import (
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/render"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

func (a *App) readSettings() {
	var err error
	if a.Settings, err = a.Folder.Settings(); err != nil {
		a.NotifyError("The usual settings stand in for those that could not be read", err)
	}
	if a.Frame.Keys, err = ui.KeysWith(a.Settings.Keys); err != nil {
		a.NotifyError("Some keys could not be rebound", fmt.Errorf("%s: %w", a.Folder.SettingsFile(), err))
	}
	a.applySettings()
}

func (a *App) applySettings() {
	a.Speaker.SetVolume(a.Settings.Volume)
	a.Speaker.SetMusic(a.Settings.Music)
	a.Frame.UIScale = a.Settings.Scale
	a.Frame.ColourBlind = a.Settings.ColourBlind
	a.Frame.Redraw()
}

// SaveSettings applies and writes the settings after a change.
func (a *App) SaveSettings() {
	a.applySettings()
	if err := a.Folder.SaveSettings(a.Settings); err != nil {
		a.NotifyError("The settings could not be saved", err)
	}
}

// SetKeys changes the keymap, and remembers it.
func (a *App) SetKeys(keys ui.Keymap) {
	a.Frame.Keys = keys
	a.Settings.Keys = keys.Changes()
	a.SaveSettings()
}

// Accessibility returns the settings that change how the table is drawn.
func (a *App) Accessibility() render.Accessibility {
	return render.Accessibility{ColourBlind: a.Settings.ColourBlind, ReducedMotion: a.Settings.ReducedMotion, ReducedGore: a.Settings.ReducedGore}
}

// SetFullScreen fills the monitor or goes back to a window, and remembers which.
func (a *App) SetFullScreen(on bool) {
	ebiten.SetFullscreen(on)
	a.Settings.FullScreen = on
	a.SaveSettings()
}

// MaxScale returns the largest size of the interface that the monitor can hold.
func (a *App) MaxScale() float64 {
	w, h := ebiten.Monitor().Size()
	f := a.Frame
	return max(ui.Fit(ui.Vec{X: float64(w), Y: float64(h)}), ui.Fit(f.Window.Max())*f.Scale/f.Density())
}

// SetScale changes the size of the interface, and enlarges a window that is too small for it.
func (a *App) SetScale(scale float64) {
	a.Settings.Scale = scale
	a.SaveSettings()
	need := ui.MinWindow().Mul(min(scale, a.MaxScale()))
	w, h := ebiten.WindowSize()
	if a.openedSize == (store.Size{}) || ebiten.IsFullscreen() || ebiten.IsWindowMaximized() || float64(w) >= need.X && float64(h) >= need.Y {
		return
	}
	w, h = max(w, int(math.Ceil(need.X))), max(h, int(math.Ceil(need.Y)))
	x, y := ebiten.WindowPosition()
	widest, tallest := ebiten.Monitor().Size()
	ebiten.SetWindowPosition(max(min(x, widest-w), 0), max(min(y, tallest-h), 0))
	ebiten.SetWindowSize(w, h)
}

// RestoreWindow restores the window's last size, as far as the monitor allows. The size
// given is for the first run.
func (a *App) RestoreWindow(width, height int) {
	if was := a.Settings.Window; was.Width > 0 && was.Height > 0 {
		widest, tallest := ebiten.Monitor().Size()
		width, height = min(was.Width, widest), min(was.Height, tallest)
	}
	a.openedSize = store.Size{Width: width, Height: height}
	ebiten.SetWindowSize(width, height)
	ebiten.SetFullscreen(a.Settings.FullScreen)
}

// SaveWindowSize keeps the window's size, if the player has changed it. Call it before the window closes.
func (a *App) SaveWindowSize() {
	var size store.Size
	size.Width, size.Height = ebiten.WindowSize()
	if size != a.openedSize && !ebiten.IsFullscreen() {
		a.Settings.Window = size
		a.SaveSettings()
	}
}
