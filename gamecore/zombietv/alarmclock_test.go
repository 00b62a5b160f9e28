package zombietv

import "testing"

// Covers: alarm-clock
func TestTheAlarmClockDrawsZombiesWithinTwelveInchesForOnePhase(t *testing.T) {
	s := newStory(t)
	s.lasts(2)
	ann, bob := s.add("survivor", xy(10, 10)), s.add("survivor", xy(10, 16))
	drawn, far := s.add("zombie", xy(12, 10)), s.add("zombie", xy(31, 10))
	busy := s.add("zombie", bob.East(0))
	s.deals(survivors, "alarm-clock")
	s.survivorsAct()
	ann.Cannot("within 8\"", "Alarm Clock", xy(18.6, 10))
	ann.Does("Alarm Clock", xy(18.4, 10))
	s.Answers("End phase")
	s.Picks(far, busy)
	drawn.IsAt(xy(16, 10))
	drawn.HasActions(0)
	far.IsAt(xy(31, 10))
	busy.IsFrom(bob, 0)
	s.Rolls(1, 2)
	s.Answers("End phase")
	s.Picks(far, busy)
	drawn.IsAt(xy(16, 10))
	drawn.HasActions(1)
}
