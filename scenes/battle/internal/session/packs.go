package session

import "deadair/gamecore"

// Muster brings a side's packs up to date, and returns them.
func (s *Session) Muster(side gamecore.Side) []gamecore.Pack {
	s.game.Muster(side)
	return s.Game().Muster(side)
}

// Assign gives a pack an order that it cannot follow yet. That answers no question.
func (s *Session) Assign(p gamecore.Pack) {
	s.game.Assign(p)
	s.changed()
}
