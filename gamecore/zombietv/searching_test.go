package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
	"deadair/physics"
)

// inside is the middle of one of the episode's buildings.
func (s *story) inside(building maps.ID) where {
	return where(physics.Polygon(s.set.Layout.Piece(s.set.Layout.Find(building)).Points).Centre())
}

// Covers: searching
func TestTheCabinYieldsACardOnFiveAndTheOuthouseOnThree(t *testing.T) {
	for building, need := range map[maps.ID]gamecore.Face{"cabin": 5, "outhouse": 3} {
		for roll, found := range map[gamecore.Face][]gamecore.RuleID{need - 1: nil, need: {"lucky-coin"}} {
			s := storyIn(t, "the-cabin-in-the-woods")
			hick := s.add("hick", s.inside(building))
			s.survivorsAct()
			s.Rolls(append([]gamecore.Face{roll}, s.draws(catalogue.ScavengeDeck, found...)...)...)
			hick.Does("Search")
			s.handIs(survivors, catalogue.ScavengeDeck, found...)
			s.neverLogs("Lucky Coin")
			hick.HasActions(1)
			hick.Cannot("once a turn", "Search")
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
	outside.LacksOrder("Search")
	s.Rolls(1)
	mutt.Does("Search")
	s.Rolls(5, s.draws(catalogue.ScavengeDeck, "katana")[0])
	ann.Does("Search")
	s.OffersInAnyOrder("Hick 1", "Leave it behind")
	s.Answers("Hick 1")
	ann.Cannot("once a turn", "Search")
	s.Rolls(4, 3)
	s.endsTurn()
	s.Picks(ann, hick)
	s.Rolls(5, s.draws(catalogue.ScavengeDeck, "dynamite")[0])
	ann.Does("Search")
	s.handIs(survivors, catalogue.ScavengeDeck, "dynamite")
}

// Covers: searching, scavenger
func TestTheCabinsPoolHoldsOneFindForEachRankOfScavenger(t *testing.T) {
	s := storyIn(t, "the-cabin-in-the-woods")
	ann, bob := s.add("survivor", xy(20, 22)).with(scavenger, 1), s.add("survivor", xy(20, 24))
	s.deals(survivors, "flashlight") // the opening draw is no find
	s.survivorsAct()
	s.Rolls(5, s.draws(catalogue.ScavengeDeck, "dynamite")[0])
	ann.Does("Search")
	s.Rolls(5, s.draws(catalogue.ScavengeDeck, "lucky-coin")[0])
	bob.Does("Search")
	s.OffersInAnyOrder("Drop the Lucky Coin", "Drop the Dynamite")
	s.Answers("Drop the Dynamite")
	s.handIs(survivors, catalogue.ScavengeDeck, "flashlight", "lucky-coin")
}

// Covers: searching, audience-appreciation
func TestTheAudienceCanMoveASearchUpOrDownItsTable(t *testing.T) {
	s := storyIn(t, "no-escape")
	ann := s.add("survivor", s.inside("store"))
	s.applause(survivors, 3)
	s.survivorsAct()
	s.Rolls(4)
	ann.Does("Search")
	s.OffersInAnyOrder("Spend 1 Audience Appreciation: +1", "Spend 1 Audience Appreciation: -1", "Keep it")
	s.Foretells(gamecore.Answer{Verb: applaud, Variant: "1"}, "extra card", 1)
	s.Foretells(gamecore.Answer{Verb: applaud, Variant: "-1"}, "hidden survivors", 1)
	if a, ok := s.Question().Standing(func(gamecore.HabitID) gamecore.Policy { return gamecore.Always }); ok {
		s.Fail("a standing answer gives %+v", a)
	}
	s.Answers("Spend 1 Audience Appreciation: +1")
	s.Prompts(survivors, "any one Scavenge card")
}

// Covers: searching, audience-appreciation
func TestTheAudienceIsNotOfferedASearchThatItCannotChange(t *testing.T) {
	s := storyIn(t, "the-cabin-in-the-woods")
	ann := s.add("survivor", s.inside("cabin"))
	s.applause(survivors, 3)
	s.survivorsAct()
	s.Rolls(1)
	ann.Does("Search")
	s.AwaitsOrders(survivors)
}

// searchesTheStore has a model search a cabin in No Escape.
func searchesTheStore(t *testing.T, profile maps.ProfileID, dice ...gamecore.Face) (*story, figurine) {
	t.Helper()
	s := storyIn(t, "no-escape")
	searcher := s.add(profile, s.inside("store"))
	s.survivorsAct()
	s.Rolls(dice...)
	searcher.Does("Search")
	return s, searcher
}

// Covers: searching
func TestAOneInNoEscapeLetsOutAZombieFourInchesAway(t *testing.T) {
	s, ann := searchesTheStore(t, "survivor", 1)
	s.AwaitsOrders(zombies)
	z := s.newcomer()
	z.Cannot("outside", "Place", ann.South(3.9))
	z.Does("Place", ann.South(4.1))
	s.Answers("Ready")
	if u := z.unit(); u.Profile != "zombie" || u.Side != zombies {
		s.Fail("%s came out", u.Name)
	}
}

// Covers: searching
func TestATwoInNoEscapeFindsNothingAndTheCabinIsSearched(t *testing.T) {
	s, ann := searchesTheStore(t, "survivor", 2)
	s.handIs(survivors, catalogue.ScavengeDeck)
	ann.Cannot("has been searched", "Search")
}

// Covers: searching
func TestAThreeInNoEscapeAddsAD3OfPlainExtrasWithAtMostOneMutt(t *testing.T) {
	s, _ := searchesTheStore(t, "survivor", 3, 3)
	s.OffersInAnyOrder("The Survivor", "The Kid", "The Mutt")
	s.Answers("The Mutt")
	s.OffersInAnyOrder("The Survivor", "The Kid")
	s.Answers("The Kid", "The Kid", "Ready")
	s.survivorsLeft(4)
}

// Covers: searching
func TestAFourInNoEscapeGivesAWeaponOfTwiceAD3AtTheFindersBestNumber(t *testing.T) {
	stock := []string{"Improvised Weapon"}
	for i, more := range [][]string{{"Hand Weapon", "Cosh", "Pistol", "Molotov"}, {"Rifle", "Crossbow", "Shotgun"}, {"SMG", "Chainsaw"}} {
		s, tim := searchesTheStore(t, "tim", 4, gamecore.Face(i+1))
		stock = append(stock, more...)
		s.OffersInAnyOrder(stock...)
		s.Answers("Pistol")
		tim.hitsOn("Pistol", 3)
	}
}

// Covers: searching
func TestAFiveOrSixInNoEscapeGivesACardOfOnesChoice(t *testing.T) {
	for _, roll := range []gamecore.Face{5, 6} {
		s, _ := searchesTheStore(t, "survivor", roll)
		if n := len(s.Question().Options); n != 24 {
			s.Fail("%d cards are offered, want every kind", n)
		}
		s.Answers("Crash Helmet")
		s.handIs(survivors, catalogue.ScavengeDeck, "crash-helmet")
		s.neverLogs("Crash Helmet")
	}
}

// Covers: repair
func TestRepairIsTwoActionsAndAnIntelligenceTestOnceAGame(t *testing.T) {
	for roll, found := range map[gamecore.Face][]gamecore.RuleID{3: nil, 4: {"dynamite"}} {
		s := newStory(t)
		monkey, late := s.add("grease-monkey", xy(10, 10)), s.add("grease-monkey", xy(10, 20))
		s.survivorsAct()
		late.Does("Move", xy(12, 20))
		late.Cannot("both of its actions", "Repair junk")
		s.Rolls(append([]gamecore.Face{roll}, s.draws(catalogue.ScavengeDeck, found...)...)...)
		monkey.Does("Repair junk")
		s.handIs(survivors, catalogue.ScavengeDeck, found...)
		monkey.HasActions(0)
		monkey.LacksOrder("Repair junk")
	}
}
