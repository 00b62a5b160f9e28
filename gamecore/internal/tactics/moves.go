package tactics

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/scenario"
	"deadair/physics"
)

// Stride is a way that a model could move now.
type Stride struct {
	// Answer is the order, less its spot.
	gamecore.Answer
	// GoTo is the verb that takes the model to an Item or a Piece.
	GoTo  gamecore.Verb
	Reach physics.Length
	// Scene holds what the move could meet, and Sure avoids all that would slow it.
	Scene *physics.Scene
	Sure  physics.Gait
	// Allows, if it is set, tells the spots that the move may end on.
	Allows func(physics.Point) bool
	// Cost is the value of whatever the model gives up by it.
	Cost Value
}

// Move offers a stride. The player chooses its spot.
func (d *Decision) Move(s Stride) {
	if s.Reach >= move.Least {
		d.strides = append(d.strides, s)
	}
}

// Barrier returns what is barred on the model's way within a stride, or zero.
func (d *Decision) Barrier(s Stride) physics.PieceID {
	if d.Arrived() || d.here.Flow == nil {
		return 0
	}
	return Steer(s.Scene, d.Model.Base, d.here.Flow, s.Sure, s.Reach).Gate
}

func (d *Decision) moveTo(s *Stride, at physics.Point, why string) choice {
	c := choice{Advice: gamecore.Advice{Answer: s.Answer, Why: why}, end: d.Model.Base, gain: -s.Cost - Value(d.Weights.Inertia)}
	c.Model = d.Model.ID
	c.At = at
	c.end.At = at
	return c
}

// weighMoves gives keep the move along the way, and the best of those all round.
func (d *Decision) weighMoves(s *Stride, idle Value, keep func(choice)) {
	best := idle
	d.movesOnward(s, func(c choice) {
		c.value = d.valueOf(&c)
		if !d.Blunt && d.Model.Base.Level == 0 && s.Scene.Straight(d.Model.Base, c.end.At, physics.Gait{}) && !s.Scene.Straight(d.Model.Base, c.end.At, s.Sure) {
			c.value = d.valueIfSlowed(c)
		}
		best = max(best, c.value)
		keep(c)
	})
	if d.Blunt || len(d.threats)+len(d.ties) == 0 && d.flank == 0 && d.wayOut == nil && best > idle {
		return
	}
	const bearings = 12
	reach := s.Reach - physics.Contact
	indoors := d.buildingOf(d.Model.Base) != 0
	var room [2 * bearings]choice
	around := room[:0]
	for i := range 2 * bearings {
		at := d.Model.Base.At.Toward(d.Model.Base.At.Add(physics.Bearing(360*(i/2)/bearings+i%2*180/bearings)), reach/physics.Length(1+i%2))
		at = d.game.Layout.Table.Inside(physics.Base{At: at, Radius: d.Model.Base.Radius})
		if indoors && !s.Scene.Straight(d.Model.Base, at, physics.Gait{}) {
			continue // most are behind a wall, and the way from there is dear to price
		}
		c := d.moveTo(s, at, "This is the safest spot that does not take it too far out of its way.")
		c.value = d.valueOf(&c)
		if c.value > best {
			around = append(around, c)
		}
	}
	// The terrain is dear to ask about, so only a spot that could be the best is judged.
	for _, c := range move.Ranked(around, func(c choice) Value { return -c.value }) {
		if c.value <= best || !d.mayEnd(s, c.end) || !s.Scene.Straight(d.Model.Base, c.At, physics.Gait{}) {
			continue
		}
		if !s.Scene.Straight(d.Model.Base, c.At, s.Sure) {
			c.value = d.valueIfSlowed(c)
		}
		best = max(best, c.value)
		keep(c)
	}
}

func (*Decision) mayEnd(s *Stride, b physics.Base) bool {
	return (s.Allows == nil || s.Allows(b.At)) && s.Scene.Fits(b)
}

// valueIfSlowed is that of a move which is as likely as not to end half way.
func (d *Decision) valueIfSlowed(c choice) Value {
	whole := c.value
	c.end.At = d.Model.Base.At.Toward(c.end.At, d.Model.Base.At.Dist(c.end.At)/2)
	return (whole+d.valueOf(&c))/2 - Value(d.Weights.Risk)
}

// movesOnward yields the move that goes farthest along the model's way, and the one that ends its leg if it can.
func (d *Decision) movesOnward(s *Stride, yield func(choice)) {
	if d.Arrived() {
		return
	}
	from := d.Model.Base
	reach := s.Reach - physics.Contact
	h := Heading{To: from.At.Toward(d.here.End, min(reach, from.At.Dist(d.here.End))), Last: from.At.Dist(d.here.End) <= reach+from.Radius}
	if d.here.Flow != nil {
		if steered := Steer(s.Scene, from, d.here.Flow, s.Sure, reach); steered.Open {
			steered.Last = steered.Last || h.Last && s.Scene.Straight(from, h.To, physics.Gait{})
			h = steered
		}
	}
	if h.Last {
		if c, ok := d.finish(s); ok {
			yield(c)
		}
		h.To = from.At.Toward(d.here.End, min(reach, from.At.Dist(d.here.End)))
	}
	end := from
	end.At = h.To
	if spot, ok := s.Scene.FreeSpot(end, nil); ok && spot.Dist(from.At) >= move.Least && (s.Allows == nil || s.Allows(spot)) {
		yield(d.moveTo(s, spot, d.whyGo()))
	}
}

// finish returns the order that ends in contact with what the model's leg leads to, if that is a thing.
func (d *Decision) finish(s *Stride) (choice, bool) {
	c := d.moveTo(s, d.here.End, d.whyGo())
	c.Answer = gamecore.Answer{Verb: s.GoTo, Model: d.Model.ID, Piece: d.scenario.PieceToTouch(&d.Errand.Lead, d.Model.Base)}
	switch {
	case s.GoTo == "" || d.Errand.Role == Escort || d.here.Ladder != 0 && d.Model.Base.Level > 0:
		return c, false
	case d.here.Ladder != 0:
		c.Piece = d.here.Ladder
		return c, d.game.Layout.Table.GapTo(d.Model.Base, c.Piece) > physics.Contact
	case c.Piece != 0:
		c.end.At = d.scenario.SpotOf(d.Model, c.Answer)
	case d.Errand.Item != 0 && d.Errand.Deed != scenario.Attack:
		c.Item = d.Errand.Item
	default:
		return c, false
	}
	// It is exact, where a spot near by may fall short.
	c.gain += Value(d.Weights.Inertia)
	return c, true
}
