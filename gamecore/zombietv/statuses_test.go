package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

// company is a cast too large to be Shaken by one loss, and a far-off zombie.
func company(t *testing.T) *story {
	s := newStory(t)
	s.file("survivor", 3, 2)
	s.add("zombie", xy(45, 45))
	return s
}

// Covers: stunned
func TestAStunnedModelCannotActivate(t *testing.T) {
	s, ann, z := standOff(t, 1)
	ann.stunned()
	z.stunned()
	s.survivorsAct()
	ann.Cannot("Stunned", "Get up")
	s.Answers("End phase")
	z.Cannot("Stunned", "Get up")
}

// Covers: stunned
func TestRecoveryIsADieForEachHitLeftAndAnySixWillDo(t *testing.T) {
	s := company(t)
	lucky := s.add("survivor", xy(10, 10)).stat(catalogue.Hits, 3).stunned()
	hurt := s.add("survivor", xy(10, 12)).stat(catalogue.Hits, 3).hitsLeft(2).stunned()
	z := s.add("leader", xy(30, 30)).stunned() // zombies count as having one Hit
	s.Rolls(1, 6, 2, 5, 5, 6)
	s.endPhase()
	lucky.Lacks(gamecore.Stunned)
	lucky.Is(gamecore.Prone)
	hurt.Holds(gamecore.Stunned)
	z.Lacks(gamecore.Stunned)
}

// Covers: living-dead
func TestAZombieGetsBackUpOnASixWithOneHit(t *testing.T) {
	s := company(t)
	boss, still := s.add("leader", xy(30, 30)).posed(gamecore.Body), s.add("zombie", xy(30, 32)).posed(gamecore.Body)
	s.Rolls(6, 5)
	s.endPhase()
	boss.Is(gamecore.Standing)
	boss.HasHits(1)
	boss.IsAt(xy(30, 30))
	still.Is(gamecore.Body)
}

// Covers: living-dead, zombie-infection
func TestAnInfectedSurvivorRisesOnASixAsABasicZombieOfTheSameName(t *testing.T) {
	s := company(t)
	cop := s.hire(maps.Member{Name: "Marlow", Profile: "cop"}, xy(20, 20)).posed(gamecore.Body)
	s.Rolls(6)
	s.endPhase()
	cop.Is(gamecore.Removed)
	risen := s.figurine(cop.ID + 1)
	risen.Is(gamecore.Standing)
	risen.IsAt(xy(20, 20))
	if u := risen.unit(); u.Side != zombies || u.Name != "Marlow" || u.Profile != "zombie" || u.Hits != 1 || u.Has(bodyArmour) {
		t.Errorf("it rose as %+v", *u.Model)
	}
}

// Covers: living-dead
func TestABodyBlocksNothingAndCannotBeAttacked(t *testing.T) {
	s, ann, z := crossbowAt(t, 8, corridor()...)
	body := s.add("zombie", ann.East(0)).posed(gamecore.Body)
	s.survivorsAct()
	ann.LacksOrder("Brawl", body)
	ann.LacksOrder("Fire Crossbow", body)
	s.Rolls(4, 1)
	ann.Does("Fire Crossbow", z)
	ann.Does("Move", xy(15, 10))
	ann.IsAt(xy(15, 10))
}

// Covers: living-dead
func TestABodyThatIsStoodOnRisesOnTheNearestFreeSpot(t *testing.T) {
	s := company(t)
	ann := s.add("survivor", xy(20, 20))
	z := s.add("zombie", xy(20.5, 20)).posed(gamecore.Body)
	s.Rolls(6)
	s.endPhase()
	z.IsAt(ann.East(0))
}
