package pulp

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

const (
	fire  gamecore.Verb = "shoot"
	rush  gamecore.Verb = "rush"
	melee gamecore.Verb = "melee"
)

func atEnemies(u unit) []gamecore.Answer { return skirmish.Targeting(u.g.which(u.enemy)) }

func (u unit) mayAttack() gamecore.Refusal {
	switch {
	case u.activation().Shot:
		return "It has already attacked."
	case u.engaged():
		return "It is in contact with an enemy, and must brawl or dodge."
	}
	return ""
}

// mayPick holds an attack to the nearest enemy in sight that matches.
func (u unit) mayPick(v unit, match func(unit) bool) gamecore.Refusal {
	if !u.sees(v) {
		return "No line of sight."
	}
	if nearest, ok := u.nearestEnemy(u.gapTo(v), match); ok && u.gapTo(nearest)+physics.Contact < u.gapTo(v) {
		return "It must attack the nearest enemy."
	}
	return ""
}

func (u unit) unengaged() bool { return !u.engaged() }

func shootOrder() order {
	return order{
		Verb: fire, Kind: gamecore.ShootOrder, Label: "Shoot", Rule: "shooting", Forms: atEnemies,
		Help: "Fire at the nearest enemy in sight, before or after moving. The noise brings zombies.",
		Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
			v := u.g.Unit(a.Target)
			if refusal := u.mayAttack(); refusal != "" {
				return refusal
			}
			if v.engaged() {
				return "Nobody shoots into a brawl."
			}
			return u.mayPick(v, unit.unengaged)
		},
		Do: func(u unit, a gamecore.Answer) { u.attack(u.g.Unit(a.Target), stance{skill: shoot}, 0) },
		Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
			v := u.g.Unit(a.Target)
			p.Sight = new(u.g.Terrain().Survey(u.base(), v.base()))
			u.fightWith(v, stance{skill: shoot}, 0).showAttack(p)
		},
	}
}

// spotsAround lists places in contact with v, the nearest first.
func (u unit) spotsAround(v unit) []physics.Point {
	const fan = 15
	from, centre := u.base().At, v.base().At
	rims := u.base().Radius + v.base().Radius + physics.Contact/2
	spots := []physics.Point{centre.Toward(from, rims)}
	for degrees := 0; degrees < 360; degrees += fan {
		spots = append(spots, centre.Toward(centre.Add(physics.Bearing(degrees)), rims))
	}
	slices.SortStableFunc(spots, func(a, b physics.Point) int { return int(from.Dist(a) - from.Dist(b)) })
	return spots
}

// rushAt finds the shortest straight way into contact that an allowance covers.
func (u unit) rushAt(v unit, allowance physics.Length, suits func(physics.Route) bool) (physics.Route, bool) {
	from := u.base().At
	scene := u.scene()
	for _, spot := range u.spotsAround(v) {
		if r := physics.Beeline(from, spot); r.Length <= allowance && scene.Fits(u.figure().On(spot)) && scene.Straight(u.base(), spot, physics.Gait{}) &&
			scene.Reaches(u.figure().On(spot), v.base()) != physics.Apart && u.g.cost(r) <= allowance && suits(r) {
			return r, true
		}
	}
	return physics.Route{}, false
}

func (u unit) rushRoute(v unit) (physics.Route, gamecore.Refusal) {
	refusal := u.mayAttack()
	switch {
	case refusal != "":
	case u.record().ThisTurn.Moved > 0 || u.activation().Halted:
		refusal = "A rush is the whole of a move."
	case !u.within(u.allowance(), v):
		refusal = "It is too far away to rush."
	default:
		refusal = u.mayPick(v, unit.standing)
	}
	if refusal != "" {
		return physics.Route{}, refusal
	}
	r, ok := u.rushAt(v, u.allowance(), func(physics.Route) bool { return true })
	if !ok {
		return r, "There is no straight way into contact."
	}
	return r, ""
}

func rushOrder() order {
	return order{
		Verb: rush, Kind: gamecore.FightOrder, Label: "Rush", Rule: "rushing", Forms: atEnemies, Help: `Run straight at the nearest enemy, up to 12", and brawl.`,
		Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
			_, refusal := u.rushRoute(u.g.Unit(a.Target))
			return refusal
		},
		Do: func(u unit, a gamecore.Answer) {
			v := u.g.Unit(a.Target)
			r, _ := u.rushRoute(v)
			if gap := u.gapTo(v); u.travel(r) {
				u.attack(v, stance{skill: brawl}, gap)
			}
		},
		Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
			v := u.g.Unit(a.Target)
			r, _ := u.rushRoute(v)
			u.showRoute(r, p)
			u.fightWith(v, stance{skill: brawl}, u.gapTo(v)).showAttack(p)
		},
	}
}

// meleeOrder fights an enemy that is already in contact.
func meleeOrder(s stance) order {
	o := order{
		Verb: melee, Kind: gamecore.FightOrder, Variant: s.String(), Label: s.String(), Rule: "fights", Help: "Fight an enemy in contact.",
		Forms: func(u unit) []gamecore.Answer {
			if s.quick && !u.has(quickDodge) {
				return nil
			}
			return skirmish.Targeting(u.foes())
		},
		Check: func(u unit, _ gamecore.Answer) gamecore.Refusal {
			switch {
			case u.activation().Shot:
				return "It has already attacked."
			case s.quick && !u.canQuickDodge():
				return "Quick Dodge works once a turn, and not with d6."
			}
			return ""
		},
		Do: func(u unit, a gamecore.Answer) { u.attack(u.g.Unit(a.Target), s, 0) },
		Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
			u.fightWith(u.g.Unit(a.Target), s, 0).showAttack(p)
		},
	}
	if s.skill == dodge {
		o.Rule = "dodging"
		o.Help = `Deal no hits, but block all that you can. Take none, and you may move 1" away.`
	}
	return o
}
