package zombietv

import "deadair/gamecore/zombietv/internal/catalogue"

// deflect is Body Armour.
func deflect(g *game, u unit, h *harm) bool {
	if h.str > 4 {
		return false
	}
	t := newTest(otherRoll, u, g.book().Term(bodyArmour), 5)
	if h.str == 4 {
		t.Need = 6
	}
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
