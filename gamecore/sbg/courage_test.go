package sbg

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// Covers: courage
func TestTheOddsOfACourageTestAreThoseOfItsDice(t *testing.T) {
	for id, in36 := range map[maps.ProfileID]float64{archer: 21, captain: 26, priest: 30} {
		s := newStory(t)
		man, z := s.man(id, 24, 24), s.zombie(24, 20)
		s.plays(rallyStage)
		s.Foretells(man.Order("Charge", z).Answer, "dares to charge", in36/36)
		s.Foretells(man.Order("Charge", z).Answer, "dares to charge", s.enumerate(func(g *game) bool { return g.Unit(man.ID).brave("terror", "Terror") }))
	}
}

// Covers: drum
func TestTheDrumHeartensThoseNearAndIsHeard(t *testing.T) {
	for gap, near := range map[float64]bool{5.9: true, 6.1: false} {
		s := newStory(t)
		man := s.man(swordsman, 24, 24)
		drum, z := man.beside(drummer, 90, gap), s.zombie(24, 20)
		s.plays(rallyStage)
		man.does("Charge", z, 2, 4)
		man.isEngaged(near)
		if slices.Contains(s.game().Noises, noise{noisy, drum.ID}) != near {
			s.Fail("at %v the noises are %v", gap, s.game().Noises)
		}
	}
}

// Covers: broken
func TestHalfACompanyIsNotBroken(t *testing.T) {
	s := newStory(t)
	man := s.reserves(2)[0]
	s.fallen(2)
	s.plays(rallyStage)
	man.hasLeft(6)
}

// Covers: broken
func TestAHeroWhoPassesSteadiesThoseWhoSeeHim(t *testing.T) {
	s := newStory(t, line(physics.Wall, 22))
	near, far, unsighted, fighter := s.man(archer, 30, 24), s.man(archer, 16, 24), s.man(archer, 24, 20), s.man(archer, 40, 40)
	s.man(captain, 24, 24)
	s.fallen(6)
	fighter.facing(zombie, 0)
	s.Rolls(3, 3, 3, 4, 3, 3)
	s.plays(rallyStage)
	near.hasLeft(6)
	far.hasLeft(6)
	unsighted.Has(1, gamecore.Removed)
	fighter.stands()
}
