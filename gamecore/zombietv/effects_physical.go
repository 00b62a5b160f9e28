package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

const (
	askDodge gamecore.QuestionID = "dodge"
	flex     gamecore.Verb       = "great-strength"

	greatStrengthValue = 5
)

// duck is Dodge.
func duck(g *game, u unit, h *harm) bool {
	if !h.melee || !u.canUse(dodge) || u.stunned() {
		return false
	}
	q := gamecore.Question{ID: askDodge, Model: u.ID, Other: h.by, Habit: dodgeHabit, Prompt: u.Name + " is hit, and can try to dodge once this turn."}
	if !g.Confirm(u.Side, q, "Dodge", "Take the hit") {
		return false
	}
	u.useForTurn(dodge)
	if g.testStatWith(u, catalogue.Agility, 0, wordAsDodge) > 0 {
		return false
	}
	g.note(u.ID, catalogue.RuleOf(dodge), "{model} dodges.")
	return true
}

// wordAsDodge makes a stat test say what it is for.
func wordAsDodge(t *test) {
	t.Text = "Dodge, " + t.Text
}

func (g *game) previewDodge(u unit) gamecore.Preview {
	return g.previewStat("Dodge", "dodged", u, catalogue.Agility)
}

// flexOrder is Great Strength.
func flexOrder() order {
	return order{
		verb: flex, kind: gamecore.SpecialOrder, rule: catalogue.RuleOf(greatStrength), actions: 1,
		help: "One action: Strength 5 for the rest of the turn.",
		offer: func(_ *game, u unit, o *offers) {
			if u.Has(greatStrength) {
				o.add("Great Strength", gamecore.Answer{})
			}
		},
		check: func(_ *game, u unit, _ gamecore.Answer) gamecore.Refusal {
			if !u.Has(greatStrength) || u.strength() >= greatStrengthValue {
				return "It cannot get any stronger."
			}
			return ""
		},
		do: func(g *game, u unit, _ gamecore.Answer) {
			u.ThisTurn.Mighty = true
			g.note(u.ID, catalogue.RuleOf(greatStrength), "{model} summons great strength.")
		},
	}
}
