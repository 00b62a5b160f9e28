package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// Covers: stunt-double
func TestAStuntDoubleHitsBetterAndIsHarderToWoundUntilTheTurnEnds(t *testing.T) {
	s, ann, z := crossbowAt(t, 5)
	ann.stat(catalogue.Defence, 1)
	biter := s.add("zombie", ann.North(2))
	s.lasts(2)
	s.deals(survivors, "stunt-double")
	s.survivorsAct()
	s.playsOn("Stunt Double", ann)
	s.Rolls(3, 6, 6)
	ann.Does("Fire Crossbow", z)
	z.Is(gamecore.Removed)
	s.Answers("End phase")
	biter.Does("Close in", ann)
	s.Rolls(6, 5)
	biter.Does("Claws and Bite", ann)
	s.Answers("Wound on 6+")
	s.Logs("Stunt Double +3 Def")
	ann.Is(gamecore.Standing)
	s.Rolls(4, 3)
	s.Answers("End phase")
	if def := ann.unit().defence(); def != 1 {
		s.Fail("next turn it has Defence %d", def)
	}
}

// Covers: twisted-ankle
func TestATwistedAnkleFellsSlowsAndWeakens(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10))
	s.add("zombie", xy(40, 40))
	s.deals(zombies, "twisted-ankle")
	s.zombiesAct()
	s.playsOn("Twisted Ankle", ann)
	ann.Is(gamecore.Prone)
	if stats := s.Game.Guide().Sheet(ann.ID).Stats; stats[catalogue.Movement].Value != "4" || stats[catalogue.Defence].Value != "2" {
		s.Fail("its sheet has %v", stats)
	}
	s.Answers("End phase")
	ann.Does("Get up and move", xy(20, 10))
	ann.IsAt(xy(12, 10))
}

// Covers: dry-ice
func TestDryIceSpeedsTheDeadAndSpoilsTheLivingsAim(t *testing.T) {
	s, ann, z := crossbowAt(t, 10)
	s.deals(zombies, "dry-ice")
	s.zombiesAct()
	s.Answers("Dry Ice")
	z.Does("Close in", ann)
	z.IsFrom(ann, 4)
	s.Answers("End phase")
	s.Rolls(4)
	ann.Does("Fire Crossbow", z)
	z.Is(gamecore.Standing)
}
