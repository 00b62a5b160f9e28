package innswich

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

const dash gamecore.Verb = "dash"

var dashRoll = tabletop.D6("dash", "Dash", 5)

// blockers lists the zombies whose zones a move could enter, and does not start in.
func (u unit) blockers() []unit {
	return slices.DeleteFunc(u.enemies(u.ThisTurn.Left+zone), func(z unit) bool { return physics.Within(u.Base, z.Base, zone) })
}

// dashTo plans a move through the zone of the first zombie in the way. It gives
// the whole route, and the part that he walks before the roll.
func (u unit) dashTo(at physics.Point) (whole, approach physics.Route, ok bool) {
	past, _ := u.firstMet(u.wayTo(u.snapToRoad(at), u.ThisTurn.Left, leeway{zones: true}), u.blockers(), zone)
	if past == 0 {
		return whole, approach, false
	}
	whole = u.moveTo(at, u.ThisTurn.Left, leeway{past: past})
	if whole.Length == 0 {
		return whole, approach, false
	}
	met, along := u.firstMet(whole, []unit{u.g.Unit(past)}, zone)
	return whole, u.scene(along, leeway{past: past}).Halt(u.Base, whole, max(along-hair, 0)), met != 0
}

var dashOrder = order{
	Verb: dash, Kind: gamecore.MoveOrder, Rule: "dash", Label: "Dash", NeedsSpot: true,
	Help: `On 5+, slip through the 3" round one zombie and out beyond it. Otherwise he stops short, and moves no more this round.`,
	May: func(u unit) gamecore.Refusal {
		switch {
		case u.mayMove() != "":
			return u.mayMove()
		case u.ThisTurn.Dashed:
			return "He may dash once in a move."
		case u.ThisTurn.Freed || len(u.blockers()) == 0:
			return "No zombie is in his way."
		}
		return ""
	},
	Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
		if _, _, ok := u.dashTo(a.At); !ok {
			return `A dash must pass one zombie, and end more than 3" from them all.`
		}
		return ""
	},
	Do: func(u unit, a gamecore.Answer) {
		whole, approach, _ := u.dashTo(a.At)
		if before, token := u.leg(approach); token != 0 {
			u.travel(before) // the token comes first, and the dash can still be tried
			return
		}
		u.ThisTurn.Dashed = true
		if u.Throw().Test(dashRoll, 1) {
			u.travel(whole)
			return
		}
		u.ThisTurn.Withdrew = u.ThisTurn.Withdrew || u.engaged() && approach.Length > 0
		u.Walk(approach)
		u.Balked = true
		u.ThisTurn.Moved = true
		u.ThisTurn.Left = 0
		u.Note("dash", "{model} pulls up short.")
		u.alight()
	},
	Reach: func(u unit, _ gamecore.Answer) gamecore.Reach { return u.dashReach() },
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		whole, _, _ := u.dashTo(a.At)
		u.foresee(whole, p)
		for i := range p.Moves {
			p.Moves[i].Risky = true
		}
		slips := tabletop.Chance(func(d tabletop.Dice) bool { return d.Test(dashRoll, 1) })
		p.Title, p.Rolls = "Dash", []gamecore.Roll{dashRoll}
		p.Odds = []gamecore.Chance{{Label: "slips past", P: slips}, {Label: "stops short for the round", P: 1 - slips, Bad: true}}
	},
}

// dashReach shades what only a dash would reach as risky.
func (u unit) dashReach() gamecore.Reach {
	plain := u.reach(u.ThisTurn.Left, zone, leeway{})
	var dashes []gamecore.Reach
	for _, z := range u.blockers() {
		dashes = append(dashes, u.reach(u.ThisTurn.Left, zone, leeway{past: z.ID}))
	}
	return gamecore.Reach{Area: plain.Area, Grade: func(at physics.Point) gamecore.Grade {
		if plain.Grade(at) == gamecore.Beyond && slices.ContainsFunc(dashes, func(r gamecore.Reach) bool { return r.Grade(at) == gamecore.Sure }) {
			return gamecore.Risky
		}
		return gamecore.Beyond
	}}
}

// rush offers an adrenaline rush to a soldier who has just slain a zombie in combat.
func (u unit) rush() {
	if u.Balked {
		return
	}
	inches := 1 + u.Throw().D3("adrenaline-rush", "Adrenaline rush", func(n int) string { return move.Inches(n + 1).String() })
	t := &u.ThisTurn
	t.Left = move.Inches(inches)
	t.Dashed = false
	t.Freed = false
	if _, free := u.wayOut(t.Left, leeway{}); !free && !slices.ContainsFunc(u.blockers(), func(z unit) bool {
		at, free := u.wayOut(t.Left, leeway{past: z.ID})
		if !free {
			return false
		}
		_, _, dashes := u.dashTo(at)
		return dashes
	}) {
		u.Note("adrenaline-rush", "{model} has nowhere to go.")
		return
	}
	t.Rushing = true
	u.g.Stage = rushStage
}
