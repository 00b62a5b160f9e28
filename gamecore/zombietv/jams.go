package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

const clearJam gamecore.Verb = "clear-jam"

// jams reports whether a roll to hit jams the weapon.
func jams(at *catalogue.Attack, o outcome) bool { return at.Is(catalogue.Firearm) && o.ones > 0 }

// stall puts a weapon out of use until a special action is spent on it.
func (g *game) stall(u unit, i slot) {
	at := &u.Attacks[i]
	u.Stalled |= 1 << i
	e := gamecore.Event{Kind: gamecore.Marked, Model: u.ID, Tokens: u.Tokens | gamecore.Jammed, Name: at.Name, Rule: "jams", Text: "{model}'s {name} jams."}
	if at.Is(catalogue.CutsOut) {
		e.Text = "{model}'s {name} cuts out."
	}
	g.Emit(e)
}

func (g *game) unstall(u unit, i slot, text string) {
	u.Stalled &^= 1 << i
	g.Emit(gamecore.Event{Kind: gamecore.Noted, Model: u.ID, Name: u.Attacks[i].Name, Rule: "jams", Text: text})
	if u.Stalled == 0 {
		g.mark(u, 0, gamecore.Jammed)
	}
}

func (u unit) mayWield(i slot) gamecore.Refusal {
	switch {
	case u.UsedUp.has(i):
		return gamecore.Refusal("The " + u.Attacks[i].Name + " has been used.")
	case u.Stalled.has(i):
		return gamecore.Refusal("The " + u.Attacks[i].Name + " is out of action until a special action is spent on it.")
	}
	return ""
}

func clearJamOrder() order {
	return order{
		verb: clearJam, kind: gamecore.ShootOrder, rule: "jams", actions: 1,
		help: "One action: get the weapon working again.",
		offer: func(_ *game, u unit, o *offers) {
			for i := range u.Attacks {
				if at := &u.Attacks[i]; u.Stalled.has(slot(i)) && at.Is(catalogue.CutsOut) {
					o.add("Restart "+at.Name, gamecore.Answer{Variant: at.Name})
				} else if u.Stalled.has(slot(i)) {
					o.add("Clear "+at.Name, gamecore.Answer{Variant: at.Name})
				}
			}
		},
		check: func(_ *game, u unit, a gamecore.Answer) gamecore.Refusal {
			if i, ok := u.slotOf(a.Variant); !ok || !u.Stalled.has(i) {
				return "That weapon is not jammed."
			}
			return ""
		},
		do: func(g *game, u unit, a gamecore.Answer) {
			i, _ := u.slotOf(a.Variant)
			g.unstall(u, i, "{model} gets the {name} working.")
		},
	}
}
