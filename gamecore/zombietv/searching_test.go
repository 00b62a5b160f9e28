package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// inside is the middle of one of the episode's buildings.
func (s *story) inside(building maps.ID) where {
	return where(physics.Polygon(s.set.layout.Piece(s.set.layout.Find(building)).Points).Centre())
}

// Covers: searching
func TestTheCabinYieldsACardOnFiveAndTheOuthouseOnThree(t *testing.T) {
	for building, need := range map[maps.ID]gamecore.Face{"cabin": 5, "outhouse": 3} {
		for roll, found := range map[gamecore.Face][]gamecore.RuleID{need - 1: nil, need: {"lucky-coin"}} {
			s := storyIn(t, "the-cabin-in-the-woods")
			hick := s.add("hick", s.inside(building))
			s.survivorsAct()
			s.rolls(append([]gamecore.Face{roll}, s.draws(scavengeDeck, found...)...)...)
			hick.does("Search")
			s.handIs(survivors, scavengeDeck, found...)
			s.neverLogs("Lucky Coin")
			hick.hasActions(1)
			hick.cannot("once a turn", "Search")
		}
	}
}

// Covers: searching, animal, scavenger
func TestAnySurvivorSearchesTheCabinOnceATurnButOnlyAScavengerTakesAWeapon(t *testing.T) {
	s := storyIn(t, "the-cabin-in-the-woods")
	ann, hick := s.add("survivor", xy(20, 22)), s.add("hick", xy(20, 24))
	mutt, outside := s.add("mutt", xy(20, 26)), s.add("survivor", xy(16, 24))
	s.add("zombie", xy(2, 12))
	s.survivorsAct()
	outside.lacksOrder("Search")
	s.rolls(1)
	mutt.does("Search")
	s.rolls(5, s.draws(scavengeDeck, "katana")[0])
	ann.does("Search")
	s.offers("Hick 1", "Leave it behind")
	s.answers("Hick 1")
	ann.cannot("once a turn", "Search")
	s.rolls(4, 3)
	s.endsTurn()
	s.picks(ann, hick)
	s.rolls(5, s.draws(scavengeDeck, "dynamite")[0])
	ann.does("Search")
	s.handIs(survivors, scavengeDeck, "dynamite")
}

// Covers: searching, scavenger
func TestTheCabinsPoolHoldsOneFindForEachRankOfScavenger(t *testing.T) {
	s := storyIn(t, "the-cabin-in-the-woods")
	ann, bob := s.add("survivor", xy(20, 22)).with(scavenger, 1), s.add("survivor", xy(20, 24))
	s.deals(survivors, "flashlight") // the opening draw is no find
	s.survivorsAct()
	s.rolls(5, s.draws(scavengeDeck, "dynamite")[0])
	ann.does("Search")
	s.rolls(5, s.draws(scavengeDeck, "lucky-coin")[0])
	bob.does("Search")
	s.offers("Drop the Lucky Coin", "Drop the Dynamite")
	s.answers("Drop the Dynamite")
	s.handIs(survivors, scavengeDeck, "flashlight", "lucky-coin")
}

// Covers: searching, audience-appreciation
func TestTheAudienceCanMoveASearchUpOrDownItsTable(t *testing.T) {
	s := storyIn(t, "no-escape")
	ann := s.add("survivor", s.inside("store"))
	s.applause(survivors, 3)
	s.survivorsAct()
	s.rolls(4)
	ann.does("Search")
	s.offers("Spend 1 for +1: extra card", "Spend 1 for -1: hidden survivors", "Keep it")
	if a, ok := s.question().Standing(func(gamecore.HabitID) gamecore.Policy { return gamecore.Always }); ok {
		s.fail("a standing answer gives %+v", a)
	}
	s.answers("Spend 1 for +1")
	s.asks(survivors, "any one Scavenge card")
}

