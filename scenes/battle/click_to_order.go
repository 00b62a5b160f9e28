package battle

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/scenes/battle/internal/orders"
)

// intent is the answer that a click would give, and what would come of it.
type intent struct {
	answer  gamecore.Answer
	preview gamecore.Preview
	rule    gamecore.RuleID
	// sequel answers the question that the answer leads to, and menu has the alternatives. Either may be nil.
	sequel *gamecore.Answer
	menu   *orders.Menu
	// on is the menu's subject.
	on subject
	// groupTarget is the enemy that a group is sent at. The answer is then only the first of its attacks.
	groupTarget gamecore.ModelID
}

// clickSlack is how far, in units, a click may miss what it is meant for.
const clickSlack = 3

// modelAt returns the model whose base is under a spot, or zero. One in play
// comes before a body, and a target of the armed action before either.
func (s *Scene) modelAt(spot physics.Point) (found gamecore.ModelID) {
	nearest := s.camera.Length(clickSlack)
	var body, target gamecore.ModelID
	closest := nearest
	for i := range s.animator.Board.Models {
		m := &s.animator.Board.Models[i]
		gap := spot.Dist(m.Base.At) - m.Base.Radius
		if m.OnTable() && gap <= closest && s.armed != nil && s.optionOn(m.ID) != nil {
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

// optionOn returns the option that a click on a model chooses, or nil. An action on a
// friendly model must be armed first, so that a plain click selects it.
func (s *Scene) optionOn(id gamecore.ModelID) *gamecore.Option {
	switch q := s.question(); {
	case id == 0 || q == nil:
		return nil
	case s.armed != nil:
		return firstOption(s.armed.options, func(o *gamecore.Option) bool { return s.armed.subject(o) == id && (!o.NeedsSpot || s.armed.needsModel) })
	case q.TakesOrders && s.animator.Board.Model(id).Side == s.viewer:
		return nil
	}
	return firstOption(s.options, func(o *gamecore.Option) bool { return o.Target == id && !o.NeedsSpot })
}

// intentAt works out what a click on a spot would answer. It is nil if the click
// would select a model, or do nothing.
func (s *Scene) intentAt(spot physics.Point) *intent {
	if in := s.sendIntent(spot); in != nil {
		return in
	}
	q := s.question()
	if q == nil || q.Pick != nil || s.doubted != nil || s.armed != nil && s.armed.needsModel {
		return nil
	}
	model := s.modelAt(spot)
	opening := s.openingAt(spot, model)
	if opening != 0 {
		model = 0
	}
	if s.armed == nil && s.selectable(model) {
		return nil
	}
	if in := s.groupIntent(model); in != nil {
		return in
	}
	options := s.clickable()
	o := s.optionOn(model)
	if o == nil && s.wouldAttack(model) {
		return s.intentOn(subject{model: model})
	}
	if o == nil {
		o = firstOption(options, func(o *gamecore.Option) bool { return o.Item != 0 && s.onItem(spot, o.Item) })
	}
	if o == nil && opening == 0 {
		if contact := cmp.Or(s.contactOption(options, spot), s.ladderOption(options, spot)); contact != nil {
			return s.intentOf(contact)
		}
	}
	if o == nil {
		piece := s.nearestPiece(options, spot)
		o = firstOption(options, func(o *gamecore.Option) bool { return o.Piece != 0 && o.Piece == piece })
	}
	switch {
	case o == nil || o.NeedsSpot:
		return s.groundIntent(spot, s.facing.direction())
	case attackAsked(q) != 0, q.TakesOrders && o.Card == 0 && needsTarget(o):
		return s.intentOn(subjectOf(o.Answer))
	}
	in := s.intentOf(o)
	if o.Piece != 0 {
		in.preview.Title += ": the " + s.objectOf(o.Answer)
	}
	return in
}

// wouldAttack reports whether a plain click on a model asks the selected one to attack it.
func (s *Scene) wouldAttack(id gamecore.ModelID) bool {
	return s.isEnemy(id) && s.single() != 0 && s.armed == nil && s.question().TakesOrders && len(s.placeable()) == 0
}

// isEnemy reports whether a model is in play, and is of the dead if the viewer is of the living, or the reverse.
func (s *Scene) isEnemy(id gamecore.ModelID) bool {
	if id == 0 {
		return false
	}
	m := s.animator.Board.Model(id)
	return m.InPlay() && s.sides[m.Side].Undead != s.sides[s.viewer].Undead
}

// openingAt returns the door, window or fence that a click on a spot is for, or zero. A model
// that is up against it has the better claim only to the middle of its own base.
func (s *Scene) openingAt(spot physics.Point, model gamecore.ModelID) physics.PieceID {
	table := s.game().Layout().Table
	for _, gate := range s.animator.Board.Gates {
		if slices.Contains(s.animator.Board.Cleared, gate.Piece) || !s.onPiece(spot, gate.Piece) {
			continue
		}
		if model == 0 {
			return gate.Piece
		}
		base := s.animator.Board.Model(model).Base
		if spot.Dist(base.At) > table.GapTo(physics.Base{At: spot}, gate.Piece)+base.Radius*2/3 {
			return gate.Piece
		}
	}
	return 0
}

func (s *Scene) intentOf(o *gamecore.Option) *intent {
	in := &intent{answer: o.Answer, preview: *s.preview(o.Answer, o.NeedsSpot), rule: o.Rule}
	in.preview.Title = cmp.Or(in.preview.Title, o.Label)
	in.preview.Refusal = cmp.Or(o.Refusal, in.preview.Refusal)
	return in
}

func (s *Scene) onItem(spot physics.Point, id gamecore.ItemID) bool {
	item := s.animator.Board.Item(id)
	return item.Loose() && spot.Dist(item.At) <= gamecore.ItemRadius+s.camera.Length(2*clickSlack)
}

// nearestPiece returns the piece, of those that some options name, that a click on a spot is for.
func (s *Scene) nearestPiece(options []gamecore.Option, spot physics.Point) (nearest physics.PieceID) {
	gapTo := func(id physics.PieceID) physics.Length {
		return s.game().Layout().Table.GapTo(physics.Base{At: spot}, id)
	}
	for _, o := range options {
		if o.Piece != 0 && s.onPiece(spot, o.Piece) && (nearest == 0 || gapTo(o.Piece) < gapTo(nearest)) {
			nearest = o.Piece
		}
	}
	return nearest
}

func (s *Scene) onPiece(spot physics.Point, id physics.PieceID) bool {
	table := s.game().Layout().Table
	// A click on a floor or a wood is a move, unless an action on it is armed.
	if kind := table.Piece(id).Kind; s.armed == nil && !kind.IsLine() && kind != physics.Prop && kind != physics.Rock {
		return false
	}
	return table.GapTo(physics.Base{At: spot}, id) <= s.camera.Length(2*clickSlack)
}

// contactOption returns the option that moves the selected model into contact with the
// nearest target, if a base on the spot would nearly touch that target.
func (s *Scene) contactOption(options []gamecore.Option, spot physics.Point) (found *gamecore.Option) {
	if s.single() == 0 {
		return nil
	}
	board := &s.animator.Board
	nearest := board.Model(s.single()).Base.Radius + physics.Inch/4
	for i := range options {
		o := &options[i]
		if o.Target == 0 || o.NeedsSpot || o.Refusal != "" || board.Model(o.Target).Side == s.viewer {
			continue
		}
		target := board.Model(o.Target).Base
		if gap := spot.Dist(target.At) - target.Radius; gap < nearest && len(s.preview(o.Answer, false).Moves) > 0 {
			found = o
			nearest = gap
		}
	}
	return found
}

// ladderOption returns the option that takes the selected model up or down a ladder on the
// spot: one that changes its level, with no roll. Rulesets give such orders many forms.
func (s *Scene) ladderOption(options []gamecore.Option, spot physics.Point) *gamecore.Option {
	if s.single() == 0 {
		return nil
	}
	m := s.animator.Board.Model(s.single())
	if !slices.ContainsFunc(s.game().Layout().Ladders(), func(id physics.PieceID) bool { return s.onPiece(spot, id) && s.atLadder(m, id) }) {
		return nil
	}
	return firstOption(options, func(o *gamecore.Option) bool {
		if o.NeedsSpot || o.Target != 0 || o.Refusal != "" {
			return false
		}
		p := s.preview(o.Answer, false)
		return len(p.Moves) == 1 && p.Moves[0].Level != m.Base.Level && len(p.Rolls) == 0
	})
}

// atLadder reports whether a piece is a ladder that a model is beside.
func (s *Scene) atLadder(m *gamecore.Model, id physics.PieceID) bool {
	table := s.game().Layout().Table
	return table.Piece(id).Kind == physics.Ladder && table.GapTo(m.Base, id) <= physics.Inch
}
