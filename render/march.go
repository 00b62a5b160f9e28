package render

import (
	"time"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render/sound"
)

// walk is a model on its way along a path.
type walk struct {
	path      []Vec
	length    float64
	age, life time.Duration
	// pushed models keep their facing.
	pushed bool
	// until is set if the walk is shown ahead of its event. It is the number of
	// events that will have been played once the board has caught up.
	until int
}

func isMove(e *gamecore.Event) bool { return e.Kind == gamecore.Moved || e.Kind == gamecore.Pushed }

// march plays a run of moves all at once, with the bookkeeping between them.
// The walks may outlast the beat, which takes no longer than most.
func (r *Reel) march(events []gamecore.Event, most time.Duration) (length time.Duration) {
	var ends []physics.Point
	for i := 0; i < len(events) && joinsMarch(&events[i]); i++ {
		if e := &events[i]; isMove(e) && !r.forestalled(e.Model, r.played) {
			length = max(length, r.setOff(e).life)
			ends = append(ends, e.Path[len(e.Path)-1])
		}
		r.apply(&events[i])
	}
	if len(ends) > 0 {
		r.watch(ends...)
		r.hear(sound.Step)
	}
	return min(length, most)
}

// forestalled reports whether a model's move, with the given place in the history, has been shown already.
func (r *Reel) forestalled(id gamecore.ModelID, event int) bool {
	w := r.walks[id]
	return w != nil && w.until == event+1
}

// setOff starts a move's walk, or adds to one that starts at the same moment.
func (r *Reel) setOff(e *gamecore.Event) *walk {
	w := r.walks[e.Model]
	if w == nil || w.age > 0 {
		from, _ := r.stride(r.Board.Model(e.Model))
		w = &walk{path: []Vec{from}, pushed: e.Kind == gamecore.Pushed}
		if r.walks == nil {
			r.walks = map[gamecore.ModelID]*walk{}
		}
		r.walks[e.Model] = w
	}
	for _, p := range e.Path {
		if step := inches(p).Sub(w.path[len(w.path)-1]).Len(); step > 0 {
			w.path, w.length = append(w.path, inches(p)), w.length+step
		}
	}
	w.life = min(180*ms+time.Duration(w.length*60)*ms, 800*ms)
	return w
}

func joinsMarch(e *gamecore.Event) bool {
	switch e.Kind {
	case gamecore.Moved, gamecore.Pushed, gamecore.Marked, gamecore.Turned, gamecore.Noted, gamecore.Counted:
		return true
	case gamecore.Rolled:
		return e.Roll.Need == 0 // a distance, not a test
	default:
		return false
	}
}

// stride returns how far along its walk a model is, and the angle that it faces.
func (r *Reel) stride(m *gamecore.Model) (at Vec, angle float64) {
	at = inches(m.Base.At)
	angle = inches(m.Facing).angle()
	w := r.walks[m.ID]
	if w == nil {
		return at, angle
	}
	t := min(float64(w.age)/float64(w.life), 1)
	left := w.length * t * t * (3 - 2*t)
	for i, to := range w.path[1:] {
		step := to.Sub(w.path[i])
		if !w.pushed {
			angle = step.angle()
		}
		if left <= step.Len() {
			return w.path[i].Add(step.unit().Mul(left)), angle
		}
		left -= step.Len()
	}
	return w.path[len(w.path)-1], angle
}
