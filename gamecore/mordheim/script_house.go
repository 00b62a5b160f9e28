package mordheim

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// These get a party into a house, and keep the dead out of it.

// gapToPiece is the distance from a piece to the nearest of a side's models, which is none from inside.
func (g *game) gapToPiece(side gamecore.Side, piece physics.PieceID) physics.Length {
	gap := move.Anywhere
	for m := range g.InPlay(side) {
		if g.Layout.Table.In(m.Base.At, physics.Building) == piece {
			return 0
		}
		gap = min(gap, g.Layout.Table.GapTo(m.Base, piece))
	}
	return gap
}

// post returns the spot just inside an opening, and the building that it is in. That is zero if there is none.
func (g *game) post(opening physics.PieceID) (physics.Point, physics.PieceID) {
	const depth = 3 * physics.Inch / 4
	ends := g.Layout.Piece(opening).Points
	middle, along := physics.Around(ends...).Middle(), ends[1].Sub(ends[0])
	for _, across := range [...]physics.Point{{X: -along.Y, Y: along.X}, {X: along.Y, Y: -along.X}} {
		at := middle.Toward(middle.Add(across), depth)
		if building := g.Layout.Table.In(at, physics.Building); building != 0 {
			return at, building
		}
	}
	return middle, 0
}

// nearestHouse is the building with an unlocked opening that the party is nearest to, or zero.
func (g *game) nearestHouse() physics.PieceID {
	var houses []physics.PieceID
	for _, gate := range g.Board.Gates {
		if _, house := g.post(gate.Piece); house != 0 && !gate.Locked && !slices.Contains(houses, house) {
			houses = append(houses, house)
		}
	}
	if len(houses) == 0 {
		return 0
	}
	return move.Ranked(houses, func(house physics.PieceID) physics.Length { return g.gapToPiece(living, house) })[0]
}

// shelter leads everyone into a house, and one to each of its openings.
func (g *game) shelter(house physics.PieceID) []scenario.Lead {
	if house == 0 {
		return nil
	}
	middle := physics.Polygon(g.Layout.Piece(house).Points).Centre()
	leads := []scenario.Lead{{Deed: scenario.GoThere, Piece: house, Mark: gamecore.Mark{At: middle, Label: houseLabel}}}
	for _, gate := range g.Board.Gates {
		if at, building := g.post(gate.Piece); building == house && !gate.Locked && gate.Barricades == 0 {
			leads = append(leads, scenario.Lead{Deed: scenario.GoThere, Heads: 1, Mark: gamecore.Mark{At: at, Label: houseLabel}})
		}
	}
	return leads
}

func isPost(e *tactics.Errand) bool { return e.Label == houseLabel && e.Role == tactics.Doer }

func (u unit) keepsPost(e *tactics.Errand) bool {
	return isPost(e) && u.Base.At.Dist(e.At) < move.Least
}

// takePost returns the move to exactly the post that a traveller has, if he can get there. A base that is
// only near it may leave room to pass, or be in the gap, which stops a barricade.
func (u unit) takePost(mind *tactics.Mind) (gamecore.Advice, bool) {
	e := mind.Errand(u.ID)
	if !isPost(e) || u.keepsPost(e) || u.mayMove() != "" || u.Base.At.Dist(e.At) > u.allowance() {
		return gamecore.Advice{}, false
	}
	if u.After(u.wayTo(e.At, u.allowance())).At.Dist(e.At) >= move.Least {
		return gamecore.Advice{}, false
	}
	return u.g.FirstAllowed(skirmish.Advise(gamecore.Answer{Verb: gamecore.Move, Model: u.ID, At: e.At}, "From here it can block the way in, or fight one at a time."))
}

// bestLabour has one who shelters block an opening, and anyone else break what is in the way.
func (u unit) bestLabour(mind *tactics.Mind) (gamecore.Advice, bool) {
	if !u.g.CanAct(u) {
		return gamecore.Advice{}, false
	}
	var wishes []gamecore.Advice
	sheltering := mind.Errand(u.ID).Label == houseLabel && u.g.sheltered(u.Base.At)
	for _, a := range blockOrder.Answers(u) {
		if sheltering && !u.g.isAwaited(a.Piece) {
			wishes = append(wishes, skirmish.Advise(a, "No friend needs this way in."))
		}
	}
	for _, a := range breachOrder.Answers(u) {
		if a.Piece == u.barrier(mind.Decide(u.ID)) {
			wishes = append(wishes, skirmish.Advise(a, "The barricade is in its way."))
		}
	}
	return u.g.FirstAllowed(wishes...)
}

// isAwaited reports whether an opening is the nearest for a traveller who is outside, and free to come in.
func (g *game) isAwaited(opening physics.PieceID) bool {
	return slices.ContainsFunc(g.Which(living, unit.able), func(u unit) bool {
		nearest := move.Ranked(u.openings(wariness, false), func(a gamecore.Answer) physics.Length { return g.Layout.Table.GapTo(u.Base, a.Piece) })
		return len(nearest) > 0 && nearest[0].Piece == opening && !g.sheltered(u.Base.At) && !u.engaged()
	})
}
