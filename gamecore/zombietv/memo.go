package zombietv

import (
	"deadair/gamecore"
	"deadair/physics"
)

// memo holds what has been worked out from a game's state and is wanted again,
// and room to work in. None of it can change a result: each part is dropped by any
// event that could make it stale.
type memo struct {
	ways *ways
	// living is one past the index of the last survivor.
	living int
	// march is the last move planned, if it has a model. One is checked by the
	// player that gives it, checked by the engine, and then made.
	march plannedMarch
	// view is the last surroundings built, for the model viewer.
	view   *physics.Scene
	viewer gamecore.ModelID
	// sites are the grounds that a script has surveyed, which no event changes.
	sites []siteList
	// approaches are the ways to buildings, which no event changes either.
	approaches map[approach]*physics.Flow
	// look is the last line of sight judged.
	look look
	// scent is the horde's way to the living, for each size of base.
	scent []*flowEntry
	// exposed is where the living can be grabbed. It lasts as long as the scent.
	exposed []exposure
	// flows are the last few that were searched, the newest first.
	flows []*flowEntry

	// The rest is only room. A game that is waiting on its question never advances,
	// so the next one can take its place.
	asked   gamecore.Question
	options []gamecore.Option
	bodies  []physics.Body
	why     string
}

type approach struct {
	building physics.PieceID
	radius   physics.Length
}

type look struct {
	from, to gamecore.ModelID
	sight    physics.Sight
}

type plannedMarch struct {
	key     marchKey
	via     []physics.Point
	march   march
	refusal gamecore.Refusal
}

type marchKey struct {
	model, target gamecore.ModelID
	item          gamecore.ItemID
	piece         physics.PieceID
	from          physics.Base
	to            physics.Point
	allowance     physics.Length
}

// forget drops whatever an event may have made stale.
func (g *game) forget(e *gamecore.Event) {
	switch e.Kind {
	case gamecore.Marked:
		if g.Table.Model(e.Model).Tokens&^(gamecore.Ready|gamecore.Spent) == e.Tokens&^(gamecore.Ready|gamecore.Spent) && e.Text == "" {
			return
		}
	case gamecore.GateChanged:
		g.ways, g.scent, g.exposed = nil, nil, nil
	case gamecore.Moved, gamecore.Pushed, gamecore.Placed, gamecore.Posed, gamecore.Noted:
		if e.Model != 0 && g.Table.Model(e.Model).Side == survivors {
			g.scent, g.exposed = nil, nil
		}
	case gamecore.Entered, gamecore.PhaseBegan:
		g.scent, g.exposed, g.living = nil, nil, 0
	}
	g.march.key.model, g.viewer, g.look.from = 0, 0, 0
}
