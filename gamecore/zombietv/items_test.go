package zombietv

import (
	"testing"

	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

const gasCan ruletest.Item = 1

// atTheStation is Break Down with a zombie on the road, and a survivor 2" from the can.
func atTheStation(t *testing.T, profile maps.ProfileID) (*story, figurine) {
	s := storyIn(t, "break-down")
	s.add("zombie", xy(20, 24))
	return s, s.add(profile, where(s.Board().Item(1).At.Add(physics.Point{X: -500, Y: 2800})))
}

func (s *story) canIsWith(carrier figurine) {
	s.T.Helper()
	if got := s.Board().Item(1).Carrier; got != carrier.ID {
		s.Fail("the can is with model %d, want %d", got, carrier.ID)
	}
}

// Covers: items
func TestTheCanIsPickedUpForFreeOnContact(t *testing.T) {
	s, ann := atTheStation(t, "survivor")
	s.survivorsAct()
	ann.LacksOrder("Pick up")
	ann.Does("Go to", gasCan)
	s.canIsWith(ann)
	ann.HasActions(1)
}

// Covers: items, animal
func TestTheMuttCarriesTheCanAndAZombieDoesNot(t *testing.T) {
	s, mutt := atTheStation(t, "mutt")
	s.survivorsAct()
	mutt.Does("Go to", gasCan)
	s.canIsWith(mutt)

	s, _ = atTheStation(t, "mutt")
	z := s.add("zombie", where(s.Board().Item(1).At))
	s.zombiesAct()
	z.LacksOrder("Pick up")
}

// Covers: items
func TestTheCanStaysWhereItsCarrierFallsUntilAnotherTakesIt(t *testing.T) {
	s := storyIn(t, "break-down")
	ann := s.add("survivor", xy(20, 24))
	z, bob := s.add("zombie", ann.East(0)), s.add("survivor", ann.West(0))
	s.Board().Item(1).Carrier = ann.ID
	s.zombiesAct()
	s.Rolls(4, 5)
	z.Does("Claws and Bite", ann)
	s.Answers("Wound", "End phase")
	s.canIsWith(figurine{})
	if at := s.Board().Item(1).At; where(at) != ann.Spot() {
		t.Errorf("the can lies at %v", at)
	}
	bob.Does("Go to", gasCan)
	s.canIsWith(bob)
}

// Covers: items
func TestAChargeIsNoWayRoundTheRulesOfCarrying(t *testing.T) {
	s, mutt := atTheStation(t, "mutt")
	z := s.add("zombie", where(s.Board().Item(1).At.Add(physics.Point{X: -200, Y: -600})))
	s.Board().Item(1).Gone = true
	s.survivorsAct()
	charge := mutt.Order("Charge", z).Answer
	charge.Item = 1
	if s.Game.Answer(charge) == nil {
		s.Answers("No attack")
	}
	s.canIsWith(figurine{})
}
