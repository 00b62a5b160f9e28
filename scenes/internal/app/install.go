package app

import "deadair/scenes/internal/store"

// Install adds a zip to the player's own episodes and says so, or says why it cannot.
func (a *App) Install(zip string) (path string, ok bool) {
	installed, err := a.Folder.Install(a.Rulesets, zip)
	switch {
	case err != nil:
		a.NotifyError("Nothing was installed", err)
	case installed.Fresh:
		a.Notify("“" + installed.Title + "” is installed.")
	default:
		a.Notify("You have “" + installed.Title + "” already.")
	}
	return installed.Path, err == nil
}

// takeDrop deals with a dropped file that the scene has had no use for.
func (a *App) takeDrop() {
	switch path, dropped := a.Frame.Dropped(); {
	case !dropped:
	case store.KindOf(path) == store.ZipFile:
		a.Install(path)
	default:
		a.Notify("To open a file, drop it on the title screen.")
	}
}
