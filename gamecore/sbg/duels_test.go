package sbg

import (
	"math"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// Covers: duels, backing-away, wounds
func TestExample2ASwordsmanWinsATieOnFight(t *testing.T) {
	s := newStory(t)
	man := s.man(swordsman, 24, 24)
	first, second := man.facing(zombie, 230), man.facing(zombie, 310)
	s.fight(4, 4, 2)
	s.Asks(living, askTarget)
	first.IsFrom(man, 1)
	second.IsFrom(man, 1)
	s.Rolls(4)
	s.Give(gamecore.Answer{Verb: strike, Target: second.ID})
	first.stands()
	second.isSlain()
	s.Logs("by the higher Fight")
}

// Covers: duels
func TestADeadHeatGoesToTheLivingOnFourOrMore(t *testing.T) {
	s := newStory(t)
	man := s.man(swordsman, 24, 24)
	man.facing(zombie, 0)
	if p := s.enumerate(func(g *game) bool { g.pair(); return g.fightOf(g.Unit(man.ID)).award(0, true) == living }); math.Abs(p-0.5) > 1e-9 {
		t.Errorf("the living win %v of them", p)
	}
}

// Covers: duels
func TestTheOddsOfAFightAreThoseOfFightingIt(t *testing.T) {
	against := func(id maps.ProfileID, way stance, foes ...maps.ProfileID) func(*story) {
		return func(s *story) {
			man := s.man(id, 10, 10)
			man.unit().ThisTurn.Stance = way
			for i, foe := range foes {
				man.facing(foe, 110*i)
			}
		}
	}
	for name, arrange := range map[string]func(*story){
		"one against two":    against(archer, "", zombie, zombie),
		"a shield":           against(swordsman, shielding, zombie),
		"two hands":          against(halberdier, twoHanded, zombie),
		"two hands at a pit": against(halberdier, twoHanded, plaguePit),
		"a pit and a zombie": against(swordsman, "", plaguePit, zombie),
		"a hero":             against(captain, "", zombie),
		"prone": func(s *story) {
			against(musketeer, "", zombie)(s)
			s.set.Unit(1).Posture = gamecore.Prone
		},
		"a pike": func(s *story) {
			man := s.man(swordsman, 10, 10)
			man.beside(pikeman, 180, 0)
			man.facing(zombie, 0)
		},
		"a wall": func(s *story) { overTheWall(s) },
	} {
		s := newStory(t, line(physics.Obstacle, 22))
		arrange(s)
		s.set.pair()
		var p gamecore.Preview
		s.set.fightOf(s.set.Unit(1)).foresee(living, &p)
		hurts := func(side gamecore.Side) float64 {
			return s.enumerate(func(g *game) bool {
				g.fightOf(g.Unit(1)).resolve()
				return slices.ContainsFunc(g.Board.Models, func(m gamecore.Model) bool { return m.Side == side && m.Hits < m.MaxHits })
			})
		}
		for i, want := range []float64{s.enumerate(func(g *game) bool { return g.fightOf(g.Unit(1)).duel() == living }), hurts(dead), hurts(living)} {
			if math.Abs(p.Odds[i].P-want) > 1e-9 {
				t.Errorf("%s: %q is shown as %v, and is %v", name, p.Odds[i].Label, p.Odds[i].P, want)
			}
		}
	}
}

// Covers: might
func TestMightIsOfferedOnceToWinADuel(t *testing.T) {
	for answer, left := range map[string]int{"Spend 1 Might": 1, "Keep it": 2} {
		s := newStory(t)
		hero := s.man(captain, 24, 24)
		hero.facing(zombie, 0)
		s.fight(3, 1, 4)
		s.Rolls(1)
		if left == 1 {
			s.ThenRolls(1)
		}
		s.Answers(answer)
		s.isOver()
		hero.keeps(stores{left, 1, 1})
	}
}
