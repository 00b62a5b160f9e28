package clicks

import (
	"deadair/gamecore"
	"deadair/physics"
	"deadair/scenes/battle/internal/orders"
)

// sendIntent is the intent of a click that sends a pack, or nil if it would do something else.
func (rd *Reader) sendIntent(spot physics.Point) *orders.Intent {
	p, ok := rd.Selection.PackToSend()
	if !ok || rd.Shown.Selectable(rd.ModelAt(spot)) {
		return nil
	}
	p.Aim = rd.aimAt(spot)
	in := &orders.Intent{Answer: gamecore.Answer{Verb: gamecore.Send, Target: p.Aim.Target, Piece: p.Aim.Piece, At: p.Aim.At, Packs: []gamecore.Pack{p}}}
	note := "It keeps this order until it is given another, and follows it whenever the phase is played out."
	if rd.Shown.Game().Check(in.Answer) == "" {
		in.Preview = *rd.Shown.Preview(in.Answer, true)
		note = "It goes now, and keeps this order until it is given another."
	}
	in.Preview.Title = "Send " + rd.Shown.PackTable().Counted(&p) + " at " + rd.Shown.PackTable().AimName(p.Aim)
	in.Preview.Assumes = note
	return in
}

// aimAt returns the enemy, or else the door or window, that is at a spot. Failing those it is the spot itself.
func (rd *Reader) aimAt(spot physics.Point) gamecore.Aim {
	board := rd.Shown.Board()
	if id := rd.ModelAt(spot); id != 0 && rd.Shown.IsPrey(board.Model(id)) {
		return gamecore.Aim{Target: id}
	}
	for _, gate := range board.Gates {
		if aim := (gamecore.Aim{Piece: gate.Piece}); aim.Stands(board) && !gate.Locked && rd.onGate(spot, gate) {
			return aim
		}
	}
	return gamecore.Aim{At: rd.Shown.Game().Layout().Table.Inside(physics.StandardBase(spot))}
}

// PackTargets lists the spots of all that a pack could be sent at: the enemy, and then the doors and windows.
func (rd *Reader) PackTargets() []physics.Point {
	spots := rd.Shown.SpotsOf(rd.Shown.ModelsWhere(rd.Shown.IsPrey))
	for _, gate := range rd.Shown.Board().Gates {
		if at := rd.Shown.MiddleOf(gate.Piece); rd.aimAt(at).Piece == gate.Piece {
			spots = append(spots, at)
		}
	}
	return spots
}

// onGate reports whether a spot is on a door, a window or a barricaded fence.
func (rd *Reader) onGate(spot physics.Point, gate gamecore.Gate) bool {
	const slack = 12 // units, which takes in the tag of a barricade
	layout := rd.Shown.Game().Layout()
	return (layout.Piece(gate.Piece).Kind != physics.Obstacle || gate.Barricades > 0) &&
		layout.Table.GapTo(physics.Base{At: spot}, gate.Piece) <= min(rd.Shown.Camera.Length(slack), physics.Inch)
}
