package zombietv

import "testing"

// Covers: alarm-clock
func TestTheAlarmClockDrawsZombiesWithinTwelveInchesForOnePhase(t *testing.T) {
	s := newStory(t)
	s.lasts(2)
	ann, bob := s.add("survivor", xy(10, 10)), s.add("survivor", xy(10, 16))
	drawn, far := s.add("zombie", xy(12, 10)), s.add("zombie", xy(31, 10))
	busy := s.add("zombie", bob.east(0))
	s.deals(survivors, "alarm-clock")
	s.survivorsAct()
	ann.cannot("within 8\"", "Alarm Clock", xy(18.6, 10))
	ann.does("Alarm Clock", xy(18.4, 10))
	s.answers("End phase")
	s.picks(far, busy)
	drawn.isAt(xy(16, 10))
	drawn.hasActions(0)
	far.isAt(xy(31, 10))
	busy.isFrom(bob, 0)
	s.rolls(1, 2)
	s.answers("End phase")
	s.picks(far, busy)
	drawn.isAt(xy(16, 10))
	drawn.hasActions(1)
}
