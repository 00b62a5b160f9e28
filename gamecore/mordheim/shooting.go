package mordheim

import (
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tabletop"
	"deadair/maps"
	"deadair/physics"
)

const shoot gamecore.Verb = "shoot"

// shotAt is the roll to hit. Its need has the modifiers counted in.
func (u unit) shotAt(v unit, w *gear) (need int, why string) {
	need = 7 - u.Hero.Stats.BS
	covered := !u.hasSkill(trickShooter) && u.sight(v.Base) == physics.Cover
	for i, applies := range [...]bool{covered, 2*u.gapTo(v) > move.Inches(w.Stats.Range), u.ThisTurn.Moved > 0} {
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
		return z.Standing() && u.sees(z) && !z.engaged() && need(z) <= need(v)
	}):
		return "It must shoot at the nearest enemy, unless this one is easier to hit."
	}
	return ""
}

func (u unit) firesOnTheMove(w *gear) bool { return !w.Has(moveOrFire) || u.hasSkill(nimble) }

func missileBlow(w *gear) blow {
	return blow{name: w.Name, strength: w.Stats.Strength, pierce: w.Stats.Pierce}
}

// shot returns the target and the weapon of an order to shoot.
func (u unit) shot(a gamecore.Answer) (unit, *gear) {
	return u.g.Unit(a.Target), u.g.book().Weapon(maps.WeaponID(a.Variant))
}

var shootOrder = order{
	Verb: shoot, Kind: gamecore.ShootOrder, Label: "Shoot", Forms: atEnemiesInRange,
	Suits: func(u unit) bool { return len(u.g.book().carried(&u.Hero, design.Missile)) > 0 },
	Ways: func(u unit) (ways []skirmish.Way) {
		for _, w := range u.g.book().carried(&u.Hero, design.Missile) {
			ways = append(ways, skirmish.Way{Variant: string(w.ID), Note: noteOnGear(w)})
		}
		return ways
	},
	May: func(u unit) gamecore.Refusal {
		switch t := &u.ThisTurn; {
		case !u.able() || u.engaged():
			return "It must be on its feet, and out of combat."
		case t.Shot:
			return "It has already shot."
		case t.Winded:
			return "It has run, charged or rallied this turn."
		}
		return ""
	},
	Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
		v, w := u.shot(a)
		switch {
		case !u.firesOnTheMove(w) && u.ThisTurn.Moved > 0:
			return gamecore.Refusal("A " + strings.ToLower(w.Name) + " cannot move and fire.")
		case w.Has(sidearm) && u.g.Board.Turn < u.Reloaded:
			return gamecore.Refusal("The " + strings.ToLower(w.Name) + " is being reloaded.")
		}
		need := func(z unit) int {
			need, _ := u.shotAt(z, w)
			return need
		}
		if refusal := u.mayAimAt(v, move.Inches(w.Stats.Range), need); refusal != "" || need(v) <= 6 {
			return refusal
		}
		return "It would need more than a 6 to hit."
	},
	Do: func(u unit, a gamecore.Answer) {
		v, w := u.shot(a)
		need, why := u.shotAt(v, w)
		u.ThisTurn.Shot = true
		if w.Has(sidearm) {
			u.Reloaded = u.g.Board.Turn + 2
		}
		u.Aim(v.Model, gamecore.Shot, w.Looks)
		if _, hit := u.diceAgainst(v).test("shooting", why, need); hit {
			u.wound(v, false, missileBlow(w))
		}
	},
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		v, w := u.shot(a)
		need, why := u.shotAt(v, w)
		p.Sight = new(u.g.Terrain().Survey(u.Base, v.Base))
		p.Rolls = []gamecore.Roll{tabletop.D6("shooting", why, need)}
		p.Odds = u.harmOdds(missileBlow(w), need, v.asTarget(false), "")
		if w.Has(sidearm) {
			p.Attack.Costs = []string{"a turn to reload"}
		}
	},
}
