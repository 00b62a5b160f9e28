package pulp

import (
	"slices"

	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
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

func (g *game) hurdles(r physics.Route) []physics.Crossing {
	return g.layout.Table.Crossings(r, func(id physics.PieceID) bool {
		kind := g.layout.Piece(id).Kind
		return kind == physics.Obstacle || kind == physics.Window
	})
}

// cost is the part of a move that a route takes.
func (g *game) cost(r physics.Route) physics.Length {
	return r.Length + hurdle*physics.Length(len(g.hurdles(r)))
}

// trim cuts a route down to what an allowance pays for, and to a spot where the base fits.
func (u unit) trim(scene *physics.Scene, r physics.Route, allowance physics.Length) physics.Route {
	for _, c := range u.g.hurdles(r) {
		if allowance-hurdle <= c.Along {
			allowance = min(allowance, c.Along)
			break
		}
		allowance -= hurdle
	}
	return scene.Halt(u.base(), r, allowance)
}

// bestWay picks among the routes that find returns for each gait: one that the
// allowance covers before one that it does not, and of those, a safe one.
func (u unit) bestWay(allowance physics.Length, find func(physics.Gait) (physics.Route, bool)) (best physics.Route, found bool) {
	const dread, tooFar = far, 100 * far
	var least physics.Length
	for _, gait := range []physics.Gait{{}, {AvoidObstacles: true}, {AvoidRough: true}, {AvoidObstacles: true, AvoidRough: true}} {
		r, ok := find(gait)
		if !ok && !found {
			break
		}
		price := u.g.cost(r)
		plain := price == r.Length
		if price > allowance {
			price += tooFar
		}
		if _, perilous := u.perilOn(r); perilous {
			price += dread
			plain = false
		}
		if ok && (!found || price < least) {
			best = r
			least = price
			found = true
		}
		if ok && plain && gait == (physics.Gait{}) {
			break
		}
	}
	return best, found
}

// wayTo is the move that gets as near to a spot as the rules allow.
func (u unit) wayTo(to physics.Point) (physics.Route, gamecore.Refusal) {
	if refusal := u.mayMove(); refusal != "" {
		return physics.Route{}, refusal
	}
	scene := u.waryScene()
	goal, ok := scene.FreeSpot(rulebook.BaseAt(u.g.inside(to)), nil)
	var r physics.Route
	if ok {
		r, ok = u.bestWay(u.allowance(), func(gait physics.Gait) (physics.Route, bool) {
			return scene.Route(u.base(), goal, gait, u.base().At.Dist(goal)+2*far)
		})
	}
	if !ok {
		return r, `There is no way there that keeps 1" from every enemy.`
	}
	r = u.trim(scene, r, u.allowance())
	if r.Length == 0 {
		return r, "It can get no nearer to that spot."
	}
	return r, ""
}

// walk moves a model along a route, whatever is on it.
func (u unit) walk(r physics.Route) {
	points := slices.Compact(slices.Clone(r.Points))
	if len(points) < 2 {
		return
	}
	u.record().ThisTurn.Moved += u.g.cost(r)
	u.record().Search = search{}
	u.g.step.Emit(gamecore.Event{Kind: gamecore.Moved, Model: u.id, Path: points, Facing: r.End().Sub(points[len(points)-2])})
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
		Verb: gamecore.Move, Label: "Move", Rule: "movement", NeedsSpot: true, May: unit.mayMove,
		Help: `Up to 12" in all. More than 6" rules out an action, and costs a Shoot die.`,
		Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
			_, refusal := u.wayTo(a.At)
			return refusal
		},
		Do: func(u unit, a gamecore.Answer) {
			r, _ := u.wayTo(a.At)
			u.travel(r)
		},
		Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
			r, _ := u.wayTo(a.At)
			u.showRoute(r, p)
			if moved := u.record().ThisTurn.Moved; moved <= short && moved+u.g.cost(r) > short && !u.activation().Shot {
				p.Warnings = append(p.Warnings, `More than 6": no action this turn, and one Shoot die fewer.`)
			}
			for _, z := range u.g.watchers(rulebook.BaseAt(r.End())) {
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

// moveReach shades where a move can end. It allows for one hurdle on the way.
func (u unit) moveReach() gamecore.Reach {
	scene := u.waryScene()
	from := u.base()
	left := u.allowance()
	covered := func(avoidRough bool) func(physics.Point) bool {
		round := scene.Field(from, physics.Gait{AvoidObstacles: true, AvoidRough: avoidRough}, left)
		over := scene.Field(from, physics.Gait{AvoidRough: avoidRough}, max(left-hurdle, 1))
		return func(p physics.Point) bool {
			_, ok := round.Distance(p)
			if !ok {
				_, ok = over.Distance(p)
			}
			return ok
		}
	}
	anyhow := covered(false)
	dry := covered(true)
	table := u.g.layout.Table
	perils := u.unbraved()
	span := physics.Point{X: left, Y: left}
	return gamecore.Reach{Area: physics.Around(from.At.Sub(span), from.At.Add(span)), Grade: func(p physics.Point) gamecore.Grade {
		switch {
		case !scene.Fits(rulebook.BaseAt(p)) || !anyhow(p):
			return gamecore.Beyond
		case len(table.Crossings(rulebook.Beeline(from.At, p), perils)) > 0 && !dry(p):
			return gamecore.Risky
		}
		return gamecore.Sure
	}}
}
