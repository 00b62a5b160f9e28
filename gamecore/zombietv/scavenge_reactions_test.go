package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/maps"
)

// The book's example.
//
// Covers: dolls-head, scavenge-cards
func TestTheDollsHeadKeepsJedFromBoltingAndHeKeepsHisBikeChain(t *testing.T) {
	s := newStory(t)
	jed := s.hire(maps.Member{Profile: "survivor", Name: "Jed"}, xy(20, 20)).wields("bike-chain")
	s.add("zombie", jed.east(3))
	s.add("zombie", jed.north(3))
	s.add("zombie", jed.south(3))
	s.deals(survivors, "dolls-head")
	s.survivorsAct()
	s.rolls(1)
	jed.does("Turn", xy(30, 20))
	s.answers("Play the Doll's Head")
	jed.isAt(xy(20, 20))
	jed.hasActions(2)
	jed.hitsOn("Bike Chain", 4)
	s.handIs(survivors, scavengeDeck)
}

// Covers: crash-helmet
func TestACrashHelmetCancelsAHitOnThreeAndIsSpentEitherWay(t *testing.T) {
	for roll, want := range map[gamecore.Face]int{2: 1, 3: 2} {
		s := newStory(t)
		ann := s.add("suit", xy(10, 10))
		z := s.add("zombie", ann.east(0))
		s.deals(survivors, "crash-helmet")
		s.zombiesAct()
		s.rolls(4, 5)
		z.does("Claws and Bite", ann)
		s.answers("Wound")
		s.rolls(roll)
		s.answers("Play the Crash Helmet")
		ann.hasHits(want)
		s.handIs(survivors, scavengeDeck)
	}
}

// Covers: anatomy-textbook
func TestTheTextbookIsOfferedWhenTwoMoreWouldMakeAHeadShot(t *testing.T) {
	s, ann, z := meleeWith(t, "hand-weapon")
	other := s.add("zombie", ann.south(0))
	s.deals(survivors, "anatomy-textbook")
	s.survivorsAct()
	s.rolls(4, 3, 2)
	ann.does("Hand Weapon", z)
	s.answers("Wound")
	z.is(gamecore.Body)
	s.rolls(4, 3, 3)
	ann.does("Hand Weapon", other)
	s.answers("Wound", "Play the Anatomy Textbook")
	other.is(gamecore.Removed)
}

// Covers: shovel
func TestTheShovelRemovesABodyInContactOnThree(t *testing.T) {
	s, ann, z := facingOff(t, "shovel", 0)
	z.posed(gamecore.Body)
	far := s.add("zombie", ann.south(1)).posed(gamecore.Body)
	s.survivorsAct()
	ann.cannot("in contact", "Finish off", far)
	s.rolls(2)
	ann.does("Finish off", z)
	z.is(gamecore.Body)
	s.rolls(3)
	ann.does("Finish off", z)
	z.is(gamecore.Removed)
	ann.hasActions(0)
}
