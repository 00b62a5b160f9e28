package pulp

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
)

// Worked example 6.
// Covers: perilous-areas, horror, hunter-profile
func TestFailingAPerilousAreaBringsZombiesAndHorrorButNoHits(t *testing.T) {
	s := newStory(t, stream(14, 17))
	ann := s.add("hunter", 10, 10)
	s.begins()
	s.Rolls(drawn(2, duck))
	ann.Moves(20, 10)
	s.Offers("Dodge 2d6", "Finesse 1d6")
	s.Rolls(5, 2, 3, 1)
	s.Answers("Dodge")
	s.Logs("1 of 2 needed: failed")
	ann.IsAt(ruletest.At(14, 10))
	ann.hasHealth(gamecore.D6)
	ann.suffers(shaking)
	s.hasZombies(2)
	if len(ann.unit().foes()) != 2 {
		s.Fail("the zombies are not in contact")
	}
	if f := ann.unit().fightWith(s.hasZombies(2)[0], stance{skill: shoot}, 0); f.throw(&f.attacker).Dice != 3-1+1 {
		s.Fail("at close range Shoot is %v", f.throw(&f.attacker))
	}
}

// Covers: perilous-areas, challenges
func TestAPassedPerilLetsTheMoveGoOnAndTestsOnlyOnce(t *testing.T) {
	s := newStory(t, stream(14, 17))
	ann, bob := s.add("drifter", 10, 10), s.add("drifter", 15, 20)
	s.begins()
	s.Rolls(drawn(1, haymaker), 4, 1, 1)
	ann.Moves(15, 10)
	s.Answers("Cunning")
	ann.Moves(19, 10)
	ann.IsAt(ruletest.At(19, 10))
	s.Rolls(drawn(2, haymaker), 4, 4, 1)
	bob.Moves(20, 20) // he activates in it
	s.Answers("Cunning")
	bob.IsAt(ruletest.At(20, 20))
}
