package pulp

import (
	"testing"
)

// Worked example 8.
// Covers: horror
func TestActivatingAmongTooManyZombiesCallsForOneCheck(t *testing.T) {
	for _, c := range []struct {
		touching, all int
		checks        bool
	}{{2, 10, false}, {3, 10, true}, {0, 11, true}, {3, 11, true}} {
		s := newStory(t)
		ann := s.add("hunter", 10, 10)
		for i := range c.all {
			if spots := [][2]float64{{10.99, 10}, {9.01, 10}, {10, 10.99}}; i < c.touching {
				s.add("zombie", spots[i][0], spots[i][1])
			} else {
				s.add("zombie", 40, float64(2*i+2))
			}
		}
		s.add("zombie", 30, 30).hurtTo(0)
		s.deals(haymaker)
		if s.begins(); c.checks {
			s.Rolls(3, 5)
		}
		if ann.does("Haymaker"); ann.unit().suffers(frozen) != c.checks {
			s.Fail("%+v: the horrors are %v", c, ann.unit().record().Horrors)
		}
	}
}

// Covers: horror
func TestEachEffectHampersInItsOwnWay(t *testing.T) {
	s := newStory(t)
	ann := s.add("drifter", 10, 10).fearing(shaking, cringing, stumbling, rattled, frozen, screaming)
	z := s.add("zombie", 30, 10)
	s.begins()
	s.Rolls(drawn(1, duck))
	ann.moves(10, 30) // the scream comes first, and the order is dropped
	s.hasZombies(2)
	ann.moves(10, 30)
	ann.isAt(10, 16)
	for _, sk := range []skill{brawl, shoot, dodge} {
		if f := ann.unit().fightWith(z.unit(), stance{skill: sk}, 0); f.throw(&f.attacker).Dice != 2 {
			s.Fail("%v is %v", sk, f.throw(&f.attacker))
		}
	}
	if wits, aim := ann.unit().challengeThrow(cunning), ann.unit().challengeThrow(shoot); wits.Dice != 2 || aim.Dice != 1 {
		s.Fail("challenges are %v and %v", wits, aim)
	}
}

// Covers: horror
func TestOneEffectIsShedOnFourOrMore(t *testing.T) {
	s := newStory(t)
	s.set.episode.End.Turns = 1
	ann, bob := s.add("drifter", 10, 10).fearing(frozen, shaking), s.add("hunter", 12, 10).fearing(rattled)
	s.Rolls(4, 3)
	s.turnEnds()
	ann.suffers(shaking)
	bob.suffers(rattled)
}
