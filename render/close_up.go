package render

import (
	"slices"
	"time"

	"deadair/gamecore"
)

const (
	closeInTime  = 300 * ms
	pullBackTime = 240 * ms
	// hurriedCloseUpTime is the least that an exchange's events share, in a horde's phase.
	hurriedCloseUpTime = 650 * ms
)

// closeUps is the state of the camera work. A close-up is part of the animation: it is over, and
// the view is back where it was, by the time that the animator has caught up.
type closeUps struct {
	// camera is nil if they are off. speed is that of the animation.
	camera *Camera
	speed  float64

	// shown is the exchange that the camera is on, which ends when until events have been played.
	shown exchange
	until int
	// taken counts those of a phase, or of one of a person's orders.
	taken int
	// home is the view before the close-up, and own the view that a person had when the computer began to play.
	home, own bookmark
	// returning is set while the camera is on its way back to either.
	returning bool
}

// bookmark is a view to go back to, unless the player has moved the camera since. The zero value is none.
type bookmark struct {
	view    framing
	steered int
}

func (b bookmark) set() bool { return b.view != framing{} }

func (u *closeUps) mark() bookmark { return bookmark{u.camera.goal, u.camera.steered} }

// goBack uses up a bookmark, and returns how long the camera takes to get there.
func (u *closeUps) goBack(b *bookmark) time.Duration {
	was := *b
	*b = bookmark{}
	if u.camera == nil || !was.set() || was.steered != u.camera.steered || was.view == u.camera.goal {
		return 0
	}
	u.camera.goal = was.view
	u.returning = true
	return u.travel(pullBackTime)
}

func (u *closeUps) travel(length time.Duration) time.Duration {
	u.camera.Travel(time.Duration(float64(length) / u.speed))
	return length
}

// settle ends the camera work at once.
func (u *closeUps) settle() {
	u.goBack(&u.home)
	if u.returning {
		u.camera.Snap()
	}
	u.shown, u.until, u.returning = exchange{}, 0, false
}

// UseCloseUps has the animator bring a camera close to what matters. It never does with reduced motion.
func (a *Animator) UseCloseUps(c *Camera, on bool) {
	if !on || a.Accessibility.ReducedMotion {
		c = nil
	}
	if c != a.closeUps.camera {
		a.closeUps.settle()
		a.closeUps = closeUps{camera: c, speed: 1}
	}
}

// inCloseUp reports whether the next event is one that the camera has come close for.
func (a *Animator) inCloseUp() bool { return a.played < a.closeUps.until }

// moveCamera starts, holds or ends a close-up before the events to come, and returns how long to wait for that.
func (a *Animator) moveCamera(events []gamecore.Event) time.Duration {
	u := &a.closeUps
	if u.camera == nil || a.inCloseUp() && len(events) > 0 {
		return 0
	}
	if ended := u.shown.drama; ended != dull {
		u.shown = exchange{}
		if hold := a.holdAfter(ended); hold > 0 {
			return hold
		}
	}
	if len(events) == 0 {
		return u.goBack(&u.home)
	}
	e, x := &events[0], a.exchangeAt(events)
	switch {
	case a.deservesCloseUp(x, events):
		return a.closeIn(x, e)
	case e.Kind == gamecore.PhaseBegan && e.Value > 0 && a.isPerson(e.Side) && u.own.set():
		u.home = bookmark{}
		return u.goBack(&u.own)
	case isMove(e), isStoryEvent(e), e.Kind == gamecore.PhaseBegan, e.Kind == gamecore.Placed, e.Kind == gamecore.Sounded:
		return u.goBack(&u.home)
	case len(x.spots) > 0 && !slices.ContainsFunc(x.spots, u.camera.InView),
		e.Roll != nil && a.Board.Has(e.Model) && !u.camera.InView(a.Board.Model(e.Model).Base.At):
		u.goBack(&u.home) // play goes on meanwhile
	}
	return 0
}

// closeIn sends the camera to an exchange. A person's own attack does not wait for it.
func (a *Animator) closeIn(x exchange, first *gamecore.Event) time.Duration {
	// A card would hide it, so that is given just time to be read.
	const cardCutShort = 600 * ms
	if a.Card != nil && a.cardTimeLeft > cardCutShort {
		return a.cardTimeLeft - cardCutShort
	}
	a.Card = nil
	u := &a.closeUps
	if !u.home.set() || u.home.steered != u.camera.steered {
		u.home = u.mark()
	}
	u.shown, u.until, u.returning = x, a.played+x.length, false
	u.taken++
	u.camera.CloseIn(x.spots, nearestZoom)
	wait := u.travel(closeInTime)
	if a.isPerson(a.Board.Acting) && isAttack(first) {
		return 0
	}
	return wait
}

// holdAfter returns how long the camera stays on the outcome of an exchange.
func (a *Animator) holdAfter(d drama) time.Duration {
	switch {
	case d >= entrance:
		return 750 * ms
	case !a.isPerson(a.Board.Acting):
		return 300 * ms
	case d >= kill:
		return 150 * ms
	}
	return 0
}

// deservesCloseUp reports whether an exchange, which opens the events, is among the few best that are known.
func (a *Animator) deservesCloseUp(x exchange, events []gamecore.Event) bool {
	const leastGain, leastZoom = 1.15, 36.0
	u := &a.closeUps
	if x.drama == dull || x.drama == attack && a.inHordePhase() {
		return false
	}
	zoom := u.camera.closeZoom(x.spots)
	closeAlready := !u.home.set() && zoom < leastGain*u.camera.goal.zoom && u.camera.InView(x.spots[0])
	if zoom < leastZoom || closeAlready {
		return false // of a long shot, only the outcome is shown close
	}
	left := 2 - u.taken
	switch {
	case x.drama == fate:
		left += 3
	case x.drama >= kill:
		left++
	}
	events, _ = restOfPhase(events)
	for i := x.length; i < len(events) && left > 0; {
		later := a.exchangeAt(events[i:])
		if later.drama > x.drama {
			left--
		}
		i += later.length
	}
	return left > 0
}

// notePhase keeps a person's view when play passes from them to the computer. The phase is still to be applied.
func (a *Animator) notePhase(next *gamecore.Event) {
	u := &a.closeUps
	u.taken = 0
	switch {
	case u.camera == nil, a.Board.Turn == 0:
	case a.isPerson(next.Side):
		u.goBack(&u.own) // if the computer's play was skipped
	case !a.isPerson(a.Board.Acting):
	case u.home.set():
		u.own = u.home
	default:
		u.own = u.mark()
	}
}

func (a *Animator) isPerson(side gamecore.Side) bool {
	return !a.sides[side].Automatic && slices.Contains(a.Seats, gamecore.Seat{Side: side, Level: gamecore.Human})
}
