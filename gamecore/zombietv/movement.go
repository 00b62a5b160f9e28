package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

const turnTo gamecore.Verb = "turn"

// moveOrder is a move action: to a spot, or into contact with something.
func moveOrder() order {
	return order{
		verb: gamecore.Move, kind: gamecore.MoveOrder, rule: "movement", actions: 1, shamble: true, hostile: true,
		help:  "One action: move up to the model's Move. Rough ground and obstacles limit it to 1D6\".",
		offer: offerMoves, check: checkMove, do: (*game).move, preview: (*game).previewMove,
	}
}

func offerMoves(g *game, u unit, o *offers) {
	label := "Move"
	if u.prone() {
		label = "Get up and move"
	}
	o.addSpot(label, gamecore.Answer{}, g.mayMove(u))
	for v := range g.inPlay(opponent(u.Side)) {
		if u.Undead {
			o.add("Close in", gamecore.Answer{Target: v.ID})
		} else if physics.Within(u.Base, v.Base, 2*g.allowance(u)) {
			charge := o.add("Charge", gamecore.Answer{Target: v.ID})
			charge.Kind = gamecore.FightOrder
			charge.Rule = "charging"
			charge.Help = "One action: move into contact and make a free melee attack, with +1 to hit or +1 Strength."
		}
	}
	destinations := g.Scenario.Destinations(u.Model)
	if !u.Undead && u.Base.Level == 0 {
		destinations = append(destinations, g.Figure(u.ID).LaddersAway()...)
	}
	for _, a := range destinations {
		o.add("Go to", a)
	}
	g.offerGateApproaches(u, o)
}

func checkMove(g *game, u unit, a gamecore.Answer) gamecore.Refusal {
	if refusal := g.mayMove(u); refusal != "" {
		return refusal
	}
	_, refusal := g.plan(u, a, g.allowance(u))
	return refusal
}

// mayMove says why a model that has an action cannot spend it on moving.
func (g *game) mayMove(u unit) gamecore.Refusal {
	if u.ThisTurn.Moves > 0 && u.Has(slow) && !u.Has(fast) {
		return "Slow: it can move only once a turn."
	}
	return ""
}

// allowance is the farthest that one move action can take a model.
func (g *game) allowance(u unit) physics.Length {
	d := inches(u.movement())
	if u.lurches() {
		d = longestRoll
	}
	if u.ThisTurn.Shod {
		d += shoesBonus
	}
	if u.prone() {
		d /= 2
	}
	return d
}

// lurches reports whether the model's Move is 1D6.
func (u unit) lurches() bool { return u.Stats[catalogue.Movement] == 0 }

func (g *game) move(u unit, a gamecore.Answer) {
	m, _ := g.plan(u, a, g.allowance(u))
	u.ThisTurn.Moves++
	limit := g.rollLimit(u, &m)
	if u.prone() && a.Verb != crawl {
		g.pose(u, gamecore.Standing, "prone", "{model} gets up.")
	}
	g.travel(u, a, &m, limit, true)
}

// rollLimit rolls whatever dice a move calls for, and returns how far it can go.
func (g *game) rollLimit(u unit, m *march) physics.Length {
	limit := m.allowance
	if u.lurches() {
		limit = g.rollDistance(u, m, "Lurch")
		if u.prone() {
			limit /= 2
		}
	}
	if m.hindered {
		limit = min(limit, g.rollDistance(u, m, "Hard going"))
	}
	if m.leaps && limit < m.route.Length {
		long := limit + g.rollLeap(u, m.route.Length-limit)
		if m.scene.Going(u.Base, m.scene.Halt(u.Base, m.route, long)).Obstacle {
			return long
		}
	}
	return limit
}

// rollDistance rolls the inches that a move is limited to.
func (g *game) rollDistance(u unit, m *march, why string) physics.Length {
	t := m.distanceTest(u, why)
	return catalogue.Inches(g.roll(&t).total).Length()
}

func (m *march) distanceTest(u unit, why string) test {
	need := gamecore.Face(min((m.route.Length+physics.Inch-1)/physics.Inch, 6))
	t := newTest(distanceRoll, u, gamecore.Term{Rule: "rough-ground", Text: why + ", all the way on"}, need)
	t.pass, t.fail = "made it", "held up"
	t.worth = func(total int) int { return min(total, int(need)) }
	return t
}

