package orders

import (
	"slices"

	"deadair/gamecore"
	"deadair/physics"
)

// purpose ranks the choices that harm nobody, by what a click on their subject most likely means.
type purpose uint8

const (
	toUse purpose = iota
	toGoAndUse
	toGoThrough
	toGo
	toGoAndUseFromOutside
	toGoPartWay
)

// Approaches returns the ways to take an order that goes to an item or a piece of terrain: with as many moves
// as it needs, with only one, and, unless it is bare, followed by each use of what is there.
func (j Judge) Approaches(g *gamecore.Game, goTo gamecore.Option, bare bool) []Choice {
	choices := []Choice{{Option: goTo, Preview: j.Preview(goTo.Answer), purpose: toGo}}
	if whole := g.Guide().Walk(goTo.Answer); !whole.Same(goTo.Answer) && g.Check(whole) == "" {
		both := goTo
		both.Answer = whole
		choices[0].Option.Label = "One move toward it"
		choices[0].purpose = toGoPartWay
		choices = append(choices, Choice{Option: both, Preview: new(g.Guide().Preview(whole)), purpose: toGo})
	}
	if bare {
		return choices
	}
	uses := func(next gamecore.Option) bool {
		return next.Kind == gamecore.UseOrder && next.Piece == goTo.Piece && next.Item == goTo.Item
	}
	table := g.Layout().Table
	for _, c := range FollowUps(g, goTo, uses) {
		c.purpose = toGoAndUse
		if isOpening(table, goTo.Piece) && table.In(j.Board.Model(goTo.Model).Base.At, physics.Building) == 0 {
			c.purpose = toGoAndUseFromOutside
		}
		choices = append(choices, c)
	}
	return choices
}

func isOpening(table *physics.Table, id physics.PieceID) bool {
	return id != 0 && (table.Piece(id).Kind == physics.Door || table.Piece(id).Kind == physics.Window)
}

// Crossing returns the choice that takes a model by a plain move to the far side of a door or a window, if it can get through.
func Crossing(g *gamecore.Game, move gamecore.Option, opening physics.PieceID) (choices []Choice) {
	table := g.Layout().Table
	if move.Refusal != "" || !isOpening(table, opening) {
		return nil
	}
	frame := physics.Polygon(table.Piece(opening).Points)
	middle := frame.Centre()
	along := frame[0].Sub(middle)
	past := g.Board().Model(move.Model).Base.Radius + physics.Inch/4
	for _, out := range []physics.Point{{X: -along.Y, Y: along.X}, {X: along.Y, Y: -along.X}} {
		through := move
		through.At = middle.Toward(middle.Add(out), past)
		spot := through.At
		through.Answer = g.Guide().Walk(through.Answer)
		through.Label = "Go through"
		p := g.Guide().Preview(through.Answer)
		if p.Refusal == "" && len(p.Moves) == 1 && p.Moves[0].End().Dist(spot) <= past && passes(p.Moves[0].Path, frame) {
			return []Choice{{Option: through, Preview: &p, purpose: toGoThrough}}
		}
	}
	return nil
}

// passes reports whether a path goes over a line.
func passes(path []physics.Point, line physics.Polygon) bool {
	const step = physics.Inch / 10
	var spots []physics.Point
	for i := 1; i < len(path); i++ {
		for d := physics.Length(0); d < path[i-1].Dist(path[i]); d += step {
			spots = append(spots, path[i-1].Toward(path[i], d))
		}
	}
	return slices.ContainsFunc(spots, func(at physics.Point) bool { return line.GapTo(at) <= step })
}
