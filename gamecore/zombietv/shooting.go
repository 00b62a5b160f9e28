package zombietv

import (
	"fmt"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

const (
	shoot gamecore.Verb = "shoot"
	aim   gamecore.Verb = "aim"

	// eagleReach is the range that Eagle Eyes can add.
	eagleReach = 6 * physics.Inch
	burstDice  = 3
)

func shootOrder() order {
	return order{
		verb: shoot, kind: gamecore.ShootOrder, rule: "shooting", actions: 1, hostile: true,
		offer: func(g *game, u unit, o *offers) { g.offerShots(u, o, "Fire ", "One action, once a turn. ") },
		check: checkShot, do: (*game).fire, preview: (*game).previewShot,
	}
}

func (g *game) offerShots(u unit, o *offers, verb, terms string) {
	for i := range u.Attacks {
		at := &u.Attacks[i]
		if !at.IsRanged() || u.UsedUp.has(slot(i)) {
			continue
		}
		label := verb + at.Name
		if at.IsThrown() && o.order.verb == shoot {
			label = "Throw " + at.Name
		}
		for _, id := range g.byDistance(opponent(u.Side), u.Base) {
			added := o.add(label, gamecore.Answer{Variant: at.Name, Target: id})
			added.Help, added.Rule = terms+at.Text, at.Term().Rule
		}
	}
}

// byDistance lists a side's models in play, the nearest to b first.
func (g *game) byDistance(side gamecore.Side, b physics.Base) []gamecore.ModelID {
	ids := make([]gamecore.ModelID, 0, len(g.Span(side)))
	for u := range g.inPlay(side) {
		ids = append(ids, u.ID)
	}
	g.sortBy(ids, func(v unit) int { return int(physics.Gap(b, v.Base)) })
	return ids
}

func checkShot(g *game, u unit, a gamecore.Answer) gamecore.Refusal {
	i, ok := u.slotOf(a.Variant)
	if !ok || !u.Attacks[i].IsRanged() {
		return "It has no such ranged weapon."
	}
	if a.Target == 0 || !g.Unit(a.Target).InPlay() || g.Unit(a.Target).Side == u.Side {
		return "That is not an enemy in play."
	}
	if refusal := u.mayFire(i); refusal != "" {
		return refusal
	}
	return g.mayTarget(u, g.Unit(a.Target), &u.Attacks[i])
}

func (u unit) mayFire(i slot) gamecore.Refusal {
	switch {
	case u.ThisTurn.Fired:
		return "A model can shoot only once a turn."
	case u.unsteady(&u.Attacks[i]):
		return gamecore.Refusal("The " + u.Attacks[i].Name + " cannot be fired in a turn when its user has moved.")
	}
	return u.mayWield(i)
}

// unsteady reports whether a model has moved, and so cannot fire a Move or Fire weapon.
func (u unit) unsteady(at *catalogue.Attack) bool {
	return at.Is(catalogue.MoveOrFire) && (u.ThisTurn.Moves > 0 || u.ThisTurn.Displaced)
}

// mayTarget holds the conditions of a shot. The firer turns for free, so the
// target is always in its front half.
func (g *game) mayTarget(u, target unit, at *catalogue.Attack) gamecore.Refusal {
	if at.Is(catalogue.Handgun) && g.touching(u, target) {
		return ""
	}
	reach := at.Reach(u.strength())
	if u.aims(at) && u.Has(eagleEyes) {
		reach += eagleReach
	}
	switch {
	case g.inMelee(u):
		return "In melee only a Pistol can be fired, and only at an enemy in contact."
	case !physics.Within(u.Base, target.Base, reach):
		return gamecore.Refusal(fmt.Sprintf("Out of range: %v away, and the %s reaches %v.", physics.Gap(u.Base, target.Base), at.Name, reach))
	case g.inMelee(target):
		return "Nobody shoots into a melee."
	case g.sight(u, target) == physics.Hidden:
		return "No line of sight."
	}
	return ""
}

func (u unit) aims(at *catalogue.Attack) bool {
	return u.Tokens.Has(gamecore.Aimed) && !at.Is(catalogue.NoAim)
}

// aimShot applies the Ranged modifiers table and the special effects.
func (g *game) aimShot(u, target unit, at *catalogue.Attack, sight physics.Sight) blow {
	b := g.newBlow(u, target, at)
	t := &b.toHit
	t.intro = "{model} shoots at {target}."
	t.mishap = at.Is(catalogue.Firearm)
	if at.Is(catalogue.Burst) {
		t.dice = burstDice
	}
	reach := at.Reach(u.strength())
	short := physics.Within(u.Base, target.Base, reach/2)
	// Eagle Eyes cancels long range, unless it is spent on reaching farther.
	steady := u.aims(at) && u.Has(eagleEyes) && physics.Within(u.Base, target.Base, reach)
	if !short && !steady && !at.IsThrown() {
		t.modify("shooting", "long range", -1)
	}
	if short && at.Is(catalogue.Handgun) && !g.touching(u, target) {
		t.modify(at.Term().Rule, "short range", +1)
	}
	if sight == physics.Cover {
		t.modify("cover", "cover", -1)
	}
	if target.prone() && !physics.Within(u.Base, target.Base, near) {
		t.modify("prone", "target prone", -1)
	}
	if target.Has(small) {
		t.modify(catalogue.RuleOf(small), "small target", -1)
	}
	if target.stunned() {
		t.modify("stunned", "target stunned", +1)
	}
	if g.Board.Night && !u.ThisTurn.Lit {
		t.modify("night", "night", -1)
	}
	if u.aims(at) {
		t.modify("aiming", "aimed", +2)
	}
	g.applyEffects(u, at, &b)
	return b
}

// shotOf works out the shot that an answer declares.
func (g *game) shotOf(u unit, a gamecore.Answer, sight physics.Sight) (slot, blow) {
	i, _ := u.slotOf(a.Variant)
	b := g.aimShot(u, g.Unit(a.Target), &u.Attacks[i], sight)
	b.toHit.sure = a.Verb == sureShot
	if a.Verb == snapShot {
		b.toHit.Roll = b.toHit.forReroll()
		b.harm.heroic = false
		b.toHit.modify(catalogue.RuleOf(snapShooter), "snap shot", -1)
	}
	return i, b
}

// fire makes one shooting attack.
func (g *game) fire(u unit, a gamecore.Answer) {
	target := g.Unit(a.Target)
	g.face(u, target.Base.At)
	i, b := g.shotOf(u, a, g.sight(u, target))
	g.resolveShot(u, target, i, b)
	if u.Attacks[i].Is(catalogue.Firearm) {
		g.react()
	}
}

// resolveShot rolls a shot, and returns the number of hits.
func (g *game) resolveShot(u, target unit, i slot, b blow) int {
	at := &u.Attacks[i]
	u.ThisTurn.Fired = true
	if at.Is(catalogue.OneUse) {
		u.UsedUp |= 1 << i
	}
	g.Emit(gamecore.Event{Kind: gamecore.Shot, Model: u.ID, Target: target.ID, At: target.Base.At, Weapon: at.Look()})
	g.mark(u, 0, gamecore.Aimed)
	o := g.rollToHit(u, at, &b.toHit)
	if jams(at, o) {
		g.stall(u, i)
	}
	switch {
	case at.Is(catalogue.Handgun) && o.ones > 0 && g.touching(u, target):
		g.note(u.ID, at.Term().Rule, "The gun is turned on {model}.")
		g.inflict(b.harm.to(u), 1)
	case at.Blast > 0:
		g.blastShot(u, target, at, b.harm, o.passed())
	default:
		g.spreadHits(u, target, b.harm, o.passes)
	}
	return o.passes
}

func aimOrder() order {
	return order{
		verb: aim, kind: gamecore.ShootOrder, rule: "aiming", actions: 1,
		help: "One action: +2 to hit with a shot later this turn.",
		offer: func(_ *game, u unit, o *offers) {
			if u.canAim() {
				o.add("Aim", gamecore.Answer{})
			}
		},
		check: func(_ *game, u unit, _ gamecore.Answer) gamecore.Refusal {
			switch {
			case !u.canAim():
				return "It has no working weapon that can be aimed."
			case u.ThisTurn.TookAim:
				return "A model can aim only once a turn."
			case u.ThisTurn.Fired:
				return "It has already taken this turn's shot."
			}
			return ""
		},
		do: func(g *game, u unit, _ gamecore.Answer) {
			u.ThisTurn.TookAim = true
			g.note(u.ID, "aiming", "{model} takes aim.")
			g.mark(u, gamecore.Aimed, 0)
		},
	}
}

func (u unit) canAim() bool {
	for _, at := range u.working() {
		if at.IsRanged() && !at.Is(catalogue.NoAim) {
			return true
		}
	}
	return false
}
