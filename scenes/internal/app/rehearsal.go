package app

import "deadair/gamecore"

// Rehearse plays a game that is not autosaved, and keeps the present scene to come back to.
func (s *Stage) Rehearse(g *gamecore.Game) {
	s.rehearser = s.scene
	s.Open.Battle(g)
}

// Rehearsing reports whether the game on show is a rehearsal.
func (s *Stage) Rehearsing() bool { return s.rehearser != nil }

// EndRehearsal goes back to the scene that began it.
func (s *Stage) EndRehearsal() {
	scene := s.rehearser
	s.rehearser, s.notice = nil, notice{}
	s.Show(scene)
}
