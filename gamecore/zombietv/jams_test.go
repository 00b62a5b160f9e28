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
	z := s.add("zombie", ann.East(10)).without(zombieReactions)
	s.survivorsAct()
	s.Rolls(1)
	ann.Does("Fire Rifle", z)
	ann.Holds(gamecore.Jammed)
	s.Rolls(4, 3)
	s.Answers("End phase", "End phase")
	ann.Cannot("out of action", "Fire Rifle", z)
	ann.Does("Clear Rifle")
	ann.Lacks(gamecore.Jammed)
	ann.HasActions(1)
	s.Rolls(2)
	ann.Does("Fire Rifle", z)
	ann.Lacks(gamecore.Jammed)
}

// Covers: jams, crossbow
func TestACrossbowNeitherJamsNorRousesZombies(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10)).armed("crossbow")
	z := s.add("zombie", ann.East(10))
	s.survivorsAct()
	s.Rolls(1)
	ann.Does("Fire Crossbow", z)
	ann.Lacks(gamecore.Jammed)
	z.Lacks(gamecore.Ready)
}

// Covers: jams, chainsaw
func TestAChainsawCutsOutOnAOne(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10)).armed("chainsaw")
	z := s.add("zombie", ann.East(0))
	s.survivorsAct()
	s.Rolls(1)
	ann.Does("Chainsaw", z)
	ann.Holds(gamecore.Jammed)
	ann.LacksOrder("Chainsaw", z)
	ann.Does("Restart Chainsaw")
	ann.Lacks(gamecore.Jammed)
	ann.HasActions(0)
}
