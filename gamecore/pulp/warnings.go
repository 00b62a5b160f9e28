package pulp

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/tabletop"
)

const noiseWarning = "The noise brings 1 to 3 zombies to the nearest edge."

// noisePrice weighs those zombies, which are still far off, against the 1 that it is worth to fell one at hand.
const noisePrice = 0.4

// Preview implements [gamecore.Guide]. It adds the noise that an answer makes, and what a character risks by activating.
func (g *game) Preview(a gamecore.Answer) gamecore.Preview {
	p := g.Game.Preview(a)
	if p.Refusal != "" {
		return p
	}
	if g.makesNoise(a) {
		p.Attack.Costs = append(p.Attack.Costs, "noise")
		p.Attack.Price = noisePrice
		p.Warnings = append(p.Warnings, noiseWarning)
	}
	if !g.Busy && g.Stage == ordersStage && g.Board.Has(a.Model) && a.Model != g.Current.Model {
		p.Warnings = append(p.Warnings, g.Unit(a.Model).activationRisks()...)
	}
	return p
}

// makesNoise reports whether an answer brings zombies that would not have come anyway.
func (g *game) makesNoise(a gamecore.Answer) bool {
	if a.Verb == defend {
		return g.Busy && a.Variant == shoot.String() && !g.pending.fight.ranged()
	}
	return a.Verb == fire || a.Verb == shout
}

// activationRisks lists what may befall a character before it carries out its first order.
func (u unit) activationRisks() (risks []string) {
	name := u.model().Name
	if u.suffers(screaming) {
		risks = append(risks, name+" screams first, and that noise brings 1 to 3 zombies.")
	}
	if causes := u.horrorCauses(); len(causes) > 0 {
		calm := tabletop.Chance(func(d tabletop.Dice) bool { return d.Test(gamecore.Roll{Die: u.health(), Need: success}, 1) })
		risks = append(risks, fmt.Sprintf("First, a horror check (%s): %.0f%% to keep calm.", causes[0], 100*calm))
	}
	if slices.ContainsFunc(u.g.perils, u.standsIn) {
		risks = append(risks, "First, the peril of this ground: failing it brings zombies.")
	}
	return risks
}
