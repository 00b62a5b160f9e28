package mordheim

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// These tell the shared player what a traveller can do.

// Fighter implements [tactics.Rules]. One who is down, or in a fight, makes no charge.
func (g *game) Fighter(id gamecore.ModelID) tactics.Fighter {
	u := g.Unit(id)
	switch {
	case u.stunned() || u.fleeing() || u.Victim != 0:
		return tactics.Fighter{Strike: -1}
	case !u.Standing() || u.Side == undead && g.GapTo(living, u.Base) <= physics.Contact:
		return tactics.Fighter{Pace: u.pace() / 2, Strike: physics.Contact}
	case u.Side == undead:
		return tactics.Fighter{Pace: u.pace(), Strike: 2 * u.pace()}
	}
	return tactics.Fighter{Pace: 2 * u.pace(), Strike: 2 * u.pace()}
}

// Tolls implements [tactics.Rules]. A barricade costs the turns that it takes to break.
func (g *game) Tolls(gamecore.ModelID) physics.Tolls {
	const breaking = 2 * wariness
	tolls := g.TollsAt(move.Prices{Rough: 100})
	for _, gate := range g.Board.Gates {
		if gate.Barricades > 0 && !gate.Locked {
			tolls.Crossing = slices.Clone(tolls.Crossing)
			tolls.Crossing[gate.Piece] = breaking
		}
	}
	return tolls
}

// Choices implements [tactics.Rules].
func (g *game) Choices(d *tactics.Decision) {
	u := g.Unit(d.Model.ID)
	if g.Stage == shootingStage {
		u.offerShots(d)
		return
	}
	if u.mayMove() != "" || u.keepsPost(d.Errand) {
		return
	}
	if chargeOrder.May(u) == "" {
		u.offerCharges(d)
	}
	stride := u.stride()
	if d.Errand.Exit == nil {
		// Only [unit.escape] may take it over the edge.
		stride.Allows = func(at physics.Point) bool { return at.Y > u.Base.Radius+physics.Contact }
	}
	if u.ThisTurn.Moved == 0 && len(g.book().carried(&u.Hero, design.Missile)) > 0 && g.GapTo(undead, u.Base) <= u.vision() {
		stride.Cost = tactics.Value(d.Weights.Spare)
	}
	// A second move is only for an errand, and a good part of a walk.
	if u.ThisTurn.Moved == 0 || !d.Arrived() && u.allowance() > u.pace()/2 {
		d.Move(stride)
	}
	g.OfferLadder(d)
	if gate := u.barrier(d); gate != 0 && g.Layout.Table.GapTo(u.Base, gate) > berth {
		at := g.Layout.Table.Nearest(u.Base.At, gate).Toward(u.Base.At, u.Base.Radius+berth/2)
		d.Offer(skirmish.Advise(gamecore.Answer{Verb: gamecore.Move, Model: u.ID, At: at}, "It must be at the barricade to break it."), tactics.Value(d.Weights.Fortify))
	}
}

func (u unit) stride() tactics.Stride {
	stride := u.g.Stride(gamecore.Answer{Verb: gamecore.Move}, u.allowance(), u.scene(u.allowance(), berth))
	stride.Sure = physics.Gait{AvoidRough: true}
	return stride
}

// barrier returns the barricade that its errand needs broken next, or zero.
func (u unit) barrier(d *tactics.Decision) physics.PieceID {
	switch {
	case !slices.ContainsFunc(u.g.Board.Gates, func(gate gamecore.Gate) bool { return gate.Barricades > 0 }):
		return 0
	case d.Errand.Deed == scenario.Break:
		return d.Errand.Piece
	}
	return d.Barrier(tactics.Stride{Reach: u.pace(), Scene: u.g.Terrain()})
}
