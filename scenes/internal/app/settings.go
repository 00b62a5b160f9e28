package app

import (
	"fmt"

	"deadair/render"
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
