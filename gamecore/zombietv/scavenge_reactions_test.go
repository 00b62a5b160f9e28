package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

// The book's example.
//
// Covers: dolls-head, scavenge-cards
func TestTheDollsHeadKeepsJedFromBoltingAndHeKeepsHisBikeChain(t *testing.T) {
	s := newStory(t)
	jed := s.hire(maps.Member{Profile: "survivor", Name: "Jed"}, xy(20, 20)).wields("bike-chain")
	s.add("zombie", jed.East(3))
	s.add("zombie", jed.North(3))
	s.add("zombie", jed.South(3))
	s.deals(survivors, "dolls-head")
	s.survivorsAct()
	s.Rolls(1)
	jed.Does("Turn", xy(30, 20))
	s.Answers("Play the Doll's Head")
	jed.IsAt(xy(20, 20))
	jed.HasActions(2)
	jed.hitsOn("Bike Chain", 4)
	s.handIs(survivors, catalogue.ScavengeDeck)
}

// Covers: crash-helmet
func TestACrashHelmetCancelsAHitOnThreeAndIsSpentEitherWay(t *testing.T) {
	for roll, want := range map[gamecore.Face]int{2: 1, 3: 2} {
		s := newStory(t)
		ann := s.add("suit", xy(10, 10))
		z := s.add("zombie", ann.East(0))
		s.deals(survivors, "crash-helmet")
		s.zombiesAct()
		s.Rolls(4, 5)
		z.Does("Claws and Bite", ann)
		s.Answers("Wound")
		s.Rolls(roll)
		s.Answers("Play the Crash Helmet")
		ann.HasHits(want)
		s.handIs(survivors, catalogue.ScavengeDeck)
	}
}

// Covers: anatomy-textbook
func TestTheTextbookIsOfferedWhenTwoMoreWouldMakeAHeadShot(t *testing.T) {
	s, ann, z := meleeWith(t, "hand-weapon")
	other := s.add("zombie", ann.South(0))
	s.deals(survivors, "anatomy-textbook")
	s.survivorsAct()
	s.Rolls(4, 3, 2)
	ann.Does("Hand Weapon", z)
	s.Answers("Wound")
	z.Is(gamecore.Body)
	s.Rolls(4, 3, 3)
	ann.Does("Hand Weapon", other)
	s.Answers("Wound", "Play the Anatomy Textbook")
	other.Is(gamecore.Removed)
}

// Covers: shovel
func TestTheShovelRemovesABodyInContactOnThree(t *testing.T) {
	s, ann, z := facingOff(t, "shovel", 0)
	z.posed(gamecore.Body)
	far := s.add("zombie", ann.South(1)).posed(gamecore.Body)
	s.survivorsAct()
	ann.Cannot("in contact", "Finish off", far)
	s.Rolls(2)
	ann.Does("Finish off", z)
	z.Is(gamecore.Body)
	s.Rolls(3)
	ann.Does("Finish off", z)
	z.Is(gamecore.Removed)
	ann.HasActions(0)
}
