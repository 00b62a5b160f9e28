package mordheim

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/maps"
	"deadair/physics"
)

const shoot gamecore.Verb = "shoot"

// shotAt is the roll to hit. Its need has the modifiers counted in.
func (u unit) shotAt(v unit, w *gear) (need int, why string) {
	need = 7 - u.Hero.Stats.BS
	for i, applies := range [...]bool{u.sight(v.Base) == physics.Cover, 2*u.gapTo(v) > rulebook.Inches(w.Range), u.ThisTurn.Moved > 0} {
		if applies {
			need++
			why += [...]string{", cover", ", long range", ", moved"}[i]
		}
	}
	return need, w.Name + why
}

// mayAimAt holds a missile to its range, and to the nearest target. One that is
// down may be passed over, and so may one that is harder to hit.
func (u unit) mayAimAt(v unit, reach physics.Length, need func(unit) int) gamecore.Refusal {
	switch {
	case u.gapTo(v) > u.vision():
		return gamecore.Refusal(fmt.Sprintf("It is too dark: %s sees %v.", u.Name, u.vision()))
	case u.gapTo(v) > reach:
		return "Out of range."
	case !u.sees(v):
		return "No line of sight."
	case v.engaged():
		return "Nobody shoots into a friend's fight."
	case slices.ContainsFunc(u.enemies(u.gapTo(v)-physics.Contact), func(z unit) bool {
		return z.standing() && u.sees(z) && !z.engaged() && need(z) <= need(v)
	}):
		return "It must shoot at the nearest enemy, unless this one is easier to hit."
	}
	return ""
}

func missileBlow(w *gear) blow { return blow{name: w.Name, strength: w.Strength, pierce: w.Pierce} }

func shootOrder(id maps.WeaponID) order {
	listed := theBook().gear(id)
	return order{
		Verb: shoot, Variant: string(id), Rule: gamecore.RuleID(id), Label: "Shoot " + listed.Name, Help: listed.Text, Forms: atEnemiesInRange,
		Suits: func(u unit) bool { return u.Hero.has(id) },
		May: func(u unit) gamecore.Refusal {
			switch t := &u.ThisTurn; {
			case !u.able() || u.engaged():
				return "It must be on its feet, and out of combat."
			case t.Shot:
				return "It has already shot."
			case t.Winded:
				return "It has run, charged or rallied this turn."
			case id == crossbow && t.Moved > 0:
				return "A crossbow cannot move and fire."
			case id == pistol && u.g.Table.Turn < u.Reloaded:
				return "The pistol is being reloaded."
			}
			return ""
		},
		Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
			v := u.g.unit(a.Target)
			w := u.g.book().gear(id)
			need := func(z unit) int { need, _ := u.shotAt(z, w); return need }
			if refusal := u.mayAimAt(v, rulebook.Inches(w.Range), need); refusal != "" || need(v) <= 6 {
				return refusal
			}
			return "It would need more than a 6 to hit."
		},
		Do: func(u unit, a gamecore.Answer) {
			v := u.g.unit(a.Target)
			w := u.g.book().gear(id)
			need, why := u.shotAt(v, w)
			u.ThisTurn.Shot = true
			if id == pistol {
				u.Reloaded = u.g.Table.Turn + 2
			}
			u.Aim(v.Model, gamecore.Shot, w.Looks)
			if _, hit := u.dice().test("shooting", why, need); hit {
				u.wound(v, false, missileBlow(w))
			}
		},
		Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
			v := u.g.unit(a.Target)
			w := u.g.book().gear(id)
			need, why := u.shotAt(v, w)
			p.Sight = new(u.g.terrain().Survey(u.Base, v.Base))
			p.Rolls = []gamecore.Roll{{Term: gamecore.Term{Rule: "shooting", Text: why}, Die: gamecore.D6, Need: gamecore.Face(need)}}
			p.Odds = u.harmOdds(missileBlow(w), need, v.asTarget(false), "")
		},
	}
}
