package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
	"deadair/physics"
)

// errand is where a survivor is needed.
type errand struct {
	// finish is the order that gets there exactly, and at is roughly where that is.
	finish gamecore.Answer
	at     physics.Point
	// urgent is set if it should stop for nothing.
	urgent, arrived bool
	// quarry is the zombie to kill, if that is the errand.
	quarry gamecore.ModelID
}

// errandOf reads a survivor's business from the episode: fetch what an exit
// needs and get out, or hunt down what is worth points. With neither, the
// survivors hold where they are.
func (m mind) errandOf(u unit) (errand, bool) {
	if m.standFast && m.count(zombies, func(z unit) bool { return physics.Within(u.Base, z.Base, 2*near) }) > 0 {
		return errand{}, false
	}
	if e, ok := m.foray(u); ok {
		return e, true
	}
	if len(m.Episode.Exits) == 0 {
		return m.manhunt(u)
	}
	exit := &m.Episode.Exits[0]
	e := errand{finish: gamecore.Answer{Verb: gamecore.Move, Model: u.ID}, at: m.Scenario.ExitSpot(exit), urgent: m.Scenario.IsOpen(exit)}
	if it := m.Scenario.Wanted(exit.Needs); it != nil && it.Loose() && (!m.runner || m.fetcher(it) == u.ID) {
		e.at, e.finish.At = it.At, it.At
		e.urgent = m.fetcher(it) == u.ID
		if e.urgent {
			e.finish.Item, e.finish.At = it.ID, physics.Point{}
		}
		// The rest see it most of the way there, and keep a start on the way back.
		e.arrived = !e.urgent && physics.Within(u.Base, it.Base(), 2*near)
		return e, true
	}
	e.urgent = e.urgent || m.Scenario.Carried(u.ID) != nil
	e.arrived = m.Scenario.AtExit(u.Base, exit)
	if pieces := m.Scenario.ExitPieces(exit); len(pieces) > 0 {
		e.finish.Piece = pieces[0]
		e.at = m.Layout.Table.Nearest(u.Base.At, pieces[0]).Toward(u.Base.At, u.Base.Radius)
	} else {
		e.finish.At = e.at
	}
	return e, true
}

// foray sends a survivor to the nearest place that it can search in peace, if
// the plan is to forage.
func (m mind) foray(u unit) (e errand, found bool) {
	for i := range m.Episode.Searches {
		s := &m.Episode.Searches[i]
		if !m.forage || slices.Contains(m.Scenario.Searched, s.ID) || u.ThisTurn.Searched && !s.Once {
			continue
		}
		if at := m.Scenario.SearchSpot(s); (!found || at.Dist(u.Base.At) < e.at.Dist(u.Base.At)) && m.threats(u.baseAt(at)) < 2 {
			e = errand{finish: moveTo(u, at), at: at, arrived: m.Scenario.SearchAt(u.Model) == s}
			found = true
		}
	}
	return e, found
}

// fetcher is the survivor best placed to pick an item up: near, and hard to kill.
func (g *game) fetcher(it *gamecore.Item) (best gamecore.ModelID) {
	var least physics.Length
	for u := range g.inPlay(survivors) {
		if rank := physics.Gap(u.Base, it.Base()) - catalogue.Inches(2*u.Hits).Length(); u.able() && g.Scenario.MayCarry(u.Model, it) == "" && (best == 0 || rank < least) {
			best = u.ID
			least = rank
		}
	}
	return best
}

// manhunt sends the whole cast after the quarry that is nearest to its leader.
func (m mind) manhunt(u unit) (errand, bool) {
	if !slices.ContainsFunc(m.Episode.Scores, func(s maps.Score) bool { return s.For == maps.Eliminated && s.Side == sideIDs[survivors] }) {
		return errand{}, false
	}
	from := u.Base
	for v := range m.inPlay(survivors) {
		from = v.Base
		break
	}
	var e errand
	var least physics.Length
	for z := range m.everyone(zombies) {
		if !z.InGame() || !m.isQuarry(z) {
			continue
		}
		gap := physics.Gap(from, z.Base)
		if !z.InPlay() {
			gap += 100 * physics.Inch // it may get up, but the others come first
		}
		if e.quarry == 0 || gap < least {
			e.quarry = z.ID
			e.at = z.Base.At
			least = gap
		}
	}
	if e.quarry == 0 {
		return e, false
	}
	e.finish = moveTo(u, e.at)
	// Those who can do it little harm keep out of the way.
	z := m.Unit(e.quarry)
	standoff := 2 * physics.Inch
	if !u.canAim() && u.Hits == 1 || !z.InPlay() {
		standoff = near
	}
	e.arrived = physics.Within(u.Base, z.Base, standoff)
	return e, true
}

// timeToGo decides whether to leave now, or to wait for stragglers.
func (m mind) timeToGo() bool {
	exit := &m.Episode.Exits[0]
	coming, atRisk := 0, 0
	for u := range m.inPlay(survivors) {
		if m.Scenario.AtExit(u.Base, exit) {
			atRisk += m.threats(u.Base)
		} else if u.able() && u.Base.At.Dist(m.Scenario.ExitSpot(exit)) <= 3*m.allowance(u) {
			coming += u.MaxHits
		}
	}
	if m.waits {
		coming *= 4
	}
	return 4*coming <= atRisk || m.Board.Turn >= m.Episode.End.Turns
}
