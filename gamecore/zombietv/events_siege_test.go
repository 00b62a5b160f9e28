package zombietv

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

// Covers: man-the-barricades
func TestManTheBarricadesGivesATokenForEachSurvivorIndoors(t *testing.T) {
	s := inCabin(t)
	for _, at := range []where{xy(12, 12), xy(12, 15), xy(12, 18), xy(30, 12)} {
		s.add("survivor", at)
	}
	s.add("zombie", xy(40, 40))
	s.deals(survivors, "man-the-barricades")
	s.survivorsAct()
	s.Answers("Man the Barricades!", "Barricade a window", "Barricade a window")
	s.OffersInAnyOrder("Barricade a door", "No more")
	s.Answers("Barricade a door")
	s.AwaitsOrders(survivors)
	s.GateIs(gamecore.Gate{Piece: cabinWindow, Barricades: 2})
	s.GateIs(gamecore.Gate{Piece: cabinDoor, Barricades: 1})
}

// Covers: man-the-barricades
func TestManTheBarricadesNeedsSomebodyIndoors(t *testing.T) {
	s := inCabin(t)
	s.add("survivor", s.against(cabinDoor, 1))
	s.deals(survivors, "man-the-barricades")
	s.survivorsAct()
	s.refuses("No survivor is in a building", "Man the Barricades!")
}

// Covers: theyre-breaking-in
func TestThreeZombiesCanEachAttackOnceThroughABarricade(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Building, 10, 10, 20, 20), ruletest.Outline(physics.Door, 20, 11, 20, 19))
	s.gate(gamecore.Gate{Piece: cabinDoor, Barricades: 3})
	ann, far := s.add("survivor", xy(19, 15)), s.add("survivor", xy(17, 15))
	var horde []figurine
	for i := range physics.Length(4) {
		at := s.against(cabinDoor, 1)
		at.Y += (i - 2) * physics.Inch
		horde = append(horde, s.add("zombie", at))
	}
	s.deals(zombies, "theyre-breaking-in")
	s.zombiesAct()
	horde[0].LacksOrder("Reach through", ann)
	s.Answers("They're Breaking In!")
	horde[0].LacksOrder("Reach through", far)
	s.Rolls(3)
	horde[0].Does("Reach through", ann)
	horde[0].Cannot("again", "Reach through", ann)
	s.Rolls(2)
	horde[1].Does("Reach through", ann)
	s.Rolls(4, 4) // a door is no obstacle
	horde[2].Does("Reach through", ann)
	s.Answers("Wound on 5+")
	horde[3].LacksOrder("Reach through", ann)
	s.GateIs(gamecore.Gate{Piece: cabinDoor, Barricades: 3})
}

// Covers: theyre-breaking-in, obstacles
func TestReachingThroughAWindowIsAnAttackOverAnObstacle(t *testing.T) {
	s := inCabin(t)
	s.gate(gamecore.Gate{Piece: cabinWindow, Barricades: 2})
	ann, z := s.add("survivor", xy(19, 17)), s.add("zombie", s.against(cabinWindow, 1))
	s.deals(zombies, "theyre-breaking-in")
	s.zombiesAct()
	s.Answers("They're Breaking In!")
	s.Rolls(5, 5)
	z.Does("Reach through", ann)
	s.Answers("Wound on 6+")
	s.Logs("over an obstacle −1")
}

// Covers: man-the-barricades
func TestManTheBarricadesCanFortifyTheFenceAndTheOuthouse(t *testing.T) {
	s := storyIn(t, "the-cabin-in-the-woods")
	s.add("survivor", s.inside("cabin"))
	s.add("zombie", xy(2, 12))
	s.deals(survivors, "man-the-barricades")
	s.survivorsAct()
	s.Answers("Man the Barricades!")
	g := s.referee()
	if !slices.ContainsFunc(s.Question().Options, func(o gamecore.Option) bool {
		return o.Piece != 0 && g.gateSites[o.Piece].building == g.Layout.Find("outhouse")
	}) {
		s.Fail("the outhouse is not offered")
	}
	fence := s.Option("Barricade a fence").Piece
	s.Answers("Barricade a fence")
	s.GateIs(gamecore.Gate{Piece: fence, Barricades: 1})
}
