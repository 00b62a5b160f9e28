package sbg

import (
	"math"
	"strings"
	"testing"

	"deadair/gamecore"
)

// Covers: wounds
func TestTheWoundChart(t *testing.T) {
	chart := []string{
		`S \ D 1 2 3 4 5 6 7 8 9 10`,
		"1 4 5 5 6 6 6/4 6/5 6/6 – –",
		"2 4 4 5 5 6 6 6/4 6/5 6/6 –",
		"3 3 4 4 5 5 6 6 6/4 6/5 6/6",
		"4 3 3 4 4 5 5 6 6 6/4 6/5",
		"5 3 3 3 4 4 5 5 6 6 6/4",
		"6 3 3 3 3 4 4 5 5 6 6",
		"7 3 3 3 3 3 4 4 5 5 6",
		"8 3 3 3 3 3 3 4 4 5 5",
	}
	hasTable(t, "wounds", chart)
	in36 := map[string]float64{"3": 24, "4": 18, "5": 12, "6": 6, "6/4": 3, "6/5": 2, "6/6": 1, "–": 0}
	for s, row := range chart[1:] {
		for d, cell := range strings.Fields(row)[1:] {
			if got := woundScore(s+1, d+1).chance(); math.Abs(36*got-in36[cell]) > 1e-9 {
				t.Errorf("Strength %d wounds Defence %d with a chance of %v, want that of %s", s+1, d+1, got, cell)
			}
		}
	}
}

// Covers: closing, might
func TestExample8TheCaptainAttacksAPit(t *testing.T) {
	s := newStory(t)
	hero := s.man(captain, 24, 24)
	hole := hero.facing(plaguePit, 0)
	s.fight(6, 2, 5, 6, 5)
	s.Answers("Spend 1 Might")
	hole.Has(1, gamecore.Standing)
	hole.IsFrom(hero, 0)
	hero.keeps(stores{1, 1, 1})

	s.nextTurn()
	engaged(hero, hole)
	s.fight(6, 2, 6)
	s.isOver()
	hero.stands()
	hero.IsFrom(hole, 1)
}

// Covers: closing
func TestAPitIsChargedWithoutFearAndShot(t *testing.T) {
	s := newStory(t)
	man, gun := s.man(swordsman, 24, 28), s.man(musketeer, 10, 24)
	hole := s.pit(24, 24)
	hole.unit().Hits = 2
	s.plays(shootStage)
	gun.does("Shoot", hole, 4, 6)
	s.nextTurn()
	s.plays(rallyStage)
	man.Does("Charge", hole)
	s.fight(6, 5, 6, 4)
	hole.isSlain()
	s.nextTurn()
	s.deadMove()
	s.hasZombies(0)
}
