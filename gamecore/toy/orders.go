package toy

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tabletop"
)

var moveOrder = skirmish.Order[unit]{
	Verb: gamecore.Move, Kind: gamecore.MoveOrder, Rule: "moving", Label: "Move", Help: "Move as far as its Move allows.", NeedsSpot: true,
	May: func(u unit) gamecore.Refusal { return once(u.Moved, "It has moved this turn.") },
	Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
		if u.mover().Toward(a.At).Length == 0 {
			return "It can get no nearer to that spot."
		}
		return ""
	},
	Do: func(u unit, a gamecore.Answer) {
		u.Walk(u.mover().Toward(a.At))
		u.Moved = true
	},
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		route := u.mover().Toward(a.At)
		p.Moves = u.Ghost(route, route.Length)
	},
	Reach: func(u unit, _ gamecore.Answer) gamecore.Reach { return u.mover().Reach() },
}

var moveTerms = move.Terms{Detour: move.Anywhere}

func (u unit) mover() *move.Mover {
	scene := u.Surroundings(move.Anywhere, func(m *gamecore.Model) tabletop.Obstruction {
		return tabletop.Obstruction{Solid: m.Side != u.Side}
	})
	return &move.Mover{Terms: &moveTerms, Base: u.Base, Scene: scene, Allowance: move.Inches(u.profile().Stats.Move)}
}

var strikeOrder = skirmish.Order[unit]{
	Verb: "strike", Kind: gamecore.FightOrder, Rule: "striking", Label: "Strike", Help: "Hit an enemy in contact on 4 or more.",
	Forms: func(u unit) []gamecore.Answer {
		return skirmish.Targeting(u.g.Which(1-u.Side, func(v unit) bool { return u.g.Touching(u.Base, v.Base) }))
	},
	May: func(u unit) gamecore.Refusal { return once(u.Struck, "It has struck this turn.") },
	Do: func(u unit, a gamecore.Answer) {
		target := u.g.Unit(a.Target)
		u.Struck = true
		u.Aim(target.Model, gamecore.Struck, "")
		if hits(u.Throw().Against(a.Target)) {
			target.wound()
		}
	},
	// The odds come from the rule itself, run on every fall of the die.
	Preview: func(_ unit, _ gamecore.Answer, p *gamecore.Preview) {
		p.Odds = []gamecore.Chance{{Label: "Hit", P: tabletop.Chance(hits)}}
	},
}

func hits(dice tabletop.Dice) bool { return dice.Test(tabletop.D6("striking", "To hit", 4), 1) }

func (u unit) wound() {
	u.Emit(gamecore.Event{Kind: gamecore.Wounded, Value: u.Hits - 1, Rule: "striking", Text: "{model} is hit."})
	if u.Hits == 0 {
		u.Pose(gamecore.Removed, "striking", "{model} falls.")
	}
}

// once refuses an order that has been used.
func once(used bool, why gamecore.Refusal) gamecore.Refusal {
	if used {
		return why
	}
	return ""
}
