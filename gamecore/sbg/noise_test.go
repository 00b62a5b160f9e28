package sbg

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
)

// Covers: noise
func TestEachClassIsRolledOnceAndMeasuredFromEveryMaker(t *testing.T) {
	s := newStory(t)
	west, east := s.man(archer, 10, 30), s.man(archer, 38, 30)
	s.man(archer, 24, 30)
	s.hidden(10, 18.1)
	s.hidden(38, 17.9)
	s.hidden(24, 20)
	s.plays(rallyStage, endStage)
	west.Moves(10, 29)
	east.Moves(38, 29)
	s.Rolls(9)
	s.Answers("End phase")
	s.shows(ruletest.XY(10, 18.1))
}

// Covers: noise
func TestAFightIsNoisy(t *testing.T) {
	s := newStory(t)
	s.man(archer, 24, 24).facing(zombie, 0)
	s.Rolls(6, 1, 1, 10, 3)
	s.plays(clashStage, endStage)
	s.Logs("Noise (noisy)", `carries 13"`)
}

// Covers: noise, missiles
func TestThreeMusketsAreAVolleyAndABowIsSilent(t *testing.T) {
	for muskets, want := range map[int]string{0: "miss", 2: `carries 6"`, 3: `carries 9"`} {
		s := newStory(t)
		s.man(archer, 16, 30)
		for i := range muskets {
			s.man(musketeer, float64(20+4*i), 30)
		}
		s.zombie(24, 15)
		s.Rolls(slices.Repeat([]gamecore.Face{1}, 1+muskets)...)
		if muskets > 0 {
			s.ThenRolls(1, 1, 1)
		}
		s.plays(shootStage, endStage)
		s.Answers("Fire at will")
		s.Logs(want)
	}
}
