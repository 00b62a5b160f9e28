package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/physics"
)

// Covers: kung-fu-grip
func TestKungFuGripKeepsTheBetterOfTwoDiceWhenUnarmed(t *testing.T) {
	s, amelia, z := bitten(t, "amelia")
	z.stat(hits, 3)
	s.survivorsAct()
	s.rolls(3, 6, 2)
	amelia.does("Brawl", z)
	s.answers("Killing blow")
	z.hasHits(2)
	s.rolls(2)
	amelia.does("Knives", z)
	s.awaitsOrders(survivors)
}

// Covers: telekinesis
func TestTelekinesisStrikesOrTripsWithinEightInches(t *testing.T) {
	s := newStory(t)
	amelia := s.add("amelia", xy(20, 20))
	z, other, far := s.add("zombie", amelia.east(7.9)), s.add("zombie", amelia.west(3)), s.add("zombie", amelia.south(8.1))
	s.survivorsAct()
	amelia.lacksOrder("Mind strike", far)
	s.rolls(4, 5)
	amelia.does("Mind strike", z)
	s.logs("Str 2 against Def 2")
	z.is(gamecore.Removed)
	s.rolls(5)
	amelia.does("Mind trip", other)
	other.is(gamecore.Prone)
	amelia.hasActions(0)
}

// Covers: telekinesis
func TestTelekinesisOpensAndShutsADoor(t *testing.T) {
	s := inCabin(t)
	amelia := s.add("amelia", xy(27, 13))
	s.survivorsAct()
	amelia.does("Move a door", thePiece(cabinDoor))
	s.gateIs(gamecore.Gate{Piece: cabinDoor, Open: true})
	amelia.does("Move a door", thePiece(cabinDoor))
	s.gateIs(gamecore.Gate{Piece: cabinDoor})
}

// Covers: send-in-the-clones
func TestACloneArrivesAtTheSurvivorsEdgeADieOfTurnsLaterForAPoint(t *testing.T) {
	s, amelia, z := bitten(t, "amelia")
	s.lasts(3)
	s.set.Home = physics.Point(xy(24, 46))
	amelia.hitsLeft(1).without(dodge)
	s.zombiesAct()
	s.rolls(4, 6, 2)
	z.does("Claws and Bite", amelia)
	s.answers("Wound")
	s.rolls(1, 4, 3)
	s.endsTurn()
	s.neverLogs("Another Amelia")
	s.rolls(1, 4, 3)
	s.endsTurn()
	clone := s.newcomer()
	clone.cannot("outside", "Place", xy(24, 44))
	clone.does("Place", xy(10, 47.5))
	s.answers("Ready")
	clone.hasHits(3)
	clone.hasActions(2)
	s.rolls(6, 1) // a clone does not make good the loss, so there is a Morale test
	s.endsTurn()
	s.scores(-1, 0)
}

// Covers: conditioning, uncontrolled
func TestAFailedMoraleTestHandsAmeliaToTheZombiesUntilSheRecovers(t *testing.T) {
	s := newStory(t)
	s.lasts(3)
	amelia := s.add("amelia", xy(20, 20)).without(militaryTraining)
	ann, bob := s.add("grunt", amelia.east(0)).without(militaryTraining), s.add("survivor", xy(5, 30))
	for _, lost := range s.file("survivor", 3, 5) {
		lost.posed(gamecore.Removed)
	}
	s.add("zombie", xy(40, 40))
	s.rolls(3)
	s.endPhase()
	amelia.holds(gamecore.Uncontrolled)
	s.rolls(1, 1, 1, 4, 3)
	s.picks(bob)
	amelia.cannot("not itself", "Move", xy(20, 25))
	s.answers("End phase")
	s.asks(zombies, "Amelia acts")
	s.rolls(3, 3)
	amelia.does("Knives", ann)
	s.answers("Wound")
	ann.hasHits(1)
	s.answers("Finish")
	s.rolls(5, 1, 1, 6, 4, 3) // Wiped Out, recovery and initiative
	s.answers("End phase")
	amelia.lacks(gamecore.Uncontrolled)
	s.picks(amelia)
	amelia.hasActions(2)
}

// Covers: telekinesis, doors
func TestTelekinesisLocksAndUnlocksADoorButNotOneThatTheEpisodeSeals(t *testing.T) {
	s := inCabin(t)
	amelia, ann := s.add("amelia", xy(27, 13)), s.add("survivor", s.against(cabinDoor, -1))
	s.survivorsAct()
	amelia.does("Lock a door", thePiece(cabinDoor))
	s.gateIs(gamecore.Gate{Piece: cabinDoor, Bolted: true})
	ann.cannot("locked", "Open door", thePiece(cabinDoor))
	amelia.does("Unlock a door", thePiece(cabinDoor))
	ann.does("Open door", thePiece(cabinDoor))

	sealed := pieceOf(physics.Door, 20, 12, 20, 14)
	sealed.Locked = true
	s = newStory(t, boxOf(physics.Building, 10, 10, 20, 20), sealed)
	amelia = s.add("amelia", xy(27, 13))
	s.survivorsAct()
	amelia.cannot("locked fast", "Lock a door", thePiece(cabinDoor))
}
