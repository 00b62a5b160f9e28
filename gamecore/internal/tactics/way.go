package tactics

import (
	"slices"

	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

const (
	// climbing is what a ladder costs, as a walk.
	climbing = 5 * physics.Inch
	// noWay is added to the straight distance to what cannot be got to.
	noWay = move.Anywhere
	// mostLadders are tried: those nearest to the goal.
	mostLadders = 12
)

// Way leads to a goal from anywhere. It goes over a roof only where it must.
type Way struct {
	game   *tabletop.State
	goal   physics.Base
	radius physics.Length
	tolls  physics.Tolls
	// direct is nil for a goal on a roof.
	direct *physics.Flow
	// ladders are worked out when they are first needed.
	ladders []ladder
	climbed bool
}

// ladder has the cost from each end of one, for a model that has just got there by it.
type ladder struct {
	tabletop.Ladder
	toFoot            *physics.Flow
	fromTop, fromFoot physics.Length
}

// NewWay returns the way for bases of a radius. It keeps the tolls, which must not change.
func NewWay(game *tabletop.State, goal physics.Base, radius physics.Length, tolls physics.Tolls) *Way {
	w := &Way{game: game, goal: goal, radius: radius, tolls: tolls}
	if goal.Level == 0 {
		w.direct = w.flowTo(goal.At)
	}
	return w
}

func (w *Way) flowTo(at physics.Point) *physics.Flow {
	return w.game.Flows.To(w.game.Layout.Table.Roadmap(w.radius), []physics.Point{at}, w.tolls)
}

// Leg is the part of a way that lies on one level.
type Leg struct {
	// End is the goal, or else the near end of Ladder.
	End    physics.Point
	Ladder physics.PieceID
	// Flow leads there. It is nil on a roof, and where there is no way.
	Flow *physics.Flow
	// Cost is that of the whole way.
	Cost physics.Length
}

// Open reports whether there is a way at all.
func (l Leg) Open() bool { return l.Cost < noWay }

// From returns the first leg from a base.
func (w *Way) From(b physics.Base) Leg {
	if leg, ok := w.level(b); ok {
		return leg
	}
	w.climb()
	return w.byLadder(b)
}

// level is the way with no ladder.
func (w *Way) level(b physics.Base) (Leg, bool) {
	if b.Level > 0 || w.direct == nil {
		return Leg{End: w.goal.At, Cost: b.At.Dist(w.goal.At)}, w.game.Layout.Table.SameRoof(b, w.goal)
	}
	cost, ok := w.direct.Cost(b.At)
	return Leg{End: w.goal.At, Flow: w.direct, Cost: max(cost, b.At.Dist(w.goal.At))}, ok
}

func (w *Way) byLadder(b physics.Base) Leg {
	storeys := physics.Length(max(b.Level-w.goal.Level, w.goal.Level-b.Level))
	best := Leg{End: w.goal.At, Cost: noWay + b.At.Dist(w.goal.At) + 2*climbing*storeys}
	for i := range w.ladders {
		l := &w.ladders[i]
		leg := Leg{End: l.Top.At, Ladder: l.Piece, Cost: b.At.Dist(l.Top.At) + climbing + l.fromFoot}
		ok := w.game.Layout.Table.SameRoof(b, l.Top)
		if b.Level == 0 && l.fromTop < noWay {
			leg = Leg{End: l.Foot.At, Ladder: l.Piece, Flow: l.toFoot}
			leg.Cost, ok = l.toFoot.Cost(b.At)
			leg.Cost = max(leg.Cost, b.At.Dist(l.Foot.At)) + climbing + l.fromTop
		}
		if ok && leg.Cost < min(best.Cost, noWay) {
			best = leg
		}
	}
	return best
}

// climb prices the ladders, until no cost falls.
func (w *Way) climb() {
	if w.climbed {
		return
	}
	w.climbed = true
	nearest := move.Ranked(slices.Clone(w.game.Ladders()), func(l tabletop.Ladder) physics.Length { return l.Foot.At.Dist(w.goal.At) })
	for _, l := range nearest[:min(len(nearest), mostLadders)] {
		w.ladders = append(w.ladders, ladder{l, w.flowTo(l.Foot.At), noWay, noWay})
	}
	for fell := true; fell; {
		fell = false
		for i := range w.ladders {
			l := &w.ladders[i]
			if top, foot := min(w.From(l.Top).Cost, noWay), min(w.From(l.Foot).Cost, noWay); top < l.fromTop || foot < l.fromFoot {
				l.fromTop = top
				l.fromFoot = foot
				fell = true
			}
		}
	}
}
