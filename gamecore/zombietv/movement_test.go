package zombietv

import (
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// Covers: movement, profile
func TestAMoveGoesUpToTheModelsMove(t *testing.T) {
	for profile, move := range map[maps.ProfileID]float64{"survivor": 6, "mutt": 8} {
		s, _, _ := standOff(t, 1)
		walker := s.add(profile, xy(10, 10))
		s.survivorsAct()
		walker.Does("Move", xy(30, 10))
		walker.IsAt(xy(10+move, 10))
		walker.Does("Move", xy(10+move, 12.5))
		walker.IsAt(xy(10+move, 12.5))
	}
}

// corridor is 1.2" wide, and runs east along y = 10 from one edge to the other.
func corridor() []maps.Terrain {
	return []maps.Terrain{ruletest.Area(physics.Rock, 0, 8, 48, 9.4), ruletest.Area(physics.Rock, 0, 10.6, 48, 12)}
}

// Covers: movement
func TestAModelPassesThroughFriendsButNotEnemies(t *testing.T) {
	s := newStory(t, corridor()...)
	ann := s.add("survivor", xy(10, 10))
	s.add("survivor", xy(12, 10))
	s.add("zombie", xy(17, 10))
	s.survivorsAct()
	ann.Does("Move", xy(14, 10))
	ann.IsAt(xy(14, 10))
	ann.Cannot("no way through", "Move", xy(19, 10))
}

// Covers: movement
func TestAMoveThatWouldEndOnAFriendStopsShort(t *testing.T) {
	s := newStory(t, corridor()...)
	ann, bob := s.add("survivor", xy(10, 10)), s.add("survivor", xy(16, 10))
	s.add("zombie", xy(40, 40))
	s.survivorsAct()
	ann.Does("Move", xy(30, 10))
	ann.IsAt(bob.West(0))
}

// Covers: movement
func TestAModelLeavesMeleeFreely(t *testing.T) {
	s, ann, _ := meleeWith(t, "hand-weapon")
	s.survivorsAct()
	ann.Does("Move", xy(4, 10))
	ann.IsAt(xy(4, 10))
}

// Covers: rough-ground
func TestRoughGroundLimitsAMoveToTheLowerOfADieAndMove(t *testing.T) {
	for _, c := range []struct {
		ground  physics.Kind
		profile maps.ProfileID
		roll    gamecore.Face
		want    float64
	}{
		{physics.Rough, "survivor", 2, 2}, {physics.Wood, "survivor", 4, 4}, {physics.Rough, "kid", 6, 5}, {physics.Rough, "mutt", 6, 6},
	} {
		s := newStory(t, ruletest.Area(c.ground, 11, 0, 30, 48))
		walker := s.add(c.profile, xy(10, 10))
		s.add("zombie", xy(40, 40))
		s.survivorsAct()
		s.Rolls(c.roll)
		walker.Does("Move", xy(25, 10))
		walker.IsAt(xy(10+c.want, 10))
	}
}

// Covers: rough-ground
func TestAMoveThatStopsBeforeRoughGroundRollsNothing(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Rough, 17, 0, 30, 48))
	ann := s.add("survivor", xy(10, 10))
	s.add("zombie", xy(40, 40))
	s.survivorsAct()
	ann.Does("Move", xy(25, 10))
	ann.IsAt(xy(16, 10))
}

// Covers: obstacles
func TestAnObstacleIsCrossedOnlyIfTheDieReachesTheFarSide(t *testing.T) {
	fence := ruletest.Outline(physics.Obstacle, 13, 0, 13, 48)
	before := 13 - float64(fence.Thickness)/2000 - 0.492
	for roll, want := range map[gamecore.Face]float64{1: 11, 3: before, 4: 14, 6: 16} {
		s := newStory(t, fence)
		ann := s.add("survivor", xy(10, 10))
		s.add("zombie", xy(40, 40))
		s.survivorsAct()
		s.Rolls(roll)
		ann.Does("Move", xy(25, 10))
		ann.IsAt(xy(want, 10))
	}
}

// Covers: slow, rough-ground, obstacles
func TestSlowIgnoresRoughGroundButNotObstacles(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Rough, 0, 0, 48, 20), ruletest.Outline(physics.Obstacle, 18, 20, 18, 48))
	s.add("survivor", xy(2, 25))
	wader, climber := s.add("zombie", xy(20, 10)), s.add("zombie", xy(19, 35))
	s.zombiesAct()
	wader.Does("Move", xy(10, 10))
	wader.IsAt(xy(16, 10))
	s.Rolls(2)
	climber.Does("Move", xy(10, 35))
	climber.IsAt(xy(17, 35))
}

// Covers: facing
func TestTurningIsFreeAndAMoveCanEndFacingAnyWay(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	s.survivorsAct()
	ann.Does("Turn", xy(5, 9))
	ann.HasActions(2)
	if f := ann.unit().Facing; f.X != 0 || f.Y <= 0 {
		t.Errorf("after turning south it faces %v", f)
	}
	move := ann.Order("Move", xy(9, 5)).Answer
	move.Facing = physics.Point{X: -1}
	s.Give(move)
	if f := ann.unit().Facing; f != move.Facing {
		t.Errorf("after backing away it faces %v", f)
	}
}

// Covers: movement
func TestAPlayerCanGiveEveryTurnOfAMove(t *testing.T) {
	s := newStory(t, ruletest.Outline(physics.Wall, 22, 10, 22, 21))
	ann := s.add("survivor", xy(20, 20))
	s.add("zombie", xy(40, 40))
	s.survivorsAct()
	corner, end := physics.Point(xy(20, 23)), physics.Point(xy(30, 23))
	if refusal := s.referee().Check(moveBy(ann.unit(), physics.Point(xy(24, 20)))); refusal == "" {
		t.Error("a chosen way goes through a wall")
	}
	s.Give(moveBy(ann.unit(), corner, end))
	ann.IsAt(xy(23, 23)) // three inches down, and the other three along
}

// Covers: movement
func TestAModelRingedByEnemiesIsToldThatItIsHemmedIn(t *testing.T) {
	for ring, want := range map[int]bool{5: true, 2: false} {
		s := newStory(t)
		ann := s.add("survivor", xy(20, 20))
		for i := range ring {
			s.add("zombie", ann.Off(72*i, 0.2))
		}
		s.survivorsAct()
		refusal := s.Game.Guide().Preview(moveTo(ann.unit(), physics.Point(xy(10, 20)))).Refusal
		if strings.Contains(string(refusal), "hemmed in") != want {
			s.Fail("among %d the refusal is %q", ring, refusal)
		}
	}
}
