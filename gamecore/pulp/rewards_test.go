package pulp

import (
	"testing"

	"deadair/gamecore"
)

// findsMajor has a Drifter take the major plot point, up to the roll for what else is there.
func findsMajor(t *testing.T, then ...gamecore.Face) (*story, figurine) {
	t.Helper()
	s := newStory(t)
	ann := s.add("drifter", 20, 20)
	s.plot(22, 20, true)
	s.bystander()
	s.begins()
	s.Rolls(drawn(1, haymaker), 4, 4, 4, drawn(1, steadyHand), 4, 4, 4, 1)
	s.ThenRolls(then...)
	ann.Does("Search")
	s.Answers("Cunning", "Cunning")
	return s, ann
}

// Covers: major-plot-point
func TestTheMajorPlotPointHoldsASpecialReward(t *testing.T) {
	for face, want := range map[gamecore.Face]extra{4: vehicle, 5: gadget, 6: supplies} {
		s, ann := findsMajor(t, face)
		if dice := ann.unit().challengeThrow(cunning).Dice; !ann.unit().carries(want) || dice == 4 != (want == gadget) {
			s.Fail("a %d gives %+v, and %d Cunning dice", face, s.game().Plots, dice)
		}
	}
}

// Covers: major-plot-point, victory
func TestAVehicleTakesItsHolderAwayWithThePoints(t *testing.T) {
	s := newStory(t)
	ann := s.add("drifter", 20, 20).holding(s.plot(1, 1, true))
	s.set.Plots[0].Extra = vehicle
	s.begins()
	ann.Does("Drive away")
	if r := s.Game.Board().Result; !r.Over || r.Points(firstLeague) != 3 || r.Winner != firstLeague {
		s.Fail("the result is %+v", r)
	}
}

// Covers: rewards
func TestNoRewardIsDrawnTwiceAndADroppedPlotPointGivesNoOther(t *testing.T) {
	for found, want := range map[bool]string{false: "Backup", true: ""} {
		s := newStory(t)
		ann := s.add("drifter", 20, 20).holding(s.plot(1, 1, false))
		s.plot(22, 20, false)
		s.set.Plots[0].Reward, s.set.Plots[1].Found = "Experience", found
		s.bystander()
		s.begins()
		s.Rolls(drawn(1, haymaker), 4, 4, 4, drawn(1, steadyHand), 4, 4, 4)
		if !found {
			s.ThenRolls(1)
		}
		ann.Does("Search")
		s.Answers("Cunning", "Cunning")
		if s.game().Plots[1].Reward != want {
			s.Fail("the plot points are %+v", s.game().Plots)
		}
	}
}
