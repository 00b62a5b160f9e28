package zombietv

import (
	"testing"

	"deadair/gamecore"
)

// Covers: jams, rifle
func TestAOneJamsAFirearmUntilAnActionClearsIt(t *testing.T) {
	s := newStory(t)
	s.lasts(2)
	ann := s.add("survivor", xy(10, 10)).armed("rifle")
	z := s.add("zombie", ann.east(10)).without(zombieReactions)
	s.survivorsAct()
	s.rolls(1)
	ann.does("Fire Rifle", z)
	ann.holds(gamecore.Jammed)
	s.rolls(4, 3)
	s.answers("End phase", "End phase")
	ann.cannot("out of action", "Fire Rifle", z)
	ann.does("Clear Rifle")
	ann.lacks(gamecore.Jammed)
	ann.hasActions(1)
	s.rolls(2)
	ann.does("Fire Rifle", z)
	ann.lacks(gamecore.Jammed)
}

// Covers: jams, crossbow
func TestACrossbowNeitherJamsNorRousesZombies(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10)).armed("crossbow")
	z := s.add("zombie", ann.east(10))
	s.survivorsAct()
	s.rolls(1)
	ann.does("Fire Crossbow", z)
	ann.lacks(gamecore.Jammed)
	z.lacks(gamecore.Ready)
}

// Covers: jams, chainsaw
func TestAChainsawCutsOutOnAOne(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10)).armed("chainsaw")
	z := s.add("zombie", ann.east(0))
	s.survivorsAct()
	s.rolls(1)
	ann.does("Chainsaw", z)
	ann.holds(gamecore.Jammed)
	ann.lacksOrder("Chainsaw", z)
	ann.does("Restart Chainsaw")
	ann.lacks(gamecore.Jammed)
	ann.hasActions(0)
}
