package zombietv

import (
	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// survivorOrder gives the survivors' next order, by rules of thumb.
func (g *game) survivorOrder() gamecore.Answer {
	next := g.nextUp(survivors)
	if g.interrupted() {
		next = g.current().Model
	}
	if next == 0 {
		if a, ok := g.buyToken(survivors, unit.able); ok {
			return a
		}
		return gamecore.Answer{Verb: gamecore.Done}
	}
	u := g.unit(next)
	for _, tactic := range []func(unit) (gamecore.Answer, bool){g.seize, g.aid, g.brawl, g.snipe, g.fortifyNearby, g.reposition, g.makeReady} {
		if a, ok := tactic(u); ok {
			return a
		}
	}
	return gamecore.Answer{Verb: skip, Model: next}
}

// errand is where a survivor is needed.
type errand struct {
	// move goes there, and at is roughly where that is.
	move gamecore.Answer
	at   physics.Point
	// urgent is set if the episode hangs on this model.
	urgent, arrived bool
}

// errandOf reads a survivor's business from the episode: fetch what an exit
// needs, keep with whoever does, and then get out.
func (g *game) errandOf(u unit) (errand, bool) {
	if len(g.episode.Exits) == 0 {
		return errand{}, false
	}
	exit := &g.episode.Exits[0]
	e := errand{move: gamecore.Answer{Verb: gamecore.Move, Model: u.ID}, at: g.exitSpot(exit), urgent: g.isOpen(exit)}
	if it := g.prop(exit.Needs); it != nil && loose(it) {
		e.at, e.move.At = it.At, it.At
		if e.urgent = g.fetcher(it) == u.ID; e.urgent {
			e.move.Item, e.move.At = it.ID, physics.Point{}
		}
		e.arrived = !e.urgent && physics.Within(u.Base, it.Base(), near)
		return e, true
	}
	e.urgent = e.urgent || g.carried(u) != nil
	e.arrived = g.atExit(u, exit)
	if pieces := g.exitPieces(exit); len(pieces) > 0 {
		e.move.Piece = pieces[0]
	} else {
		e.move.At = e.at
	}
	return e, true
}

// fetcher is the survivor best placed to pick an item up: near, and hard to kill.
func (g *game) fetcher(it *gamecore.Item) gamecore.ModelID {
	able := g.which(survivors, func(u unit) bool { return u.able() && g.mayCarry(u, it) == "" })
	if len(able) == 0 {
		return 0
	}
	g.sortBy(able, func(u unit) int { return int(physics.Gap(u.Base, it.Base()) - inches(2*u.Hits).length()) })
	return able[0]
}

// seize takes what is there for the taking.
func (g *game) seize(u unit) (gamecore.Answer, bool) {
	if g.wayOut(u) != nil {
		return g.firstLegal(gamecore.Answer{Verb: leave, Model: u.ID})
	}
	for _, it := range g.props() {
		if loose(&it) && g.atItem(u, &it) {
			return g.firstLegal(gamecore.Answer{Verb: take, Model: u.ID, Item: it.ID})
		}
	}
	return gamecore.Answer{}, false
}

// aid treats a friend in contact.
func (g *game) aid(u unit) (gamecore.Answer, bool) {
	for v := range g.everyone(survivors) {
		if u.has(medic) && v.Hits < v.MaxHits {
			if a, ok := g.firstLegal(gamecore.Answer{Verb: treat, Model: u.ID, Target: v.ID}); ok {
				return a, true
			}
		}
	}
	return gamecore.Answer{}, false
}

// brawl fights a zombie in contact, unless there is somewhere better to be.
func (g *game) brawl(u unit) (gamecore.Answer, bool) {
	foes, weapons := g.foes(u), u.meleeByMerit()
	if len(foes) == 0 || len(weapons) == 0 {
		return gamecore.Answer{}, false
	}
	if e, ok := g.errandOf(u); ok && !e.arrived && (e.urgent || len(foes) > 1 || g.actionsLeft(u) == 1) {
		if _, moves := g.reposition(u); moves {
			return gamecore.Answer{}, false
		}
	}
	g.sortBy(foes, func(z unit) int {
		if z.stunned() {
			return 100
		}
		return z.Hits + z.Stats[defence]
	})
	return g.firstLegal(g.swingOption(swing{by: u.ID, at: foes[0], slot: weapons[0]}).Answer)
}

// snipe takes a worthwhile shot, aiming first if there is no need to move.
func (g *game) snipe(u unit) (gamecore.Answer, bool) {
	e, busy := g.errandOf(u)
	busy = busy && !e.arrived
	if u.ThisTurn.Fired || busy && e.urgent {
		return gamecore.Answer{}, false
	}
	shot, worth := g.bestShot(u)
	// A model with somewhere to be stops only for better than an even chance.
	if worth == 0 || busy && worth < 5 {
		return gamecore.Answer{}, false
	}
	if i, _ := u.slotOf(shot.Variant); !busy && g.actionsLeft(u) == fullActions && g.threats(u.Base) < 2 && !u.Attacks[i].is(noAim) {
		return g.firstLegal(gamecore.Answer{Verb: aim, Model: u.ID}, shot)
	}
	return g.firstLegal(shot)
}

// bestShot returns the shot that promises most hits, and their number in sixths.
func (g *game) bestShot(u unit) (best gamecore.Answer, most int) {
	const considered = 4
	for i, at := range u.working() {
		if !at.isRanged() || u.mayFire(i) != "" {
			continue
		}
		tried := 0
		for _, id := range g.byDistance(zombies, u.Base) {
			target := g.unit(id)
			if tried == considered || !physics.Within(u.Base, target.Base, at.reach(u)) {
				break
			}
			if g.mayTarget(u, target, at) != "" {
				continue
			}
			tried++
			if worth := g.shotWorth(u, target, at); worth > most {
				best, most = gamecore.Answer{Verb: shoot, Variant: at.Name, Model: u.ID, Target: id}, worth
			}
		}
	}
	return best, most
}

func (g *game) shotWorth(u, target unit, at *attack) int {
	t := g.aimShot(u, target, at, g.sight(u, target)).toHit
	victims := t.dice
	if at.Blast > 0 {
		victims = 0
		for _, id := range g.underShot(u, at, template(target.Base, at.blastRadius())) {
			if g.unit(id).Side == u.Side {
				return 0
			}
			victims++
		}
	}
	return victims * min(max(7-int(t.Need)+t.Bonus(), 0), 5)
}

// fortifyNearby barricades a door or window at hand, when there is nowhere to go.
func (g *game) fortifyNearby(u unit) (gamecore.Answer, bool) {
	if len(g.episode.Exits) > 0 {
		return gamecore.Answer{}, false
	}
	for i := range g.Table.Gates {
		if gate := &g.Table.Gates[i]; g.atGate(u, gate) {
			if a, ok := g.firstLegal(gamecore.Answer{Verb: barricade, Model: u.ID, Piece: gate.Piece}); ok {
				return a, true
			}
		}
	}
	return gamecore.Answer{}, false
}

// makeReady uses a spare action to mend a weapon or get up.
func (g *game) makeReady(u unit) (gamecore.Answer, bool) {
	for i := range u.Attacks {
		if u.Stalled.has(slot(i)) {
			return g.firstLegal(gamecore.Answer{Verb: clearJam, Variant: u.Attacks[i].Name, Model: u.ID})
		}
	}
	return g.firstLegal(gamecore.Answer{Verb: stand, Model: u.ID})
}

// timeToGo decides whether to leave now, or to wait for stragglers.
func (g *game) timeToGo() bool {
	for i := range g.episode.Exits {
		if exit := &g.episode.Exits[i]; exit.Together && g.isOpen(exit) {
			return g.nobodyWorthWaitingFor(exit) || g.Table.Turn >= g.episode.End.Turns
		}
	}
	return true
}

func (g *game) nobodyWorthWaitingFor(exit *maps.Exit) bool {
	coming, atRisk := 0, 0
	for u := range g.inPlay(survivors) {
		if g.atExit(u, exit) {
			atRisk += g.threats(u.Base)
		} else if u.able() && u.Base.At.Dist(g.exitSpot(exit)) <= 3*g.allowance(u) {
			coming += u.MaxHits
		}
	}
	return 3*coming <= atRisk
}
