package zombietv

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// planned is the scripted level's answer under a plan.
func (s *story) planned(plan gamecore.PlanID) gamecore.Answer {
	return s.referee().Script(gamecore.Brief{Level: gamecore.Scripted, Plan: plan}, s.Question()).Answer
}

// wouldNear checks that the script's order for a zombie is a move that ends nearer to a spot by some inches.
func (f figurine) wouldNear(at where, inches float64) {
	f.s.T.Helper()
	to, goal := f.wouldDo(gamecore.Move).At, physics.Point(at)
	if to.Dist(goal) > physics.Point(f.Spot()).Dist(goal)-physics.Inches(inches) {
		f.s.Fail("it goes from %v to %v, and not toward %v", f.Spot(), to, at)
	}
}

// withAYard is a table with a zone at its east edge, and whatever an episode makes of that.
func withAYard(t *testing.T, amend func(*maps.Episode), terrain ...maps.Terrain) *story {
	e := newStory(t, terrain...).set.Episode
	e.End.Turns = 10
	e.Zones = []maps.Zone{{ID: "yard", Points: ruletest.Area(physics.Road, 42, 22, 46, 26).Points}}
	amend(e)
	return storyOn(t, e)
}

func asTheWayOut(e *maps.Episode) {
	e.Exits = []maps.Exit{{ID: "out", Side: sideIDs[survivors], Zone: "yard"}}
}

func TestAZombieLeavesAChokedWindowForAnotherWayIn(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Building, 20, 20, 28, 28), ruletest.Outline(physics.Window, 21, 20, 22.4, 20), ruletest.Outline(physics.Door, 25.5, 20, 27.5, 20))
	s.gate(gamecore.Gate{Piece: 2, Broken: true})
	s.add("survivor", xy(21.7, 20.63))
	s.add("survivor", xy(26, 27))
	s.add("zombie", xy(21.7, 19.37))
	queued := s.add("zombie", xy(21.7, 18))
	s.zombiesAct()
	queued.wouldNear(xy(26.5, 20), 3)
}

func TestATokenGoesToAZombieThatCanStrikeAndNotToOneBehindAWall(t *testing.T) {
	s := newStory(t, ruletest.Outline(physics.Wall, 21, 10, 21, 30))
	ann := s.add("survivor", xy(20, 20))
	s.add("zombie", ann.East(1))
	able := s.add("zombie", ann.West(3))
	s.set.beginPhase(1, "Action phase", zombies, "")
	s.startAt(tokensStage)
	if got := s.planned("").Models; !slices.Equal(got, ruletest.IDs(able)) {
		t.Errorf("the token goes to %v", got)
	}
}

func TestAZombiePassesOverANearerSurvivorForTheOneWhoScores(t *testing.T) {
	s := withAYard(t, func(e *maps.Episode) {
		e.Scores = []maps.Score{{Side: sideIDs[zombies], For: maps.Eliminated, Points: 3, Of: []string{"mutt"}}}
	})
	z := s.add("zombie", xy(20, 20))
	s.add("survivor", z.West(1))
	mutt := s.add("mutt", z.East(3))
	s.zombiesAct()
	z.wouldNear(mutt.Spot(), 2.9)
}

func TestAZombieInContactStrikesOnlyOnceTheOthersHaveClosedIn(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(20, 20))
	s.add("zombie", ann.East(0))
	late := s.add("zombie", ann.West(3))
	s.zombiesAct()
	if a := s.planned(""); a.Model != late.ID {
		t.Errorf("the first order is %+v", a)
	}
}

func TestAZombieHeadsOffARunner(t *testing.T) {
	s := withAYard(t, asTheWayOut)
	s.add("survivor", xy(10, 24))
	z := s.add("zombie", xy(34, 32))
	s.zombiesAct()
	z.wouldNear(xy(35, 24), 3.5)
}

func TestAZombieDoesNotWaitOnTheWayOfASurvivorWhoStaysPut(t *testing.T) {
	s := withAYard(t, asTheWayOut)
	ann := s.add("survivor", xy(10, 24))
	var line []figurine
	for x := 16.0; x < 46; x += 2 {
		line = append(line, s.add("zombie", xy(x, 24)))
	}
	s.zombiesAct()
	for _, z := range line {
		z.wouldNear(ann.Spot(), 0.4)
	}
}

func TestAZombieThatIsShutOutWaitsAtTheWayOut(t *testing.T) {
	s := withAYard(t, asTheWayOut, ruletest.Outline(physics.Wall, 41, 0, 41, 48))
	s.add("survivor", xy(10, 24))
	z := s.add("zombie", xy(44, 24))
	s.zombiesAct()
	z.wouldDo(skip)
}

func TestTheNearestZombiesTakeOrGuardAZoneThatScores(t *testing.T) {
	for _, side := range sideIDs {
		s := withAYard(t, func(e *maps.Episode) {
			in := maps.Condition{Kind: maps.IfIn, Who: maps.Who(side), Zone: "yard", Number: 1}
			e.Objectives = []maps.Objective{{ID: "take", Side: side, Text: "Take the yard", Points: 3, When: []maps.Condition{in}}}
		})
		s.add("survivor", xy(44, 2))
		z := s.add("zombie", xy(38, 26))
		s.zombiesAct()
		z.wouldNear(xy(44, 24), 3.5)
	}
}

func TestALeaderThatIsWorthPointsKeepsAwayFromTheLiving(t *testing.T) {
	s := storyIn(t, "no-escape")
	s.add("survivor", xy(10, 24))
	chief := s.add("leader", xy(22, 24))
	s.zombiesAct()
	if to := chief.wouldDo(gamecore.Move).At; to.X <= chief.Spot().X {
		t.Errorf("it goes to %v", to)
	}
}

func TestAZombieFindsAFreeStretchOfWallToClimb(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Building, 20, 20, 28, 28))
	s.add("survivor", xy(24, 24)).onStorey(1)
	s.add("zombie", xy(24, 19.37))
	z := s.add("zombie", xy(24, 17))
	s.zombiesAct()
	if to := z.wouldDo(gamecore.Move).At; s.set.Layout.Table.GapTo(physics.StandardBase(to), 1) > physics.Contact {
		t.Errorf("it stops at %v", to)
	}
}

func TestZombiesThatBideStayOutOfReachOfACharge(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 24))
	s.add("zombie", ann.East(9))
	s.file("zombie", 6, 46)
	s.zombiesAct()
	for plan, charged := range map[gamecore.PlanID]bool{"": true, "bide": false} {
		if to := s.planned(plan).At; physics.Within(physics.StandardBase(to), ann.unit().Base, near) != charged {
			t.Errorf("with the plan %q it goes to %v", plan, to)
		}
	}
}

func TestANewZombieIsNotLeftBehindALongWall(t *testing.T) {
	s := withAYard(t, func(e *maps.Episode) {
		e.Zones = append(e.Zones, maps.Zone{ID: "lane", Points: ruletest.Area(physics.Road, 2, 22, 46, 26).Points})
		e.Spawns = []maps.Spawn{{ID: "more", Side: sideIDs[zombies], Zones: []maps.ID{"lane"}, Ratings: slices.Repeat([]maps.Ratings{5}, 6)}}
	}, ruletest.Outline(physics.Wall, 0, 20, 30, 20))
	s.add("survivor", xy(5, 15))
	s.Rolls(1)
	s.startAt(spawnStage)
	s.Give(s.planned(""))
	if a := s.planned(""); a.Verb != gamecore.Place || a.At.X < physics.Inches(27) {
		t.Errorf("the script says %+v", a)
	}
}
