package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/maps"
)

// Covers: signature-weapon
func TestASignatureWeaponRollsOneExtraDieATurnToHitOrToWound(t *testing.T) {
	s, tim, z := bitten(t, "tim")
	s.survivorsAct()
	s.Rolls(1, 3, 1)
	tim.Does("Cricket Bat", z)
	s.Answers("Extra die to hit", "Stun")
	s.Rolls(2)
	tim.Does("Cricket Bat", z)
	s.AwaitsOrders(survivors)

	s, tim, z = bitten(t, "tim")
	s.survivorsAct()
	s.Rolls(3, 1, 6)
	tim.Does("Cricket Bat", z)
	s.Answers("Save it", "Stun", "Extra die to wound")
	z.Holds(gamecore.Stunned)
}

// Covers: inventive-slaughter, signature-weapon
func TestBrucesHeadShotsSucceedOnThree(t *testing.T) {
	for roll, want := range map[gamecore.Face]gamecore.Posture{2: gamecore.Body, 3: gamecore.Removed} {
		s, bruce, z := bitten(t, "bruce")
		s.survivorsAct()
		s.Rolls(4, 2, roll)
		bruce.Does("Brawl", z) // not his Signature Weapon
		s.Answers("Killing blow")
		z.Is(want)
	}
}

// Covers: fanatic
func TestAFanaticIsTheLastToFlee(t *testing.T) {
	for roll, want := range map[gamecore.Face]gamecore.Posture{2: gamecore.Standing, 1: gamecore.Removed} {
		s := newStory(t)
		bruce, ann := s.add("bruce", xy(5, 30)), s.add("survivor", xy(5, 35))
		for _, lost := range s.file("survivor", 2, 10) {
			lost.posed(gamecore.Removed)
		}
		s.add("zombie", xy(40, 40))
		s.Rolls(roll) // Morale 5, less 1, needs a 3
		s.endPhase()
		ann.Is(gamecore.Removed)
		bruce.Is(want)
	}
}

// Covers: fanatic, last-man-on-earth
func TestNeitherAFanaticNorTheNaturalLeaderTestsForBeingAlone(t *testing.T) {
	for _, profile := range []maps.ProfileID{"survivor", "natural-leader"} {
		s := newStory(t)
		ann := s.add(profile, xy(7, 7))
		if profile == "survivor" {
			ann.with(fanatic, 0)
		}
		s.file("zombie", 3, 10)
		s.survivorsAct()
		ann.Does("Wait")
		s.neverLogs("alone")
	}
}

// Covers: sidekick
func TestASidekickActivatesFreeWhenItsPartnerDoesWithinSixInches(t *testing.T) {
	for _, pair := range [][2]maps.ProfileID{{"tim", "mike"}, {"spooky", "shaky"}} {
		for gap, actions := range map[float64]int{5.9: 2, 6.1: 0} {
			s := newStory(t)
			partner := s.add(pair[0], xy(10, 10))
			sidekick := s.add(pair[1], partner.East(gap)).idle()
			s.survivorsAct()
			partner.Does("Wait")
			sidekick.HasActions(actions)
		}
	}
}

// Covers: sidekick
func TestMikeTakesNoneOfTimsLeaderTokens(t *testing.T) {
	s := newStory(t)
	tim := s.add("tim", xy(10, 10))
	friends := []figurine{s.add("mike", tim.East(1)).idle(), s.add("survivor", tim.West(1)).idle(), s.add("survivor", tim.South(1)).idle()}
	s.survivorsAct()
	tim.Does("Wait")
	for _, f := range friends {
		f.HasActions(2)
	}
}

// Covers: dont-stop-me-now
func TestAFriendInContactWithTimHasOneFreeAttack(t *testing.T) {
	s, ann, z := bitten(t, "survivor")
	ann.idle()
	s.add("tim", ann.West(0))
	bob := s.add("survivor", z.East(0))
	s.survivorsAct()
	bob.LacksOrder("Free attack", z)
	s.Rolls(3)
	ann.Does("Free attack", z)
	s.Answers("Brawl")
	ann.LacksOrder("Free attack", z)
}

// Covers: man-with-a-plan, not-bovvered
func TestTimAndAFriendAreWorthTwoPointsAndMikeMinusOne(t *testing.T) {
	for _, c := range []struct {
		cast   []maps.ProfileID
		lost   maps.ProfileID
		points int
	}{
		{[]maps.ProfileID{"tim"}, "", 0}, {[]maps.ProfileID{"tim", "survivor"}, "mike", 2},
		{[]maps.ProfileID{"tim", "mike"}, "", 1}, {[]maps.ProfileID{"mike", "survivor"}, "tim", -1},
	} {
		s := newStory(t)
		for i, profile := range c.cast {
			s.add(profile, xy(5, 5+2*float64(i)))
		}
		if c.lost != "" {
			s.add(c.lost, xy(5, 20)).posed(gamecore.Removed)
		}
		s.add("zombie", xy(40, 40))
		s.endPhase()
		s.scores(c.points, 0)
	}
}

