package sbg

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// Covers: shooting, in-the-way, noise
func TestExample4AMusketKillsAndWakesAPit(t *testing.T) {
	s := newStory(t, line(physics.Obstacle, 21))
	man, z := s.man(musketeer, 24, 30), s.zombie(24, 20)
	rims := ruletest.Across/2 + 1.5
	s.hidden(24-16-rims, 30)
	s.hidden(24+18+rims, 30)
	s.plays(shootStage, endStage)
	s.Foretells(man.Order("Shoot", z).Answer, "wounds it", 1.0/8)
	man.does("Shoot", z, 4, 5, 4, 2, 7, 5)
	z.isSlain()
	s.Logs(`carries 17"`)
	s.shows(ruletest.XY(24-16-rims, 30))
}

// Covers: shooting, missiles
func TestOnlyAnArcherMovesAndShoots(t *testing.T) {
	s := newStory(t)
	gun, walker, runner := s.man(musketeer, 20, 30), s.man(archer, 24, 30), s.man(archer, 28, 30)
	z := s.zombie(24, 15)
	s.plays(rallyStage, shootStage)
	gun.Moves(20, 29.5)
	walker.Moves(24, 27)
	runner.Moves(28, 26.9)
	s.Answers("End phase")
	gun.Cannot("moved too far", "Shoot", z)
	runner.Cannot("moved too far", "Shoot", z)
	s.Foretells(walker.Order("Shoot", z).Answer, "wounds it", 2.0/6*2/6)
	walker.does("Shoot", z, 4)
	z.stands()
	s.isOver()
}

// Covers: missiles
func TestMissileWeapons(t *testing.T) {
	hasTable(t, "missiles", []string{"Weapon Range Strength", `Bow 24" 2`, `Musket 24" 4`, `Cannon 36" 8`})
}

// Covers: shooting
func TestShotsThatAreNotAllowed(t *testing.T) {
	s := newStory(t, maps.NewTerrain(physics.Wall, "", ruletest.XY(10, 34), ruletest.XY(18, 34)))
	man, fighter := s.man(musketeer, 14, 30), s.man(musketeer, 8, 26)
	s.man(swordsman, 14, 28)
	busy, screened, unseen := fighter.facing(zombie, 270), s.zombie(14, 20), s.zombie(14, 38)
	far, near := man.beside(zombie, 0, 24.1), man.beside(zombie, 340, 23.9)
	s.plays(shootStage)
	man.Cannot("into a fight", "Shoot", busy)
	man.Cannot("Swordsman is in the way", "Shoot", screened)
	man.Cannot("line of sight", "Shoot", unseen)
	man.Cannot("Out of range", "Shoot", far)
	fighter.Cannot("engaged", "Shoot", screened)
	man.does("Shoot", near, 3)
	near.stands()
	s.isOver()
}

// Covers: in-the-way
func TestAShotCanStrikeWhatIsInTheWay(t *testing.T) {
	for _, c := range []struct {
		dice  []gamecore.Face
		slain int
	}{{[]gamecore.Face{4, 3, 4}, 0}, {[]gamecore.Face{4, 4, 3}, -1}, {[]gamecore.Face{4, 4, 4, 4}, 1}} {
		s := newStory(t, line(physics.Obstacle, 21))
		man := s.man(musketeer, 24, 30)
		zombies := []figurine{s.zombie(24, 25), s.zombie(24, 20)}
		s.plays(shootStage)
		a := man.Order("Shoot", zombies[1]).Answer
		s.Foretells(a, "wounds it", s.enumerate(func(g *game) bool {
			g.Unit(man.ID).shoot(g.Unit(a.Target))
			return !g.Unit(a.Target).InPlay()
		}))
		man.does("Shoot", zombies[1], c.dice...)
		for i, z := range zombies {
			if z.unit().InPlay() == (i == c.slain) {
				s.Fail("%v: zombie %d has %d Wounds", c.dice, i, z.unit().Hits)
			}
		}
	}
}

// Covers: cannon, missiles
func TestTheCannonSplintersAndReloads(t *testing.T) {
	s := newStory(t)
	gun, z := s.man(cannon, 24, 44), s.zombie(24, 10)
	slain, grazed, missed := z.beside(zombie, 0, 0.5), z.beside(zombie, 180, 0.9), z.beside(zombie, 270, 1.1)
	s.plays(shootStage, endStage)
	gun.does("Shoot", z, 4, 3, 4, 3, 1, 1, 1)
	z.isSlain()
	slain.isSlain()
	grazed.stands()
	missed.stands()
	s.Logs("Noise (deafening)", `carries 9"`)
	s.nextTurn()
	s.plays(shootStage)
	s.isOver()
	s.nextTurn()
	s.plays(shootStage)
	gun.does("Shoot", grazed, 1)
}

// Covers: noise-dice
func TestAShotWarnsOfWhatItsNoiseDoesUnderEachVariant(t *testing.T) {
	for variant, want := range map[maps.Special]string{tableLimit: "may wake a pit", noiseDice: "more zombies", sharedPool: "more zombies"} {
		s := newStory(t).with(variant)
		man, z := s.man(musketeer, 24, 30), s.zombie(24, 20)
		s.plays(shootStage)
		s.Warns(man.Order("Shoot", z).Answer, want)
	}
}
