package mordheim

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// The first half of worked example 1.
// Covers: set-up, spells, restless-dead
func TestSixTravellersAndARollOfFourMeetSixteenZombiesTwoInchesApart(t *testing.T) {
	s := newStory(t, house()...)
	s.set.Episode, s.set.Board = ruletest.Episode(Rules(), house()...), gamecore.Board{}
	party := &s.set.Episode.Sides[living].Models
	*party = append(*party, maps.Member{Profile: "warlock", Count: 1})
	s.Rolls(3, 1, 1, 5) // Dread and a repeat are rolled again
	s.plays(openingStage, duskStage)
	if s.Game.Check(gamecore.Answer{Verb: gamecore.Place, Model: 1, At: ruletest.XY(24, 39.9)}) == "" || s.game().Unit(6).Spells != [2]gamecore.RuleID{fireball, luck} {
		s.Fail("the party may start outside its square, or has the wrong spells")
	}
	s.Rolls(4)
	s.Answers("Ready")
	horde := s.game().Which(undead, nil)
	for i, z := range horde {
		if z.Base.At.Y > move.Inches(28) || s.game().sheltered(z.Base.At) || slices.ContainsFunc(horde[:i], func(other unit) bool { return z.gapTo(other) < spacing }) {
			s.Fail("a zombie starts at %v", z.Base.At)
		}
	}
	if len(horde) != 16 {
		s.Fail("%d zombies start", len(horde))
	}
}

// The second half of worked example 1.
// Covers: restless-dead, night
func TestFromTheSecondTurnMoreArriveWhereNobodyCanSee(t *testing.T) {
	s := newStory(t)
	ann := s.add("champion", 24, 24)
	s.set.Board.Turn = 2
	s.Rolls(3)
	s.undeadTurn()
	horde := s.game().Which(undead, nil)
	if len(horde) != 5 || slices.ContainsFunc(horde, ann.unit().sees) {
		s.Fail("%d arrive, or one is in sight", len(horde))
	}
	for y, seen := range map[float64]bool{33.9: true, 34.1: false} {
		if refusal := s.Game.Check(gamecore.Answer{Verb: gamecore.Place, Model: 2, At: ruletest.XY(24, y)}); seen && refusal == "" {
			s.Fail("at %v: %q", y, refusal)
		}
		if ann.unit().sight(physics.StandardBase(ruletest.XY(24, y))) != physics.Hidden != seen {
			s.Fail("a base at %v is seen: %v", y, !seen)
		}
	}
}
