package zombietv

import (
	"fmt"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
	"deadair/physics"
)

// Covers: pistol, rifle, crossbow, shotgun, smg, molotov, improvised
func TestEachRangedWeaponsRangeAndStrength(t *testing.T) {
	for _, c := range []struct {
		weapon maps.WeaponID
		order  string
		reach  float64
		str    int
		toHit  []gamecore.Face
	}{
		{"pistol", "Fire Pistol", 12, 3, []gamecore.Face{5}},
		{"rifle", "Fire Rifle", 24, 3, []gamecore.Face{5}},
		{"crossbow", "Fire Crossbow", 24, 4, []gamecore.Face{5}},
		{"shotgun", "Fire Shotgun", 8, 3, []gamecore.Face{4}},
		{"smg", "Fire SMG", 16, 3, []gamecore.Face{5, 4, 4}},
		// Thrown by Str 3 is (3 + 1) × 2 inches, with no penalty for long range.
		{"molotov", "Throw Molotov", 8, 4, []gamecore.Face{4}},
		{"improvised", "Throw Improvised Weapon", 8, 2, []gamecore.Face{4}},
	} {
		t.Run(string(c.weapon), func(t *testing.T) {
			s := newStory(t)
			ann := s.add("survivor", xy(10, 10)).armed(c.weapon)
			z, far := s.add("zombie", ann.East(c.reach)).deaf(), s.add("zombie", ann.South(c.reach+0.05)).deaf()
			s.survivorsAct()
			ann.Cannot("Out of range", c.order, far)
			s.Rolls(append(c.toHit, 1)...)
			ann.Does(c.order, z)
			s.Logs(fmt.Sprintf("Str %d against Def 2", c.str))
		})
	}
}

// Covers: brawl, improvised, hand-weapon, cosh, chainsaw, bite, claws
func TestEachMeleeWeaponsStrength(t *testing.T) {
	// The user has Str 3 and the target Def 4.
	for weapon, blow := range map[maps.WeaponID]string{
		"brawl": "Stun on 5+", "improvised": "Wound on 6+", "hand-weapon": "Wound on 5+", "cosh": "Stun on 4+",
		"chainsaw": "Wound on 3+", "bite": "Wound on 5+", "claws": "Wound on 5+",
	} {
		s, ann, z := meleeWith(t, weapon)
		z.stat(catalogue.Defence, 4).stat(catalogue.Strength, 3)
		s.survivorsAct()
		s.Rolls(4)
		ann.Does(ann.unit().Attacks[1].Name, z)
		s.OffersInAnyOrder(blow, "Knock down", fmt.Sprint("Push back ", physics.Inch))
	}
}

// Covers: chainsaw
func TestHighCalibreKeepsTheHigherOfTwoDiceForOneWound(t *testing.T) {
	for _, c := range []struct {
		first, second gamecore.Face
		left          int
	}{{1, 1, 3}, {1, 2, 2}, {2, 1, 2}, {6, 6, 2}} {
		s, ann, z := meleeWith(t, "chainsaw")
		z.stat(catalogue.Hits, 3)
		s.survivorsAct()
		s.Rolls(4, c.first, c.second)
		ann.Does("Chainsaw", z)
		s.Answers("Wound on 2+")
		z.HasHits(c.left)
		ann.Lacks(gamecore.Jammed)
	}
}

// Covers: molotov
func TestAThrowsRangeGrowsWithStrength(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(10, 10)).armed("molotov").stat(catalogue.Strength, 4)
	z, far := s.add("zombie", ann.East(10)), s.add("zombie", ann.South(10.05))
	s.survivorsAct()
	ann.Cannot("Out of range", "Throw Molotov", far)
	s.Rolls(4, 1)
	ann.Does("Throw Molotov", z)
	ann.LacksOrder("Throw Molotov") // it is used once
}

func TestEachWeaponsRatings(t *testing.T) {
	for weapon, want := range map[maps.WeaponID]maps.Ratings{
		"brawl": 0, "improvised": 0, "hand-weapon": 2, "cosh": 2, "crossbow": 4, "pistol": 2,
		"rifle": 4, "shotgun": 4, "smg": 6, "chainsaw": 6, "molotov": 2, "high-explosive": 8,
	} {
		if got := standardBook().Weapon(weapon).Ratings; got != want {
			t.Errorf("%s costs %d, want %d", weapon, got, want)
		}
	}
}
