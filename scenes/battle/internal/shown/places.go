package shown

import (
	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/packs"
	"deadair/scenes/internal/ui"
)

// MiddleOf returns the middle of a piece of terrain.
func (st *State) MiddleOf(id physics.PieceID) physics.Point {
	return physics.Polygon(st.Game().FirstLayout().Table.Piece(id).Points).Centre()
}

// SpotsOf returns where those of some models are that are on the table.
func (st *State) SpotsOf(ids []gamecore.ModelID) (spots []physics.Point) {
	for _, id := range ids {
		if b := st.Board(); b.Has(id) && b.Model(id).OnTable() {
			spots = append(spots, b.Model(id).Base.At)
		}
	}
	return spots
}

// PiecesOf returns the middles of the doors and windows that a question's options name.
func (st *State) PiecesOf(q *gamecore.Question) (spots []physics.Point) {
	for _, o := range q.Options {
		if o.Piece != 0 {
			spots = append(spots, st.MiddleOf(o.Piece))
		}
	}
	return spots
}

// AtLadder reports whether a piece is a ladder that a model is beside.
func (st *State) AtLadder(m *gamecore.Model, id physics.PieceID) bool {
	table := st.Game().Layout().Table
	return table.Piece(id).Kind == physics.Ladder && table.GapTo(m.Base, id) <= physics.Inch
}

// SpotsAffected returns spots that cover what an intent is about: its models, their
// paths, the line of sight and the template.
func (st *State) SpotsAffected(in *orders.Intent) []physics.Point {
	a := &in.Answer
	p := &in.Preview
	spots := st.SpotsOf(append([]gamecore.ModelID{a.Model, a.Target}, a.Models...))
	line := func(from, to physics.Point) {
		for d, length := physics.Length(0), from.Dist(to); d < length; d += physics.Inch {
			spots = append(spots, from.Toward(to, d))
		}
		spots = append(spots, to)
	}
	for _, ghost := range p.Moves {
		for i, to := range ghost.Path {
			line(ghost.Path[max(i-1, 0)], to)
		}
	}
	for _, pack := range a.Packs {
		line(packs.Middle(st.Board(), &pack), pack.Aim.Spot(st.Board(), st.Game().FirstLayout().Table))
	}
	if p.Sight != nil {
		line(p.Sight.From.At, p.Sight.To.At)
	}
	if p.Template != nil {
		spots = append(append(spots, p.Template.At), st.SpotsOf(p.Template.Under)...)
	}
	if a.Piece != 0 {
		spots = append(spots, st.MiddleOf(a.Piece))
	}
	if a.Item != 0 {
		spots = append(spots, st.Board().Item(a.Item).At)
	}
	return spots
}

// CountCovered counts the spots on which a card would hide part of a base.
func (st *State) CountCovered(card ui.Rect, spots []physics.Point) (n int) {
	margin := st.Camera.Units(physics.Inch/2) + 4
	for _, spot := range spots {
		if card.Inset(-margin, -margin).Contains(st.Camera.ToScreen(spot)) {
			n++
		}
	}
	return n
}

// FrameSide points the camera at a side's models.
func (st *State) FrameSide(side gamecore.Side) {
	ids := st.ModelsWhere(func(m *gamecore.Model) bool { return m.Side == side && m.InPlay() })
	least := render.ReadableZoom
	if st.Sides[side].Undead || len(ids) > 0 && st.Board().Model(ids[0]).Risen {
		least = 0 // show the whole horde, however small that makes it
	}
	st.Framed = len(ids) > 0
	st.Camera.FitTo(st.SpotsOf(ids), least)
}
