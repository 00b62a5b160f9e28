package replay

import (
	"time"

	"deadair/gamecore"
	"deadair/render"
)

// projector runs a history through a reel, forward or back.
type projector struct {
	events []gamecore.Event
	steps  stops
	outline
	reel *render.Reel
	// until is the place that the reel stands at, or is on its way to.
	until   int
	playing bool
	// speed indexes speeds.
	speed int
}

func speeds() []float64 { return []float64{0.5, 1, 2, 4, 8} }

// newProjector returns one that is playing from the first turn, since a set-up
// has little to watch.
func newProjector(g *gamecore.Game) *projector {
	events := g.Events()
	sides := g.Rules().Sides()
	p := &projector{events: events, steps: stepsOf(events, nil), outline: outlineOf(events, sides), reel: render.NewReel(sides), speed: 1}
	p.reel.Seats = g.Setup().Seats
	p.seek(p.turns[1])
	if !p.atEnd() {
		p.play()
	}
	return p
}

// place counts the events that are on show, or will be once a step has played.
func (p *projector) place() int {
	if p.playing {
		return p.reel.Progress()
	}
	return p.until
}

func (p *projector) atEnd() bool { return p.place() == len(p.events) }

// run moves on by dt, and reports whether anything is still in motion.
func (p *projector) run(dt time.Duration) bool {
	moving := p.reel.Play(p.events[:p.until], time.Duration(float64(dt)*speeds()[p.speed]))
	p.playing = p.playing && !p.reel.CaughtUp(p.events)
	return moving
}

// play runs on to the end, or from the start if it is there already.
func (p *projector) play() {
	if p.atEnd() {
		p.seek(0)
	}
	p.playing, p.until = true, len(p.events)
}

// pause lets the step under way finish.
func (p *projector) pause() {
	p.playing, p.until = false, p.steps.after(p.place()-1)
}

// stepOn plays one more step.
func (p *projector) stepOn() {
	p.pause()
	p.reel.Skip(p.events[:p.until])
	p.reel.Throws = nil
	p.until = p.steps.after(p.until)
}

// seek pauses at a place, with the dice of the step that led there.
func (p *projector) seek(place int) {
	from := p.steps.before(place)
	if from < p.reel.Progress() {
		p.reel.Rewind(p.events[:from])
	}
	p.reel.Skip(p.events[:from])
	p.reel.Throws = nil
	p.reel.Skip(p.events[:place])
	p.playing, p.until = false, place
}

// turnStart returns the place at which the ith turn of the outline has just begun.
// Past the last turn, that is the end.
func (p *projector) turnStart(i int) int {
	if i <= 0 {
		return 0
	}
	return p.steps.after(p.turns[min(i, len(p.turns)-1)])
}

// turn returns the index in the outline of the turn on show.
func (p *projector) turn() int { return min(p.turns.index(p.place()-1), len(p.numbers)-1) }

// turnBack returns the start of the turn on show, or from there of the one before.
func (p *projector) turnBack() int {
	if start := p.turnStart(p.turn()); start < p.place() && !p.playing {
		return start
	}
	return p.turnStart(p.turn() - 1)
}
