package render

import (
	"strconv"
	"time"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint"
	"deadair/render/sound"
)

const ms = time.Millisecond

// begin starts the next beat of events and returns how long it lasts.
func (r *Reel) begin(events []gamecore.Event) time.Duration {
	e := &events[0]
	if e.Kind == gamecore.Moved || e.Kind == gamecore.Pushed {
		return r.march(events)
	}
	var before gamecore.Model
	if r.Board.Has(e.Model) {
		before = *r.Board.Model(e.Model)
	}
	if e.Kind == gamecore.GateChanged {
		r.hearGate(e.Gate)
	}
	r.apply(e)
	if e.Kind == gamecore.CardChanged && e.Text != "" {
		r.Played = &Played{e.Card, r.Board.Narrate(e).String()}
		r.Hear(sound.Swing)
		return 1600 * ms // it has to be read, so it never gathers pace
	}
	length := r.perform(e, &before)
	if length == 0 {
		return 0
	}
	// A long run of beats gathers pace, so that a horde's attacks do not drag.
	if r.run++; e.Kind == gamecore.PhaseBegan {
		r.run = 0
	}
	length = time.Duration(float64(length) * clamp(1.4-float64(r.run)/12, 0.3, 1))
	if e.Roll != nil {
		r.Throws[len(r.Throws)-1].Tumble = length * 55 / 100
	}
	return length
}

// perform starts the sights and sounds of an event, and returns how long to dwell on it.
func (r *Reel) perform(e *gamecore.Event, before *gamecore.Model) time.Duration {
	at := inches(before.Base.At)
	switch {
	case e.Roll != nil:
		r.Hear(sound.Dice)
		return 520 * ms
	case e.Kind == gamecore.Shot:
		r.Watch(before.Base.At, e.At)
		arms := armsOf(e.Weapon)
		r.Hear(arms.cue)
		r.show(effect{kind: arms.flight, from: at, to: inches(e.At), life: 300*ms + arms.smoke})
		return 280 * ms
	case e.Kind == gamecore.Sounded:
		r.show(rippleOf(e))
		return 650 * ms
	case e.Kind == gamecore.Struck:
		r.Watch(before.Base.At, e.At)
		r.Hear(armsOf(e.Weapon).cue)
		r.show(effect{kind: slash, model: e.Model, from: at, to: inches(e.At), life: 260 * ms})
		return 260 * ms
	case e.Kind == gamecore.Blasted:
		r.Watch(e.At)
		if armsOf(e.Weapon).burns {
			r.Hear(sound.Blast)
		}
		r.show(effect{kind: blast, from: inches(e.At), radius: e.Radius.Inches(), life: 600 * ms})
		return 350 * ms
	case e.Kind == gamecore.Wounded:
		r.Watch(before.Base.At)
		r.Hear(sound.Thud)
		r.show(effect{kind: splash, from: at, life: 450 * ms})
		r.show(effect{kind: caption, from: at, text: "−" + strconv.Itoa(before.Hits-e.Value), colour: Mix(paint.BloodRed, paint.Cream, 0.3), life: 1100 * ms})
		return 260 * ms
	case e.Kind == gamecore.Posed && before.Posture == gamecore.Body && r.Board.Model(e.Model).InPlay():
		r.Watch(before.Base.At)
		r.Hear(sound.Moan)
		r.show(effect{kind: caption, from: at, text: "gets up", colour: paint.Sickly, life: 1100 * ms})
		return 350 * ms
	case e.Kind == gamecore.Marked && e.Tokens.Has(gamecore.Jammed) && !before.Tokens.Has(gamecore.Jammed):
		r.Hear(sound.Jam)
		r.show(effect{kind: caption, from: at, text: "jammed", colour: paint.Amber, life: 1100 * ms})
		return 250 * ms
	case e.Kind == gamecore.Placed && r.Board.Turn > 0:
		r.Watch(e.At)
		return 150 * ms
	case e.Kind == gamecore.Posed, e.Kind == gamecore.PhaseBegan:
		return 120 * ms
	}
	return 0
}

