package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// Covers: kung-fu-grip
func TestKungFuGripKeepsTheBetterOfTwoDiceWhenUnarmed(t *testing.T) {
	s, amelia, z := bitten(t, "amelia")
	z.stat(catalogue.Hits, 3)
	s.survivorsAct()
	s.Rolls(3, 6, 2)
	amelia.Does("Brawl", z)
	s.Answers("Killing blow")
	z.HasHits(2)
	s.Rolls(2)
	amelia.Does("Knives", z)
	s.AwaitsOrders(survivors)
}

// Covers: telekinesis
func TestTelekinesisStrikesOrTripsWithinEightInches(t *testing.T) {
	s := newStory(t)
	amelia := s.add("amelia", xy(20, 20))
	z, other, far := s.add("zombie", amelia.East(7.9)), s.add("zombie", amelia.West(3)), s.add("zombie", amelia.South(8.1))
	s.survivorsAct()
	amelia.LacksOrder("Mind strike", far)
	s.Rolls(4, 5)
	amelia.Does("Mind strike", z)
	s.Logs("Str 2 against Def 2")
	z.Is(gamecore.Removed)
	s.Rolls(5)
	amelia.Does("Mind trip", other)
	other.Is(gamecore.Prone)
	amelia.HasActions(0)
}

// Covers: telekinesis
func TestTelekinesisOpensAndShutsADoor(t *testing.T) {
	s := inCabin(t)
	amelia := s.add("amelia", xy(27, 13))
	s.survivorsAct()
	amelia.Does("Move a door", ruletest.Piece(cabinDoor))
	s.GateIs(gamecore.Gate{Piece: cabinDoor, Open: true})
	amelia.Does("Move a door", ruletest.Piece(cabinDoor))
	s.GateIs(gamecore.Gate{Piece: cabinDoor})
}

// Covers: send-in-the-clones
func TestACloneArrivesAtTheSurvivorsEdgeADieOfTurnsLaterForAPoint(t *testing.T) {
	s, amelia, z := bitten(t, "amelia")
	s.lasts(3)
	s.set.Scenario.Home = physics.Point(xy(24, 46))
	amelia.hitsLeft(1).without(dodge)
	s.zombiesAct()
	s.Rolls(4, 6, 2)
	z.Does("Claws and Bite", amelia)
	s.Answers("Wound")
	s.Rolls(1, 4, 3)
	s.endsTurn()
	s.neverLogs("Another Amelia")
	s.Rolls(1, 4, 3)
	s.endsTurn()
	clone := s.newcomer()
	clone.Cannot("outside", "Place", xy(24, 44))
	clone.Does("Place", xy(10, 47.5))
	s.Answers("Ready")
	clone.HasHits(3)
	clone.HasActions(2)
	s.Rolls(6, 1) // a clone does not make good the loss, so there is a Morale test
	s.endsTurn()
	s.scores(-1, 0)
}

// Covers: conditioning, uncontrolled
func TestAFailedMoraleTestHandsAmeliaToTheZombiesUntilSheRecovers(t *testing.T) {
	s := newStory(t)
	s.lasts(3)
	amelia := s.add("amelia", xy(20, 20)).without(militaryTraining)
	ann, bob := s.add("grunt", amelia.East(0)).without(militaryTraining), s.add("survivor", xy(5, 30))
	for _, lost := range s.file("survivor", 3, 5) {
		lost.posed(gamecore.Removed)
	}
	s.add("zombie", xy(40, 40))
	s.Rolls(3)
	s.endPhase()
	amelia.Holds(gamecore.Uncontrolled)
	s.Rolls(1, 1, 1, 4, 3)
	s.Picks(bob)
	amelia.Cannot("not itself", "Move", xy(20, 25))
	s.Answers("End phase")
	s.Prompts(zombies, "Amelia acts")
	s.Rolls(3, 3)
	amelia.Does("Knives", ann)
	s.Answers("Wound")
	ann.HasHits(1)
	s.Answers("Finish")
	s.Rolls(5, 1, 1, 6, 4, 3) // Wiped Out, recovery and initiative
	s.Answers("End phase")
	amelia.Lacks(gamecore.Uncontrolled)
	s.Picks(amelia)
	amelia.HasActions(2)
}

// Covers: telekinesis, doors
func TestTelekinesisLocksAndUnlocksADoorButNotOneThatTheEpisodeSeals(t *testing.T) {
	s := inCabin(t)
	amelia, ann := s.add("amelia", xy(27, 13)), s.add("survivor", s.against(cabinDoor, -1))
	s.survivorsAct()
	amelia.Does("Lock a door", ruletest.Piece(cabinDoor))
	s.GateIs(gamecore.Gate{Piece: cabinDoor, Bolted: true})
	ann.Cannot("locked", "Open door", ruletest.Piece(cabinDoor))
	amelia.Does("Unlock a door", ruletest.Piece(cabinDoor))
	ann.Does("Open door", ruletest.Piece(cabinDoor))

	sealed := ruletest.Outline(physics.Door, 20, 12, 20, 14)
	sealed.Locked = true
	s = newStory(t, ruletest.Area(physics.Building, 10, 10, 20, 20), sealed)
	amelia = s.add("amelia", xy(27, 13))
	s.survivorsAct()
	amelia.Cannot("locked fast", "Lock a door", ruletest.Piece(cabinDoor))
}
