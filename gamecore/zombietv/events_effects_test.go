package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// Covers: missing-reel
func TestMissingReelWakesHealsAndMovesOneSurvivor(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10)).stat(catalogue.Hits, 3).hitsLeft(1).stunned()
	s.add("survivor", xy(30, 30))
	s.add("zombie", ann.East(0))
	s.deals(survivors, "missing-reel")
	s.survivorsAct()
	s.playsOn("Missing Reel", ann)
	ann.Lacks(gamecore.Stunned)
	ann.HasHits(2)
	ann.Cannot("", "Place", xy(10, 16.5))
	ann.Does("Place", xy(10, 15.9))
	ann.IsAt(xy(10, 15.9))
}

// Covers: commercial-break
func TestCommercialBreakStopsFriendAndFoeWithinFourInches(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10))
	friend, far := s.add("survivor", ann.West(3.9)), s.add("survivor", ann.South(4.1))
	z, farZombie := s.add("zombie", ann.East(3.9)), s.add("zombie", ann.North(4.1))
	s.deals(survivors, "commercial-break")
	s.survivorsAct()
	s.playsOn("Commercial Break", ann)
	ann.HasActions(0)
	friend.HasActions(0)
	far.HasActions(2)
	s.Answers("End phase")
	z.HasActions(0)
	farZombie.HasActions(2)
}

// Covers: blow-the-budget
func TestBlowTheBudgetHitsEveryoneWithinTwoInchesOfAZombie(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10))
	z := s.add("zombie", ann.East(1.9))
	second, spared, far := s.add("zombie", z.East(1.9)), s.add("zombie", z.South(2.1)), s.add("zombie", ann.West(6.1))
	s.deals(survivors, "blow-the-budget")
	s.survivorsAct()
	s.Refuses(s.on("Blow the Budget", far), "cannot be played on that model")
	if p := s.Game.Guide().Preview(s.on("Blow the Budget", z)); len(p.Template.Under) != 3 || p.Warnings[0] != "In its reach: 1 survivor and 2 zombies." {
		s.Fail("the preview is %+v", p)
	}
	s.Foretells(s.on("Blow the Budget", z), "Survivor 1 is wounded", 0.5)
	s.Rolls(3, 3, 1, 2) // Ann needs a 4, and the zombies a 3
	s.playsOn("Blow the Budget", z)
	ann.Is(gamecore.Standing)
	z.Is(gamecore.Body)
	second.Is(gamecore.Standing)
	spared.Is(gamecore.Standing)
}

// Covers: take-two
func TestTakeTwoLetsTwoWhoHaveActedActAgain(t *testing.T) {
	s, ann, z := crossbowAt(t, 5)
	bob, cat := s.add("survivor", xy(5, 30)), s.add("survivor", xy(5, 33))
	s.deals(survivors, "take-two")
	s.survivorsAct()
	s.refuses("finished acting", "Take Two")
	bob.Does("Wait")
	cat.Does("Wait")
	s.Rolls(2)
	ann.Does("Fire Crossbow", z)
	ann.Does("Wait")
	s.Answers("Take Two")
	s.Picks(ann, bob)
	bob.HasActions(2)
	cat.HasActions(0)
	s.Rolls(2)
	ann.Does("Fire Crossbow", z)
	ann.HasActions(1)
}

// Covers: wind-machine
func TestWindMachineBlowsZombiesBackAsFarAsAWall(t *testing.T) {
	s := newStory(t, ruletest.Outline(physics.Wall, 0, 7, 48, 7))
	ann := s.add("survivor", xy(10, 10))
	east, north, far := s.add("zombie", ann.East(1)), s.add("zombie", ann.North(0)), s.add("zombie", ann.South(3.1))
	s.deals(survivors, "wind-machine")
	s.survivorsAct()
	s.playsOn("Wind Machine", ann)
	east.IsFrom(ann, 5)
	east.Is(gamecore.Prone)
	far.Is(gamecore.Standing)
	if y := north.Spot().Y; y < 7*physics.Inch || y > 8*physics.Inch {
		s.Fail("the zombie by the wall is at %v", north.Spot())
	}
}

// Covers: right-behind-you
func TestRightBehindYouBringsTwoExtrasThroughAWall(t *testing.T) {
	s := newStory(t, ruletest.Outline(physics.Wall, 15, 0, 15, 48))
	ann := s.add("survivor", xy(10, 10))
	first, second := s.add("zombie", ann.East(11.9)).idle(), s.add("zombie", ann.East(8)).idle()
	s.add("zombie", xy(20, 13))
	far := s.add("zombie", ann.South(12.1))
	s.deals(zombies, "right-behind-you")
	s.zombiesAct()
	s.playsOn("Right Behind You", ann)
	s.Refuses(gamecore.Answer{Verb: gamecore.Choose, Models: ruletest.IDs(first, far)}, "cannot be chosen")
	s.Picks(first, second)
	first.IsAt(ann.West(0))
	first.HasActions(2)
	second.IsFrom(ann, 0)
	second.HasActions(2)
}

// Covers: prop-guns
func TestPropGunsJamsEveryGunWithinThreeInches(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10)).armed("crossbow")
	gunner, far := s.add("survivor", ann.West(2.9)).armed("rifle", "chainsaw"), s.add("survivor", ann.South(3.1)).armed("rifle")
	z := s.add("zombie", ann.North(5))
	s.deals(zombies, "prop-guns")
	s.zombiesAct()
	s.playsOn("Prop Guns", ann)
	s.Logs("Rifle jams", "Chainsaw cuts out")
	ann.Lacks(gamecore.Jammed)
	gunner.Holds(gamecore.Jammed)
	far.Lacks(gamecore.Jammed)
	z.Lacks(gamecore.Jammed)
}

// Covers: ill-be-right-back
func TestIllBeRightBackLuresASurvivorWhoFailsAnIntelligenceTest(t *testing.T) {
	for roll, gap := range map[gamecore.Face]float64{3: 2, 4: 8} {
		s := newStory(t)
		ann := s.add("survivor", xy(10, 10)).stat(catalogue.Intelligence, 3)
		z := s.add("zombie", ann.East(8))
		s.deals(zombies, "ill-be-right-back")
		s.zombiesAct()
		s.Foretells(s.on("I'll Be Right Back", ann), "it works", 0.5)
		s.Rolls(roll)
		s.playsOn("I'll Be Right Back", ann)
		ann.IsFrom(z, gap)
		if stopped := ann.Model().Tokens.Has(gamecore.Spent); stopped != (roll == 3) {
			s.Fail("on a %d, it has lost its go: %t", roll, stopped)
		}
	}
}

// Covers: one-last-scare
func TestOneLastScareRaisesTheZombiesThatLieWithinSixInches(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10))
	friend := s.add("survivor", ann.West(1)).posed(gamecore.Body)
	z, far := s.add("zombie", ann.East(5.9)).posed(gamecore.Body), s.add("zombie", ann.South(6.1)).posed(gamecore.Body)
	s.add("zombie", xy(40, 40))
	s.deals(zombies, "one-last-scare")
	s.zombiesAct()
	s.playsOn("One Last Scare", ann)
	z.Has(1, gamecore.Standing)
	z.HasActions(2)
	far.Is(gamecore.Body)
	friend.Is(gamecore.Body)
}
