package sbg

import (
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/internal/words"
)

// Preview implements [gamecore.Guide]. It adds a warning of any noise that is louder than marching, and of charges that a move gives up.
func (g *game) Preview(a gamecore.Answer) gamecore.Preview {
	p := g.Game.Preview(a)
	if p.Refusal != "" || !g.OnTheTable(a) {
		return p
	}
	if class := g.noiseOf(a); class != quiet {
		p.Attack.Costs = append(p.Attack.Costs, "noise")
		p.Warnings = append(p.Warnings, g.noiseWarning(class))
	}
	if n := g.chargesLostBy(a); n > 0 {
		p.Warnings = append(p.Warnings, "Nobody charges after moving, and "+words.CountAs(n, "man is", "men are")+" near enough to. Click an enemy to charge it.")
	}
	return p
}

// chargesLostBy counts those whom an answer moves while an enemy is within their reach.
func (g *game) chargesLostBy(a gamecore.Answer) int {
	if a.Verb != gamecore.Move || g.stage() != marchStage {
		return 0
	}
	return len(g.company(func(u unit) bool {
		return (u.ID == a.Model || slices.Contains(a.Models, u.ID)) && u.mayCharge() == "" && g.GapTo(dead, u.Base) <= u.ThisTurn.Left
	}))
}

// noiseOf is the loudest noise that an answer leads to.
func (g *game) noiseOf(a gamecore.Answer) noiseClass {
	switch {
	case a.Verb == shoot && g.Board.Has(a.Model):
		return g.noiseOfShots([]unit{g.Unit(a.Model)})
	case a.Verb == fireAtWill:
		return g.noiseOfShots(g.company(func(u unit) bool {
			_, has := u.mark()
			return has
		}))
	case a.Verb == lead, a.Verb == adopt && a.Variant == string(heroicCombat):
		return noisy
	case a.Verb == charge && g.Board.Has(a.Model) && g.Unit(a.Model).Side == living:
		return noisy
	}
	return quiet
}

// noiseOfShots allows for the muskets that have already been fired this turn.
func (g *game) noiseOfShots(shooters []unit) noiseClass {
	muskets := 0
	for _, u := range shooters {
		switch {
		case u.shootsWith(artillery):
			return deafening
		case u.shootsWith(loudGun):
			muskets++
		}
	}
	switch {
	case muskets == 0:
		return quiet
	case muskets+len(slices.DeleteFunc(slices.Clone(g.Noises), func(n noise) bool { return n.Class != loud })) >= volley:
		return deafening
	}
	return loud
}

func (g *game) noiseWarning(d noiseClass) string {
	class := noiseClasses[d]
	effect := "draws zombies"
	switch {
	case g.countsNoises():
		return "The noise brings more zombies from the pits."
	case slices.ContainsFunc(g.Pits, func(p pit) bool { return p.Model == 0 }):
		effect = "may wake a pit"
	}
	return fmt.Sprintf(`The noise (%s) carries %d" to %d", and %s.`, strings.ToLower(class.name), class.dice+class.more, 10*class.dice+class.more, effect)
}
