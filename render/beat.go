package render

import (
	"strconv"
	"time"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/render/sound"
)

const (
	ms = time.Millisecond
	// cardTime is how long it takes to read a card.
	cardTime = 1600 * ms
)

// begin starts the next beat of events and returns how long it lasts.
func (r *Reel) begin(events []gamecore.Event) time.Duration {
	e := &events[0]
	if e.Kind == gamecore.PhaseBegan || !r.hurried() {
		return r.beat(events, cardTime)
	}
	if !r.rush.running {
		return r.surge(events)
	}
	length := r.beat(events, r.share(events))
	r.rush.spend(length)
	return length
}

// beat plays the first of the events, and dwells on it for no longer than most.
func (r *Reel) beat(events []gamecore.Event, most time.Duration) time.Duration {
	e := &events[0]
	if isMove(e) {
		return r.march(events, most)
	}
	length := r.perform(e)
	r.apply(e)
	if e.Kind == gamecore.CardChanged && e.Text != "" {
		r.Played = &Played{e.Card, r.Board.Narrate(e).String()}
		r.reading = cardTime
		r.hear(sound.Swing)
		return min(cardTime, most)
	}
	if length == 0 {
		return 0
	}
	// A long run of beats gathers pace.
	r.run++
	length = min(time.Duration(float64(length)*clamp(1.4-float64(r.run)/12, 0.3, 1)), most)
	if e.Roll != nil && !r.Comfort.ReducedMotion {
		r.Throws[len(r.Throws)-1].Tumble = length * 55 / 100
	}
	return length
}

// perform starts the sights and sounds of an event that is about to be applied,
// and returns how long to dwell on it.
func (r *Reel) perform(e *gamecore.Event) time.Duration {
	var m gamecore.Model
	if r.Board.Has(e.Model) {
		m = *r.Board.Model(e.Model)
	}
	at := inches(m.Base.At)
	switch {
	case e.Roll != nil:
		r.hear(sound.Dice)
		return 520 * ms
	case e.Kind == gamecore.Shot:
		r.watch(m.Base.At, e.At)
		arms := armsOf(e.Weapon)
		r.hear(arms.cue)
		r.show(effect{kind: arms.flight, model: e.Model, from: at, to: inches(e.At), life: 300*ms + arms.smoke})
		return 280 * ms
	case e.Kind == gamecore.Sounded:
		r.show(rippleOf(e))
		return 650 * ms
	case e.Kind == gamecore.Struck:
		r.watch(m.Base.At, e.At)
		r.hear(armsOf(e.Weapon).cue)
		r.show(effect{kind: slash, model: e.Model, from: at, to: inches(e.At), life: 260 * ms})
		return 260 * ms
	case e.Kind == gamecore.Blasted:
		r.watch(e.At)
		r.explode(e)
		return 350 * ms
	case e.Kind == gamecore.Wounded:
		r.watch(m.Base.At)
		r.hear(sound.Thud)
		r.show(effect{kind: splash, model: e.Model, from: at, colour: r.spilt(&m), life: 450 * ms})
		r.say(at, "−"+strconv.Itoa(m.Hits-e.Value), Mix(paint.BloodRed, paint.Cream, 0.3))
		return 260 * ms
	case e.Kind == gamecore.Posed && m.Posture == gamecore.Body && (e.Posture == gamecore.Standing || e.Posture == gamecore.Prone):
		r.raise(&m, "gets up")
		return 450 * ms
	case e.Kind == gamecore.Entered && e.Entry.Was != 0 && e.Entry.InPlay() && !r.Board.Has(e.Entry.ID):
		r.raise(e.Entry, "rises")
		return 650 * ms
	case e.Kind == gamecore.GateChanged:
		return r.batter(e.Gate)
	case e.Kind == gamecore.Marked && e.Tokens.Has(gamecore.Jammed) && !m.Tokens.Has(gamecore.Jammed):
		r.hear(sound.Jam)
		r.say(at, "jammed", paint.Amber)
		return 250 * ms
	case e.Kind == gamecore.Placed && r.Board.Turn > 0:
		r.watch(e.At)
		if m.Posture == gamecore.Waiting && r.Undead(&m) {
			m.Base.At = e.At
			r.raise(&m, "")
		}
		return 150 * ms
	case e.Kind == gamecore.Posed, e.Kind == gamecore.PhaseBegan:
		return 120 * ms
	}
	return 0
}

// explode shows a template landing.
func (r *Reel) explode(e *gamecore.Event) {
	arms := armsOf(e.Weapon)
	sight := effect{kind: buckshot, from: inches(e.At), radius: e.Radius.Inches(), life: 450 * ms}
	if arms.burns {
		r.hear(sound.Blast)
		sight.kind, sight.life = blast, 900*ms
	}
	if arms.blaze > 0 {
		r.show(effect{kind: fire, from: sight.from, radius: sight.radius, life: arms.blaze})
	}
	r.show(sight)
}

// raise shows a model getting up off the ground.
func (r *Reel) raise(m *gamecore.Model, word string) {
	r.watch(m.Base.At)
	if r.Undead(m) {
		r.hear(sound.Moan)
	}
	r.show(effect{kind: rising, model: m.ID, from: inches(m.Base.At), life: 900 * ms})
	if word != "" {
		r.say(inches(m.Base.At), word, paint.Sickly)
	}
}

// batter shows a gate being smashed, boarded up or swung, and returns how long to dwell on it.
func (r *Reel) batter(now *gamecore.Gate) time.Duration {
	switch was := r.Board.Gate(now.Piece); {
	case was == nil:
	case smashed(was, now):
		r.hear(sound.Splinter)
		r.show(effect{kind: splinters, piece: now.Piece, life: 550 * ms})
		return 200 * ms
	case now.Barricades > was.Barricades:
		r.hear(sound.Thud)
	case now.Open != was.Open:
		r.hear(sound.Step)
	}
	return 0
}

func smashed(was, now *gamecore.Gate) bool {
	return now.Barricades < was.Barricades || now.Broken && !was.Broken
}
