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
	// tolls are each side's, and last as long as the ways.
	tolls [2]physics.Tolls
	// march is the last move planned, if it has a model. One is checked by the
	// player that gives it, checked by the engine, and then made.
	march plannedMarch
	// view is the last surroundings built, for the model viewer.
	view   *physics.Scene
	viewer gamecore.ModelID
	// approaches are the ways to buildings, which only a lock or a change to the terrain alters.
	approaches map[approach]*physics.Flow
	// look is the last line of sight judged.
	look look
	// scent is the horde's way to the living, for each size of base.
	scent []scent
	// outlook has the survivors' errands, as the horde reads them.
	outlook *outlook
	// exposed is where the living can be grabbed. It lasts as long as the scent.
	exposed []exposure

	// The rest is only room.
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

// Forget implements [tabletop.Watcher].
func (g *game) Forget(e gamecore.Event) {
	if g.outlook != nil && g.outdatesOutlook(&e) {
		g.outlook = nil
	}
	switch e.Kind {
	case gamecore.Marked:
		if g.marksOnlyActivation(&e) {
			return
		}
	case gamecore.Cleared, gamecore.GateChanged:
		g.forgetWays(&e)
	case gamecore.Moved, gamecore.Pushed, gamecore.Placed, gamecore.Posed, gamecore.Noted:
		if e.Model != 0 && g.Board.Model(e.Model).Side == survivors {
			g.forgetTheLiving()
		}
	case gamecore.Entered, gamecore.PhaseBegan:
		g.forgetTheLiving()
	}
	g.march.key.model = 0
	g.viewer = 0
	g.look.from = 0
}

// marksOnlyActivation reports whether a change of tokens is no more than a model's being readied or spent.
func (g *game) marksOnlyActivation(e *gamecore.Event) bool {
	return (g.Board.Model(e.Model).Tokens^e.Tokens)&^(gamecore.Ready|gamecore.Spent) == 0 && e.Text == ""
}

// forgetWays drops all that depends on the terrain, as a gate changes or a piece is cleared.
func (g *game) forgetWays(e *gamecore.Event) {
	if e.Gate == nil || e.Gate.Locked != g.Locked().Has(e.Gate.Piece) {
		g.approaches = nil
	}
	g.ways = nil
	g.tolls = [2]physics.Tolls{}
	g.forgetTheLiving()
}

// forgetTheLiving drops all that depends on where the survivors are.
func (g *game) forgetTheLiving() {
	g.scent = nil
	g.exposed = nil
}
