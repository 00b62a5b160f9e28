package sbg

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// watched has an open pit in sight of the company, so that its zombies give chase and roll nothing.
func watched(t *testing.T, company int, variants ...maps.Special) (*story, figurine) {
	s := newStory(t).with(variants...)
	s.man(swordsman, 24, 34)
	s.reserves(company - 1)
	return s, s.pit(24, 24)
}

// Covers: spawning
func TestExample7APitGivesNoMoreThanTheAllowance(t *testing.T) {
	s, _ := watched(t, 20)
	s.crowd(57)
	s.deadMove(5)
	s.hasZombies(60)
	s.Logs("room for only 3 zombies.")
}

// Covers: spawning
func TestAPitGivesNothingToAHordeAtItsLimit(t *testing.T) {
	s, _ := watched(t, 20)
	s.crowd(60)
	s.deadMove(5)
	s.hasZombies(60)
	s.Logs("at its limit")
}

// Covers: spawning
func TestThirtyLivingAllowNinetyDead(t *testing.T) {
	s, _ := watched(t, 30)
	s.crowd(86)
	s.deadMove(6)
	s.hasZombies(90)
}

// Covers: spawning
func TestNewZombiesAppearOutsideControlZonesAndMayCharge(t *testing.T) {
	s := newStory(t)
	man := s.man(swordsman, 24, 26.5)
	s.reserves(1)
	hole := s.pit(24, 24)
	s.Rolls(4)
	s.plays(spawnStage)
	s.hasZombies(4)
	for _, z := range s.game().zombies() {
		if z.gapTo(man.unit()) < physics.Inch || z.gapTo(hole.unit()) > physics.Inch {
			s.Fail("one appears at %v", z.Base.At)
		}
	}
	s.Answers("Advance the rest")
	man.isEngaged(true)
}

// Covers: spawning
func TestTheSlainAreUsedAgain(t *testing.T) {
	s, _ := watched(t, 1)
	s.crowd(3)
	slain := s.figurine(3)
	slain.unit().Posture, slain.unit().Hits = gamecore.Body, 0
	s.deadMove(6)
	s.hasZombies(3)
	slain.stands()
	if slain.unit().feeding() {
		s.Fail("it remembers its meal")
	}
}

// Covers: table-limit
func TestTheTableLimit(t *testing.T) {
	s, _ := watched(t, 20, tableLimit)
	s.crowd(28)
	s.deadMove(6)
	s.hasZombies(30)
}

// Covers: finite-pits
func TestAnEmptyPitIsClosed(t *testing.T) {
	s, hole := watched(t, 20, finitePits)
	s.set.Pits[0].Given = 17
	s.deadMove(2)
	hole.stands()
	s.nextTurn()
	s.deadMove(6)
	s.hasZombies(3)
	if got := s.Game.Board().Count(living, "victory"); got != 1 {
		s.Fail("%d pits are closed", got)
	}
}

// Covers: faltering-pits
func TestAPitFaltersOnAOneOrTwo(t *testing.T) {
	for face, want := range map[gamecore.Face]int{2: 0, 3: 4} {
		s, _ := watched(t, 20, falteringPits)
		s.deadMove(4, face)
		s.hasZombies(want)
	}
}

// afterADin has two open pits and a hidden one, and a turn in which two muskets fired and a man moved.
func afterADin(t *testing.T, variant maps.Special) *story {
	s := newStory(t).with(variant)
	s.man(musketeer, 10, 34)
	s.man(musketeer, 38, 34)
	walker := s.reserves(8)[7]
	s.pit(10, 24)
	s.pit(38, 24)
	s.hidden(24, 28)
	s.plays(rallyStage, shootStage, endStage)
	walker.Moves(12, 47)
	s.Rolls(1, 1)
	s.Answers("End phase", "Fire at will")
	s.shows(ruletest.XY(10, 24), ruletest.XY(38, 24))
	s.nextTurn()
	return s
}

func (s *story) pitsGave(first, second int) {
	s.T.Helper()
	if pits := s.game().Pits; pits[0].Given != first || pits[1].Given != second || pits[2].Given != 0 {
		s.Fail("the pits are %+v, want them to give %d and %d", pits, first, second)
	}
}

// Covers: noise-dice
func TestEachNoiseAddsADieAtEachPit(t *testing.T) {
	s := afterADin(t, noiseDice)
	s.deadMove(1, 2, 3, 1, 1, 2)
	s.pitsGave(6, 4)
}

// Covers: shared-pool
func TestOnePoolIsDealtAmongThePits(t *testing.T) {
	s := afterADin(t, sharedPool)
	s.deadMove(1, 1, 1, 2, 2, 1, 2, 2, 2)
	s.pitsGave(1, 4)
}
