package clicks

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
)

// Slack is how far, in units, a click may miss what it is meant for.
const Slack = 3

// ModelAt returns the model whose base is under a spot, or zero. One in play
// comes before a body, and a target of the armed action before either.
func (rd *Reader) ModelAt(spot physics.Point) (found gamecore.ModelID) {
	nearest := rd.Shown.Camera.Length(Slack)
	var body, target gamecore.ModelID
	closest := nearest
	for i := range rd.Shown.Board().Models {
		m := &rd.Shown.Board().Models[i]
		gap := spot.Dist(m.Base.At) - m.Base.Radius
		if m.OnTable() && gap <= closest && rd.Selection.Armed != nil && rd.Selection.OptionOn(m.ID) != nil {
			target = m.ID
			closest = gap
		}
		switch {
		case m.InPlay() && gap <= nearest:
			found = m.ID
			nearest = gap
		case m.OnTable() && gap <= 0:
			body = m.ID
		}
	}
	return cmp.Or(target, found, body)
}

// BaseAt returns the base of the model on a spot, or else the spot itself.
func (rd *Reader) BaseAt(spot physics.Point) physics.Base {
	if id := rd.ModelAt(spot); id != 0 {
		return rd.Shown.Board().Model(id).Base
	}
	return physics.Base{At: spot}
}

// openingAt returns the door, window or fence that a click on a spot is for, or zero. A model
// that is up against it has the better claim only to the middle of its own base.
func (rd *Reader) openingAt(spot physics.Point, model gamecore.ModelID) physics.PieceID {
	table := rd.Shown.Game().Layout().Table
	for _, gate := range rd.Shown.Board().Gates {
		if slices.Contains(rd.Shown.Board().Cleared, gate.Piece) || !rd.onPiece(spot, gate.Piece) {
			continue
		}
		if model == 0 {
			return gate.Piece
		}
		base := rd.Shown.Board().Model(model).Base
		if spot.Dist(base.At) > table.GapTo(physics.Base{At: spot}, gate.Piece)+base.Radius*2/3 {
			return gate.Piece
		}
	}
	return 0
}

func (rd *Reader) onItem(spot physics.Point, id gamecore.ItemID) bool {
	item := rd.Shown.Board().Item(id)
	return item.Loose() && spot.Dist(item.At) <= gamecore.ItemRadius+rd.Shown.Camera.Length(2*Slack)
}

// nearestPiece returns the piece, of those that some options name, that a click on a spot is for.
func (rd *Reader) nearestPiece(options []gamecore.Option, spot physics.Point) (nearest physics.PieceID) {
	gapTo := func(id physics.PieceID) physics.Length {
		return rd.Shown.Game().Layout().Table.GapTo(physics.Base{At: spot}, id)
	}
	for _, o := range options {
		if o.Piece != 0 && rd.onPiece(spot, o.Piece) && (nearest == 0 || gapTo(o.Piece) < gapTo(nearest)) {
			nearest = o.Piece
		}
	}
	return nearest
}

func (rd *Reader) onPiece(spot physics.Point, id physics.PieceID) bool {
	table := rd.Shown.Game().Layout().Table
	// A click on a floor or a wood is a move, unless an action on it is armed.
	if kind := table.Piece(id).Kind; rd.Selection.Armed == nil && !kind.IsLine() && kind != physics.Prop && kind != physics.Rock {
		return false
	}
	return table.GapTo(physics.Base{At: spot}, id) <= rd.Shown.Camera.Length(2*Slack)
}

// ThingAt returns a mark that names the item, switch or lock on a spot, if there is one.
func (rd *Reader) ThingAt(spot physics.Point) (mark gamecore.Mark, found bool) {
	for _, item := range rd.Shown.Board().Items {
		if rd.onItem(spot, item.ID) {
			if item.Used {
				item.Name += " (done)"
			}
			return gamecore.Mark{At: item.At, Label: item.Name}, item.Name != ""
		}
	}
	for _, gate := range rd.Shown.Board().Gates {
		if gate.Locked && rd.onPiece(spot, gate.Piece) {
			return gamecore.Mark{At: rd.Shown.MiddleOf(gate.Piece), Label: "Locked: it cannot be forced"}, true
		}
	}
	return mark, false
}