// finishMove goes on with a move that an interrupt broke off.
func (g *game) finishMove(a gamecore.Answer) {
	c := g.current()
	u := g.Unit(c.Model)
	limit := c.Left
	rolled := c.Rolled
	c.Left, c.Rolled = 0, false
	if !u.able() || u.prone() && a.Verb != crawl {
		return
	}
	if m, refusal := g.plan(u, a, limit); refusal == "" {
		if m.hindered && !rolled {
			limit = min(limit, g.rollDistance(u, &m, "Hard going"))
		}
		g.travel(u, a, &m, limit, false)
	}
}

// travel takes a model along its march as far as the limit, and opens the
// windows that follow a move.
func (g *game) travel(u unit, a gamecore.Answer, m *march, limit physics.Length, fresh bool) {
	route := m.route
	if limit < route.Length {
		route, _ = g.curb(u, m.scene, m.scene.Halt(u.Base, route, limit))
	}
	from := u.Base
	before := g.foes(u)
	if alarmed, at, ok := g.firstAlarm(u, route); ok && fresh {
		if head := m.scene.Halt(u.Base, route, at); head.Length < route.Length {
			g.walk(u, head, physics.Point{})
			c := g.current()
			c.Left, c.Rolled = limit-head.Length, m.hindered
			a.Via = nil // the rest of it is found afresh
			g.postpone(a)
			g.offerObeyMe(alarmed)
			return
		}
	}
	g.walk(u, route, a.Facing)
	g.arriveFrom(u, a, from, before)
}

// arriveFrom opens the windows that follow any move, given where the model was
// and whom it was touching.
func (g *game) arriveFrom(u unit, a gamecore.Answer, from physics.Base, before []gamecore.ModelID) {
	g.Scenario.AfterMove(u.ID, a.Item)
	if u.InPlay() && !u.stunned() {
		g.charge(u, a.Target, before)
	}
	if u.able() {
		g.alarmsAfter(u, from)
	}
}

// walk moves a model along a route. With no facing given, it ends up looking at
// the nearest danger, or else the way it went.
func (g *game) walk(u unit, route physics.Route, facing physics.Point) {
	if len(route.Points) < 2 {
		return
	}
	if facing == (physics.Point{}) {
		facing = g.naturalFacing(u, route)
	}
	g.Emit(gamecore.Event{Kind: gamecore.Moved, Model: u.ID, Path: route.Points, Facing: facing, Level: u.Base.Level})
	g.noticeInfiltrators(u, route)
}

func (g *game) naturalFacing(u unit, route physics.Route) physics.Point {
	const wary = 8 * physics.Inch
	end := route.End()
	if foe, gap := g.nearest(opponent(u.Side), u.baseAt(end)); foe != 0 && gap <= wary {
		return g.Unit(foe).Base.At.Sub(end)
	}
	if n := len(route.Points); n > 1 && route.Points[n-2] != end {
		return end.Sub(route.Points[n-2])
	}
	return u.Facing
}

// turnOrder changes facing, which is free during a model's own activation.
func turnOrder() order {
	return order{
		verb: turnTo, kind: gamecore.MoveOrder, rule: "facing",
		help:  "Free: face a spot. Attacks on the rear half of a base are easier.",
		offer: func(_ *game, _ unit, o *offers) { o.addSpot("Turn", gamecore.Answer{}, "") },
		check: func(_ *game, u unit, a gamecore.Answer) gamecore.Refusal {
			if a.At == u.Base.At {
				return "Choose a spot to face."
			}
			return ""
		},
		do: func(g *game, u unit, a gamecore.Answer) { g.face(u, a.At) },
		preview: func(_ *game, u unit, a gamecore.Answer) gamecore.Preview {
			return gamecore.Preview{Title: "Turn", Moves: []gamecore.Ghost{
				{Model: u.ID, Path: []physics.Point{u.Base.At}, Level: u.Base.Level, Facing: a.At.Sub(u.Base.At)},
			}}
		},
	}
}
