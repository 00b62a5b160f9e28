package zombietv

import (
	"testing"

	"deadair/maps"
	"deadair/physics"
)

const gasCan theItem = 1

// atTheStation is Break Down with a zombie on the road, and a survivor 2" from the can.
func atTheStation(t *testing.T, profile maps.ProfileID) (*story, figurine) {
	s := storyIn(t, "break-down")
	s.add("zombie", xy(20, 24))
	return s, s.add(profile, where(s.board().Item(1).At.Add(physics.Point{X: -500, Y: 2800})))
}

func (s *story) canIsWith(carrier figurine) {
	s.t.Helper()
	if got := s.board().Item(1).Carrier; got != carrier.id {
		s.fail("the can is with model %d, want %d", got, carrier.id)
	}
}

// Covers: items
func TestTheCanIsPickedUpForFreeOnContact(t *testing.T) {
	s, ann := atTheStation(t, "survivor")
	s.survivorsAct()
	ann.lacksOrder("Pick up")
	ann.does("Go to", gasCan)
	s.canIsWith(ann)
	ann.hasActions(1)
}

// Covers: items, animal
func TestTheMuttCarriesTheCanAndAZombieDoesNot(t *testing.T) {
	s, mutt := atTheStation(t, "mutt")
	s.survivorsAct()
	mutt.does("Go to", gasCan)
	s.canIsWith(mutt)

	s, _ = atTheStation(t, "mutt")
	z := s.add("zombie", where(s.board().Item(1).At))
	s.zombiesAct()
	z.lacksOrder("Pick up")
}

// Covers: items
func TestTheCanStaysWhereItsCarrierFallsUntilAnotherTakesIt(t *testing.T) {
	s := storyIn(t, "break-down")
	ann := s.add("survivor", xy(20, 24))
	z, bob := s.add("zombie", ann.east(0)), s.add("survivor", ann.west(0))
	s.board().Item(1).Carrier = ann.id
	s.zombiesAct()
	s.rolls(4, 5)
	z.does("Claws and Bite", ann)
	s.answers("Wound", "End phase")
	s.canIsWith(figurine{})
	if at := s.board().Item(1).At; where(at) != ann.spot() {
		t.Errorf("the can lies at %v", at)
	}
	bob.does("Go to", gasCan)
	s.canIsWith(bob)
}

// Covers: items
func TestAChargeIsNoWayRoundTheRulesOfCarrying(t *testing.T) {
	s, mutt := atTheStation(t, "mutt")
	z := s.add("zombie", where(s.board().Item(1).At.Add(physics.Point{X: -200, Y: -600})))
	s.board().Item(1).Gone = true
	s.survivorsAct()
	charge := mutt.order("Charge", z).Answer
	charge.Item = 1
	if s.game.Answer(charge) == nil {
		s.answers("No attack")
	}
	s.canIsWith(figurine{})
}
