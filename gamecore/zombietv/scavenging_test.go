package zombietv

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

// opensWith starts the prologue, and scripts these as the whole opening draw.
func (s *story) opensWith(finds ...gamecore.RuleID) {
	s.T.Helper()
	s.dealEvents(survivorEvents[:4], zombieEvents, s.draws(catalogue.ScavengeDeck, finds...)...)
}

// Covers: scavenge-cards, scavenger, searching
func TestTheOpeningDrawIsTwoCardsAndOneForEachRankOfScavenger(t *testing.T) {
	finds := []gamecore.RuleID{"katana", "dolls-head", "lucky-coin", "dynamite", "flashlight", "black-coffee"}
	// Totally Unprepared takes a card from each of the three Scavengers.
	for episode, n := range map[maps.ID]int{"break-down": 6, "the-cabin-in-the-woods": 3} {
		s := storyIn(t, episode)
		s.add("hick", xy(10, 10))
		s.add("brain", xy(10, 12))
		s.add("mutt", xy(10, 14))
		s.add("grunt", xy(10, 16))
		s.opensWith(finds[:n]...)
		s.handIs(survivors, catalogue.ScavengeDeck, finds[:n]...)
		s.OffersInAnyOrder("Hick 1", "Brain 1", "Leave it behind")
		s.neverLogs("Katana", "Doll's Head", "Lucky Coin")
	}
}

// Covers: scavenge-cards
func TestAModelHoldsOneWeaponCardAndLosesItForAnother(t *testing.T) {
	s := storyIn(t, "break-down")
	suit := s.add("suit", xy(10, 10))
	s.opensWith("katana", "fire-axe", "shovel")
	s.Answers("Suit 1", "Suit 1, losing the Katana")
	s.handIs(survivors, catalogue.ScavengeDeck, "shovel")
	var names []string
	for _, at := range suit.unit().working() {
		names = append(names, at.Name)
	}
	if !slices.Equal(names, []string{"Brawl", "Fire Axe"}) {
		s.Fail("the Suit can use %q", names)
	}
	if n := len(s.referee().remaining(catalogue.ScavengeDeck)); n != 24 {
		s.Fail("%d cards are in the deck, want the Katana to be lost", n)
	}
}

// The book's example, in which Lyle has a Brawl of 4+.
//
// Covers: scavenge-cards, katana, searching
func TestLylesKatanaHitsOnFour(t *testing.T) {
	s := storyIn(t, "the-cabin-in-the-woods")
	s.set.Episode.Specials = nil
	lyle := s.hire(maps.Member{Profile: "survivor", Name: "Lyle"}, xy(21, 24))
	z := s.add("zombie", lyle.East(0))
	s.survivorsAct()
	s.Rolls(5, s.draws(catalogue.ScavengeDeck, "katana")[0])
	lyle.Does("Search")
	s.Answers("Lyle")
	s.Rolls(4)
	lyle.Does("Katana", z)
	s.Logs("Katana 4+: rolled 4, hit")
}

// Covers: scavenge-cards
func TestAWeaponCardHitsOnTheBestNumberOfItsKind(t *testing.T) {
	s := newStory(t)
	s.add("brain", xy(5, 5)).wields("katana").hitsOn("Katana", 5)
	s.add("brain", xy(5, 7)).wields("revolver").hitsOn("Revolver", 4)
	s.add("ted", xy(5, 9)).wields("katana").hitsOn("Katana", 3)
	s.add("old-man-wiggins", xy(5, 11)).wields("katana").hitsOn("Katana", 4)
	s.add("old-man-wiggins", xy(5, 13)).wields("revolver").hitsOn("Revolver", 3)
	s.hire(maps.Member{Profile: "suit", Weapons: []maps.WeaponID{"pistol"}}, xy(5, 15)).wields("revolver").hitsOn("Revolver", 5)
}

// Covers: bike-chain, katana, fire-axe, baseball-bat, shovel, salvaged-chainsaw
func TestEachMeleeCardsStrengthAndHeadShot(t *testing.T) {
	for _, c := range []struct {
		card        gamecore.RuleID
		name, wound string // against Def 4, in a hand of Str 3
		wounds      []gamecore.Face
		headShot    gamecore.Face
	}{
		{"bike-chain", "Bike Chain", "Wound on 5+", []gamecore.Face{5}, 5},
		{"katana", "Katana", "Wound on 4+", []gamecore.Face{4}, 4},
		{"fire-axe", "Fire Axe", "Wound on 3+", []gamecore.Face{3}, 4},
		{"baseball-bat", "Baseball Bat", "Wound on 4+", []gamecore.Face{4}, 5},
		{"shovel", "Shovel", "Wound on 5+", []gamecore.Face{5}, 5},
		{"salvaged-chainsaw", "Salvaged Chainsaw", "Wound on 3+", []gamecore.Face{1, 3}, 5},
	} {
		for roll, want := range map[gamecore.Face]gamecore.Posture{c.headShot - 1: gamecore.Body, c.headShot: gamecore.Removed} {
			s := newStory(t)
			ann := s.add("survivor", xy(10, 10)).wields(c.card)
			z := s.add("zombie", ann.East(0)).stat(catalogue.Defence, 4)
			s.survivorsAct()
			s.Rolls(4)
			ann.Does(c.name, z)
			s.Rolls(append(c.wounds, roll)...)
			s.Answers(c.wound)
			z.Is(want)
		}
	}
}

