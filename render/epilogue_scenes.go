package render

import (
	"slices"
	"time"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render/sound"
)

const getawayZoom = 46.0

// stageGetaway has those who got away climb aboard, and the dead come just too late.
func (e *Epilogue) stageGetaway(c cast) {
	const boarding = 8.0 // inches. Anyone further off left some other way.
	v := e.vehicle
	riders := slices.DeleteFunc(c.escaped, func(m *gamecore.Model) bool { return inches(m.Base.At).Sub(v.at).Len() > boarding })
	for i, m := range riders {
		aboard := 1100*ms + 700*ms*time.Duration(i+1)/time.Duration(len(riders))
		m.Posture, m.Hits = gamecore.Standing, m.MaxHits
		e.walk(m, v.at, aboard-800*ms, aboard)
		e.at(aboard, func() {
			m.Posture = gamecore.Escaped
			v.aboard = append(v.aboard, m)
		})
	}
	if len(riders) > 0 && riders[0].Base.Level > 0 {
		e.Animator.emptyBuilding(v.At)
	}
	e.closeIn(c.horde, []physics.Point{v.at.point()}, 2, 1500*ms)
	e.sound(1800*ms, sound.Thud)
	if v.craft != afloat {
		e.sound(departure-400*ms, sound.Engine)
	}
	e.film(0, 1100*ms, []physics.Point{v.at.point()}, getawayZoom)
}

// trackVehicle keeps the camera just ahead of a getaway, and at the last lets it go.
func (e *Epilogue) trackVehicle() {
	const lead, letGo = 0.06, 0.62
	if v := e.vehicle; v.gone > 0 && !e.Animator.Accessibility.ReducedMotion {
		ahead, _ := v.along(min(v.gone+lead, letGo))
		e.Camera.CloseIn([]physics.Point{ahead.point()}, getawayZoom)
	}
}

// emptyBuilding takes all that is indoors out of the building at a spot, so that its roof does not fade.
func (a *Animator) emptyBuilding(at physics.Point) {
	table := a.layout.Table
	building := table.In(at, physics.Building)
	indoors := func(b physics.Base) bool {
		return building != 0 && b.Level == 0 && table.In(b.At, physics.Building) == building
	}
	for i := range a.Board.Models {
		if m := &a.Board.Models[i]; indoors(m.Base) {
			m.Posture = gamecore.Waiting
		}
	}
	for i := range a.Board.Items {
		if item := &a.Board.Items[i]; indoors(item.Base()) {
			item.Gone = true
		}
	}
}

// runDown fells any of the dead that a vehicle on wheels has reached.
func (e *Epilogue) runDown() {
	a, v := e.Animator, e.vehicle
	if v.craft != wheeled || v.gone == 0 {
		return
	}
	half := polar(v.heading, v.Length/2)
	for _, m := range a.cast().horde {
		if at := a.pose(m).at; (segment{v.at.Sub(half), v.at.Add(half)}).gap(at) < v.Width/2+0.2 {
			e.fell(m)
			a.OnSound(sound.Thud)
		}
	}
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
	e.film(1400*ms, EpilogueTime, spots, 72)
	e.sound(800*ms, sound.Moan)
	e.sound(2600*ms, sound.Moan)
	e.sound(4500*ms, sound.Sting)
}
