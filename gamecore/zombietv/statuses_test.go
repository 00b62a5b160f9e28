package zombietv

import (
	"testing"

	"deadair/gamecore"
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
	ann.cannot("Stunned", "Get up")
	s.answers("End phase")
	z.cannot("Stunned", "Get up")
}

// Covers: stunned
func TestRecoveryIsADieForEachHitLeftAndAnySixWillDo(t *testing.T) {
	s := company(t)
	lucky := s.add("survivor", xy(10, 10)).stat(hits, 3).stunned()
	hurt := s.add("survivor", xy(10, 12)).stat(hits, 3).hitsLeft(2).stunned()
	z := s.add("leader", xy(30, 30)).stunned() // zombies count as having one Hit
	s.rolls(1, 6, 2, 5, 5, 6)
	s.endPhase()
	lucky.lacks(gamecore.Stunned)
	lucky.is(gamecore.Prone)
	hurt.holds(gamecore.Stunned)
	z.lacks(gamecore.Stunned)
}

// Covers: living-dead
func TestAZombieGetsBackUpOnASixWithOneHit(t *testing.T) {
	s := company(t)
	boss, still := s.add("leader", xy(30, 30)).posed(gamecore.Body), s.add("zombie", xy(30, 32)).posed(gamecore.Body)
	s.rolls(6, 5)
	s.endPhase()
	boss.is(gamecore.Standing)
	boss.hasHits(1)
	boss.isAt(xy(30, 30))
	still.is(gamecore.Body)
}

// Covers: living-dead, zombie-infection
func TestAnInfectedSurvivorRisesOnASixAsABasicZombieOfTheSameName(t *testing.T) {
	s := company(t)
	cop := s.hire(maps.Member{Name: "Marlow", Profile: "cop"}, xy(20, 20)).posed(gamecore.Body)
	s.rolls(6)
	s.endPhase()
	cop.is(gamecore.Removed)
	risen := figurine{s, cop.id + 1}
	risen.is(gamecore.Standing)
	risen.isAt(xy(20, 20))
	if u := risen.unit(); u.Side != zombies || u.Name != "Marlow" || u.Profile != "zombie" || u.Hits != 1 || u.has(bodyArmour) {
		t.Errorf("it rose as %+v", *u.Model)
	}
}

// Covers: living-dead
func TestABodyBlocksNothingAndCannotBeAttacked(t *testing.T) {
	s, ann, z := crossbowAt(t, 8, corridor()...)
	body := s.add("zombie", ann.east(0)).posed(gamecore.Body)
	s.survivorsAct()
	ann.lacksOrder("Brawl", body)
	ann.lacksOrder("Fire Crossbow", body)
	s.rolls(4, 1)
	ann.does("Fire Crossbow", z)
	ann.does("Move", xy(15, 10))
	ann.isAt(xy(15, 10))
}

// Covers: living-dead
func TestABodyThatIsStoodOnRisesOnTheNearestFreeSpot(t *testing.T) {
	s := company(t)
	ann := s.add("survivor", xy(20, 20))
	z := s.add("zombie", xy(20.5, 20)).posed(gamecore.Body)
	s.rolls(6)
	s.endPhase()
	z.isAt(ann.east(0))
}
