package replay

import (
	"time"

	"deadair/gamecore"
	"deadair/render"
)

// playback plays a history through an animator, forward or back.
type playback struct {
	events []gamecore.Event
	steps  positions
	outline
	animator *render.Animator
	// until is the position that the animator is at, or is playing toward.
	until   int
	playing bool
	// speed indexes speeds.
	speed int
}

func speeds() []float64 { return []float64{0.5, 1, 2, 4, 8} }

// newPlayback starts playing from the first turn, since deployment has little to watch.
func newPlayback(g *gamecore.Game) *playback {
	events := g.Events()
	sides := g.Rules().Sides()
	p := &playback{events: events, steps: stepsOf(events, nil), outline: outlineOf(events, sides), animator: render.NewAnimator(sides, g.FirstLayout()), speed: 1}
	p.animator.Seats = g.Setup().Seats
	p.animator.LetSpeak(g.Setup().Seed)
	p.seek(p.turns[1])
	if !p.atEnd() {
		p.play()
	}
	return p
}

// position is the number of events that have been shown, or will have been once the current step ends.
func (p *playback) position() int {
	if p.playing {
		return p.animator.Progress()
	}
	return p.until
}

func (p *playback) atEnd() bool { return p.position() == len(p.events) }

// advance moves on by dt, and reports whether anything is still in motion.
func (p *playback) advance(dt time.Duration) bool {
	moving := p.animator.PlayAt(speeds()[p.speed], p.events[:p.until], dt)
	p.playing = p.playing && !p.animator.CaughtUp(p.events)
	if !p.playing && p.animator.CaughtUp(p.events[:p.until]) {
		p.animator.Recall(p.events[p.steps.before(p.until):p.until])
	}
	return moving
}

// play runs on to the end, or from the start if it is there already.
func (p *playback) play() {
	if p.atEnd() {
		p.seek(0)
	}
	p.playing, p.until = true, len(p.events)
}

// pause lets the step under way finish.
func (p *playback) pause() {
	p.playing, p.until = false, p.steps.after(p.position()-1)
}

// stepOn plays one more step.
func (p *playback) stepOn() {
	p.pause()
	p.animator.Skip(p.events[:p.until])
	p.animator.Rolls = nil
	p.until = p.steps.after(p.until)
}

// seek pauses at a position, showing the dice of the step that led there.
func (p *playback) seek(at int) {
	from := p.steps.before(at)
	if from < p.animator.Progress() {
		p.animator.Rewind(p.events[:from])
	}
	p.animator.Skip(p.events[:from])
	p.animator.Rolls = nil
	p.animator.Skip(p.events[:at])
	p.playing, p.until = false, at
}

// turnStart returns the position at which the ith turn of the outline has just begun. Past
// the last turn, that is the end.
func (p *playback) turnStart(i int) int {
	if i <= 0 {
		return 0
	}
	return p.steps.after(p.turns[min(i, len(p.turns)-1)])
}

// turn returns the index in the outline of the current turn.
func (p *playback) turn() int { return min(p.turns.index(p.position()-1), len(p.numbers)-1) }

// turnBack returns the start of the current turn, or of the previous one if it is there already.
func (p *playback) turnBack() int {
	if start := p.turnStart(p.turn()); start < p.position() && !p.playing {
		return start
	}
	return p.turnStart(p.turn() - 1)
}
