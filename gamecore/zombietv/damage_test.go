package zombietv

import (
	"fmt"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// Covers: damage
func TestEveryCellOfTheDamageTable(t *testing.T) {
	const str = 4 // a Crossbow's
	// The rolls needed against each Defence. Nothing harms Def 0.
	table := [][]gamecore.Face{0: nil, 1: {2}, 2: {2}, 3: {3}, 4: {4}, 5: {5}, 6: {6}, 7: {6, 4}, 8: {6, 5}, 9: {6, 6}, 10: nil, 11: nil}
	for def, needs := range table {
		t.Run(fmt.Sprintf("Str %d against Def %d", str, def), func(t *testing.T) {
			shoot := func(left int, dice ...gamecore.Face) {
				s, ann, z := crossbowAt(t, 5)
				z.stat(catalogue.Defence, def).stat(catalogue.Hits, 2)
				s.survivorsAct()
				s.Rolls(append([]gamecore.Face{4}, dice...)...)
				ann.Does("Fire Crossbow", z)
				z.HasHits(left)
			}
			if needs == nil {
				shoot(2)
				return
			}
			shoot(1, needs...)
			for i, need := range needs {
				shoot(2, append(slices.Clone(needs[:i]), need-1)...)
			}
		})
	}
}

// Covers: damage, profile
func TestAModelActsAsNormalUntilItsLastHitIsLost(t *testing.T) {
	s, ann, z := meleeWith(t, "hand-weapon")
	ann.stat(catalogue.Hits, 2)
	s.zombiesAct()
	s.Rolls(4, 5)
	z.Does("Claws and Bite", ann)
	s.Answers("Wound on 5+", "End phase")
	ann.HasHits(1)
	ann.Does("Move", xy(10, 30))
	ann.IsAt(xy(10, 16))
}