// Covers: not-bovvered
func TestAZombieNeedsAFourToGoForMike(t *testing.T) {
	s := newStory(t)
	mike := s.add("mike", xy(20, 20))
	bored, keen, far := s.add("zombie", mike.East(3)), s.add("zombie", mike.South(3)), s.add("zombie", mike.North(12.1))
	s.zombiesAct()
	s.Rolls(3)
	bored.Does("Close in", mike)
	bored.IsFrom(mike, 3)
	bored.Cannot("cannot be bothered", "Close in", mike)
	s.Rolls(4, 2)
	keen.Does("Close in", mike)
	keen.Does("Claws and Bite", mike)
	far.Does("Close in", mike)
	far.IsFrom(mike, 8.1)
}

// undercover has Old Man Wiggins set up on Break Down's north edge, 3" from a
// zombie, as the zombies' first phase begins.
func undercover(t *testing.T) (s *story, wiggins, z figurine) {
	s = storyIn(t, "break-down")
	wiggins, z = s.add("old-man-wiggins", xy(30, 30)), s.add("zombie", xy(40, 30))
	wiggins.posed(gamecore.Waiting)
	z.posed(gamecore.Waiting)
	s.startAt(deploymentStage)
	wiggins.Cannot("outside", "Place", xy(24, 12))
	wiggins.Does("Place", xy(22, 0.6))
	s.Answers("Ready")
	z.Does("Place", wiggins.East(3))
	s.Rolls(3, 4)
	s.Answers("Ready")
	return s, wiggins, z
}

// Covers: infiltrator
func TestAnInfiltratorSetsUpWithTheDeadAndIsSafeUntilItAttacks(t *testing.T) {
	s, wiggins, z := undercover(t)
	z.Cannot("Infiltrator", "Close in", wiggins)
	s.Answers("End phase")
	s.Rolls(1, 3, 4)
	wiggins.Does("Fire Crossbow", z)
	s.Answers("End phase")
	z.Does("Close in", wiggins)
}

// Covers: infiltrator
func TestAnInfiltratorIsNoticedOnComingWithinTwoInches(t *testing.T) {
	s, wiggins, z := undercover(t)
	s.Answers("End phase")
	wiggins.Does("Move", z.West(2.1))
	s.neverLogs("has been noticed")
	wiggins.Does("Move", z.West(1.9))
	s.Logs("has been noticed")
}

// Covers: infiltrator, danger-magnet
func TestAnUnnoticedDangerMagnetDrawsNobody(t *testing.T) {
	s, ann, z := standOff(t, 1)
	s.add("survivor", xy(40, 30)).with(dangerMagnet, 0).unit().Undercover = true
	s.zombiesAct()
	z.Does("Close in", ann)
	s.neverLogs("Danger Magnet")
}

// Covers: infiltrator
func TestAnInfiltratorIsNoticedWhenAnEnemyMovesWithinTwoInchesButNotWhenOneSetsUpThere(t *testing.T) {
	s := newStory(t)
	wiggins := s.add("old-man-wiggins", xy(20, 10))
	wiggins.unit().Undercover = true
	s.add("survivor", xy(5, 10))
	neighbour, z := s.add("zombie", wiggins.North(0)), s.add("zombie", wiggins.East(4))
	s.zombiesAct()
	neighbour.Cannot("Infiltrator", "Claws and Bite", wiggins)
	z.Does("Move", wiggins.East(1.9))
	s.Logs("has been noticed")
	s.Rolls(1)
	neighbour.Does("Claws and Bite", wiggins)
}

// Covers: profile-amelia, profile-bruce
func TestTheGuestsWeaponsHaveTheirOwnEffects(t *testing.T) {
	s := newStory(t)
	amelia, bruce := s.add("amelia", xy(10, 10)), s.add("bruce", xy(10, 20))
	shot, sawn := s.add("zombie", amelia.East(8)).deaf(), s.add("zombie", bruce.East(0)).deaf()
	s.survivorsAct()
	s.Rolls(4, 1, 3, 5)
	amelia.Does("Fire High Calibre Pistol", shot)
	shot.HasHits(0)
	s.Rolls(3, 1, 1, 2, 3)
	bruce.Does("Chainsaw", sawn)
	s.Answers("Save it", "Wound", "Extra die to wound")
	sawn.HasHits(0)
}
