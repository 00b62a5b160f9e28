package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// armourSave is the roll on which Body Armour stops a hit of some Strength, or zero if it cannot.
func armourSave(str int) gamecore.Face {
	switch {
	case str > 4:
		return 0
	case str == 4:
		return 6
	}
	return 5
}

// deflect is Body Armour.
func deflect(g *game, u unit, h *harm) bool {
	need := armourSave(h.str)
	if need == 0 {
		return false
	}
	t := newTest(otherRoll, u, g.book().Term(bodyArmour), need)
	t.pass, t.fail = "saved", "no help"
	return g.roll(&t).passed()
}

// hitHarder is Fists of Fury.
func hitHarder(_ *game, _ unit, at *catalogue.Attack, b *blow) {
	if at.Is(catalogue.Unarmed) {
		b.harm.addStr("Fists of Fury", +1)
	}
}

// enrage is Rage.
func enrage(g *game, u, target unit) bool {
	if !g.outdoes(u, target, catalogue.Morale) {
		return false
	}
	g.note(u.ID, catalogue.RuleOf(rage), "{model} flies into a rage.")
	return true
}
