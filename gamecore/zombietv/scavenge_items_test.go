package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/physics"
)

// Covers: scavenge-cards, animal
func TestOneCardIsPlayedOnAModelEachTurnAndNoneOnAnAnimal(t *testing.T) {
	s, ann, _ := standOff(t, 2)
	ann.wields("katana")
	bob, mutt := s.add("survivor", xy(5, 20)), s.add("mutt", xy(5, 30))
	s.deals(survivors, "running-shoes")
	s.deals(survivors, "dynamite")
	s.deals(survivors, "molotov-card")
	s.survivorsAct()
	mutt.cannot("animal", "Running Shoes")
	ann.does("Running Shoes")
	ann.cannot("Only one card", "Dynamite")
	bob.does("Molotov")
	s.rolls(4, 3)
	s.endsTurn()
	s.picks(ann, bob)
	ann.does("Dynamite")
	s.handIs(survivors, scavengeDeck)
	ann.hitsOn("Katana", 4)
}

// Covers: animal, first-aid-kit, smelling-salts
func TestAFriendCannotPlayACardOnAnAnimalEither(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	hurt, out := s.add("spooky", ann.east(0)).hitsLeft(1), s.add("mutt", ann.south(0)).stunned()
	s.deals(survivors, "first-aid-kit")
	s.deals(survivors, "smelling-salts")
	s.survivorsAct()
	ann.lacksOrder("First-Aid Kit", hurt)
	ann.lacksOrder("Smelling Salts", out)
}

// Covers: first-aid-kit
func TestAFirstAidKitRestoresAHitToTheUserOrAStandingFriendInContact(t *testing.T) {
	s := newStory(t)
	ann := s.add("grunt", xy(10, 10))
	bob := s.add("grunt", ann.east(0)).hitsLeft(1)
	lying := s.add("grunt", ann.west(0)).hitsLeft(1).posed(gamecore.Prone)
	apart := s.add("grunt", ann.south(0.5)).hitsLeft(1)
	s.deals(survivors, "first-aid-kit")
	s.deals(survivors, "first-aid-kit")
	s.survivorsAct()
	ann.lacksOrder("First-Aid Kit", lying)
	ann.lacksOrder("First-Aid Kit", apart)
	ann.does("First-Aid Kit", bob)
	bob.hasHits(2)
	ann.hasActions(1)
	apart.does("First-Aid Kit")
	apart.hasHits(2)
}

// Covers: smelling-salts
func TestSmellingSaltsWakeTheUserOrAFriendInContact(t *testing.T) {
	for _, self := range []bool{true, false} {
		s, ann, _ := standOff(t, 1)
		bob := s.add("survivor", ann.east(0)).stunned()
		s.deals(survivors, "smelling-salts")
		s.survivorsAct()
		if self {
			bob.does("Smelling Salts")
		} else {
			ann.does("Smelling Salts", bob)
		}
		bob.lacks(gamecore.Stunned)
		bob.is(gamecore.Prone)
		ann.hasActions(2)
	}
}

// Covers: box-of-shells
func TestABoxOfShellsClearsAJamForNoAction(t *testing.T) {
	s := newStory(t)
	ann := s.add("grunt", xy(10, 10))
	z := s.add("zombie", ann.east(5)).deaf()
	s.deals(survivors, "box-of-shells")
	s.survivorsAct()
	ann.cannot("no jammed firearm", "Box of Shells")
	s.rolls(1)
	ann.does("Fire Rifle", z)
	ann.does("Box of Shells")
	ann.lacks(gamecore.Jammed)
	ann.hasActions(1)
}

// Covers: molotov-card
func TestAMolotovCardIsOneThrow(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10))
	z := s.add("zombie", ann.east(7))
	s.deals(survivors, "molotov-card")
	s.survivorsAct()
	ann.does("Molotov")
	s.rolls(4, 1)
	ann.does("Throw Molotov", z)
	s.logs("Str 4")
	z.is(gamecore.Prone)
	ann.lacksOrder("Throw Molotov", z)
}

// Covers: dynamite
func TestDynamiteIsOneHighExplosive(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	s.deals(survivors, "dynamite")
	s.survivorsAct()
	ann.does("Dynamite")
	ann.does("Set 1-turn fuse")
	s.logs("sets a charge to go off in turn 2")
	ann.lacksOrder("Set 1-turn fuse")
}

// Covers: hammer-and-nails
func TestHammerAndNailsBarricadeWithNoRollAndNoAction(t *testing.T) {
	s := inCabin(t)
	ann, bob := s.add("survivor", s.against(cabinDoor, -1)), s.add("survivor", xy(12, 12))
	s.deals(survivors, "hammer-and-nails")
	s.survivorsAct()
	bob.cannot("not next to", "Hammer and Nails")
	ann.does("Hammer and Nails", thePiece(cabinDoor))
	s.gateIs(gamecore.Gate{Piece: cabinDoor, Barricades: 1})
	ann.hasActions(2)
}

// Covers: flashlight, night
func TestTheFlashlightCancelsNightForOneModelATurnAndIsKept(t *testing.T) {
	s := newStory(t)
	s.atNight()
	s.lasts(2)
	ann, bob := s.add("hick", xy(10, 10)), s.add("hick", xy(10, 14))
	z := s.add("zombie", xy(18, 12))
	s.deals(survivors, "flashlight")
	s.survivorsAct()
	ann.does("Flashlight")
	bob.cannot("used this turn", "Flashlight")
	s.rolls(4, 1)
	ann.does("Fire Crossbow", z)
	s.rolls(4)
	bob.does("Fire Crossbow", z)
	s.logs("hit", "night", "missed")
	s.rolls(4, 3)
	s.endsTurn()
	s.picks(bob)
	bob.does("Flashlight")
	s.handIs(survivors, scavengeDeck, "flashlight")
}

// Covers: black-coffee
func TestBlackCoffeeIsAThirdAction(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	bob := s.add("survivor", xy(5, 20)).idle()
	s.deals(survivors, "black-coffee")
	s.survivorsAct()
	bob.cannot("no activation token", "Black Coffee")
	ann.does("Move", xy(11, 5))
	ann.does("Move", xy(17, 5))
	ann.does("Black Coffee")
	ann.does("Move", xy(23, 5))
	ann.hasActions(0)
}

// Covers: running-shoes
func TestRunningShoesAddTwoInchesAndIgnoreRoughGround(t *testing.T) {
	s := newStory(t, boxOf(physics.Rough, 8, 0, 40, 48))
	ann := s.add("survivor", xy(10, 10))
	s.deals(survivors, "running-shoes")
	s.survivorsAct()
	ann.does("Running Shoes")
	ann.does("Move", xy(30, 10))
	ann.isAt(xy(18, 10))
	ann.does("Move", xy(30, 10))
	ann.isAt(xy(26, 10))
}

// Covers: lucky-coin
func TestTheLuckyCoinReturnsTwoPointsUpToAFullPool(t *testing.T) {
	for from, want := range map[int]int{1: 3, 4: 5} {
		s, ann, _ := standOff(t, 1)
		s.luckPool(from, 5)
		s.deals(survivors, "lucky-coin")
		s.survivorsAct()
		ann.does("Lucky Coin")
		s.counts(survivors, luckPool, want)
	}
}
