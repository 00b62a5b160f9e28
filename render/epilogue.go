package render

import (
	"cmp"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/render/sound"
)

// EpilogueTime is how long a last scene plays for.
const EpilogueTime = 7 * time.Second

// Epilogue plays a finished game's last scene, on a board and a camera of its own.
type Epilogue struct {
	Finale   Finale
	Animator *Animator
	Camera   Camera

	now time.Duration
	// cues are still to come, in order.
	cues []cue
	// walkers says when each of the animator's walks starts.
	walkers map[gamecore.ModelID]time.Duration
	// dawn is set if night ends during the scene.
	dawn bool
	// vehicle is nil but in a getaway.
	vehicle *vehicle
	// demolished is the middle of an exit that is blown up, or nil.
	demolished *Vec
}

// cue is something that happens at a time in a scene.
type cue struct {
	at time.Duration
	do func()
}

// Tableau returns an animator at rest, with a copy of the board that has no tokens or wounds, to be arranged for a scene.
func (a *Animator) Tableau() *Animator {
	t := NewAnimator(a.sides, a.layout)
	t.Board, t.stains = a.Board.Clone(), a.stains
	t.OnSound, t.Accessibility = a.OnSound, a.Accessibility
	for i := range t.Board.Models {
		m := &t.Board.Models[i]
		m.Tokens &= gamecore.Uncontrolled // which says that it is alive
		if m.InPlay() {
			m.Hits = m.MaxHits
		}
	}
	return t
}

// NewEpilogue stages the end of the game that an animator has shown, from where a camera is.
func NewEpilogue(shown *Animator, exits []maps.Exit, from Camera) *Epilogue {
	a := shown.Tableau()
	a.walks = map[gamecore.ModelID]*walk{}
	e := &Epilogue{Finale: Getaway, Animator: a, Camera: from, walkers: map[gamecore.ModelID]time.Duration{}}
	c := a.cast()
	e.vehicle = a.getawayVehicle(exits, c.escaped)
	if e.vehicle == nil {
		e.Finale = a.finale(c)
	}
	switch e.Finale {
	case Getaway:
		e.stageGetaway(c)
	case OnFoot:
		e.stageDemolition(exits, c.escaped)
		e.stageWalkOut(c)
	case Sunrise, Standing:
		e.stageRespite(c)
	case Overrun:
		e.stageOverrun(c)
	}
	slices.SortStableFunc(e.cues, func(p, q cue) int { return cmp.Compare(p.at, q.at) })
	return e
}

// Play moves on by dt, and reports whether there is more to come.
func (e *Epilogue) Play(dt time.Duration) bool {
	e.now = min(e.now+dt, EpilogueTime)
	for len(e.cues) > 0 && e.cues[0].at <= e.now {
		e.cues[0].do()
		e.cues = e.cues[1:]
	}
	a := e.Animator
	for id, start := range e.walkers {
		a.walks[id].age = max(e.now-start, 0)
	}
	a.effects = a.effects[:0]
	if e.dawn {
		const start, length = 800 * ms, 4500 * ms
		a.addEffect(effect{kind: twilight, age: min(max(e.now-start, 0), length), life: length})
	}
	if e.vehicle != nil {
		e.vehicle.moveTo(e.now, a)
		e.runDown()
		e.trackVehicle()
	}
	e.demolish()
	e.Camera.Glide(dt)
	if e.now == EpilogueTime || a.Accessibility.ReducedMotion {
		e.Camera.Snap()
	}
	return e.now < EpilogueTime
}

// Skip jumps to the last frame, in silence.
func (e *Epilogue) Skip() {
	e.Animator.OnSound = func(sound.Cue) {}
	e.Play(EpilogueTime)
}

// Progress goes from 0 to 1 as the scene plays.
func (e *Epilogue) Progress() float64 { return float64(e.now) / float64(EpilogueTime) }

// Draw fills dst with the scene.
func (e *Epilogue) Draw(dst *ebiten.Image, v *View) {
	v.Draw(dst, &e.Camera, e.Animator, &Overlay{})
	if e.vehicle != nil {
		e.vehicle.draw(dst, v, &e.Camera, e.Animator)
	}
}

func (e *Epilogue) at(t time.Duration, do func()) { e.cues = append(e.cues, cue{t, do}) }

func (e *Epilogue) sound(t time.Duration, c sound.Cue) { e.at(t, func() { e.Animator.OnSound(c) }) }

// film has the camera go to some spots between two times. With none it shows the whole table.
func (e *Epilogue) film(from, until time.Duration, spots []physics.Point, zoom float64) {
	e.at(from, func() {
		if len(spots) == 0 {
			e.Camera.Overview()
		} else {
			e.Camera.CloseIn(spots, zoom)
		}
		e.Camera.Travel(until - from)
	})
}

// walk sends a model in a straight line between two times.
func (e *Epilogue) walk(m *gamecore.Model, to Vec, from, until time.Duration) {
	if start := inches(m.Base.At); to != start {
		e.Animator.walks[m.ID] = &walk{path: []Vec{start, to}, length: to.Sub(start).Len(), life: until - from}
		e.walkers[m.ID] = from
	}
}
