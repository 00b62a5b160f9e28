package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/zombietv/internal/catalogue"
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
	mutt.Cannot("animal", "Running Shoes")
	ann.Does("Running Shoes")
	ann.Cannot("Only one card", "Dynamite")
	bob.Does("Molotov")
	s.Rolls(4, 3)
	s.endsTurn()
	s.Picks(ann, bob)
	ann.Does("Dynamite")
	s.handIs(survivors, catalogue.ScavengeDeck)
	ann.hitsOn("Katana", 4)
}

// Covers: animal, first-aid-kit, smelling-salts
func TestAFriendCannotPlayACardOnAnAnimalEither(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	hurt, out := s.add("spooky", ann.East(0)).hitsLeft(1), s.add("mutt", ann.South(0)).stunned()
	s.deals(survivors, "first-aid-kit")
	s.deals(survivors, "smelling-salts")
	s.survivorsAct()
	ann.LacksOrder("First-Aid Kit", hurt)
	ann.LacksOrder("Smelling Salts", out)
}

// Covers: first-aid-kit
func TestAFirstAidKitRestoresAHitToTheUserOrAStandingFriendInContact(t *testing.T) {
	s := newStory(t)
	ann := s.add("grunt", xy(10, 10))
	bob := s.add("grunt", ann.East(0)).hitsLeft(1)
	lying := s.add("grunt", ann.West(0)).hitsLeft(1).posed(gamecore.Prone)
	apart := s.add("grunt", ann.South(0.5)).hitsLeft(1)
	s.deals(survivors, "first-aid-kit")
	s.deals(survivors, "first-aid-kit")
	s.survivorsAct()
	ann.LacksOrder("First-Aid Kit", lying)
	ann.LacksOrder("First-Aid Kit", apart)
	ann.Does("First-Aid Kit", bob)
	bob.HasHits(2)
	ann.HasActions(1)
	apart.Does("First-Aid Kit")
	apart.HasHits(2)
}

// Covers: smelling-salts
func TestSmellingSaltsWakeTheUserOrAFriendInContact(t *testing.T) {
	for _, self := range []bool{true, false} {
		s, ann, _ := standOff(t, 1)
		bob := s.add("survivor", ann.East(0)).stunned()
		s.deals(survivors, "smelling-salts")
		s.survivorsAct()
		if self {
			bob.Does("Smelling Salts")
		} else {
			ann.Does("Smelling Salts", bob)
		}
		bob.Lacks(gamecore.Stunned)
		bob.Is(gamecore.Prone)
		ann.HasActions(2)
	}
}

// Covers: box-of-shells
func TestABoxOfShellsClearsAJamForNoAction(t *testing.T) {
	s := newStory(t)
	ann := s.add("grunt", xy(10, 10))
	z := s.add("zombie", ann.East(5)).deaf()
	s.deals(survivors, "box-of-shells")
	s.survivorsAct()
	ann.Cannot("no jammed firearm", "Box of Shells")
	s.Rolls(1)
	ann.Does("Fire Rifle", z)
	ann.Does("Box of Shells")
	ann.Lacks(gamecore.Jammed)
	ann.HasActions(1)
}

// Covers: molotov-card
func TestAMolotovCardIsOneThrow(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10))
	z := s.add("zombie", ann.East(7))
	s.deals(survivors, "molotov-card")
	s.survivorsAct()
	ann.Does("Molotov")
	s.Rolls(4, 1)
	ann.Does("Throw Molotov", z)
	s.Logs("Str 4")
	z.Is(gamecore.Prone)
	ann.LacksOrder("Throw Molotov", z)
}

// Covers: dynamite
func TestDynamiteIsOneHighExplosive(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	s.deals(survivors, "dynamite")
	s.survivorsAct()
	ann.Does("Dynamite")
	ann.Does("Set 1-turn fuse")
	s.Logs("sets a charge to go off in turn 2")
	ann.LacksOrder("Set 1-turn fuse")
}

// Covers: hammer-and-nails
func TestHammerAndNailsBarricadeWithNoRollAndNoAction(t *testing.T) {
	s := inCabin(t)
	ann, bob := s.add("survivor", s.against(cabinDoor, -1)), s.add("survivor", xy(12, 12))
	s.deals(survivors, "hammer-and-nails")
	s.survivorsAct()
	bob.Cannot("not next to", "Hammer and Nails")
	ann.Does("Hammer and Nails", ruletest.Piece(cabinDoor))
	s.GateIs(gamecore.Gate{Piece: cabinDoor, Barricades: 1})
	ann.HasActions(2)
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
	ann.Does("Flashlight")
	bob.Cannot("used this turn", "Flashlight")
	s.Rolls(4, 1)
	ann.Does("Fire Crossbow", z)
	s.Rolls(4)
	bob.Does("Fire Crossbow", z)
	s.Logs("hit", "night", "missed")
	s.Rolls(4, 3)
	s.endsTurn()
	s.Picks(bob)
	bob.Does("Flashlight")
	s.handIs(survivors, catalogue.ScavengeDeck, "flashlight")
}

// Covers: black-coffee
func TestBlackCoffeeIsAThirdAction(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	bob := s.add("survivor", xy(5, 20)).idle()
	s.deals(survivors, "black-coffee")
	s.survivorsAct()
	bob.Cannot("no activation token", "Black Coffee")
	ann.Does("Move", xy(11, 5))
	ann.Does("Move", xy(17, 5))
	ann.Does("Black Coffee")
	ann.Does("Move", xy(23, 5))
	ann.HasActions(0)
}

// Covers: running-shoes
func TestRunningShoesAddTwoInchesAndIgnoreRoughGround(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Rough, 8, 0, 40, 48))
	ann := s.add("survivor", xy(10, 10))
	s.deals(survivors, "running-shoes")
	s.survivorsAct()
	ann.Does("Running Shoes")
	ann.Does("Move", xy(30, 10))
	ann.IsAt(xy(18, 10))
	ann.Does("Move", xy(30, 10))
	ann.IsAt(xy(26, 10))
}

// Covers: lucky-coin
func TestTheLuckyCoinReturnsTwoPointsUpToAFullPool(t *testing.T) {
	for from, want := range map[int]int{1: 3, 4: 5} {
		s, ann, _ := standOff(t, 1)
		s.luckPool(from, 5)
		s.deals(survivors, "lucky-coin")
		s.survivorsAct()
		ann.Does("Lucky Coin")
		s.counts(survivors, luckPool, want)
	}
}
