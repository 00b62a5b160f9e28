package innswich

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/internal/scenario"
	"deadair/maps"
	"deadair/physics"
)

// Worked example 8.
// Covers: reinforcements
func TestReinforcementsStopAtThirtyTwoAndComeWhereTheirDiceSay(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Prop, 22.5, 22.5, 25.5, 25.5))
	s.soldier(30, 40.5)
	s.crowd(29)
	s.set.Board.Turn = 5
	s.Rolls(4, 2, 5, 4)
	s.plays(dead, turnStage, stumbleStage)
	s.hasZombies(firstZombies, 32)
	byEast, byFountain, byWest := s.figurine(31), s.figurine(32), s.figurine(33)
	for z, x := range map[figurine]physics.Length{byEast: 48*physics.Inch - physics.StandardRadius, byWest: physics.StandardRadius} {
		if at := z.Model().Base.At; at.X != x || at.Dist(physics.Point{X: x, Y: physics.Inches(40.5)}) > physics.Inch {
			s.Fail("one is at %v, which is not on its edge and level with the soldier", at)
		}
	}
	if gap := s.set.Layout.Table.GapTo(byFountain.unit().Base, 1); gap > physics.Contact {
		s.Fail("it is %v from the fountain", gap)
	}
	byEast.Cannot("shaded", "Place", ruletest.At(1, 20))
	byEast.Does("Place", ruletest.At(47, 20))
	byEast.IsAt(ruletest.At(47.5, 20))
}

// Covers: reinforcements
func TestReinforcementsGrowWithTheRounds(t *testing.T) {
	for round, want := range map[int]int{1: 2, 2: 2, 3: 3, 4: 3, 5: 4, 6: 4, 7: 5, 20: 5} {
		s := newStory(t)
		s.soldier(30, 40)
		s.set.Board.Turn = round
		s.Rolls(append([]gamecore.Face{3}, slices.Repeat([]gamecore.Face{1}, want)...)...)
		s.plays(dead, turnStage, stumbleStage)
		s.hasZombies(firstZombies, want)
	}
}

// Covers: reinforcements
func TestANewcomerKeepsThreeInchesFromASoldierAtTheFountain(t *testing.T) {
	s := newStory(t)
	anders := s.soldier(24, 24)
	s.Rolls(1, 6)
	s.plays(dead, turnStage, stumbleStage)
	if gap := anders.unit().gapTo(s.game().Unit(2)); gap <= zone || gap > zone+physics.Inch {
		s.Fail("it is %v away", gap)
	}
}

// Covers: reinforcements, endless-horde
func TestAFullTableRollsForNoMoreUnlessTheHordeIsEndless(t *testing.T) {
	for want, variants := range map[int][]maps.Special{32: nil, 33: {endlessHorde}} {
		s := newStory(t).with(variants...)
		s.soldier(30, 40)
		s.crowd(32)
		if want > 32 {
			s.Rolls(1, 1)
		}
		s.plays(dead, turnStage, stumbleStage)
		s.hasZombies(firstZombies, want)
	}
}

// Covers: changing-sides, reinforcements
func TestAPlayerWhoIsOutTakesAShareOfTheZombiesAndOfThoseToCome(t *testing.T) {
	const drowned = 3
	s := newStory(t).joinedBy("runaways", "drowned")
	anders, _ := s.soldier(24, 44), s.add(rivals, deserter, ruletest.XY(40, 30))
	s.crowd(10)
	for i := range 5 {
		s.add(drowned, zombie, ruletest.XY(float64(1+i), 3))
	}
	s.set.Board.Turn = 3
	s.plays(living, turnStage, stumbleStage)
	s.Rolls(6, 6)
	anders.Does("Move", ruletest.At(24, 48))
	for _, side := range []gamecore.Side{firstSoldiers, firstZombies, drowned} {
		s.hasZombies(side, 5)
	}
	s.Rolls(3, 1, 1, 1)
	s.Answers("End phase")
	s.Asks(firstSoldiers, scenario.AskPlacement)
	for _, side := range []gamecore.Side{firstSoldiers, firstZombies, drowned} {
		s.hasZombies(side, 6)
	}
}
