package app

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// A monitor's size includes the desktop's bars, so a window keeps clear of its top and its bottom.
// Ebiten opens a window with twice as much space below it as above. Sizes here are before the monitor's scale.
const titleBar, taskbar = 32, 64

func monitorSize() store.Size {
	w, h := ebiten.Monitor().Size()
	return store.Size{Width: w, Height: h}
}

func vecOf(s store.Size) ui.Vec { return ui.Vec{X: float64(s.Width), Y: float64(s.Height)} }

// roomOn returns the largest window that a monitor holds besides the bars.
func roomOn(monitor store.Size) ui.Vec { return vecOf(monitor).Sub(ui.Vec{Y: titleBar + taskbar}) }

// sizeAt returns the window that holds the screens at a scale, or at the largest that there is room for.
func sizeAt(scale float64, monitor store.Size) store.Size {
	size := ui.MinWindow().Mul(min(scale, ui.Fit(roomOn(monitor))))
	return store.Size{Width: int(math.Round(size.X)), Height: int(math.Round(size.Y))}
}

// openingSize is the size that the player last chose, if the monitor holds it. Otherwise it fills most of the monitor.
func openingSize(last, monitor store.Size) store.Size {
	if last.Width > 0 && last.Height > 0 && last.Width <= monitor.Width && last.Height < monitor.Height {
		return last
	}
	return sizeAt(max(1, ui.Fit(vecOf(monitor))*5/6), monitor)
}

// RestoreWindow gives the window its size, before it opens.
func (a *App) RestoreWindow() {
	a.openedSize = openingSize(a.Settings.Window, monitorSize())
	ebiten.SetWindowSize(a.openedSize.Width, a.openedSize.Height)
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

// SetFullScreen fills the monitor or goes back to a window, and remembers which.
func (a *App) SetFullScreen(on bool) {
	ebiten.SetFullscreen(on)
	a.Settings.FullScreen = on
	a.SaveSettings()
}

// MaxScale returns the largest size of the interface that the monitor can hold.
func (a *App) MaxScale() float64 {
	f := a.Frame
	return max(ui.Fit(vecOf(monitorSize())), ui.Fit(f.Window.Max())*f.Scale/f.Density())
}

// SetScale changes the size of the interface, and enlarges a window that is too small for it.
func (a *App) SetScale(scale float64) {
	a.Settings.Scale = scale
	a.SaveSettings()
	monitor := monitorSize()
	need := sizeAt(scale, monitor)
	w, h := ebiten.WindowSize()
	if a.openedSize == (store.Size{}) || ebiten.IsFullscreen() || ebiten.IsWindowMaximized() || w >= need.Width && h >= need.Height {
		return
	}
	w, h = max(w, need.Width), max(h, need.Height)
	x, y := ebiten.WindowPosition()
	ebiten.SetWindowPosition(max(min(x, monitor.Width-w), 0), max(min(y, monitor.Height-taskbar-h), titleBar))
	ebiten.SetWindowSize(w, h)
}
