package sbg

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

// overTheWall has a zombie charge an archer who is behind a wall along y = 22.
func overTheWall(s *story) (man, z figurine) {
	off := ruletest.Across/2 + s.set.Episode.Terrain[0].Thickness.Inches()/2 + 0.005
	man, z = s.man(archer, 24, 22+off), s.zombie(24, 22-off)
	engaged(man, z)
	z.unit().ThisTurn.Charged = true
	return man, z
}

// Covers: low-walls
func TestAWallTakesHalfOfAnAttackersStrikes(t *testing.T) {
	for _, c := range []struct {
		dice   []gamecore.Face
		man, z bool
	}{{[]gamecore.Face{1, 6, 3}, true, true}, {[]gamecore.Face{1, 6, 4, 6, 1}, false, true}, {[]gamecore.Face{6, 1, 4}, true, false}} {
		s := newStory(t, line(physics.Obstacle, 22))
		man, z := overTheWall(s)
		s.fight(c.dice...)
		if man.unit().InPlay() != c.man || z.unit().InPlay() != c.z {
			s.Fail("%+v is not what happened", c)
		}
	}
}

// Covers: low-walls, pikes
func TestAWallTakesTheStrikesOfAnAttackersPikesToo(t *testing.T) {
	s := newStory(t, line(physics.Obstacle, 22))
	off := ruletest.Across/2 + s.set.Episode.Terrain[0].Thickness.Inches()/2 + 0.005
	man := s.man(archer, 24, 22+off)
	man.beside(pikeman, 90, 0)
	z := s.zombie(24, 22-off)
	engaged(man, z)
	man.unit().ThisTurn.Charged = true
	s.fight(6, 1, 1, 3, 4, 3)
	z.stands()
}

// Covers: wounds
func TestEachAttackPicksItsTarget(t *testing.T) {
	s := newStory(t)
	hero := s.man(captain, 24, 24)
	hero.facing(zombie, 0)
	hero.facing(zombie, 180)
	s.fight(1, 6, 5, 5)
	s.Rolls(4, 4)
	s.Answers("Strike")
	s.hasZombies(0)
}
