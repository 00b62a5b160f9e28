package pulp

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// Worked example 5.
// Covers: health
func TestHealthFallsOneStepHoweverManyDiceFail(t *testing.T) {
	s := newStory(t)
	bob := s.add("mechanic", 10, 10)
	s.add("zombie", 13, 10)
	s.zombiesAct()
	s.Rolls(6, 6, 6, 1, 1, 1, 2, 7)
	s.Answers("Dodge")
	bob.hasHealth(gamecore.D6)
}

// Covers: health
func TestTheDownDropTheirPlotPointsAndAFollowerGoesStraightOut(t *testing.T) {
	for profile, want := range map[maps.ProfileID]gamecore.Posture{"hunter": gamecore.Body, "student": gamecore.Removed} {
		s := newStory(t)
		cache := s.plot(1, 1, false)
		ann := s.add(profile, 10, 10).holding(cache)
		s.add("zombie", 13, 10)
		s.bystander()
		s.zombiesAct()
		s.Rolls(6, 1, 1, 1, 3)
		s.Answers("Brawl")
		ann.Is(want)
		if *s.game().Board.Item(cache) != (gamecore.Item{ID: cache, Name: "The cache", At: ruletest.XY(10, 10)}) {
			s.Fail("the plot point is %+v", s.game().Board.Item(cache))
		}
	}
}

// Covers: cover
func TestCoverRerollsOneHealthDieAgainstAShot(t *testing.T) {
	s := newStory(t, fence(19))
	ann, z := s.add("hunter", 10, 10), s.add("zombie", 20, 10)
	s.begins()
	s.Rolls(6, 6, 1, 2, 5, 4, drawn(1, duck))
	ann.Does("Shoot", z)
	z.Is(gamecore.Standing)
}

// The ends of worked examples 2 and 5.
// Covers: recovery
func TestRecoveryRaisesHealthAStepAndTheDownWhoFailAreOut(t *testing.T) {
	s := newStory(t)
	s.set.Episode.End.Turns = 1
	bob, ann := s.add("mechanic", 10, 10).hurtTo(1), s.add("drifter", 12, 10).hurtTo(1)
	up, out := s.add("zombie", 10.5, 10).hurtTo(0), s.add("zombie", 30, 10).hurtTo(0)
	s.Rolls(4, 3, 4, 3)
	s.turnEnds()
	bob.hasHealth(gamecore.D8)
	ann.hasHealth(gamecore.D6)
	up.hasHealth(gamecore.D6)
	out.Is(gamecore.Removed)
	if physics.Overlap(up.unit().base(), bob.unit().base()) {
		s.Fail("the zombie gets up under a survivor")
	}
}

// Covers: lucky-break
func TestLuckyBreakRerollsTheOneDieThatFailed(t *testing.T) {
	s := newStory(t)
	ann := s.add("hunter", 10, 10)
	s.add("zombie", 13, 10)
	s.deals(luckyBreak)
	s.zombiesAct()
	s.Rolls(6, 1, 1, 1, 3, 4)
	s.Answers("Brawl", "Play Lucky Break")
	ann.hasHealth(gamecore.D6)
}
