package pulp

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// Covers: zombies
func TestAZombieThatSeesNobodyWithinTwelveInchesWalksTheWayItFaces(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Rock, 9, 13, 11, 14), maps.NewTerrain(physics.Wall, "", ruletest.XY(34, 25), ruletest.XY(34, 35)))
	s.add("drifter", 10, 10)
	unseeing, distant := s.add("zombie", 10, 16).facing(0, 1), s.add("zombie", 23.1, 10)
	walled, edged := s.add("zombie", 30, 30), s.add("zombie", 45, 45)
	s.Rolls(3, 6)
	s.zombiesAct()
	unseeing.IsAt(ruletest.At(10, 22))
	distant.IsAt(ruletest.At(29.1, 10))
	walled.IsAt(ruletest.At(33.25, 30))
	edged.IsAt(ruletest.At(47.5, 45))
	if walled.unit().model().Facing != physics.Bearing(90) || edged.unit().model().Facing != physics.Bearing(180) {
		s.Fail("they have not turned")
	}
}

// Covers: zombies
func TestTheNearestZombieActsFirst(t *testing.T) {
	s := newStory(t)
	ann := s.add("hunter", 20, 20)
	distant, near := s.add("zombie", 32.9, 20), s.add("zombie", 15, 20)
	s.zombiesAct()
	near.IsFrom(ann, 0)
	distant.IsAt(ruletest.At(32.9, 20))
	s.Rolls(1, 1, 1, 1)
	s.Answers("Brawl")
	distant.IsFrom(ann, 0)
}

// Covers: zombies
func TestAZombieCrossesWhatIsInTheWayAndAttacksAtItsNextActivation(t *testing.T) {
	house := []maps.Terrain{ruletest.Area(physics.Building, 5, 5, 12, 15), maps.NewTerrain(physics.Door, "", ruletest.XY(12, 9), ruletest.XY(12, 11))}
	for _, terrain := range [][]maps.Terrain{{fence(12)}, {stream(12, 14)}, {ruletest.Area(physics.Hill, 5, 5, 12, 15)}, house} {
		for _, x := range []float64{15, 12.8} {
			s := newStory(t, terrain...)
			ann, z := s.add("hunter", 10.8, 10), s.add("zombie", x, 10)
			s.zombiesAct()
			if s.Game.Question().ID == askDefence {
				s.Fail("it attacks past a %s from %v", terrain[0].Kind, x)
			}
			if !s.game().flush(z.unit().base(), ann.unit().base()) {
				s.Fail("past a %s from %v it stops at %v, out of contact", terrain[0].Kind, x, z.unit().base().At)
			}
		}
	}
}

// Covers: zombies
func TestAZombieNeverAttacksWithAFenceBetween(t *testing.T) {
	s := newStory(t, fence(12))
	ann, z := s.add("hunter", 11.45, 10), s.add("zombie", 12.55, 10)
	s.zombiesAct()
	if s.Game.Question().ID == askDefence {
		s.Fail("it attacks over the fence")
	}
	if at := z.unit().base(); at.At.X > physics.Inches(12) || !s.game().flush(at, ann.unit().base()) {
		s.Fail("it has not climbed over: it is at %v", at.At)
	}
}

// Covers: zombies
func TestAZombieGetsAtSomeoneHoweverFarTheyStandFromAFence(t *testing.T) {
	for x := 9.0; x < 11.3; x += 0.25 {
		s := newStory(t, fence(12))
		s.add("hunter", x, 10)
		s.add("zombie", 15, 10)
		s.set.Queue = []gamecore.ModelID{2, 2}
		s.set.Stage = zombieStage
		s.stopsAt(endStage)
		if s.Game.Question().ID != askDefence {
			s.Fail("someone at %v is safe for two activations", x)
		}
	}
}
