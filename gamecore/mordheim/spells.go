package mordheim

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/physics"
)

const (
	cast gamecore.Verb = "cast"

	fireball     gamecore.RuleID = "fireball"
	flight       gamecore.RuleID = "flight"
	silverArrows gamecore.RuleID = "silver-arrows"
	luck         gamecore.RuleID = "luck"
	burningSword gamecore.RuleID = "burning-sword"

	flightRange = 12 * physics.Inch
)

// spellList is by the die. The gap is Dread, which is no use against the dead.
var spellList = [...]gamecore.RuleID{fireball, flight, "", silverArrows, luck, burningSword}

var difficulty = map[gamecore.RuleID]int{fireball: 7, flight: 7, silverArrows: 7, luck: 6, burningSword: 8}

var (
	fireBlow   = blow{name: "Fireball", strength: 4, magic: true}
	silverBlow = blow{name: "Silver arrow", strength: 3, magic: true}
)

func (u unit) learnSpells() {
	for known := 0; known < len(u.Spells); {
		if spell := spellList[u.dice().total("spells", "Spell", 1)-1]; spell != "" && spell != u.Spells[0] {
			u.Spells[known] = spell
			u.Note(spell, "{model} knows "+noteOn(spell).Text+".")
			known++
		}
	}
}

func (u unit) knows(spell gamecore.RuleID) bool { return slices.Contains(u.Spells[:], spell) }

func casts(d dice, spell gamecore.RuleID) bool {
	r := gamecore.Roll{Term: gamecore.Term{Rule: spell, Text: noteOn(spell).Text}, Need: gamecore.Face(difficulty[spell])}
	_, passed := d.throw(r, 2, func(total gamecore.Face) bool { return total >= r.Need })
	return passed
}

// spellOrder wraps what a spell does in the roll to cast it.
func spellOrder(spell gamecore.RuleID, o order) order {
	n := noteOn(spell)
	effect := o.Do
	preview := o.Preview
	o.Verb = cast
	o.Kind = cmp.Or(o.Kind, gamecore.SpecialOrder)
	o.Variant = string(spell) + o.Variant
	o.Rule = spell
	o.Label = n.Text + o.Label
	o.Help = n.Detail
	o.Suits = func(u unit) bool { return u.knows(spell) }
	o.May = func(u unit) gamecore.Refusal {
		switch {
		case !u.able():
			return "It must be on its feet."
		case u.ThisTurn.Shot:
			return "It has already tried a spell."
		case spell == silverArrows && u.engaged():
			return "This spell cannot be cast in combat."
		}
		return ""
	}
	o.Do = func(u unit, a gamecore.Answer) {
		u.ThisTurn.Shot = true
		if casts(u.dice(), spell) {
			effect(u, a)
		}
	}
	o.Preview = func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		p.Odds = []gamecore.Chance{{Label: fmt.Sprintf("is cast (%d+ on 2D6)", difficulty[spell]), P: u.chance(func(d dice) bool { return casts(d, spell) })}}
		if preview != nil {
			preview(u, a, p)
		}
		for i := 1; i < len(p.Odds); i++ {
			p.Odds[i].P *= p.Odds[0].P
			p.Counted = []string{"the roll to cast"}
		}
	}
	return o
}

func spellOrders() []order {
	return []order{
		spellOrder(fireball, fireballOrder), spellOrder(silverArrows, arrowsOrder), spellOrder(flight, flightOrder), spellOrder(flight, swoopOrder),
		spellOrder(luck, order{Do: func(u unit, _ gamecore.Answer) { u.Lucky = true }}),
		spellOrder(burningSword, order{Do: func(u unit, _ gamecore.Answer) { u.Burning = true }}),
	}
}

// firstInLine is whoever a fireball that is aimed at a model would meet.
func (u unit) firstInLine(v unit) unit {
	line := physics.Beeline(u.Base.At, v.Base.At)
	first := move.Anywhere
	for _, other := range slices.Concat(u.enemies(u.gapTo(v)), u.g.Which(u.Side, unit.Standing)) {
		if along, met := line.Enters(other.Base.At, other.Base.Radius); met && along < first && other.ID != u.ID && (other.Standing() || other.ID == v.ID) {
			v = other
			first = along
		}
	}
	return v
}

