package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/physics"
)

// Covers: zombie-activations, slow
func TestASlowZombieWithATokenMovesOnceOrAttacksTwice(t *testing.T) {
	s, ann, biter := meleeWith(t, "brawl")
	walker := s.add("zombie", xy(30, 10))
	s.zombiesAct()
	walker.does("Move", xy(20, 10))
	walker.isAt(xy(26, 10))
	walker.cannot("Slow", "Move", xy(20, 10))
	s.rolls(1, 1)
	biter.does("Claws and Bite", ann)
	biter.does("Claws and Bite", ann)
	biter.cannot("no actions", "Claws and Bite", ann)
}

// Covers: zombie-activations
func TestAZombieWithoutATokenGetsOneMoveAndNothingElse(t *testing.T) {
	s, ann, z := chargeFrom(t, 4)
	z.idle()
	rager := s.add("rager", xy(30, 20)).idle()
	s.zombiesAct()
	z.does("Close in", ann)
	z.isFrom(ann, 0)
	z.cannot("can only move", "Claws and Bite", ann)
	rager.does("Move", xy(28, 20))
	rager.cannot("no actions", "Move", xy(26, 20))
}

// Covers: hunger-for-the-living
func TestAZombieMustEndItsMoveCloserToSomeSurvivor(t *testing.T) {
	s := newStory(t)
	s.add("survivor", xy(10, 20))
	s.add("survivor", xy(20, 45))
	s.add("survivor", xy(20, 5)).posed(gamecore.Body)
	z, boss := s.add("zombie", xy(20, 20)), s.add("leader", xy(40, 20))
	s.zombiesAct()
	z.cannot("Hunger", "Move", xy(23, 20))
	z.cannot("Hunger", "Move", xy(20, 17))
	z.does("Move", xy(21, 23))
	boss.does("Move", xy(43, 20))
}

// Covers: hunger-for-the-living
func TestAZombieMayWalkAwayToGetRoundAWall(t *testing.T) {
	s := newStory(t, pieceOf(physics.Wall, 15, 0, 15, 30))
	s.add("survivor", xy(10, 20))
	z := s.add("zombie", xy(17, 20))
	s.zombiesAct()
	z.cannot("Hunger", "Move", xy(17, 17))
	z.does("Move", xy(17, 23))
}

// Covers: hard-to-kill, living-dead
func TestOnlyAFiveOrSixFinishesAZombie(t *testing.T) {
	for roll, want := range map[gamecore.Face]gamecore.Posture{1: gamecore.Body, 4: gamecore.Body, 5: gamecore.Removed, 6: gamecore.Removed} {
		s, ann, z := crossbowAt(t, 5)
		s.survivorsAct()
		s.rolls(4, 2, roll)
		ann.does("Fire Crossbow", z)
		z.is(want)
	}
}

// Covers: zombie-infection, living-dead
func TestASurvivorFelledByAZombieLiesAsLivingDead(t *testing.T) {
	s, ann, z := meleeWith(t, "brawl")
	s.add("survivor", xy(30, 30))
	s.zombiesAct()
	s.rolls(4, 5)
	z.does("Claws and Bite", ann)
	s.answers("Wound on 5+")
	ann.is(gamecore.Body)
	ann.isAt(xy(10, 10))
}

// Covers: zombie-reactions, zombie-activations
func TestAShotRousesAD3OfZombiesOnTopOfTheirUsualTokens(t *testing.T) {
	s := newStory(t)
	ann := s.add("suit", xy(10, 5)).armed("smg")
	horde := s.file("zombie", 6, 15)
	s.survivorsAct()
	s.rolls(2, 2, 2, 2) // a burst of three misses, and one roll for its noise
	ann.does("Fire SMG", horde[0])
	s.asks(zombies, "rouses")
	s.picks(horde[4:]...)
	s.answers("End phase")
	if s.game.Check(gamecore.Answer{Verb: gamecore.Choose, Models: idsOf(horde[2:5])}) == "" {
		t.Error("a zombie can be given a second token")
	}
	s.picks(horde[1:4]...)
	horde[0].hasActions(1)
	for _, z := range horde[1:] {
		z.hasActions(2)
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
	s.rolls(2, 1)
	ann.does("Fire Pistol", horde[0])
	s.picks(horde[2])
	s.rolls(3, 4)
	s.answers("End phase")
	for _, z := range horde {
		z.hasActions(2)
	}
}

// Covers: weight-in-numbers
func TestEachOtherZombieInContactAddsOneStrengthProneOrNot(t *testing.T) {
	s, ann, z := meleeWith(t, "brawl")
	ann.stat(defence, 4)
	s.add("zombie", ann.north(0))
	dog := s.add("zombie-dog", ann.south(0))
	s.add("zombie", ann.west(0)).posed(gamecore.Prone)
	s.add("zombie", z.east(0))
	s.zombiesAct()
	s.rolls(4, 2)
	z.does("Claws and Bite", ann)
	s.answers("Wound on 3+")
	s.rolls(4, 3)
	dog.does("Bite", ann)
	s.answers("Wound on 6+") // only basic Zombies gain by it
}
