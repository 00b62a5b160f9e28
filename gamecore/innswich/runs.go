package innswich

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

// longestRun is the most that a run adds to a move.
const longestRun = 6 * physics.Inch

// mayRunTo says why a soldier cannot run and move with one order.
func (u unit) mayRunTo() gamecore.Refusal {
	if u.ThisTurn.Freed {
		return "He is breaking out."
	}
	return runOrder.May(u)
}

// runToOrder is a run and then a move, for a spot that a walk falls short of.
var runToOrder = order{
	May: unit.mayRunTo,
	Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
		walk, _ := u.leg(u.moveTo(a.At, u.ThisTurn.Left, leeway{}))
		if run, _ := u.leg(u.moveTo(a.At, u.ThisTurn.Left+longestRun, leeway{})); run.Length <= walk.Length+physics.Contact {
			return "A walk goes as far."
		}
		return ""
	},
	Do: func(u unit, a gamecore.Answer) {
		runOrder.Do(u, a)
		if moveOrder.Refuses(u, a) == "" {
			moveOrder.Do(u, a)
		}
	},
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		u.foresee(u.moveTo(a.At, u.ThisTurn.Left+longestRun, leeway{}), p)
		ghost := &p.Moves[0]
		need := min(max(ghost.Length-u.ThisTurn.Left+physics.Inch-1, physics.Inch), longestRun) / physics.Inch
		roll := tabletop.D6("movement", "Run, all the way on", int(need))
		ghost.Risky = need > 1
		if p.Title == "" {
			p.Title = "Run " + ghost.Length.String()
		}
		p.Rolls = append(p.Rolls, roll)
		p.Odds = append(p.Odds, gamecore.Chance{Label: "gets all the way", P: tabletop.Chance(func(d tabletop.Dice) bool { return d.Test(roll, 1) })})
		p.Warnings = append(p.Warnings, "A run: he cannot shoot or charge this turn.")
	},
}

// bandedReach is where the rest of his move can end, and round that where a run could.
func (u unit) bandedReach() gamecore.Reach {
	reach := u.reach(u.ThisTurn.Left, zone, leeway{})
	left := u.ThisTurn.Left
	if u.g.Stage == movementStage && u.mayRunTo() == "" {
		left += longestRun
		walk := reach.Grade
		run := u.reach(left, zone, leeway{})
		reach.Area = run.Area
		reach.Grade = func(at physics.Point) gamecore.Grade { return max(walk(at), min(run.Grade(at), gamecore.Risky)) }
		reach.Bands = []gamecore.Band{
			{Cost: "A walk: can shoot and charge", Holds: func(at physics.Point) bool { return walk(at) != gamecore.Beyond }},
			{Cost: "A run of 1D6 more: no shot or charge"},
		}
		if u.engaged() {
			reach.Bands[0].Cost = "A retreat: no shot or charge"
		}
	}
	reach.Zones = skirmish.ZonesOf(&u.g.Board, u.enemies(left+zone), zone)
	reach.ZoneRule = `Within 3": only a charge or a dash`
	return reach
}
