package zombietv

import (
	"strconv"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// These take a zombie after a survivor on another level.

// scramble is the walk that takes a zombie about as long as climbing a bare wall does.
const scramble = 20 * physics.Inch

// climbAfter goes round by a ladder if there is one near enough, and else up the wall.
func (h horde) climbAfter(u, prey unit) (gamecore.Answer, bool) {
	table := h.Layout.Table
	roof := max(table.In(prey.Base.At, physics.Building), table.In(prey.Base.At, physics.Rock))
	sheer := u.Base.Level > 0 || roof == 0 || prey.Base.Level > 1
	leg := tactics.NewWay(&h.State, prey.Base, u.Base.Radius, h.Tolls(u.ID)).From(u.Base)
	if leg.Ladder != 0 && (sheer || leg.Cost+h.queueAt(leg, u) < physics.Gap(u.Base, prey.Base)+scramble) {
		if a, ok := h.takeLadder(u, leg); ok {
			return a, true
		}
	}
	if sheer {
		return h.byTheBook().scale(u, prey)
	}
	h.explain("The more of them that try the wall, the more get up it.")
	if a, ok := h.climbWhere(u, func(s physics.Step) bool { return s.Piece == roof }); ok {
		return a, true
	}
	if at, ok := h.footOfWall(u, roof); ok {
		return h.walkTo(u, at)
	}
	return gamecore.Answer{}, false
}

// queueAt is the wait at the foot of a ladder, as a walk.
func (h horde) queueAt(leg tactics.Leg, u unit) physics.Length {
	away := min(u.Base.At.Dist(leg.End), near/2)
	return 2 * physics.Inch * physics.Length(h.count(zombies, func(z unit) bool { return z.Base.Level == 0 && z.Base.At.Dist(leg.End) < away }))
}

func (h horde) takeLadder(u unit, leg tactics.Leg) (gamecore.Answer, bool) {
	h.explain("The ladder is the way to them.")
	if h.Layout.Table.GapTo(u.Base, leg.Ladder) <= physics.Inch {
		if a, ok := h.climbWhere(u, func(s physics.Step) bool { return s.Ladder }); ok {
			return a, true
		}
	}
	if leg.Flow == nil {
		return h.firstLegal(moveTo(u, leg.End))
	}
	scene := h.surroundings(u)
	switch heading := steer(u, scene, leg.Flow, h.allowance(u)); {
	case heading.Gate != 0:
		return h.assault(u, scene, heading)
	case heading.Open && !heading.Last:
		return h.firstLegal(stride(u, scene, heading))
	}
	return h.firstLegal(gamecore.Answer{Verb: gamecore.Move, Model: u.ID, Piece: leg.Ladder})
}

// climbWhere takes the first step at hand that matches.
func (h horde) climbWhere(u unit, match func(physics.Step) bool) (gamecore.Answer, bool) {
	for i, s := range h.steps(u) {
		if match(s) {
			return h.firstLegal(gamecore.Answer{Verb: climb, Variant: strconv.Itoa(i), Model: u.ID})
		}
	}
	return gamecore.Answer{}, false
}

// footOfWall is the nearest free spot against a piece from which there is room to climb it.
func (h horde) footOfWall(u unit, roof physics.PieceID) (physics.Point, bool) {
	piece := h.Layout.Piece(roof)
	var spots []physics.Point
	for i, corner := range piece.Points {
		next := piece.Points[(i+1)%len(piece.Points)]
		along := next.Sub(corner)
		for d := u.Base.Radius; d < corner.Dist(next); d += 2*u.Base.Radius + physics.Contact {
			on := corner.Toward(next, d)
			out := on.Add(physics.Point{X: along.Y, Y: -along.X})
			standOff := u.Base.Radius + piece.Thickness/2 + physics.Contact/2
			if physics.Polygon(piece.Points).Contains(on.Toward(out, standOff)) {
				standOff = -standOff
			}
			spots = append(spots, on.Toward(out, standOff))
		}
	}
	scene := h.scene(u, 0)
	for _, at := range move.Ranked(spots, u.Base.At.Dist) {
		if scene.Fits(u.baseAt(at)) && len(scene.Ascents(u.baseAt(at))) > 0 {
			return at, true
		}
	}
	return physics.Point{}, false
}

// walkTo moves a zombie toward a free spot, and leaves Hunger to the rules.
func (h horde) walkTo(u unit, at physics.Point) (gamecore.Answer, bool) {
	scene := h.surroundings(u)
	heading := h.headingTo(u, at)
	switch {
	case !heading.Open:
		return gamecore.Answer{}, false
	case heading.Gate != 0:
		return h.assault(u, scene, heading)
	case heading.Last:
		heading.To = at
	}
	return h.firstLegal(stride(u, scene, heading))
}
