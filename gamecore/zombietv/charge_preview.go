package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/physics"
)

// previewCharge adds the free attack to the preview of a move that ends in contact. An order
// that names its target gets every free attack as a sequel, and shows the best.
func (g *game) previewCharge(u, target unit, end physics.Base, named bool, p *gamecore.Preview) {
	there := g.clone()
	v := there.Unit(u.ID)
	v.Base, v.Posture = end, gamecore.Standing
	attacks := there.freeAttacks(v, target.ID, chargeToHit, chargeToHurt)
	if len(attacks) == 0 {
		return
	}
	if !named {
		attacks = attacks[:1]
	}
	var sequels []gamecore.Sequel
	best := 0
	for i, o := range attacks {
		sequels = append(sequels, gamecore.Sequel{Answer: o.Answer, Preview: afterMove(p, there.previewSwing(v, o.Answer))})
		if sequels[i].Preview.Worth() > sequels[best].Preview.Worth() {
			best = i
		}
	}
	*p = sequels[best].Preview
	if named {
		p.Sequels = sequels
	}
}

// afterMove returns the preview of a move and then an attack. The attack's odds allow for falling short.
func afterMove(move *gamecore.Preview, attack gamecore.Preview) gamecore.Preview {
	for _, arrives := range move.Odds {
		for i := range attack.Odds {
			attack.Odds[i].P *= arrives.P
		}
		attack.Counted = append(attack.Counted, "falling short")
	}
	p := *move
	p.Rolls = attack.Rolls
	p.Odds = slices.Concat(move.Odds, attack.Odds)
	p.Counted = attack.Counted
	p.Attack = attack.Attack
	p.Warnings = slices.Concat(move.Warnings, attack.Warnings)
	return p
}