var fireballOrder = order{
	Kind: gamecore.ShootOrder, Forms: atEnemiesInRange,
	Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
		if v := u.g.Unit(a.Target); u.gapTo(v) > 18*physics.Inch || !u.sees(v) {
			return `It must be in sight, and within 18".`
		}
		return ""
	},
	Do: func(u unit, a gamecore.Answer) {
		v := u.firstInLine(u.g.Unit(a.Target))
		u.Aim(v.Model, gamecore.Shot, "molotov")
		u.wound(v, false, fireBlow)
	},
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		v := u.firstInLine(u.g.Unit(a.Target))
		p.Odds = append(p.Odds, u.harmOdds(fireBlow, 0, v.asTarget(false), "")...)
		if v.ID != a.Target {
			p.Warnings = []string{v.Name + " is in the way, and would take it."}
		}
	},
}

var arrowsOrder = order{
	Kind: gamecore.ShootOrder, Forms: atEnemiesInRange,
	Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
		return u.mayAimAt(u.g.Unit(a.Target), 24*physics.Inch, func(unit) int { return 0 })
	},
	Do: func(u unit, a gamecore.Answer) {
		v := u.g.Unit(a.Target)
		u.Aim(v.Model, gamecore.Shot, "crossbow")
		var hits []blow
		for range 2 + u.dice().total(silverArrows, "Arrows, and two more", 1) {
			if _, hit := u.diceAgainst(v).test(silverArrows, "To hit", 7-u.Hero.Stats.BS); hit {
				hits = append(hits, silverBlow)
			}
		}
		u.wound(v, false, hits...)
	},
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		p.Odds = append(p.Odds, u.harmOdds(silverBlow, 7-u.Hero.Stats.BS, u.g.Unit(a.Target).asTarget(false), "each arrow ")...)
		p.Warnings = append(p.Warnings, "It looses 3 to 8 arrows.")
	},
}

// landings tells the spots that a caster can fly to.
func (u unit) landings(margin physics.Length) func(physics.Point) bool {
	scene := u.scene(flightRange, margin)
	return func(at physics.Point) bool {
		return at == u.g.Inside(at) && at != u.Base.At && at.Dist(u.Base.At) <= min(flightRange, u.vision()) && scene.Fits(physics.StandardBase(at)) &&
			u.sight(physics.StandardBase(at)) != physics.Hidden
	}
}

func (u unit) alight(at physics.Point) {
	u.Fought = false
	u.Emit(gamecore.Event{Kind: gamecore.Placed, At: at, Facing: at.Sub(u.Base.At), Rule: flight, Text: "{model} flies."})
}

var flightOrder = order{
	NeedsSpot: true,
	Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
		if !u.landings(berth)(a.At) {
			return "It must land on a free spot that it can see."
		}
		return ""
	},
	Do: func(u unit, a gamecore.Answer) { u.alight(a.At) },
	Reach: func(u unit, _ gamecore.Answer) gamecore.Reach {
		return move.Shade(physics.Around(u.Base.At).Grown(flightRange), u.landings(berth))
	},
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		p.Moves = []gamecore.Ghost{{Model: u.ID, Path: []physics.Point{a.At}, Facing: a.At.Sub(u.Base.At), Risky: true}}
	},
}

// perch is where a caster would land to fight an enemy.
func (u unit) perch(v unit) (physics.Point, bool) {
	scene := u.scene(flightRange, 0)
	allowed := u.landings(0)
	at, ok := scene.FreeSpot(physics.StandardBase(v.Base.At.Toward(u.Base.At, physics.Contact)), nil)
	return at, ok && allowed(at) && u.g.touch(physics.StandardBase(at), v.Base) && !u.g.gapIsHeld(at, v.Base.At)
}

var swoopOrder = order{
	Kind: gamecore.FightOrder, Variant: "-charge", Label: " into combat", Forms: atEnemiesInRange,
	Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
		if _, ok := u.perch(u.g.Unit(a.Target)); !ok {
			return "It cannot land beside that zombie."
		}
		return ""
	},
	Do: func(u unit, a gamecore.Answer) {
		at, _ := u.perch(u.g.Unit(a.Target))
		u.alight(at)
		u.makeContact(u.g.Unit(a.Target))
	},
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		v := u.g.Unit(a.Target)
		at, _ := u.perch(v)
		p.Moves = []gamecore.Ghost{{Model: u.ID, Path: []physics.Point{at}, Facing: v.Base.At.Sub(at), Risky: true}}
		p.Odds = append(p.Odds, u.strikeOdds(v)...)
	},
}