// facingOff puts a survivor with a weapon card so many inches from a zombie.
func facingOff(t *testing.T, card gamecore.RuleID, gap float64) (s *story, ann, z figurine) {
	s = newStory(t)
	ann = s.add("survivor", xy(10, 10)).wields(card)
	return s, ann, s.add("zombie", ann.East(gap))
}

// Covers: bike-chain
func TestTheBikeChainFloorsWhatItHits(t *testing.T) {
	s, ann, z := facingOff(t, "bike-chain", 0)
	s.survivorsAct()
	s.Rolls(3)
	ann.Does("Bike Chain", z)
	z.Is(gamecore.Standing)
	s.Rolls(4, 1)
	ann.Does("Bike Chain", z)
	s.Answers("Wound")
	z.Is(gamecore.Prone)
}

// Covers: fire-axe
func TestTheFireAxeIsUnwieldy(t *testing.T) {
	s, ann, z := facingOff(t, "fire-axe", 3)
	s.survivorsAct()
	ann.Does("Charge", z)
	s.OffersInAnyOrder("Brawl, +1 to hit", "Brawl, +1 Str", "Brawl, +1 to hit, all or nothing", "Brawl, +1 Str, all or nothing", "No attack")
}

// Covers: baseball-bat
func TestTheBaseballBatPushesAnInchFarther(t *testing.T) {
	s, ann, z := facingOff(t, "baseball-bat", 0)
	s.survivorsAct()
	s.Rolls(4)
	ann.Does("Baseball Bat", z)
	s.Answers("Push back", "Stay")
	z.IsFrom(ann, 3)
}

// Covers: salvaged-chainsaw
func TestTheSalvagedChainsawBlocksAndStalls(t *testing.T) {
	s, ann, z := facingOff(t, "salvaged-chainsaw", 4)
	s.zombiesAct()
	z.Does("Move", ann.East(0.5))
	z.IsFrom(ann, 2)
	s.Answers("End phase")
	ann.Does("Charge", z)
	s.Rolls(1)
	s.Answers("Salvaged Chainsaw, +1 to hit")
	ann.Holds(gamecore.Jammed)
}

// Covers: deer-rifle, sawn-off, revolver, nail-gun
func TestEachRangedCardsReachAndNoise(t *testing.T) {
	for _, c := range []struct {
		card    gamecore.RuleID
		order   string
		reach   float64
		firearm bool
	}{
		{"deer-rifle", "Fire Deer Rifle", 24, true}, {"sawn-off", "Fire Sawn-Off", 6, true},
		{"revolver", "Fire Revolver", 12, true}, {"nail-gun", "Fire Nail Gun", 6, false},
	} {
		s, ann, z := facingOff(t, c.card, c.reach-0.1)
		far := s.add("zombie", ann.South(c.reach+0.1)).deaf()
		s.survivorsAct()
		ann.Cannot("Out of range", c.order, far)
		s.Rolls(1)
		if c.firearm {
			s.ThenRolls(1) // Zombie Reactions
		}
		ann.Does(c.order, z)
		if jammed := ann.unit().Tokens.Has(gamecore.Jammed); jammed != c.firearm {
			s.Fail("a 1 leaves the %s jammed: %v", c.card, jammed)
		}
	}
}

// Covers: deer-rifle, revolver, nail-gun, sawn-off
func TestWhatEachRangedCardDoesToAZombieTwoInchesAway(t *testing.T) {
	for _, c := range []struct {
		card  gamecore.RuleID
		order string
		aim   bool
		dice  []gamecore.Face
		want  gamecore.Posture
	}{
		{"deer-rifle", "Fire Deer Rifle", false, []gamecore.Face{4, 3, 4}, gamecore.Body},
		{"deer-rifle", "Fire Deer Rifle", true, []gamecore.Face{2, 3, 4}, gamecore.Removed},
		{"revolver", "Fire Revolver", false, []gamecore.Face{3, 1, 3, 5}, gamecore.Removed},
		{"revolver", "Fire Revolver", false, []gamecore.Face{3, 2, 2}, gamecore.Standing},
		{"nail-gun", "Fire Nail Gun", false, []gamecore.Face{4, 2}, gamecore.Standing},
		{"nail-gun", "Fire Nail Gun", false, []gamecore.Face{4, 3, 4}, gamecore.Body},
		{"sawn-off", "Fire Sawn-Off", false, []gamecore.Face{3, 2}, gamecore.Prone},
		{"sawn-off", "Fire Sawn-Off", false, []gamecore.Face{3, 3, 5}, gamecore.Removed},
	} {
		s, ann, z := facingOff(t, c.card, 2)
		z.deaf()
		s.survivorsAct()
		if c.aim {
			ann.Does("Aim")
		}
		s.Rolls(c.dice...)
		ann.Does(c.order, z)
		z.Is(c.want)
	}
}
