package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

const (
	askChargeTarget gamecore.QuestionID = "charge-target"
	askFreeAttack   gamecore.QuestionID = "free-attack"
)

// charge follows a move that has brought a model into contact with an enemy
// that it was not touching before. Only the living get the free attack, and a
// zombie with no token gets nothing.
func (g *game) charge(u unit, intended gamecore.ModelID, before []gamecore.ModelID) {
	met := slices.DeleteFunc(g.foes(u), func(id gamecore.ModelID) bool { return slices.Contains(before, id) })
	if len(met) == 0 || g.isActive(u) && g.current().Shambling {
		return
	}
	if slices.Contains(met, intended) {
		met = []gamecore.ModelID{intended}
	} else if u.Undead {
		met = met[:1]
	}
	q := gamecore.Question{ID: askChargeTarget, Model: u.ID, Prompt: "Which of them does " + u.Name + " charge?"}
	target := g.Unit(g.pick(u.Side, q, met, 1)[0])
	if !u.Undead {
		g.Emit(gamecore.Event{Kind: gamecore.Noted, Model: u.ID, Target: target.ID, Rule: "charging", Text: "{model} charges {target}."})
	}
	bonus := 0
	for i := range g.book().abilities {
		if ab := &g.book().abilities[i]; ab.charged != nil && u.Has(ab.id) && ab.charged(g, u, target) {
			bonus++
		}
	}
	if !u.Undead {
		g.offerFreeAttack(u, []gamecore.ModelID{target.ID}, u.Name+" charges. Choose the free attack.", chargeToHit, chargeToHurt)
	}
	for range bonus {
		g.offerFreeAttack(u, g.foes(u), u.Name+" has an extra attack.", freeSwing)
	}
}

// offerFreeAttack lets a model make one melee attack that costs no action.
func (g *game) offerFreeAttack(u unit, targets []gamecore.ModelID, prompt string, grounds ...swingGround) {
	targets = slices.DeleteFunc(targets, func(id gamecore.ModelID) bool { return g.mayStrike(u, g.Unit(id)) != "" })
	if !u.InPlay() || u.stunned() || len(targets) == 0 {
		return
	}
	q := gamecore.Question{ID: askChargeTarget, Model: u.ID, Prompt: "Whom does " + u.Name + " attack?"}
	target := g.pick(u.Side, q, targets, 1)[0]
	if !g.bothers(u, g.Unit(target)) {
		return
	}
	q = gamecore.Question{ID: askFreeAttack, Model: u.ID, Prompt: prompt, Options: g.freeAttacks(u, target, grounds...)}
	if !u.Undead || len(q.Options) == 0 {
		q.Options = append(q.Options, option(gamecore.Decline, "No attack"))
	}
	if a := g.Ask(u.Side, q); a.Verb != gamecore.Decline {
		s, _ := g.swingOf(a)
		g.fight(s)
	}
}

// freeAttacks lists the ways in which a model could make a free attack.
func (g *game) freeAttacks(u unit, target gamecore.ModelID, grounds ...swingGround) (options []gamecore.Option) {
	for _, allOut := range []bool{false, true} {
		for _, i := range u.meleeByMerit() {
			for _, ground := range grounds {
				if (!u.Undead || !allOut) && (ground == freeSwing || !u.Attacks[i].Is(catalogue.Unwieldy)) {
					options = append(options, g.swingOption(swing{u.ID, target, i, allOut, ground}))
				}
			}
		}
	}
	return options
}
