package app

import (
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/render"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

func (s *Stage) readSettings() {
	var err error
	if s.Settings, err = s.Folder.Settings(); err != nil {
		s.Fail("The usual settings stand in for those that could not be read", err)
	}
	if s.Frame.Keys, err = ui.KeysWith(s.Settings.Keys); err != nil {
		s.Fail("Some keys could not be rebound", fmt.Errorf("%s: %w", s.Folder.SettingsFile(), err))
	}
	s.applySettings()
}

func (s *Stage) applySettings() {
	s.Speaker.SetVolume(s.Settings.Volume)
	s.Speaker.SetMusic(s.Settings.Music)
	s.Frame.Magnify = s.Settings.Scale
	s.Frame.ColourBlind = s.Settings.ColourBlind
	s.Frame.Again()
}

// KeepSettings applies and writes the settings after a change.
func (s *Stage) KeepSettings() {
	s.applySettings()
	if err := s.Folder.SaveSettings(s.Settings); err != nil {
		s.Fail("The settings could not be saved", err)
	}
}

// SetKeys changes the keymap, and remembers it.
func (s *Stage) SetKeys(keys ui.Keymap) {
	s.Frame.Keys = keys
	s.Settings.Keys = keys.Changes()
	s.KeepSettings()
}

// Comfort is what the settings ask the picture to spare the player.
func (s *Stage) Comfort() render.Comfort {
	return render.Comfort{ColourBlind: s.Settings.ColourBlind, ReducedMotion: s.Settings.ReducedMotion, ReducedGore: s.Settings.ReducedGore}
}

// SetFullScreen fills the monitor or goes back to a window, and remembers which.
func (s *Stage) SetFullScreen(on bool) {
	ebiten.SetFullscreen(on)
	s.Settings.FullScreen = on
	s.KeepSettings()
}

// MostScale returns the largest size of the interface that the monitor can hold.
func (s *Stage) MostScale() float64 {
	w, h := ebiten.Monitor().Size()
	f := s.Frame
	return max(ui.Fit(ui.Vec{X: float64(w), Y: float64(h)}), ui.Fit(f.Window.Max())*f.Scale/f.Density())
}

// SetScale changes the size of the interface, and enlarges a window that is too small for it.
func (s *Stage) SetScale(scale float64) {
	s.Settings.Scale = scale
	s.KeepSettings()
	need := ui.Smallest().Mul(min(scale, s.MostScale()))
	w, h := ebiten.WindowSize()
	if s.opened == (store.Size{}) || ebiten.IsFullscreen() || ebiten.IsWindowMaximized() || float64(w) >= need.X && float64(h) >= need.Y {
		return
	}
	w, h = max(w, int(math.Ceil(need.X))), max(h, int(math.Ceil(need.Y)))
	x, y := ebiten.WindowPosition()
	widest, tallest := ebiten.Monitor().Size()
	ebiten.SetWindowPosition(max(min(x, widest-w), 0), max(min(y, tallest-h), 0))
	ebiten.SetWindowSize(w, h)
}

// RecallWindow makes the window as it was left, as far as the monitor allows. A
// first one has the size given.
func (s *Stage) RecallWindow(width, height int) {
	if was := s.Settings.Window; was.Width > 0 && was.Height > 0 {
		widest, tallest := ebiten.Monitor().Size()
		width, height = min(was.Width, widest), min(was.Height, tallest)
	}
	s.opened = store.Size{Width: width, Height: height}
	ebiten.SetWindowSize(width, height)
	ebiten.SetFullscreen(s.Settings.FullScreen)
}

// RememberWindow keeps the window's size, if the player has changed it. Call it before the window closes.
func (s *Stage) RememberWindow() {
	var size store.Size
	size.Width, size.Height = ebiten.WindowSize()
	if size != s.opened && !ebiten.IsFullscreen() {
		s.Settings.Window = size
		s.KeepSettings()
	}
}
