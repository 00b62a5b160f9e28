package innswich

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tabletop"
	"deadair/maps"
	"deadair/physics"
)

const (
	shoot gamecore.Verb = "shoot"
	throw gamecore.Verb = "throw"

	powderBomb           maps.WeaponID = "powder-bomb"
	bombRange, bombBlast               = 8 * physics.Inch, 2 * physics.Inch
)

// mayAttack holds what shooting and charging both need.
func (u unit) mayAttack() gamecore.Refusal {
	switch t := &u.ThisTurn; {
	case u.Held:
		return "The zombies have hold of him."
	case t.Ran:
		return "He has run this turn."
	case t.Withdrew:
		return "He has retreated this turn."
	}
	return ""
}

func (u unit) fired(id maps.WeaponID) bool { return slices.Contains(u.ThisTurn.Fired[:], id) }

// marks lists whom he may aim at within a range: zombies and, with treachery, other players' soldiers.
func (u unit) marks(within physics.Length) []unit {
	marks := u.enemies(within)
	if u.g.Plays(treachery) {
		marks = append(marks, u.g.which(living, func(v unit) bool { return v.Side != u.Side && physics.Within(u.Base, v.Base, within) })...)
	}
	return marks
}

// shot returns the target and the gun of an order to shoot.
func (u unit) shot(a gamecore.Answer) (unit, *weapon) {
	return u.g.Unit(a.Target), u.g.book().Weapon(maps.WeaponID(a.Variant))
}

var shootOrder = order{
	Verb: shoot, Kind: gamecore.ShootOrder, Rule: "shooting", Label: "Fire",
	Suits: func(u unit) bool { return len(u.Kit.guns()) > 0 },
	Ways: func(u unit) (ways []skirmish.Way) {
		for _, id := range u.Kit.guns() {
			ways = append(ways, skirmish.Way{Variant: string(id), Note: noteOnWeapon(u.g.book().Weapon(id))})
		}
		return ways
	},
	Forms: func(u unit) []gamecore.Answer { return skirmish.Targeting(u.marks(move.Anywhere)) },
	May: func(u unit) gamecore.Refusal {
		if !slices.ContainsFunc(u.Kit.guns(), func(id maps.WeaponID) bool { return !u.fired(id) }) {
			return "He has already shot."
		}
		return u.mayAttack()
	},
	Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
		switch v, w := u.shot(a); {
		case u.fired(w.ID):
			return "He has already shot."
		case u.gapTo(v) > reachOf(w):
			return "Out of range."
		case !u.sees(v):
			return "No line of sight."
		}
		return ""
	},
	Do: func(u unit, a gamecore.Answer) {
		v, w := u.shot(a)
		u.ThisTurn.Fired[slices.Index(u.ThisTurn.Fired[:], "")] = w.ID
		u.Aim(v.Model, gamecore.Shot, w.Looks)
		u.inflict(v, u.attackOn(v, w, w.Stats.Attacks, false).damage(u.Throw().Against(v.ID), v.Throw().Against(u.ID)))
		if left := u.Kit.shotsIn(w.ID); *left > 0 {
			*left--
			if *left == 0 {
				u.Note("gauntlet", "That was the last shot that {model} had.")
				u.showGear()
			}
		}
	},
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		v, w := u.shot(a)
		p.Sight = new(u.g.Terrain().Survey(u.Base, v.Base))
		u.attackOn(v, w, w.Stats.Attacks, false).foresee(v, p)
	},
}

var bombRoll = tabletop.D6("powder-bomb", "Powder bomb", 3)

// blasted lists the models that a bomb on a spot would catch.
func (g *game) blasted(at physics.Point) []unit {
	caught := func(v unit) bool { return physics.Within(physics.Base{At: at}, v.Base, bombBlast) }
	return append(g.which(dead, caught), g.which(living, caught)...)
}

func (u unit) throwsTo(at physics.Point) bool {
	return u.g.Layout.Table.Area().Holds(at) && physics.Within(u.Base, physics.Base{At: at}, bombRange)
}

var bombOrder = order{
	Verb: throw, Kind: gamecore.ShootOrder, Rule: "powder-bomb", Label: "Throw bomb", NeedsSpot: true,
	Help:  `Instead of shooting, throw it up to 8". Everyone within 2" loses a wound on 3+.`,
	Suits: func(u unit) bool { return u.Kit.Bomb },
	May: func(u unit) gamecore.Refusal {
		if u.ThisTurn.Fired[0] != "" {
			return "The bomb is thrown instead of shooting."
		}
		return u.mayAttack()
	},
	Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
		if !u.throwsTo(a.At) {
			return `He can throw it only 8".`
		}
		return ""
	},
	Reach: func(u unit, _ gamecore.Answer) gamecore.Reach {
		return move.Shade(physics.Around(u.Base.At).Grown(bombRange+u.Base.Radius), u.throwsTo)
	},
	Do: func(u unit, a gamecore.Answer) {
		u.Kit.Bomb = false
		u.ThisTurn.Fired = [...]maps.WeaponID{pistol, u.Kit.Gun}
		u.Emit(gamecore.Event{Kind: gamecore.Shot, At: a.At, Weapon: powderBomb, Rule: "powder-bomb", Text: "{model} throws the powder bomb."})
		u.Emit(gamecore.Event{Kind: gamecore.Blasted, At: a.At, Radius: bombBlast, Weapon: powderBomb})
		for _, v := range u.g.blasted(a.At) {
			u.inflict(v, successes(tabletop.Dice{Step: u.g.Step, By: v.ID, Side: u.Side}, bombRoll, 1, "wound", "wounds"))
		}
	},
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		caught := u.g.blasted(a.At)
		p.Template = &gamecore.Template{At: a.At, Radius: bombBlast, Under: skirmish.IDs(caught)}
		p.Rolls = []gamecore.Roll{bombRoll}
		p.Odds = []gamecore.Chance{{Label: "each loses a wound", P: tabletop.Chance(func(d tabletop.Dice) bool { return successes(d, bombRoll, 1, "", "") > 0 })}}
		for _, v := range caught {
			if !v.Risen {
				p.Warnings = append(p.Warnings, v.Name+" is in the blast.")
			}
		}
	},
}
