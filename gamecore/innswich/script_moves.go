package innswich

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// Fighter implements [tactics.Rules]. It leaves out a zombie's charge: no soldier can keep out
// of the way of that, and one who tries is slower to the road.
func (g *game) Fighter(id gamecore.ModelID) tactics.Fighter {
	const usualRun = 7 * physics.Inch / 2
	u := g.Unit(id)
	if u.Risen {
		return tactics.Fighter{Pace: u.pace(), Strike: pileInRange}
	}
	return tactics.Fighter{Pace: u.pace() + usualRun, Strike: u.pace() + zone}
}

// Tolls implements [tactics.Rules].
func (g *game) Tolls(gamecore.ModelID) physics.Tolls { return g.TollsAt(move.Prices{Hurdle: lowWall}) }

// Choices implements [tactics.Rules].
func (g *game) Choices(d *tactics.Decision) {
	switch u := g.Unit(d.Model.ID); {
	case g.Stage == shootingStage:
		u.offerShots(d)
	case g.Stage == chargeStage:
		u.offerCharges(d)
	case u.mayMove() == "" && !u.onlyShuffles(d.Errand):
		u.offerMoves(d)
	}
}

// onlyShuffles reports whether a soldier who is bound for a road has moved, and has too little left to be worth another order.
func (u unit) onlyShuffles(e *tactics.Errand) bool {
	return e.Label == roadLabel && u.ThisTurn.Moved && !u.ThisTurn.Rushing && u.ThisTurn.Left < u.pace()/4
}

// nextMove makes the rolls that come before a soldier's move, and leaves the spot to the shared player.
func (u unit) nextMove(mind *tactics.Mind) (gamecore.Advice, bool) {
	order := func(verb gamecore.Verb, at physics.Point, why string) gamecore.Advice {
		return skirmish.Advise(gamecore.Answer{Verb: verb, Model: u.ID, At: at}, why)
	}
	if mind.Errand(u.ID).Label == roadLabel {
		if at, ok := u.roadInReach(); ok {
			return u.g.FirstAllowed(order(gamecore.Move, at, "He can try this road now."))
		}
	}
	switch t := &u.ThisTurn; {
	case t.Trapped:
		return u.g.FirstAllowed(order(breakFree, physics.Point{}, "He is held, and the zombies will drag him down unless he breaks free."))
	case !t.Rushing && runOrder.May(u) == "" && u.shouldRun(mind):
		return order(run, physics.Point{}, "Running gets him there sooner, and no shot is worth the delay."), true
	}
	return u.g.OrderFor(mind, u.ID)
}

// roadInReach returns a spot, if there is one, to which what is left of his move takes him to try a road.
func (u unit) roadInReach() (physics.Point, bool) {
	left := u.ThisTurn.Left
	road, near := u.roadWithin(u.Base.At, left)
	if !near || u.mayMove() != "" || u.Base.Level > 0 {
		return physics.Point{}, false
	}
	spots := []physics.Point{u.g.mouth(road, u.Base.At)}
	for along := road.from; along <= road.to; along += physics.Inch {
		spots = append(spots, u.g.onEdge(road.edge, along))
	}
	for _, at := range spots {
		if u.Base.At.Dist(at) > left || !u.clearAt(at, u.berth()) || u.ahead(at, left) != at {
			continue
		}
		r := u.moveTo(at, left, leeway{})
		if _, there := u.roadAt(u.After(r).At); there && r.Length > 0 {
			return at, true
		}
	}
	return physics.Point{}, false
}

// shouldRun is false of one who has a use for the rest of his turn.
func (u unit) shouldRun(mind *tactics.Mind) bool {
	errand := mind.Errand(u.ID)
	distance := u.Base.At.Dist(errand.At)
	switch {
	case errand.Deed == scenario.Attack:
		return distance > chargeRange
	case u.engaged():
		return true
	case mind.Brief.Plan == sprint || mind.Blunt:
	case u.blocker(errand) != 0 || mind.Brief.Plan == steady || u.g.Plays(actionFilm):
		return false
	}
	return errand.Label == roadLabel || distance > u.ThisTurn.Left && !u.g.Scenario.Reached(&errand.Lead, u.Base)
}

func (u unit) offerMoves(d *tactics.Decision) {
	t := &u.ThisTurn
	plain := gamecore.Answer{Verb: gamecore.Move, Model: u.ID}
	stride := u.g.Stride(plain, t.Left, u.scene(t.Left, leeway{zones: t.Freed}))
	stride.Sure = physics.Gait{}
	// Among the zones, a way that is not straight may end far short of its spot.
	beset := !u.clearAt(u.Base.At, t.Left+zone)
	stride.Allows = func(at physics.Point) bool {
		return !beset || u.clearAt(at, u.berth()) && u.Base.At.Dist(at) <= t.Left && stride.Scene.Straight(u.Base, at, physics.Gait{})
	}
	if t.Rushing {
		stride.GoTo = ""
	}
	d.Move(stride)
	u.g.OfferLadder(d)
	if beset && !d.Arrived() {
		u.offerWaysPast(d, stride.Scene)
	}
}

// offerWaysPast offers the moves that are no straight line: round the zombies, away from them, and by a dash.
func (u unit) offerWaysPast(d *tactics.Decision, scene *physics.Scene) {
	const bearings, mostBent = 16, 8
	t := &u.ThisTurn
	ahead := u.ahead(d.Errand.At, 2*t.Left)
	gain := func(r physics.Route) physics.Length { return u.Base.At.Dist(ahead) - u.After(r).At.Dist(ahead) }
	best := -move.Anywhere
	offer := func(at physics.Point) {
		if r := u.moveTo(at, t.Left, leeway{}); r.Length >= move.Least {
			best = max(best, gain(r))
			d.Step(gamecore.Answer{Verb: gamecore.Move, Model: u.ID, At: at}, u.After(r), false)
		}
	}
	// A spot in a zone is taken to mean the nearest outside it, which could be beyond a wall.
	sound := u.clearAt(ahead, zone) || u.isInTheOpen(ahead)
	if sound {
		offer(ahead)
	} else if nearer := u.ahead(d.Errand.At, t.Left/2); u.clearAt(nearer, zone) {
		offer(nearer)
	}
	if !d.Blunt && best < t.Left*3/4 {
		bent := slices.DeleteFunc(move.Ring(u.Base.At, t.Left, bearings), func(at physics.Point) bool {
			at = u.g.Inside(at)
			return !u.clearAt(at, u.berth()) || scene.Straight(u.Base, at, physics.Gait{}) || !u.isInTheOpen(at)
		})
		for _, at := range move.Ranked(bent, ahead.Dist)[:min(len(bent), mostBent)] {
			offer(u.g.Inside(at))
		}
	}
	if best == -move.Anywhere && u.engaged() && !t.Freed {
		if at, ok := u.wayOut(t.Left, leeway{}); ok {
			offer(at)
		}
	}
	if d.Blunt || !sound || t.Moved || best >= t.Left/4 || dashOrder.May(u) != "" {
		return
	}
	if whole, _, ok := u.dashTo(ahead); ok && gain(whole) > t.Left/2 {
		d.Step(gamecore.Answer{Verb: dash, Model: u.ID, At: ahead}, u.After(whole), true)
	}
}

// isInTheOpen reports whether no terrain lies between him and a spot. The way to any other can be dear to plan.
func (u unit) isInTheOpen(at physics.Point) bool {
	return u.g.Terrain().Straight(u.Base, at, physics.Gait{})
}
