package scenario

import "deadair/gamecore"

// Story says how far the triggers and objectives have got.
func (s *Scenario) Story() gamecore.Story {
	e := s.game.Episode
	return gamecore.Story{Triggers: make([]gamecore.Beat, len(e.Triggers)), Objectives: make([]gamecore.Beat, len(e.Objectives))}
}
