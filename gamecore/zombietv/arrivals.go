package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/maps"
	"deadair/physics"
)

// AddModel implements [scenario.Host].
func (g *game) AddModel(side gamecore.Side, m maps.Member) gamecore.ModelID {
	c, _ := g.book().Build(m) // an episode with a faulty one does not start
	return g.introduceByName(side, c, m.Name)
}

// Ground implements [scenario.Host].
func (g *game) Ground(*scenario.Arrival) scenario.Ground {
	return scenario.Ground{Forbids: func(b physics.Base) gamecore.Refusal {
		if g.sealedIn(b.At) {
			return "That building has no way in."
		}
		return ""
	}}
}

// sealedIn reports whether a spot is in a building that has no way in, nor one that a trigger opens.
func (g *game) sealedIn(at physics.Point) bool {
	building := g.Layout.Table.In(at, physics.Building)
	isOpen := func(gate gamecore.Gate) bool {
		return g.gateSites[gate.Piece].building == building && !g.Locked().Has(gate.Piece)
	}
	opens := func(a maps.Action) bool {
		return (a.Kind == maps.DoUnlock || a.Kind == maps.DoClear) && g.gateSites[g.FirstLayout.Find(a.Thing)].building == building
	}
	return building != 0 && !slices.ContainsFunc(g.Board.Gates, isOpen) &&
		!slices.ContainsFunc(g.Episode.Triggers, func(t maps.Trigger) bool { return slices.ContainsFunc(t.Do, opens) })
}

// Arrived implements [scenario.Host].
func (g *game) Arrived(arrivals []scenario.Arrival) {
	for _, a := range arrivals {
		if u := g.Unit(a.Model); a.Relocates && u.Base.At != a.Anchor.At {
			u.ThisTurn.Displaced = true
		}
	}
	for _, a := range arrivals {
		g.alarmOnArrival(g.Unit(a.Model))
	}
	if g.Stage == deploymentStage && g.Board.Acting == survivors {
		g.settleIn()
	}
}
