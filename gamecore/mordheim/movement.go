package mordheim

import (
	"slices"

	"deadair/gamecore/internal/move"

	"deadair/gamecore"
	"deadair/physics"
)

const (
	// berth is how near to an enemy a move can end, since only a charge makes contact.
	berth = physics.Inch / 4
	crawl = 2 * physics.Inch
	// wariness is the distance within which an enemy stops a model from running.
	wariness = 8 * physics.Inch
)

var terms = move.Terms{RoughIsDouble: true, Gaits: []physics.Gait{{AvoidRough: true}}, Detour: 2 * wariness}

// mover is the model about to move. Enemies are in its way, with a margin round them.
func (u unit) mover(allowance, margin physics.Length) *move.Mover {
	return &move.Mover{Terms: &terms, Base: u.Base, Scene: u.scene(2*allowance, margin), Allowance: allowance, Flows: &u.g.Flows}
}

func (u unit) cost(r physics.Route) physics.Length {
	return terms.Cost(u.g.Layout.Table, u.Base.Level, r)
}

// shortOfFights cuts a move back until it does not end in a fight, as it could through a window.
func (u unit) shortOfFights(m *move.Mover, r physics.Route) physics.Route {
	others := slices.DeleteFunc(u.enemies(m.Allowance+sill), func(v unit) bool { return u.g.touch(u.Base, v.Base) })
	for r.Length > 0 && slices.ContainsFunc(others, func(v unit) bool { return u.g.touch(u.After(r), v.Base) }) {
		r = m.Scene.Halt(u.Base, r, r.Length-berth)
	}
	return r
}

// pace is a model's walk.
func (u unit) pace() physics.Length { return move.Inches(u.Hero.Stats.M) }

// allowance is what is left of a traveller's move.
func (u unit) allowance() physics.Length {
	switch t := &u.ThisTurn; {
	case !u.Standing():
		return crawl - t.Moved
	case t.Stood:
		return u.pace()/2 - t.Moved
	case t.Wary:
		return u.pace() - t.Moved
	default:
		return 2*u.pace() - t.Moved
	}
}

func (u unit) mayMove() gamecore.Refusal {
	// One who crawls can slip away from an enemy who has someone else to fight.
	holds := func(v unit) bool { return v.Standing() && (u.Standing() || len(v.foes()) == 1) }
	switch {
	case u.stunned():
		return "It is stunned."
	case u.fleeing():
		return "It is fleeing."
	case u.ThisTurn.Rallied:
		return "It has only just rallied."
	case slices.ContainsFunc(u.foes(), holds):
		return "It cannot leave a combat while an opponent stands."
	case u.ThisTurn.Halted || u.allowance() < berth:
		return "Its move is over."
	}
	return ""
}

// wayTo is the move that gets as near to a spot as an allowance takes it.
func (u unit) wayTo(to physics.Point, allowance physics.Length) physics.Route {
	return u.g.LastMove.Plan(move.Request{From: u.Base, To: to, Allowance: allowance}, func() physics.Route {
		m := u.mover(allowance, berth)
		return u.shortOfFights(m, m.Toward(to))
	})
}

func (u unit) walk(r physics.Route) {
	if u.Walk(r) {
		u.ThisTurn.Moved += u.cost(r)
		u.Fought = false
	}
}

func overTheEdge(r physics.Route) bool {
	return len(r.Points) > 1 && r.End().Y <= physics.StandardRadius+physics.Contact
}

func (u unit) ghost(r physics.Route, p *gamecore.Preview) {
	if r.Length > 0 {
		p.Moves = u.Ghost(r, u.cost(r))
	}
}

var moveOrder = order{
	Verb: gamecore.Move, Kind: gamecore.MoveOrder, Rule: "movement", Label: "Move", NeedsSpot: true,
	Help: "Walk, or run twice as far and do no shooting. Reach the north edge to escape.",
	May:  unit.mayMove,
	Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
		if u.wayTo(a.At, u.allowance()).Length == 0 {
			return "It can get no nearer to that spot."
		}
		return ""
	},
	Do: func(u unit, a gamecore.Answer) {
		if u.g.endCharges() {
			u.Mark(gamecore.Ready, 0)
			u.Note("movement", "Those who flee go first. {model} has yet to move.")
			return
		}
		r := u.wayTo(a.At, u.allowance())
		u.walk(r)
		u.ThisTurn.Winded = u.ThisTurn.Moved > u.pace()+physics.Contact
		if overTheEdge(r) && u.Base.Level == 0 {
			u.Pose(gamecore.Escaped, "victory", "{model} escapes.")
		}
	},
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		r := u.wayTo(a.At, u.allowance())
		u.ghost(r, p)
		switch {
		case overTheEdge(r) && u.Base.Level == 0:
			p.Title = "Escape"
			p.Moves[0].Leaves = true
			return
		case u.ThisTurn.Moved+u.cost(r) > u.pace()+physics.Contact:
			p.Title = "Run"
			p.Warnings = []string{"It cannot shoot this turn."}
		}
		if u.g.chargesAreOpen() {
			p.Warnings = append(p.Warnings, "After this, nobody can charge this turn.")
		}
	},
	Reach: func(u unit, _ gamecore.Answer) gamecore.Reach { return u.reach() },
}
