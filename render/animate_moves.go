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
	// until is set if the walk is shown ahead of its event. It is the number of events that will
	// have been played once that event has.
	until int
}

func isMove(e *gamecore.Event) bool { return e.Kind == gamecore.Moved || e.Kind == gamecore.Pushed }

// playMoves animates a run of moves at once, and applies the minor events between them. It
// returns how long to wait, at most limit; the walks may go on for longer.
func (a *Animator) playMoves(events []gamecore.Event, limit time.Duration) (length time.Duration) {
	var ends []physics.Point
	for i := 0; i < len(events) && playsWithMoves(&events[i]); i++ {
		if e := &events[i]; isMove(e) && !a.moveShown(e.Model, a.played) {
			length = max(length, a.startWalk(e).life)
			ends = append(ends, e.Path[len(e.Path)-1])
		}
		a.apply(&events[i])
	}
	if len(ends) > 0 {
		a.follow(ends...)
		a.playSound(sound.Step)
	}
	return min(length, limit)
}

// moveShown reports whether the move at an index in the history has already been animated.
func (a *Animator) moveShown(id gamecore.ModelID, event int) bool {
	w := a.walks[id]
	return w != nil && w.until == event+1
}

// startWalk starts a move's walk, or extends one that starts at the same moment.
func (a *Animator) startWalk(e *gamecore.Event) *walk {
	w := a.walks[e.Model]
	if w == nil || w.age > 0 {
		from, _ := a.walkPosition(a.Board.Model(e.Model))
		w = &walk{path: []Vec{from}, pushed: e.Kind == gamecore.Pushed}
		if a.walks == nil {
			a.walks = map[gamecore.ModelID]*walk{}
		}
		a.walks[e.Model] = w
	}
	for _, p := range e.Path {
		if step := inches(p).Sub(w.path[len(w.path)-1]).Len(); step > 0 {
			w.path, w.length = append(w.path, inches(p)), w.length+step
		}
	}
	w.life = min(180*ms+time.Duration(w.length*60)*ms, 800*ms)
	return w
}

func playsWithMoves(e *gamecore.Event) bool {
	switch e.Kind {
	case gamecore.Moved, gamecore.Pushed, gamecore.Marked, gamecore.Turned, gamecore.Counted:
		return true
	case gamecore.Noted:
		return !isCaption(e)
	case gamecore.Rolled:
		return e.Roll.Need == 0 // a distance, not a test
	default:
		return false
	}
}

// walkPosition returns where a model is along its walk, and the angle that it faces.
func (a *Animator) walkPosition(m *gamecore.Model) (at Vec, angle float64) {
	at = inches(m.Base.At)
	angle = inches(m.Facing).angle()
	w := a.walks[m.ID]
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
