package render

import (
	"slices"
	"time"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render/sound"
)

const (
	// detonation is when an exit is blown up, just after the last of the living has left it.
	detonation = 5500 * ms
	// demolitionRadius is in inches.
	demolitionRadius = 3.5
)

// stageDemolition blows up an exit behind those who took it, if they had to bring dynamite there.
func (e *Epilogue) stageDemolition(exits []maps.Exit, escaped []*gamecore.Model) {
	a := e.Animator
	delivered := func(item gamecore.Item) bool { return item.Style == "dynamite" && item.Gone }
	if !slices.ContainsFunc(a.Board.Items, delivered) {
		return
	}
	for _, exit := range exits {
		zone := a.layout.Zone(exit.Zone)
		if zone == nil || !exit.Together || len(exit.Needs) == 0 {
			continue
		}
		if slices.ContainsFunc(escaped, func(m *gamecore.Model) bool { return zone.Holds(m.Base) }) {
			e.demolished = new(inches(zone.Centre()))
			e.sound(detonation, sound.Blast)
			return
		}
	}
}

// demolish shows any explosion as it is by now, and fells the dead that it catches.
func (e *Epilogue) demolish() {
	const blastTime, fireTime = 900 * ms, 10 * time.Second
	age := e.now - detonation
	if e.demolished == nil || age < 0 {
		return
	}
	a, at := e.Animator, *e.demolished
	a.addEffect(effect{kind: fire, from: at, radius: demolitionRadius / 2, age: age, life: fireTime})
	if age < blastTime {
		a.addEffect(effect{kind: blast, from: at, radius: demolitionRadius, age: age, life: blastTime})
	}
	for _, m := range a.cast().horde {
		if a.pose(m).at.Sub(at).Len() < demolitionRadius {
			e.fell(m)
		}
	}
}

// fell stops a model where it has got to, and lays it low.
func (e *Epilogue) fell(m *gamecore.Model) {
	m.Base.At = e.Animator.pose(m).at.point()
	m.Posture = gamecore.Body
	delete(e.Animator.walks, m.ID)
	delete(e.walkers, m.ID)
}
