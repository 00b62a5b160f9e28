package battle

import (
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/scenes/battle/internal/packs"
)

// packState is the viewer's packs, as they were at the latest question.
type packState struct {
	all []gamecore.Pack
	// chosen is the letter of the one that the next click on the table sends, if any.
	chosen string
}

// holds reports whether some models are all in packs.
func (p *packState) holds(ids []gamecore.ModelID) bool {
	return !slices.ContainsFunc(ids, func(id gamecore.ModelID) bool {
		return !slices.ContainsFunc(p.all, func(pack gamecore.Pack) bool { return slices.Contains(pack.Models, id) })
	})
}

func (p *packState) index() int {
	return slices.IndexFunc(p.all, func(pack gamecore.Pack) bool { return pack.Letter == p.chosen })
}

// commandsPacks reports whether packs can be given orders: the horde's whenever its player is giving orders or
// picking models, and the living's as they move.
func (s *Scene) commandsPacks() bool {
	q := s.question()
	if q == nil || len(s.dash.packs.all) == 0 {
		return false
	}
	return q.Advance != "" || s.sides[s.viewer].Undead && (q.TakesOrders || q.Pick != nil)
}

// formsPack reports whether some models make a pack by being selected together, as the dead do.
func (s *Scene) formsPack(ids []gamecore.ModelID) bool {
	return len(ids) > 1 && s.sides[s.viewer].Undead && s.dash.packs.holds(ids)
}

// ordered reports whether a model's pack has an order.
func (p *packState) ordered(id gamecore.ModelID) bool {
	return slices.ContainsFunc(p.all, func(pack gamecore.Pack) bool { return pack.HasOrder() && slices.Contains(pack.Models, id) })
}

// choosePack makes the next click on the table send a pack. Choosing it again lets it go.
func (s *Scene) choosePack(p *gamecore.Pack) {
	switch {
	case !s.commandsPacks():
	case s.dash.packs.chosen == p.Letter:
		s.dropPack()
	default:
		if s.question().TakesOrders {
			s.selectModels(p.Models...)
		}
		s.dash.packs.chosen = p.Letter
	}
	s.camera.Reveal(packs.Middle(&s.animator.Board, p))
}

// dropPack lets go of the chosen pack.
func (s *Scene) dropPack() {
	s.dash.packs.chosen = ""
	if q := s.question(); q != nil && q.TakesOrders {
		s.selectModels(q.Model)
	}
}

// packToSend returns the chosen pack, or else a new one of the models that are selected, if they are several of the horde.
func (s *Scene) packToSend() (gamecore.Pack, bool) {
	if !s.commandsPacks() || s.armed != nil {
		return gamecore.Pack{}, false
	}
	if i := s.dash.packs.index(); i >= 0 {
		return s.dash.packs.all[i], true
	}
	several := s.question().TakesOrders && s.formsPack(s.selected)
	return gamecore.Pack{Side: s.viewer, Models: s.selected}, several
}

// sendIntent is the intent of a click that sends a pack, or nil if it would do something else.
func (s *Scene) sendIntent(spot physics.Point) *intent {
	p, ok := s.packToSend()
	if !ok || s.selectable(s.modelAt(spot)) {
		return nil
	}
	p.Aim = s.aimAt(spot)
	in := &intent{answer: gamecore.Answer{Verb: gamecore.Send, Target: p.Aim.Target, Piece: p.Aim.Piece, At: p.Aim.At, Packs: []gamecore.Pack{p}}}
	note := "It keeps this order until it is given another, and follows it whenever the phase is played out."
	if s.game().Check(in.answer) == "" {
		in.preview = *s.preview(in.answer, true)
		note = "It goes now, and keeps this order until it is given another."
	}
	in.preview.Title = "Send " + s.packTable().Counted(&p) + " at " + s.packTable().AimName(p.Aim)
	in.preview.Assumes = note
	return in
}

// aimAt returns the enemy, or else the door or window, that is at a spot. Failing those it is the spot itself.
func (s *Scene) aimAt(spot physics.Point) gamecore.Aim {
	board := &s.animator.Board
	if id := s.modelAt(spot); id != 0 && s.isPrey(board.Model(id)) {
		return gamecore.Aim{Target: id}
	}
	for _, gate := range board.Gates {
		if aim := (gamecore.Aim{Piece: gate.Piece}); aim.Stands(board) && !gate.Locked && s.onGate(spot, gate) {
			return aim
		}
	}
	return gamecore.Aim{At: s.game().Layout().Table.Inside(physics.StandardBase(spot))}
}

// isPrey reports whether the viewer's packs can be sent at a model.
func (s *Scene) isPrey(m *gamecore.Model) bool {
	return m.InPlay() && s.animator.Undead(m) != s.sides[s.viewer].Undead
}

// packTargets lists the spots of all that a pack could be sent at: the enemy, and then the doors and windows.
func (s *Scene) packTargets() []physics.Point {
	spots := s.spotsOf(s.modelsWhere(s.isPrey))
	for _, gate := range s.animator.Board.Gates {
		if at := s.middleOf(gate.Piece); s.aimAt(at).Piece == gate.Piece {
			spots = append(spots, at)
		}
	}
	return spots
}

// onGate reports whether a spot is on a door, a window or a barricaded fence.
func (s *Scene) onGate(spot physics.Point, gate gamecore.Gate) bool {
	const slack = 12 // units, which takes in the tag of a barricade
	layout := s.game().Layout()
	return (layout.Piece(gate.Piece).Kind != physics.Obstacle || gate.Barricades > 0) &&
		layout.Table.GapTo(physics.Base{At: spot}, gate.Piece) <= min(s.camera.Length(slack), physics.Inch)
}

// mustWait reports whether an answer sends a pack that cannot act now.
func (s *Scene) mustWait(a gamecore.Answer) bool {
	return a.Verb == gamecore.Send && s.game().Check(a) != ""
}

// assign gives a pack an order to follow later.
func (s *Scene) assign(p gamecore.Pack) {
	s.session.Assign(p)
	s.clearControls()
}
