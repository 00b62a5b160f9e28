package app

import "deadair/gamecore"

// Playtest starts a game that is not autosaved, and keeps the current scene to return to.
func (a *App) Playtest(g *gamecore.Game) {
	a.playtestFrom = a.scene
	a.Open.Battle(g)
}

// InPlaytest reports whether the current game is a playtest.
func (a *App) InPlaytest() bool { return a.playtestFrom != nil }

// EndPlaytest returns to the scene that started the playtest.
func (a *App) EndPlaytest() {
	scene := a.playtestFrom
	a.playtestFrom, a.notice = nil, notice{}
	a.Show(scene)
}