// Covers: searching, audience-appreciation
func TestTheAudienceIsNotOfferedASearchThatItCannotChange(t *testing.T) {
	s := storyIn(t, "the-cabin-in-the-woods")
	ann := s.add("survivor", s.inside("cabin"))
	s.applause(survivors, 3)
	s.survivorsAct()
	s.rolls(1)
	ann.does("Search")
	s.awaitsOrders(survivors)
}

// searchesTheStore has a model search a cabin in No Escape.
func searchesTheStore(t *testing.T, profile maps.ProfileID, dice ...gamecore.Face) (*story, figurine) {
	t.Helper()
	s := storyIn(t, "no-escape")
	searcher := s.add(profile, s.inside("store"))
	s.survivorsAct()
	s.rolls(dice...)
	searcher.does("Search")
	return s, searcher
}

// Covers: searching
func TestAOneInNoEscapeLetsOutAZombieFourInchesAway(t *testing.T) {
	s, ann := searchesTheStore(t, "survivor", 1)
	s.awaitsOrders(zombies)
	z := s.newcomer()
	z.cannot("outside", "Place", ann.south(3.9))
	z.does("Place", ann.south(4.1))
	s.answers("Ready")
	if u := z.unit(); u.Profile != "zombie" || u.Side != zombies {
		s.fail("%s came out", u.Name)
	}
}

// Covers: searching
func TestATwoInNoEscapeFindsNothingAndTheCabinIsSearched(t *testing.T) {
	s, ann := searchesTheStore(t, "survivor", 2)
	s.handIs(survivors, scavengeDeck)
	ann.cannot("has been searched", "Search")
}

// Covers: searching
func TestAThreeInNoEscapeAddsAD3OfPlainExtrasWithAtMostOneMutt(t *testing.T) {
	s, _ := searchesTheStore(t, "survivor", 3, 3)
	s.offers("The Survivor", "The Kid", "The Mutt")
	s.answers("The Mutt")
	s.offers("The Survivor", "The Kid")
	s.answers("The Kid", "The Kid", "Ready")
	s.survivorsLeft(4)
}

// Covers: searching
func TestAFourInNoEscapeGivesAWeaponOfTwiceAD3AtTheFindersBestNumber(t *testing.T) {
	stock := []string{"Improvised Weapon"}
	for i, more := range [][]string{{"Hand Weapon", "Cosh", "Pistol", "Molotov"}, {"Rifle", "Crossbow", "Shotgun"}, {"SMG", "Chainsaw"}} {
		s, tim := searchesTheStore(t, "tim", 4, gamecore.Face(i+1))
		stock = append(stock, more...)
		s.offers(stock...)
		s.answers("Pistol")
		tim.hitsOn("Pistol", 3)
	}
}

// Covers: searching
func TestAFiveOrSixInNoEscapeGivesACardOfOnesChoice(t *testing.T) {
	for _, roll := range []gamecore.Face{5, 6} {
		s, _ := searchesTheStore(t, "survivor", roll)
		if n := len(s.question().Options); n != 24 {
			s.fail("%d cards are offered, want every kind", n)
		}
		s.answers("Crash Helmet")
		s.handIs(survivors, scavengeDeck, "crash-helmet")
		s.neverLogs("Crash Helmet")
	}
}

// Covers: repair
func TestRepairIsTwoActionsAndAnIntelligenceTestOnceAGame(t *testing.T) {
	for roll, found := range map[gamecore.Face][]gamecore.RuleID{3: nil, 4: {"dynamite"}} {
		s := newStory(t)
		monkey, late := s.add("grease-monkey", xy(10, 10)), s.add("grease-monkey", xy(10, 20))
		s.survivorsAct()
		late.does("Move", xy(12, 20))
		late.cannot("both of its actions", "Repair")
		s.rolls(append([]gamecore.Face{roll}, s.draws(scavengeDeck, found...)...)...)
		monkey.does("Repair")
		s.handIs(survivors, scavengeDeck, found...)
		monkey.hasActions(0)
		monkey.lacksOrder("Repair")
	}
}
