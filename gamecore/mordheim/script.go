package mordheim

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

// doctrine is a plan, as the scripts read it.
type doctrine struct {
	gamecore.Plan
	// goal is where a traveller heads, or where new zombies gather. Nil is no place in particular.
	goal func(unit) physics.Point
	// bold charges any zombie that is in reach, and not only the helpless.
	bold bool
}

var doctrines = [2][]doctrine{
	living: {
		{Plan: skirmish.Plan("", "stand together and shoot, and charge what comes close"), bold: true},
		{Plan: skirmish.Plan("hold", "stand together, and let them come")},
		{Plan: skirmish.Plan("house", "get into the house, and block the ways in"), goal: unit.refuge},
		{Plan: skirmish.Plan("north", "run for the north edge"), goal: func(u unit) physics.Point { return physics.Point{X: u.Base.At.X} }},
		{Plan: skirmish.Plan("give-ground", "keep away from the dead for as long as there is room"), goal: unit.openGround},
	},
	undead: {
		{Plan: skirmish.Plan("", "rise as near to the living as the dark allows")},
		{Plan: skirmish.Plan("bar-the-way", "rise between the living and the north edge"), goal: func(u unit) physics.Point { return u.foremost().Sub(physics.Point{Y: wariness}) }},
	},
}

// Plans implements [gamecore.Strategist].
func (g *game) Plans(q *gamecore.Question) (plans []gamecore.Plan) {
	if q.ID == skirmish.AskOrders || q.ID == scenario.AskPlacement && g.Board.Acting == undead {
		for _, d := range doctrines[g.Board.Acting] {
			plans = append(plans, d.Plan)
		}
	}
	return plans
}

// Evaluate implements [gamecore.Strategist].
func (g *game) Evaluate(side gamecore.Side) int {
	const life, win = 1000, 4000
	lead := 0
	for _, m := range g.Board.Models {
		if m.Side == living && m.Posture != gamecore.Removed {
			lead += life
		}
	}
	if r := &g.Board.Result; r.Over && r.Winner == undead {
		lead -= win
	}
	return lead * (1 - 2*int(side))
}

// Script implements [gamecore.Strategist].
func (g *game) Script(brief gamecore.Brief, q *gamecore.Question) gamecore.Advice {
	list := doctrines[g.Board.Acting]
	d := list[max(slices.IndexFunc(list, func(d doctrine) bool { return d.ID == brief.Plan }), 0)]
	switch q.ID {
	case scenario.AskPlacement:
		if advice, ok := d.place(g); ok {
			return advice
		}
	case skirmish.AskOrders:
		party := g.Which(living, nil)
		if g.TakesOrders(brief.Model) {
			party = []unit{g.Unit(brief.Model)}
		}
		return d.command(party)
	case askIntercept:
		if v := g.Unit(q.Model); v.Side == living && v.Standing() && !v.engaged() {
			return gamecore.Advice{Answer: q.Options[len(q.Options)-1].Answer, Why: "It is as able to meet the charge as anyone."}
		}
		return gamecore.Advice{Answer: q.Options[0].Answer, Why: "It is better met by someone fresh."}
	case askTarget:
		return skirmish.Advise(q.Options[0].Answer, "The nearest will do as well as any.")
	}
	return g.Game.Script(brief, q)
}

// place moves a new zombie that could be much nearer to the plan's goal.
func (d doctrine) place(g *game) (gamecore.Advice, bool) {
	arrivals := g.Scenario.Arrivals
	z := g.Unit(arrivals[0].Model)
	if d.goal == nil || z.Side != undead {
		return gamecore.Advice{}, false
	}
	goal := d.goal(z)
	away := func(a scenario.Arrival) physics.Length { return g.Unit(a.Model).Base.At.Dist(goal) }
	farthest := slices.MaxFunc(arrivals, func(a, b scenario.Arrival) int { return int(away(a) - away(b)) })
	spots := move.Ranked(move.Lattice(g.Layout.Table), goal.Dist)
	i := slices.IndexFunc(spots, g.Scenario.Allows(farthest))
	if i < 0 || spots[i].Dist(goal) >= away(farthest)-spacing {
		return gamecore.Advice{}, false
	}
	return skirmish.Advise(gamecore.Answer{Verb: gamecore.Place, Model: farthest.Model, At: spots[i]}, "It can do more harm from here."), true
}

