package sbg

import (
	"math"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

// Covers: jumping
func TestJumping(t *testing.T) {
	for face, want := range map[gamecore.Face]struct{ from, to, left float64 }{1: {22.4, 23, 0}, 2: {21, 21.6, 0}, 5: {21, 21.6, 0}, 6: {18.9, 19.1, 1}} {
		s := newStory(t, line(physics.Obstacle, 22))
		man := s.man(swordsman, 24, 24)
		s.reserves(1)
		s.plays(rallyStage)
		s.Foretells(man.Order("Move", ruletest.At(24, 19)).Answer, "jumps, and stops", 4.0/6)
		man.does("Move", ruletest.At(24, 19), face)
		if y := man.unit().Base.At.Y.Inches(); y < want.from || y > want.to {
			s.Fail("a %d takes him to %v", face, y)
		}
		man.hasLeft(want.left)
	}
}

// Covers: shambling
func TestExample5AZombieKeepsTheLowerDie(t *testing.T) {
	for _, c := range []struct {
		first, second gamecore.Face
		crosses       bool
	}{{6, 1, false}, {1, 6, false}, {2, 6, true}} {
		s := newStory(t, line(physics.Obstacle, 22))
		s.man(swordsman, 24, 30)
		z := s.zombie(24, 20)
		s.deadMove(c.first, c.second)
		if y := z.unit().Base.At.Y.Inches(); y > 22 != c.crosses || y > 23 {
			s.Fail("%+v takes it to %v", c, y)
		}
	}
}

// Covers: shambling
func TestTheOddsOfAJumpAreThoseOfItsDice(t *testing.T) {
	s := newStory(t)
	for _, f := range []figurine{s.man(swordsman, 24, 30), s.zombie(24, 20)} {
		for i, c := range f.unit().scrambleOdds("fails", "stops", "goes on") {
			want := s.enumerate(func(g *game) bool {
				score := g.Unit(f.ID).scramble("jumping", "Jump")
				return [...]bool{score == 6, score > 1 && score < 6, score == 1}[i]
			})
			if math.Abs(c.P-want) > 1e-9 {
				t.Errorf("%s %s with a chance of %v, and is shown %v", f.unit().Name, c.Label, want, c.P)
			}
		}
	}
}

// Covers: jumping, charges
func TestAChargeStopsWhereItsJumpDoes(t *testing.T) {
	for face, reaches := range map[gamecore.Face]bool{5: false, 6: true} {
		s := newStory(t, line(physics.Obstacle, 22))
		man, z := s.man(swordsman, 24, 24), s.zombie(24, 19.6)
		s.plays(rallyStage)
		man.does("Charge", z, 6, 6, face)
		z.isEngaged(reaches)
	}
}
