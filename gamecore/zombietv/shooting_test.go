package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// crossbowAt is a shot that hits on 4+ and wounds on 2+, with no noise and no jam.
func crossbowAt(t *testing.T, gap float64, terrain ...maps.Terrain) (s *story, ann, z figurine) {
	s = newStory(t, terrain...)
	ann = s.add("survivor", xy(10, 10)).armed("crossbow")
	return s, ann, s.add("zombie", ann.East(gap))
}

// Covers: shooting, aiming, cover, night, prone, stunned, small, obstacles, pistol, shotgun
func TestTheRangedModifiersTable(t *testing.T) {
	hedge := []maps.Terrain{ruletest.Outline(physics.Obstacle, 14, 5, 14, 15)}
	for name, c := range map[string]struct {
		weapon  maps.WeaponID
		gap     float64
		terrain []maps.Terrain
		arrange func(s *story, z figurine)
		aim     bool
		hitsOn  gamecore.Face
	}{
		"at half range":           {weapon: "rifle", gap: 12, hitsOn: 4},
		"past half range":         {weapon: "rifle", gap: 12.1, hitsOn: 5},
		"behind an obstacle":      {weapon: "rifle", gap: 4, terrain: hedge, hitsOn: 5},
		"in a wood":               {weapon: "rifle", gap: 4, terrain: []maps.Terrain{ruletest.Area(physics.Wood, 14, 5, 20, 15)}, hitsOn: 5},
		"from behind cover":       {weapon: "rifle", gap: 6, terrain: []maps.Terrain{ruletest.Outline(physics.Obstacle, 10.8, 5, 10.8, 15)}, hitsOn: 4},
		"prone at six inches":     {weapon: "rifle", gap: 6, arrange: func(_ *story, z figurine) { z.posed(gamecore.Prone) }, hitsOn: 4},
		"prone past six inches":   {weapon: "rifle", gap: 6.1, arrange: func(_ *story, z figurine) { z.posed(gamecore.Prone) }, hitsOn: 5},
		"small":                   {weapon: "rifle", gap: 4, arrange: func(_ *story, z figurine) { z.with(small, 0) }, hitsOn: 5},
		"stunned":                 {weapon: "rifle", gap: 4, arrange: func(_ *story, z figurine) { z.stunned() }, hitsOn: 3},
		"stunned and far":         {weapon: "rifle", gap: 8, arrange: func(_ *story, z figurine) { z.stunned() }, hitsOn: 4},
		"at night":                {weapon: "rifle", gap: 4, arrange: func(s *story, _ figurine) { s.atNight() }, hitsOn: 5},
		"aimed":                   {weapon: "rifle", gap: 4, aim: true, hitsOn: 2},
		"aimed, but a 1 misses":   {weapon: "rifle", gap: 4, aim: true, arrange: func(_ *story, z figurine) { z.stunned() }, hitsOn: 2},
		"long, covered, aimed":    {weapon: "rifle", gap: 20, terrain: hedge, aim: true, hitsOn: 4},
		"long, covered, at night": {weapon: "rifle", gap: 20, terrain: hedge, arrange: func(s *story, _ figurine) { s.atNight() }, hitsOn: 7},
		"pistol at short range":   {weapon: "pistol", gap: 6, hitsOn: 3},
		"pistol at long range":    {weapon: "pistol", gap: 6.1, hitsOn: 5},
		"pistol in melee":         {weapon: "pistol", hitsOn: 4},
		"shotgun at short range":  {weapon: "shotgun", gap: 4, hitsOn: 3},
		"shotgun at long range":   {weapon: "shotgun", gap: 4.1, hitsOn: 4},
	} {
		t.Run(name, func(t *testing.T) {
			for roll := c.hitsOn - 1; roll <= min(c.hitsOn, 6); roll++ {
				s := newStory(t, c.terrain...)
				ann := s.add("survivor", xy(10, 10)).armed(c.weapon)
				z := s.add("zombie", ann.East(c.gap)).deaf()
				if c.arrange != nil {
					c.arrange(s, z)
				}
				s.survivorsAct()
				if c.aim {
					ann.Does("Aim")
				}
				s.Rolls(roll)
				want := gamecore.Face(1)
				if roll == c.hitsOn {
					s.ThenRolls(3, 1) // only a hit goes on to wound
					want = 0
				}
				ann.Does("Fire "+ann.unit().Attacks[1].Name, z)
				z.HasHits(int(want))
			}
		})
	}
}

