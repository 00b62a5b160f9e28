package pulp

import (
	"cmp"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

// Worked example 9 is the second case.
// Covers: strangers
func TestTwoChallengesSetAStrangersAttitudeAndACardItsLevel(t *testing.T) {
	pass, fail := []gamecore.Face{drawn(2, haymaker), 9, 9, 9}, []gamecore.Face{drawn(2, steadyHand), 9, 1, 1}
	for want, dice := range map[string][]gamecore.Face{
		"hostile student":   slices.Concat(fail, []gamecore.Face{drawn(1, duck)}),
		"neutral hunter":    slices.Concat(pass, fail, []gamecore.Face{drawn(2, duck)}),
		"friendly mechanic": slices.Concat(pass, []gamecore.Face{drawn(3, haymaker), 9, 9, 9, drawn(3, duck)}),
	} {
		s, _ := findsMajor(t, append([]gamecore.Face{3}, dice...)...)
		for s.Game.Question().ID == askSkill {
			s.Answers("Cunning")
		}
		m := s.game().Board.Model(3)
		mood := cmp.Or(s.game().Unit(3).record().Attitude, "friendly")
		if string(mood)+" "+string(m.Profile) != want || m.Side == firstLeague != (m.Profile == "mechanic") {
			s.Fail("the stranger is %+v, want a %s", m, want)
		}
	}
}

func (s *story) stranger(mood attitude, x, y float64) figurine {
	f := s.add("hunter", x, y).on(zombies)
	f.unit().record().Attitude, f.unit().model().Living = mood, true
	return f
}

func (s *story) strangersAct() {
	s.T.Helper()
	s.set.Stage, s.set.Queue = strangerStage, []gamecore.ModelID{s.set.which(unit.stranger)[0].id}
	s.stopsAt(zombieStage)
}

// Covers: strangers
func TestANeutralStrangerShootsZombiesOnItsWayOffTheTable(t *testing.T) {
	s := newStory(t)
	s.add("drifter", 12, 22)
	them, z := s.stranger(neutral, 10, 20), s.add("zombie", 20, 20)
	s.Rolls(6, 1, 1, 1, drawn(1, duck))
	s.strangersAct()
	z.Is(gamecore.Body)
	if them.at().X > 3*physics.Inch { // the noise has put a zombie on the very edge
		s.Fail("it is at %v", them.at())
	}

	s = newStory(t)
	s.add("drifter", 12, 22)
	them = s.stranger(neutral, 10, 20)
	s.strangersAct()
	them.Is(gamecore.Escaped)
}

// Covers: strangers
func TestAHostileStrangerAttacksAnyoneNearOrElseGoesForAPlotPoint(t *testing.T) {
	for x, attacks := range map[float64]bool{20: true, 40: false} {
		s := newStory(t)
		s.add("drifter", x, 20)
		them := s.stranger(hostile, 10, 20)
		s.plot(10, 40, false)
		s.strangersAct()
		if s.Game.Question().ID == askDefence != attacks {
			s.Fail("the question is %+v", s.Game.Question())
		} else if !attacks {
			them.IsAt(ruletest.At(10, 32))
		}
	}
}
