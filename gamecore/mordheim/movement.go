package mordheim

import (
	"slices"

	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/physics"
)

const (
	// berth is how near to an enemy a move can end, since only a charge makes contact.
	berth = physics.Inch / 4
	crawl = 2 * physics.Inch
	// wariness is the distance within which an enemy stops a model from running.
	wariness = 8 * physics.Inch
)

func (g *game) difficult(r physics.Route) []rulebook.Stretch {
	return rulebook.Stretches(g.layout, r, physics.Wood, physics.Rough, physics.Water, physics.Ruin)
}

// cost counts difficult ground twice.
func (g *game) cost(r physics.Route) physics.Length {
	cost := r.Length
	for _, s := range g.difficult(r) {
		cost += s.To - s.From
	}
	return cost
}

// trim cuts a route down to what an allowance pays for, and to a spot where the base fits.
func (u unit) trim(scene *physics.Scene, r physics.Route, allowance physics.Length) physics.Route {
	for _, s := range u.g.difficult(r) {
		if allowance > s.From {
			allowance -= min(s.To-s.From, (allowance-s.From)/2)
		}
	}
	// It must not come into a fight through a window, either.
	others := slices.DeleteFunc(u.enemies(allowance+sill), func(v unit) bool { return u.g.touch(u.Base, v.Base) })
	for r = scene.Halt(u.Base, r, allowance); r.Length > 0 && slices.ContainsFunc(others, func(v unit) bool { return u.g.touch(rulebook.BaseAt(r.End()), v.Base) }); {
		r = scene.Halt(u.Base, r, r.Length-berth)
	}
	return r
}

// cheapest is the better of the ways through difficult ground and round it.
func (g *game) cheapest(find func(physics.Gait) (physics.Route, bool)) (physics.Route, bool) {
	r, ok := find(physics.Gait{})
	if ok && g.cost(r) > r.Length {
		if round, found := find(physics.Gait{AvoidRough: true}); found && g.cost(round) < g.cost(r) {
			return round, true
		}
	}
	return r, ok
}

// pace is a model's walk.
func (u unit) pace() physics.Length { return rulebook.Inches(u.Hero.Stats.M) }

// allowance is what is left of a traveller's move.
func (u unit) allowance() physics.Length {
	switch t := &u.ThisTurn; {
	case !u.standing():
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
	holds := func(v unit) bool { return v.standing() && (u.standing() || len(v.foes()) == 1) }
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
	scene := u.scene(2*allowance, berth)
	if goal, ok := scene.FreeSpot(rulebook.BaseAt(u.g.inside(to)), nil); ok {
		if r, ok := u.g.cheapest(func(gait physics.Gait) (physics.Route, bool) {
			return scene.Route(u.Base, goal, gait, u.Base.At.Dist(goal)+2*wariness)
		}); ok {
			return u.trim(scene, r, allowance)
		}
	}
	return physics.Route{}
}

func (u unit) walk(r physics.Route) {
	if u.Walk(r) {
		u.ThisTurn.Moved += u.g.cost(r)
		u.Locked = false
	}
}

func overTheEdge(r physics.Route) bool {
	return len(r.Points) > 1 && r.End().Y <= physics.StandardRadius+physics.Contact
}

func (u unit) ghost(r physics.Route, p *gamecore.Preview) {
	if r.Length > 0 {
		p.Moves = u.Ghost(r, u.g.cost(r))
	}
}

var moveOrder = order{
	Verb: gamecore.Move, Rule: "movement", Label: "Move", NeedsSpot: true,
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
		if overTheEdge(r) {
			u.Pose(gamecore.Escaped, "victory", "{model} escapes.")
		}
	},
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		r := u.wayTo(a.At, u.allowance())
		u.ghost(r, p)
		threats := u.g.which(undead, func(z unit) bool { return physics.Within(z.Base, rulebook.BaseAt(r.End()), 2*z.pace()) })
		switch {
		case overTheEdge(r):
			p.Title = "Escape"
			return
		case u.ThisTurn.Moved+u.g.cost(r) > u.pace()+physics.Contact:
			p.Title = "Run"
			p.Warnings = []string{"It cannot shoot this turn."}
		}
		if !u.g.Marched && len(u.g.which(living, func(v unit) bool { return len(v.enemies(2*v.pace())) > 0 })) > 0 {
			p.Warnings = append(p.Warnings, "After this, nobody can charge this turn.")
		}
		if len(threats) > 0 {
			p.Warnings = append(p.Warnings, words.Count(len(threats), "zombie")+` would be within a charge of 8".`)
		}
	},
}

func (u unit) moveReach() gamecore.Reach {
	left := u.allowance()
	scene := u.scene(left, berth)
	span := physics.Point{X: left, Y: left}
	through := scene.Field(u.Base, physics.Gait{}, left)
	round := scene.Field(u.Base, physics.Gait{AvoidRough: true}, left)
	return rulebook.SureWhere(u.Base.At.Sub(span), u.Base.At.Add(span), func(at physics.Point) bool {
		length, ok := through.Distance(at)
		if !ok || !scene.Fits(rulebook.BaseAt(at)) {
			return false
		}
		_, dry := round.Distance(at)
		line := rulebook.Beeline(u.Base.At, at)
		return dry || length+u.g.cost(line)-line.Length <= left
	})
}
