package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// crossbowAt is a shot that hits on 4+ and wounds on 2+, with no noise and no jam.
func crossbowAt(t *testing.T, gap float64, terrain ...maps.Terrain) (s *story, ann, z figurine) {
	s = newStory(t, terrain...)
	ann = s.add("survivor", xy(10, 10)).armed("crossbow")
	return s, ann, s.add("zombie", ann.east(gap))
}

// Covers: shooting, aiming, cover, night, prone, stunned, small, obstacles, pistol, shotgun
func TestTheRangedModifiersTable(t *testing.T) {
	hedge := []maps.Terrain{pieceOf(physics.Obstacle, 14, 5, 14, 15)}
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
		"in a wood":               {weapon: "rifle", gap: 4, terrain: []maps.Terrain{boxOf(physics.Wood, 14, 5, 20, 15)}, hitsOn: 5},
		"from behind cover":       {weapon: "rifle", gap: 6, terrain: []maps.Terrain{pieceOf(physics.Obstacle, 10.8, 5, 10.8, 15)}, hitsOn: 4},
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
				z := s.add("zombie", ann.east(c.gap)).deaf()
				if c.arrange != nil {
					c.arrange(s, z)
				}
				s.survivorsAct()
				if c.aim {
					ann.does("Aim")
				}
				s.rolls(roll)
				want := gamecore.Face(1)
				if roll == c.hitsOn {
					s.dice, want = append(s.dice, 3, 1), 0 // only a hit goes on to wound
				}
				ann.does("Fire "+ann.unit().Attacks[1].Name, z)
				z.hasHits(int(want))
			}
		})
	}
}

// Covers: shooting
func TestAModelShootsOnceATurn(t *testing.T) {
	s, ann, z := crossbowAt(t, 5)
	s.survivorsAct()
	s.rolls(2)
	ann.does("Fire Crossbow", z)
	ann.hasActions(1)
	ann.cannot("once a turn", "Fire Crossbow", z)
}

// Covers: aiming
func TestAnAimIsTakenOnceAndLapsesWithTheTurn(t *testing.T) {
	s, ann, z := crossbowAt(t, 5)
	s.lasts(2)
	s.survivorsAct()
	ann.does("Aim")
	ann.cannot("once a turn", "Aim")
	s.rolls(4, 3)
	s.answers("End phase", "End phase")
	s.rolls(2)
	ann.does("Fire Crossbow", z)
	s.logs("rolled 2, missed")
}

// Covers: shooting
func TestWallsRocksDeepWoodsAndStandingModelsBlockAShot(t *testing.T) {
	for _, screen := range []maps.Terrain{
		pieceOf(physics.Wall, 14, 5, 14, 15), boxOf(physics.Rock, 13, 8, 15, 12), boxOf(physics.Wood, 13, 5, 16.5, 15),
	} {
		s, ann, z := crossbowAt(t, 10, screen)
		s.survivorsAct()
		ann.cannot("No line of sight", "Fire Crossbow", z)
	}
	s, ann, z := crossbowAt(t, 10)
	bob := s.add("survivor", ann.east(3))
	s.survivorsAct()
	ann.cannot("No line of sight", "Fire Crossbow", z)
	bob.does("Go prone")
	s.rolls(3)
	ann.does("Fire Crossbow", z)
}

// Covers: shooting, pistol
func TestNobodyShootsIntoOrOutOfAMelee(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10)).armed("rifle", "pistol")
	z, far := s.add("zombie", ann.east(0)), s.add("zombie", ann.west(5))
	bob := s.add("survivor", z.east(4)).armed("pistol")
	s.survivorsAct()
	ann.cannot("In melee", "Fire Rifle", z)
	ann.cannot("In melee", "Fire Pistol", far)
	bob.cannot("into a melee", "Fire Pistol", z)
}

// Covers: shooting, facing
func TestAFirerTurnsToItsTargetForFree(t *testing.T) {
	s, ann, z := crossbowAt(t, 5)
	ann.facing(xy(0, 10))
	s.survivorsAct()
	s.rolls(2)
	ann.does("Fire Crossbow", z)
	ann.hasActions(1)
	if !physics.InFront(ann.unit().Base, ann.unit().Facing, z.unit().Base) {
		t.Error("the shot left by the back of the base")
	}
}

// Covers: pistol, jams, damage
func TestAPistolIsTurnedOnItsUserByAOneInMelee(t *testing.T) {
	s, ann, z := meleeWith(t, "pistol")
	z.deaf()
	s.add("survivor", xy(30, 30))
	s.survivorsAct()
	s.rolls(1, 4) // Str 3 against Def 3
	ann.does("Fire Pistol", z)
	ann.is(gamecore.Removed) // and not Living Dead: no zombie did it
	z.is(gamecore.Standing)
}

// Covers: crossbow
func TestMoveOrFire(t *testing.T) {
	s, ann, z := crossbowAt(t, 5)
	bob := s.add("survivor", ann.south(2)).armed("crossbow")
	s.survivorsAct()
	ann.does("Move", ann.north(1))
	ann.cannot("has moved", "Fire Crossbow", z)
	bob.does("Turn", xy(0, 0))
	s.rolls(2)
	bob.does("Fire Crossbow", z)
	bob.does("Move", bob.south(1))
}
