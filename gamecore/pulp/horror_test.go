package pulp

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
)

// Worked example 8.
// Covers: horror
func TestActivatingAmongTooManyZombiesCallsForACheckForEachCause(t *testing.T) {
	for _, c := range []struct {
		touching, standing, down int
		rolls                    []gamecore.Face
		want                     []horror
	}{
		{2, 10, 0, nil, nil},
		{3, 10, 0, []gamecore.Face{3, 5}, []horror{frozen}},
		{0, 11, 0, []gamecore.Face{3, 5}, []horror{frozen}},
		{0, 10, 1, []gamecore.Face{3, 5}, []horror{frozen}},
		{3, 11, 0, []gamecore.Face{3, 5, 3, 4}, []horror{frozen, rattled}},
	} {
		s := newStory(t)
		ann := s.add("hunter", 10, 10)
		for i := range c.standing {
			if spots := [][2]float64{{10.99, 10}, {9.01, 10}, {10, 10.99}}; i < c.touching {
				s.add("zombie", spots[i][0], spots[i][1])
			} else {
				s.add("zombie", 40, float64(2*i+2))
			}
		}
		for range c.down {
			s.add("zombie", 30, 30).hurtTo(0)
		}
		s.deals(haymaker)
		s.begins()
		s.Rolls(c.rolls...)
		ann.Does("Haymaker")
		ann.suffers(c.want...)
	}
}

// Covers: horror
func TestEachEffectHampersInItsOwnWay(t *testing.T) {
	s := newStory(t)
	ann := s.add("drifter", 10, 10).fearing(shaking, cringing, stumbling, rattled, frozen, screaming)
	z := s.add("zombie", 30, 10)
	s.begins()
	s.Rolls(drawn(1, duck))
	ann.Moves(10, 30) // the scream comes first, and the order is dropped
	s.hasZombies(2)
	ann.Moves(10, 30)
	ann.IsAt(ruletest.At(10, 16))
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
	s.set.Episode.End.Turns = 1
	ann, bob := s.add("drifter", 10, 10).fearing(frozen, shaking), s.add("hunter", 12, 10).fearing(rattled)
	s.Rolls(4, 3)
	s.turnEnds()
	ann.suffers(shaking)
	bob.suffers(rattled)
}
