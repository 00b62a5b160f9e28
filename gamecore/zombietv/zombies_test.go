package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// Covers: zombie-activations, slow
func TestASlowZombieWithATokenMovesOnceOrAttacksTwice(t *testing.T) {
	s, ann, biter := meleeWith(t, "brawl")
	walker := s.add("zombie", xy(30, 10))
	s.zombiesAct()
	walker.Does("Move", xy(20, 10))
	walker.IsAt(xy(26, 10))
	walker.Cannot("Slow", "Move", xy(20, 10))
	s.Rolls(1, 1)
	biter.Does("Claws and Bite", ann)
	biter.Does("Claws and Bite", ann)
	biter.Cannot("no actions", "Claws and Bite", ann)
}

// Covers: zombie-activations
func TestAZombieWithoutATokenGetsOneMoveAndNothingElse(t *testing.T) {
	s, ann, z := chargeFrom(t, 4)
	z.idle()
	rager := s.add("rager", xy(30, 20)).idle()
	s.zombiesAct()
	z.Does("Close in", ann)
	z.IsFrom(ann, 0)
	z.Cannot("can only move", "Claws and Bite", ann)
	rager.Does("Move", xy(28, 20))
	rager.Cannot("no actions", "Move", xy(26, 20))
}

// Covers: hunger-for-the-living
func TestAZombieMustEndItsMoveCloserToSomeSurvivor(t *testing.T) {
	s := newStory(t)
	s.add("survivor", xy(10, 20))
	s.add("survivor", xy(20, 45))
	s.add("survivor", xy(20, 5)).posed(gamecore.Body)
	z, boss := s.add("zombie", xy(20, 20)), s.add("leader", xy(40, 20))
	s.zombiesAct()
	z.Cannot("Hunger", "Move", xy(23, 20))
	z.Cannot("Hunger", "Move", xy(20, 17))
	z.Does("Move", xy(21, 23))
	boss.Does("Move", xy(43, 20))
}

// Covers: hunger-for-the-living
func TestAZombieMayWalkAwayToGetRoundAWall(t *testing.T) {
	s := newStory(t, ruletest.Outline(physics.Wall, 15, 0, 15, 30))
	s.add("survivor", xy(10, 20))
	z := s.add("zombie", xy(17, 20))
	s.zombiesAct()
	z.Cannot("Hunger", "Move", xy(17, 17))
	z.Does("Move", xy(17, 23))
}

// Covers: hunger-for-the-living
func TestAZombieMayWalkAwayToGetRoundAWallOnAnIntricateTable(t *testing.T) {
	var fence []float64
	for y := 0.0; y <= 30; y += 0.5 {
		fence = append(fence, 15, y)
	}
	s := newStory(t, ruletest.Outline(physics.Wall, fence...))
	s.add("survivor", xy(10, 20))
	z := s.add("zombie", xy(17, 20))
	s.zombiesAct()
	z.Cannot("Hunger", "Move", xy(17, 17))
	z.Does("Move", xy(17, 23))
}

// Covers: hard-to-kill, living-dead
func TestOnlyAFiveOrSixFinishesAZombie(t *testing.T) {
	for roll, want := range map[gamecore.Face]gamecore.Posture{1: gamecore.Body, 4: gamecore.Body, 5: gamecore.Removed, 6: gamecore.Removed} {
		s, ann, z := crossbowAt(t, 5)
		s.survivorsAct()
		s.Rolls(4, 2, roll)
		ann.Does("Fire Crossbow", z)
		z.Is(want)
	}
}

// Covers: zombie-infection, living-dead
func TestASurvivorFelledByAZombieLiesAsLivingDead(t *testing.T) {
	s, ann, z := meleeWith(t, "brawl")
	s.add("survivor", xy(30, 30))
	s.zombiesAct()
	s.Rolls(4, 5)
	z.Does("Claws and Bite", ann)
	s.Answers("Wound on 5+")
	ann.Is(gamecore.Body)
	ann.IsAt(xy(10, 10))
}

// Covers: zombie-reactions, zombie-activations
func TestAShotRousesAD3OfZombiesOnTopOfTheirUsualTokens(t *testing.T) {
	s := newStory(t)
	ann := s.add("suit", xy(10, 5)).armed("smg")
	horde := s.file("zombie", 6, 15)
	s.survivorsAct()
	s.Rolls(2, 2, 2, 2) // a burst of three misses, and one roll for its noise
	ann.Does("Fire SMG", horde[0])
	s.Prompts(zombies, "rouses")
	s.Give(gamecore.Answer{Verb: gamecore.Choose, Models: ruletest.IDs(horde[4:]...)})
	s.Answers("End phase")
	if s.Game.Check(gamecore.Answer{Verb: gamecore.Choose, Models: ruletest.IDs(horde[2:5]...)}) == "" {
		t.Error("a zombie can be given a second token")
	}
	s.Give(gamecore.Answer{Verb: gamecore.Choose, Models: ruletest.IDs(horde[1:4]...)})
	horde[0].HasActions(1)
	for _, z := range horde[1:] {
		z.HasActions(2)
	}
}

// Covers: zombie-reactions
func TestAReactionTokenWaitsForTheZombiesNextPhase(t *testing.T) {
	s := newStory(t)
	s.lasts(2)
	ann := s.add("suit", xy(10, 5)).armed("pistol")
	horde := s.file("zombie", 3, 15)
	horde[2].marked(gamecore.Spent)
	s.acts(survivors, zombies)
	s.Rolls(2, 1)
	ann.Does("Fire Pistol", horde[0])
	s.Picks(horde[2])
	s.Rolls(3, 4)
	s.Answers("End phase")
	for _, z := range horde {
		z.HasActions(2)
	}
}

// Covers: weight-in-numbers
func TestEachOtherZombieInContactAddsOneStrengthProneOrNot(t *testing.T) {
	s, ann, z := meleeWith(t, "brawl")
	ann.stat(catalogue.Defence, 4)
	s.add("zombie", ann.North(0))
	dog := s.add("zombie-dog", ann.South(0))
	s.add("zombie", ann.West(0)).posed(gamecore.Prone)
	s.add("zombie", z.East(0))
	s.zombiesAct()
	s.Rolls(4, 2)
	z.Does("Claws and Bite", ann)
	s.Answers("Wound on 3+")
	s.Rolls(4, 3)
	dog.Does("Bite", ann)
	s.Answers("Wound on 6+") // only basic Zombies gain by it
}
