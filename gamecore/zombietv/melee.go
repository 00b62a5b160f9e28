package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// blow is an attack worked out, before any die is rolled.
type blow struct {
	toHit test
	harm  harm
}

// aimBlow applies the Melee modifiers table and the special effects.
func (g *game) aimBlow(s swing) blow { return g.aimBlowFrom(s, g.Unit(s.by).Base) }

// aimBlowFrom is aimBlow for an attacker that stood on some spot.
func (g *game) aimBlowFrom(s swing, from physics.Base) blow {
	u, target := g.Unit(s.by), g.Unit(s.at)
	at := &u.Attacks[s.slot]
	b := g.newBlow(u, target, at)
	t := &b.toHit
	h := &b.harm
	t.dice, t.mishap = at.Dice, at.Is(catalogue.CutsOut)
	h.melee = true

	switch s.ground {
	case chargeToHit:
		t.modify("charging", "charge", +1)
	case chargeToHurt:
		h.addStr("charge", +1)
	}
	t.sure = s.ground == sureSwing
	if s.allOut {
		t.dice++
	}
	behind := physics.Behind(target.Base, target.Facing, from) && !target.Has(sixthSense)
	if behind {
		t.modify("facing", "from behind", +1)
		h.addDef("from behind", -1)
	}
	switch {
	case target.stunned():
		t.Need = 2
		t.Text += " at a stunned target"
		h.addDef("stunned", -1)
	case target.prone() && !behind:
		t.modify("prone", "target prone", +1)
	}
	across := g.touch(from, target.Base) == physics.Across
	if s.ground == breachSwing {
		across = !g.inDoorway(u, target)
	}
	switch {
	case across:
		t.modify("obstacles", "over an obstacle", -1)
	case u.prone():
		t.modify("prone", "attacker prone", -1)
	}
	if across && target.standing() {
		h.addDef("defending an obstacle", +1)
	}
	g.applyEffects(u, at, &b)
	return b
}

func (g *game) newBlow(u, target unit, at *catalogue.Attack) blow {
	b := blow{toHit: newTest(hitRoll, u, at.Term(), at.Hit), harm: g.harmBy(u, &at.Weapon).to(target)}
	b.toHit.against = target.ID
	b.toHit.intro = "{model} attacks {target}."
	b.toHit.pass = "hit"
	b.toHit.fail = "missed"
	b.toHit.modify(at.Term().Rule, "weapon", at.HitBonus)
	g.stirUp(u, &b.toHit)
	b.toHit.Modifiers = append(b.toHit.Modifiers, u.modifiers(toHitEffect)...)
	return b
}

// applyEffects lets the attacker's special effects adjust an attack.
func (g *game) applyEffects(u unit, at *catalogue.Attack, b *blow) {
	for i := range g.book().abilities {
		if ab := &g.book().abilities[i]; ab.attacking != nil && u.Has(ab.id) {
			ab.attacking(g, u, at, b)
		}
	}
}

// rollToHit is the roll that opens every attack.
func (g *game) rollToHit(u unit, at *catalogue.Attack, t *test) outcome {
	g.unmask(u)
	roll := *t
	if at.Is(catalogue.Signature) && !t.sure && g.flourish(u, t.against, "to hit", t.tryWithSpare) {
		roll.addSpare()
	}
	return g.roll(&roll)
}

// fight makes one melee attack, and returns the number of hits.
func (g *game) fight(s swing) int {
	u, target := g.Unit(s.by), g.Unit(s.at)
	at := &u.Attacks[s.slot]
	if g.isActive(u) {
		g.face(u, target.Base.At)
	}
	b := g.aimBlow(s)
	g.Emit(gamecore.Event{Kind: gamecore.Struck, Model: u.ID, Target: target.ID, At: target.Base.At, Weapon: at.Look()})
	o := g.rollToHit(u, at, &b.toHit)
	if at.Is(catalogue.CutsOut) && o.ones > 0 {
		g.stall(u, s.slot)
	}
	var push physics.Length
	if landed := g.saves(&b.harm, o.passes); landed > 0 {
		push = g.land(u, target, &b.harm, landed)
		if at.Is(catalogue.Trips) {
			g.knockDown(target, at.Term().Rule)
		}
	}
	if s.allOut {
		g.strikeBack(target, u)
	}
	if push > 0 && target.InPlay() {
		g.pushBack(u, target, push)
	}
	return o.passes
}

// strikeBack makes the free attack that answers an all or nothing one.
func (g *game) strikeBack(u, attacker unit) {
	weapons := u.meleeByMerit()
	if u.InPlay() && !u.stunned() && attacker.InPlay() && len(weapons) > 0 {
		g.note(u.ID, "all-or-nothing", "{model} strikes back.")
		g.fight(swing{by: u.ID, at: attacker.ID, slot: weapons[0], ground: freeSwing})
	}
}
