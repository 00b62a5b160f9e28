package skirmish

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/tabletop"
	"deadair/maps"
)

// These are the methods of [Rules] that a referee need not write.

// Judge ends the game once none of the living is on the table.
func (g *Game[R, U]) Judge() {
	if !g.AnyLiving((*gamecore.Model).InPlay) {
		g.Scenario.Propose(scenario.Ending{Cause: scenario.NobodyLeft, Reason: "None of the living is left on the table."})
	}
}

// AnyLiving reports whether any of the living matches, on the table or not. A waiting post does not count.
func (g *Game[R, U]) AnyLiving(match func(*gamecore.Model) bool) bool {
	for i := range g.Board.Models {
		if m := &g.Board.Models[i]; !g.OfTheHorde(m) && m.Posture != gamecore.Bystander && match(m) {
			return true
		}
	}
	return false
}

// Verdict gives the game to the first side if any of the living is not lost, and else to the dead.
func (g *Game[R, U]) Verdict(scenario.Ending) scenario.Verdict {
	if g.AnyLiving(func(m *gamecore.Model) bool { return !g.rules.Lost(m.ID) }) {
		return scenario.Verdict{Result: gamecore.Result{Level: "Survival"}}
	}
	return scenario.Verdict{Result: gamecore.Result{Winner: g.horde(), Level: "Nobody Is Left"}}
}

// Commands is true of the models of the side whose phase it is.
func (g *Game[R, U]) Commands(u U) bool { return g.Board.Model(u.Identity()).Side == g.Board.Acting }

// SpotFor has none.
func (*Game[R, U]) SpotFor(gamecore.Answer) *Spot { return nil }

// Foretell has nothing to show.
func (*Game[R, U]) Foretell(gamecore.Answer, *gamecore.Preview) {}

// Ground asks nothing of an arrival.
func (*Game[R, U]) Ground(*scenario.Arrival) scenario.Ground { return scenario.Ground{} }

// Arrived does nothing.
func (*Game[R, U]) Arrived([]scenario.Arrival) {}

// Conclude does nothing.
func (*Game[R, U]) Conclude(scenario.Ending) {}

// TakeOff removes a model and its tokens.
func (g *Game[R, U]) TakeOff(id gamecore.ModelID, as gamecore.Posture, rule gamecore.RuleID, text string) {
	f := g.Figure(id)
	f.Mark(0, f.Tokens)
	f.Pose(as, rule, text)
}

// Able is true of a model on its feet.
func (g *Game[R, U]) Able(id gamecore.ModelID) bool { return g.Figure(id).Standing() }

// Lost is true of a model that has been removed, or lies where it fell.
func (g *Game[R, U]) Lost(id gamecore.ModelID) bool {
	posture := g.Board.Model(id).Posture
	return posture == gamecore.Removed || posture == gamecore.Body
}

// IsA knows profiles, and no ranks.
func (g *Game[R, U]) IsA(id gamecore.ModelID, kind string) bool {
	return string(g.Board.Model(id).Profile) == kind
}

// Hurt is true of a model that has lost a hit.
func (g *Game[R, U]) Hurt(id gamecore.ModelID) bool {
	m := g.Board.Model(id)
	return m.Hits < m.MaxHits
}

// Blast takes a hit from a model on 3+.
func (g *Game[R, U]) Blast(id gamecore.ModelID) {
	f := g.Figure(id)
	if !f.Throw().Unwanted().Test(tabletop.D6("episode-story", "The blast", 3), 1) {
		return
	}
	f.Emit(gamecore.Event{Kind: gamecore.Wounded, Value: f.Hits - 1})
	if f.Hits == 0 {
		g.rules.TakeOff(id, gamecore.Removed, "episode-story", "{model} is killed.")
	}
}

func (g *Game[R, U]) horde() gamecore.Side {
	return gamecore.Side(slices.IndexFunc(g.Sides, func(s gamecore.SideInfo) bool { return s.Undead }))
}

// BasicZombie is the first that a spawn can buy.
func (g *Game[R, U]) BasicZombie() maps.ProfileID { return g.rules.Recruits(g.horde())[0].Profile }
