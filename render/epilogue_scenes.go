package render

import (
	"cmp"
	"slices"
	"time"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render/sound"
)

// stageGetaway has those who got away climb aboard, and the dead come just too late.
func (e *Epilogue) stageGetaway(c cast, piece physics.PieceID) {
	const boarding = 8.0 // inches. Anyone further off left some other way.
	a := e.Animator
	v := newVehicle(a, piece)
	e.vehicle = v
	a.Board.Cleared = append(a.Board.Cleared, piece)
	riders := slices.DeleteFunc(c.escaped, func(m *gamecore.Model) bool { return inches(m.Base.At).Sub(v.at).Len() > boarding })
	for i, m := range riders {
		aboard := 1100*ms + 700*ms*time.Duration(i+1)/time.Duration(len(riders))
		m.Posture, m.Hits = gamecore.Standing, m.MaxHits
		e.walk(m, v.at, aboard-800*ms, aboard)
		e.at(aboard, func() { m.Posture = gamecore.Escaped })
	}
	e.closeIn(c.horde, []physics.Point{v.at.point()}, 2, 1500*ms)
	e.sound(1800*ms, sound.Thud)
	if v.craft != afloat {
		e.sound(departure-400*ms, sound.Engine)
	}
	e.film(0, 1100*ms, []physics.Point{v.at.point()}, 52)
	e.film(departure, EpilogueTime-time.Second, []physics.Point{v.route[len(v.route)/2].point()}, 34)
}

// stageWalkOut has those who left together with the last walk on, off the nearest edge.
func (e *Epilogue) stageWalkOut(c cast) {
	a := e.Animator
	table := a.layout.Table
	leavers := groupRound(c.escaped[len(c.escaped)-1], c.escaped)
	if i := slices.IndexFunc(c.escaped, func(m *gamecore.Model) bool { return m.Side == a.Board.Result.Winner }); i >= 0 {
		leavers = groupRound(c.escaped[i], c.escaped)
	}
	for i, m := range leavers {
		const runUp, stride = 3.0, 6.0
		m.Posture, m.Hits = gamecore.Standing, m.MaxHits
		at := inches(m.Base.At)
		toEdge := inches(table.Against(table.NearestEdge(m.Base.At), physics.Base{At: m.Base.At})).Sub(at)
		out := toEdge.unit()
		// Those who left one by one from the same spot follow in file.
		from := a.stepFrom(at, out.Mul(-runUp-1.2*float64(i)))
		m.Base.At = from.point()
		gone := 3500*ms + 2*time.Second*time.Duration(i+1)/time.Duration(len(leavers))
		e.walk(m, a.stepFrom(at, out.Mul(min(toEdge.Len(), stride))), 600*ms, gone+400*ms)
		e.at(gone, func() { m.Posture = gamecore.Escaped })
	}
	e.closeIn(c.horde, spotsOf(leavers), 2.5, time.Second)
	e.film(0, 1200*ms, spotsOf(leavers), 50)
	e.film(3*time.Second, EpilogueTime, spotsOf(leavers), 32)
	e.sound(5*time.Second, sound.Fanfare)
}

// stageRespite has the dead turn away from the living, as any night ends.
func (e *Epilogue) stageRespite(c cast) {
	const retreat = 7.0
	a := e.Animator
	e.dawn, a.Board.Night = a.Board.Night, false
	living := spotsOf(c.standing)
	for _, m := range c.horde {
		at := inches(m.Base.At)
		away := at.Sub(nearestOf(living, at)).unit()
		e.walk(m, a.stepFrom(at, away.Mul(retreat)), 1200*ms+time.Duration(m.ID%7)*200*ms, EpilogueTime)
	}
	group := spotsOf(groupRound(c.standing[0], c.standing))
	e.film(0, 1200*ms, group, 56)
	e.film(2500*ms, EpilogueTime, group, 28)
	e.sound(3500*ms, sound.Fanfare)
}

// stageOverrun has the dead gather round whoever is left, or else round the fallen who have most of them near.
func (e *Epilogue) stageOverrun(c cast) {
	prey := c.standing
	if len(prey) == 0 {
		prey = c.fallen
	}
	if len(prey) == 0 {
		prey = c.horde
	}
	var spots []physics.Point
	if len(prey) > 0 {
		last := slices.MaxFunc(prey, func(p, q *gamecore.Model) int { return len(groupRound(p, c.horde)) - len(groupRound(q, c.horde)) })
		spots = spotsOf(groupRound(last, prey))
	}
	e.closeIn(c.horde, spots, 1, 600*ms)
	e.film(0, 1200*ms, spots, 34)
	e.film(1400*ms, EpilogueTime, spots, nearestZoom)
	e.sound(800*ms, sound.Moan)
	e.sound(2600*ms, sound.Moan)
	e.sound(4500*ms, sound.Sting)
}

// closeIn has the dead walk at the nearest of some spots, until a wall, a gap or another of them stops them.
func (e *Epilogue) closeIn(horde []*gamecore.Model, spots []physics.Point, gap float64, from time.Duration) {
	const furthest, step = 9.0, 0.25
	if len(spots) == 0 {
		return
	}
	toward := func(m *gamecore.Model) Vec { return nearestOf(spots, inches(m.Base.At)).Sub(inches(m.Base.At)) }
	horde = slices.SortedStableFunc(slices.Values(horde), func(p, q *gamecore.Model) int { return cmp.Compare(toward(p).Len(), toward(q).Len()) })
	var taken []physics.Base
	for _, m := range horde {
		at, way := inches(m.Base.At), toward(m)
		length := e.Animator.stepFrom(at, way.unit().Mul(clamp(way.Len()-gap, 0, furthest))).Sub(at).Len()
		end := m.Base
		for ; length > 0; length -= step {
			there := physics.Base{At: at.Add(way.unit().Mul(length)).point(), Radius: end.Radius}
			if !slices.ContainsFunc(taken, func(b physics.Base) bool { return b.At.Dist(there.At) < b.Radius+there.Radius }) {
				end = there
				break
			}
		}
		taken = append(taken, end)
		e.walk(m, inches(end.At), from+time.Duration(m.ID%5)*150*ms, EpilogueTime)
	}
}

// stepFrom returns where a step ends, if walls and the table's edge cut it short.
func (a *Animator) stepFrom(at, step Vec) Vec {
	const clearance = 0.6
	if step == (Vec{}) {
		return at
	}
	length := step.Len()
	for _, o := range occludersOf(a.layout.Without(a.Board.Cleared), &a.Board) {
		length = min(length, segment{o.a.Sub(at), o.b.Sub(at)}.rayDistance(step.unit())-clearance)
	}
	return inches(a.layout.Table.Area().Clamp(at.Add(step.unit().Mul(max(length, 0))).point()))
}

// groupRound returns those of some models who would be in one shot with another.
func groupRound(one *gamecore.Model, all []*gamecore.Model) []*gamecore.Model {
	const reach = 6 * physics.Inch
	return slices.DeleteFunc(slices.Clone(all), func(m *gamecore.Model) bool { return m.Base.At.Dist(one.Base.At) > reach })
}

func nearestOf(spots []physics.Point, to Vec) Vec {
	return inches(slices.MinFunc(spots, func(p, q physics.Point) int { return cmp.Compare(p.Dist(to.point()), q.Dist(to.point())) }))
}