func (r *Reel) show(e effect) { r.effects = append(r.effects, e) }

func (r *Reel) hearGate(now *gamecore.Gate) {
	if was := r.Board.Gate(now.Piece); was != nil && (now.Broken != was.Broken || now.Barricades != was.Barricades) {
		r.Hear(sound.Splinter)
	}
}

// arms is how a weapon looks and sounds.
type arms struct {
	cue    sound.Cue
	flight effectKind
	burns  bool
	// smoke is how long a shot hangs in the air after it has landed.
	smoke time.Duration
}

func armsOf(weapon maps.WeaponID) arms {
	switch weapon {
	case "pistol", "rifle", "smg", "flintlock":
		return arms{cue: sound.Shot, flight: tracer}
	case "shotgun", "handgun":
		return arms{cue: sound.Shotgun, flight: tracer}
	case "cannon":
		return arms{cue: sound.Blast, flight: cannonball, burns: true, smoke: 450 * ms}
	case "crossbow", "bow":
		return arms{cue: sound.Twang, flight: bolt}
	case "molotov", "high-explosive", "powder-bomb":
		return arms{cue: sound.Swing, flight: lob, burns: true}
	case "chainsaw":
		return arms{cue: sound.Chainsaw, flight: lob}
	case "bite", "claws":
		return arms{cue: sound.Moan, flight: lob}
	}
	return arms{cue: sound.Swing, flight: lob}
}

// walk is a model on its way along a path.
type walk struct {
	path      []Vec
	length    float64
	age, life time.Duration
	// pushed models keep their facing.
	pushed bool
}

// march plays a run of moves all at once, with the bookkeeping between them.
func (r *Reel) march(events []gamecore.Event) (length time.Duration) {
	r.walks = map[gamecore.ModelID]*walk{}
	var ends []physics.Point
	for i := 0; i < len(events) && joinsMarch(&events[i]); i++ {
		e := &events[i]
		if e.Kind == gamecore.Moved || e.Kind == gamecore.Pushed {
			w := r.walks[e.Model]
			if w == nil {
				w = &walk{path: []Vec{inches(r.Board.Model(e.Model).Base.At)}, pushed: e.Kind == gamecore.Pushed}
				r.walks[e.Model] = w
			}
			w.extend(e.Path)
			length, ends = max(length, w.life), append(ends, e.Path[len(e.Path)-1])
		}
		r.apply(e)
	}
	r.Watch(ends...)
	r.Hear(sound.Step)
	return length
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

func (w *walk) extend(path []physics.Point) {
	for _, p := range path {
		if step := inches(p).Sub(w.path[len(w.path)-1]).Len(); step > 0 {
			w.path, w.length = append(w.path, inches(p)), w.length+step
		}
	}
	w.life = min(180*ms+time.Duration(w.length*60)*ms, 800*ms)
}

// pose returns where a model is drawn, and the angle that it faces.
func (r *Reel) pose(m *gamecore.Model) (at Vec, angle float64) {
	at, angle = inches(m.Base.At), inches(m.Facing).angle()
	for i := range r.effects {
		if e := &r.effects[i]; e.kind == slash && e.model == m.ID {
			t := e.progress()
			at = at.Add(e.to.Sub(e.from).unit().Mul(t * (1 - t)))
		}
	}
	w := r.walks[m.ID]
	if w == nil || w.age >= w.life {
		return at, angle
	}
	t := float64(w.age) / float64(w.life)
	left := w.length * t * t * (3 - 2*t)
	for i, to := range w.path[1:] {
		step := to.Sub(w.path[i])
		if left <= step.Len() {
			if !w.pushed {
				angle = step.angle()
			}
			return w.path[i].Add(step.unit().Mul(left)), angle
		}
		left -= step.Len()
	}
	return at, angle
}
