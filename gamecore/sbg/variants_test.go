package sbg

import (
	"testing"

	"deadair/gamecore"
)

// Covers: consecration
func TestOnlyABlessingHarmsAPit(t *testing.T) {
	s := newStory(t).with(consecration)
	father, hero, gun := s.man(priest, 24, 28), s.man(captain, 20, 24), s.man(musketeer, 34, 24)
	hole := s.pit(24, 24)
	s.zombie(34, 10)
	s.plays(rallyStage, shootStage)
	father.Does("Charge", hole)
	hero.Does("Charge", hole)
	s.Answers("End phase")
	gun.Cannot("could not harm", "Shoot", hole)
	s.fight(2, 3)
	hole.Has(2, gamecore.Standing)

	s.nextTurn()
	s.fight(2, 2)
	s.Answers("Keep it")
	hole.Has(2, gamecore.Standing)

	s.nextTurn()
	engaged(father)
	s.fight()
	hole.Has(2, gamecore.Standing)

	s.nextTurn()
	father.unit().Posture = gamecore.Body
	s.fight(3, 3)
	hole.Has(1, gamecore.Standing)
}
