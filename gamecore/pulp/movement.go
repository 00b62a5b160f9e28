package pulp

import (
	"deadair/gamecore/internal/move"
	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/physics"
)

// hurdle is what it costs to cross a fence, a low wall or a window.
const hurdle = 2 * physics.Inch

// allowance is what is left of a character's move.
func (u unit) allowance() physics.Length {
	if u.suffers(frozen) {
		return short - u.record().ThisTurn.Moved
	}
	return far - u.record().ThisTurn.Moved
}

func (u unit) mayMove() gamecore.Refusal {
	switch {
	case u.engaged():
		return "It is in contact with an enemy, and must brawl or dodge."
	case u.activation().Halted || u.allowance() < physics.Inch/4:
		return "Its move is over."
	}
	return ""
}

var terms = move.Terms{
	Hurdle: hurdle, Caution: far, Detour: 2 * far,
	Gaits: []physics.Gait{{AvoidObstacles: true, AvoidRough: true}, {AvoidRough: true}, {AvoidObstacles: true}},
}

// cost is the part of a move that a route takes.
func (g *game) cost(r physics.Route) physics.Length { return terms.Cost(g.Layout.Table, 0, r) }

// mover is the model about to move. It avoids perilous areas where it can.
func (u unit) mover(scene *physics.Scene, allowance physics.Length) *move.Mover {
	return &move.Mover{Terms: &terms, Base: u.base(), Scene: scene, Allowance: allowance, Flows: &u.g.Flows, Risky: func(r physics.Route) bool {
		_, perilous := u.perilOn(r)
		return perilous
	}}
}

// wayTo is the move that gets as near to a spot as the rules allow.
func (u unit) wayTo(to physics.Point) (physics.Route, gamecore.Refusal) {
	if refusal := u.mayMove(); refusal != "" {
		return physics.Route{}, refusal
	}
	r := u.g.LastMove.Plan(move.Request{From: u.base(), To: to, Allowance: u.allowance()}, func() physics.Route {
		return u.mover(u.waryScene(), u.allowance()).Toward(to)
	})
	if r.Length == 0 {
		return r, `It can get no nearer to that spot, and keep 1" from every enemy.`
	}
	return r, ""
}

// walk moves a model along a route, whatever is on it.
func (u unit) walk(r physics.Route) {
	if u.figure().Walk(r) {
		u.record().ThisTurn.Moved += u.g.cost(r)
		u.record().Search = search{}
	}
}

// travel walks a character through the perils on a route, and reports whether it got to the end.
func (u unit) travel(r physics.Route) bool {
	for {
		entry, perilous := u.perilOn(r)
		if !perilous {
			u.walk(r)
			return true
		}
		head := u.scene().Halt(u.base(), r, entry.Along+physics.Contact)
		u.walk(head)
		if !u.brave(entry.Piece) {
			return false
		}
		_, r = r.Split(head.Length)
	}
}

func moveOrder() order {
	return order{
		Verb: gamecore.Move, Kind: gamecore.MoveOrder, Label: "Move", Rule: "movement", NeedsSpot: true, May: unit.mayMove,
		Help: `Up to 12" in all. More than 6" rules out an action, and costs a Shoot die.`,
		Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
			_, refusal := u.wayTo(a.At)
			return refusal
		},
		Do: func(u unit, a gamecore.Answer) {
			r, _ := u.wayTo(a.At)
			u.travel(r)
		},
		Reach: func(u unit, _ gamecore.Answer) gamecore.Reach { return u.reach() },
		Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
			r, _ := u.wayTo(a.At)
			u.showRoute(r, p)
			if moved := u.record().ThisTurn.Moved; moved <= short && moved+u.g.cost(r) > short && !u.activation().Shot {
				p.Warnings = append(p.Warnings, `More than 6": no action this turn, and one Shoot die fewer.`)
			}
			for _, z := range u.g.watchers(u.figure().After(r)) {
				p.Sees = append(p.Sees, z.id)
			}
			if len(p.Sees) > 0 {
				p.Warnings = append(p.Warnings, words.Count(len(p.Sees), "zombie")+` would see it from within 12".`)
			}
		},
	}
}

func (u unit) showRoute(r physics.Route, p *gamecore.Preview) {
	if len(r.Points) < 2 {
		return
	}
	_, perilous := u.perilOn(r)
	p.Moves = append(p.Moves, gamecore.Ghost{Model: u.id, Path: r.Points, Length: u.g.cost(r), Facing: r.End().Sub(r.Points[len(r.Points)-2]), Risky: perilous})
	if perilous {
		p.Odds = append(p.Odds, gamecore.Chance{Label: "gets through the peril", P: u.challengeOdds()})
		p.Warnings = append(p.Warnings, "A perilous area: failing its challenge ends the move and brings zombies.")
	}
}