// Covers: shooting
func TestAModelShootsOnceATurn(t *testing.T) {
	s, ann, z := crossbowAt(t, 5)
	s.survivorsAct()
	s.Rolls(2)
	ann.Does("Fire Crossbow", z)
	ann.HasActions(1)
	ann.Cannot("once a turn", "Fire Crossbow", z)
}

// Covers: aiming
func TestAnAimIsTakenOnceAndLapsesWithTheTurn(t *testing.T) {
	s, ann, z := crossbowAt(t, 5)
	s.lasts(2)
	s.survivorsAct()
	ann.Does("Aim")
	ann.Cannot("once a turn", "Aim")
	s.Rolls(4, 3)
	s.Answers("End phase", "End phase")
	s.Rolls(2)
	ann.Does("Fire Crossbow", z)
	s.Logs("rolled 2, missed")
}

// Covers: shooting
func TestWallsRocksDeepWoodsAndStandingModelsBlockAShot(t *testing.T) {
	for _, screen := range []maps.Terrain{
		ruletest.Outline(physics.Wall, 14, 5, 14, 15), ruletest.Area(physics.Rock, 13, 8, 15, 12), ruletest.Area(physics.Wood, 13, 5, 16.5, 15),
	} {
		s, ann, z := crossbowAt(t, 10, screen)
		s.survivorsAct()
		ann.Cannot("No line of sight", "Fire Crossbow", z)
	}
	s, ann, z := crossbowAt(t, 10)
	bob := s.add("survivor", ann.East(3))
	s.survivorsAct()
	ann.Cannot("No line of sight", "Fire Crossbow", z)
	bob.Does("Go prone")
	s.Rolls(3)
	ann.Does("Fire Crossbow", z)
}

// Covers: shooting, pistol
func TestNobodyShootsIntoOrOutOfAMelee(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10)).armed("rifle", "pistol")
	z, far := s.add("zombie", ann.East(0)), s.add("zombie", ann.West(5))
	bob := s.add("survivor", z.East(4)).armed("pistol")
	s.survivorsAct()
	ann.Cannot("In melee", "Fire Rifle", z)
	ann.Cannot("In melee", "Fire Pistol", far)
	bob.Cannot("into a melee", "Fire Pistol", z)
}

// Covers: shooting, facing
func TestAFirerTurnsToItsTargetForFree(t *testing.T) {
	s, ann, z := crossbowAt(t, 5)
	ann.facing(xy(0, 10))
	s.survivorsAct()
	s.Rolls(2)
	ann.Does("Fire Crossbow", z)
	ann.HasActions(1)
	if physics.Behind(ann.unit().Base, ann.unit().Facing, z.unit().Base) {
		t.Error("the shot left by the back of the base")
	}
}

// Covers: pistol, jams, damage
func TestAPistolIsTurnedOnItsUserByAOneInMelee(t *testing.T) {
	s, ann, z := meleeWith(t, "pistol")
	z.deaf()
	s.add("survivor", xy(30, 30))
	s.survivorsAct()
	s.Rolls(1, 4) // Str 3 against Def 3
	ann.Does("Fire Pistol", z)
	ann.Is(gamecore.Removed) // and not Living Dead: no zombie did it
	z.Is(gamecore.Standing)
}

// Covers: crossbow
func TestMoveOrFire(t *testing.T) {
	s, ann, z := crossbowAt(t, 5)
	bob := s.add("survivor", ann.South(2)).armed("crossbow")
	s.survivorsAct()
	ann.Does("Move", ann.North(1))
	ann.Cannot("has moved", "Fire Crossbow", z)
	bob.Does("Turn", xy(0, 0))
	s.Rolls(2)
	bob.Does("Fire Crossbow", z)
	bob.Does("Move", bob.South(1))
}