// command tries each rule of thumb on the whole party, so that charges come first.
func (d doctrine) command(party []unit) gamecore.Advice {
	for _, tactic := range []struct {
		wish func(unit) (gamecore.Answer, bool)
		why  string
	}{
		{d.wantedCharge, "Whoever charges strikes first, and a zombie that is down is easily finished."},
		{d.wantedMove, "This is the way that the plan leads."},
		{wantedShot, "Every zombie that is down is one that cannot charge."},
		{wantedBlock, "Everyone is inside."},
	} {
		for _, u := range party {
			if a, ok := tactic.wish(u); ok && u.g.Check(a) == "" {
				return gamecore.Advice{Answer: a, Why: tactic.why}
			}
		}
	}
	return gamecore.Advice{Answer: gamecore.Answer{Verb: gamecore.Done}, Why: "There is nothing more worth doing in this phase."}
}

func (d doctrine) wantedCharge(u unit) (gamecore.Answer, bool) {
	if u.g.Stage != movementStage || d.goal != nil || u.is(caster) || chargeOrder.May(u) != "" {
		return gamecore.Answer{}, false
	}
	// A long charge would leave its friends behind.
	for _, z := range u.enemies(u.pace()) {
		if _, reached := u.chargeRoute(z); reached && (d.bold || !z.able()) {
			return gamecore.Answer{Verb: charge, Model: u.ID, Target: z.ID}, true
		}
	}
	return gamecore.Answer{}, false
}

func (d doctrine) wantedMove(u unit) (gamecore.Answer, bool) {
	if u.g.Stage != movementStage || d.goal == nil || u.ThisTurn.Moved > 0 || u.mayMove() != "" {
		return gamecore.Answer{}, false
	}
	at := d.goal(u)
	return gamecore.Answer{Verb: gamecore.Move, Model: u.ID, At: at}, at.Dist(u.Base.At) > physics.Inch
}

// wantedShot takes the first shot or spell on offer that harms only the dead.
func wantedShot(u unit) (gamecore.Answer, bool) {
	if u.g.Stage != shootingStage || u.ThisTurn.Shot {
		return gamecore.Answer{}, false
	}
	for _, o := range u.g.Orders(u.ID) {
		switch spell := o.Rule; {
		case o.Refusal != "" || spell == flight || spell == burningSword && u.Burning:
		case spell != fireball || u.firstInLine(u.g.Unit(o.Target)).Side == undead:
			return o.Answer, true
		}
	}
	return gamecore.Answer{}, false
}

func wantedBlock(u unit) (gamecore.Answer, bool) {
	if u.g.Stage == labourStage && len(u.g.Which(living, func(v unit) bool { return !u.g.sheltered(v.Base.At) })) == 0 {
		return u.g.Phase().Orders.First(u)
	}
	return gamecore.Answer{}, false
}

// refuge is a place in the first building, just inside the opening that falls to this model.
func (u unit) refuge() physics.Point {
	var open []physics.Point
	for _, piece := range u.g.Layout.Pieces {
		if piece.Kind != physics.Building {
			continue
		}
		centre := physics.Polygon(piece.Points).Centre()
		for _, gate := range u.g.Board.Gates {
			if at := physics.Polygon(u.g.Layout.Piece(gate.Piece).Points).Centre().Toward(centre, physics.Inch); physics.Polygon(piece.Points).Contains(at) {
				open = append(open, at)
			}
		}
		if len(open) > 0 {
			return open[int(u.ID)%len(open)]
		}
	}
	return u.Base.At
}

// openGround is the spot within a move that is farthest from any zombie.
func (u unit) openGround() physics.Point {
	const fan = 30
	horde := u.enemies(3 * wariness)
	best := u.Base.At
	most := physics.Length(-1)
	for degrees := 0; degrees < 360; degrees += fan {
		at := u.g.Inside(u.Base.At.Toward(u.Base.At.Add(physics.Bearing(degrees)), u.allowance()))
		gap := move.Anywhere
		for _, z := range horde {
			gap = min(gap, z.Base.At.Dist(at))
		}
		if gap > most {
			best = at
			most = gap
		}
	}
	return best
}

// foremost is where the traveller stands who is nearest to the north edge.
func (u unit) foremost() physics.Point {
	return slices.MinFunc(u.g.Which(living, nil), func(a, b unit) int { return int(a.Base.At.Y - b.Base.At.Y) }).Base.At
}
