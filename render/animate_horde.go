package render

import (
	"slices"
	"time"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render/sound"
)

// hordePhaseTime is the longest that the animations of a horde's phase may take in all.
const hordePhaseTime = 4200 * ms

// hordePace is the time budget of a horde's phase. All models that are free to move do so at
// once, and the fighting shares the time that is left.
type hordePace struct {
	// spent is the time that the phase has used, and allowed what remains for the events that are known.
	spent, allowed time.Duration
	// running is set from the opening moves until the animator is next idle. framed is set once
	// the camera has been pointed at the fighting.
	running, framed bool
	// now is the time since the phase began, and heard when each cue may next sound.
	now   time.Duration
	heard map[sound.Cue]time.Duration
}

func (p *hordePace) pause() { p.running, p.framed = false, false }

func (p *hordePace) spend(d time.Duration) { p.spent, p.allowed = p.spent+d, p.allowed-d }

// inHordePhase reports whether the phase belongs to a horde that no person plays.
func (a *Animator) inHordePhase() bool {
	side := a.Board.Acting
	return a.Board.Turn > 0 && (a.sides[side].Automatic || a.sides[side].Undead && !a.isPerson(side))
}

// restOfPhase returns the events up to the next phase or story event, and whether there is one.
func restOfPhase(events []gamecore.Event) (rest []gamecore.Event, whole bool) {
	end := slices.IndexFunc(events, func(e gamecore.Event) bool {
		return e.Kind == gamecore.PhaseBegan || e.Kind == gamecore.Ended || isStoryEvent(&e)
	})
	if end < 0 {
		return events, false
	}
	return events[:end], true
}

// startHordeMoves starts every move that does not depend on an earlier event. The board
// catches up as the events are played, in their own order.
func (a *Animator) startHordeMoves(events []gamecore.Event) (length time.Duration) {
	events, whole := restOfPhase(events)
	a.pace.running = true
	a.pace.allowed = max(hordePhaseTime-a.pace.spent, 0)
	var (
		// contested are the spots where something is still to happen, and busy the models that it happens to.
		contested, ends []physics.Point
		busy            = map[gamecore.ModelID]bool{}
	)
	for i := range events {
		switch e := &events[i]; {
		case !a.Board.Has(e.Model), e.Kind == gamecore.Rolled, !isMove(e) && playsWithMoves(e):
		case e.Kind == gamecore.Moved && !busy[e.Model] && !passes(e.Path, contested):
			w := a.startWalk(e)
			w.until = a.played + i + 1
			busy[e.Model] = true
			length = max(length, w.life)
			ends = append(ends, e.Path[len(e.Path)-1])
		default:
			busy[e.Model] = true
			contested = append(contested, a.Board.Model(e.Model).Base.At)
			if e.Kind == gamecore.Struck {
				contested = append(contested, e.At)
			}
		}
	}
	if len(ends) > 0 {
		a.focus(ends...)
		a.playSound(sound.Step)
		if len(ends) >= 3 && a.sides[a.Board.Acting].Undead {
			a.playSound(sound.Moan)
		}
	}
	length = min(length, a.pace.allowed/2)
	a.pace.spend(length)
	if !whole {
		// The player is about to be asked something, so time is kept for what will follow.
		const unknown = 80
		known := a.weightOf(events)
		a.pace.allowed = a.pace.allowed * time.Duration(known) / time.Duration(known+unknown)
	}
	return length
}

// passes reports whether a path comes within a base's width of any of the spots.
func passes(path, spots []physics.Point) bool {
	return slices.ContainsFunc(spots, func(spot physics.Point) bool {
		for i, to := range path {
			if (segment{inches(path[max(i-1, 0)]), inches(to)}).gap(inches(spot)) < 2*physics.StandardRadius.Inches() {
				return true
			}
		}
		return false
	})
}

// timeShare returns the first event's share of the allowed time. The first event to get a
// share also points the camera at all the rest.
func (a *Animator) timeShare(events []gamecore.Event) time.Duration {
	events, _ = restOfPhase(events)
	if len(events) == 0 || a.weight(events, 0) == 0 {
		return 0
	}
	if !a.pace.framed {
		var spots []physics.Point
		for i := range events {
			if e := &events[i]; a.weight(events, i) > 0 && e.Roll == nil && a.Board.Has(e.Model) && a.Board.Model(e.Model).OnTable() {
				spots = append(spots, a.Board.Model(e.Model).Base.At)
			}
		}
		a.pace.framed = true
		a.focus(spots...)
	}
	return a.pace.allowed * time.Duration(a.weight(events, 0)) / time.Duration(a.weightOf(events))
}

func (a *Animator) weightOf(events []gamecore.Event) (total int) {
	for i := range events {
		total += a.weight(events, i)
	}
	return total
}

// weight says how much one of the events to come is worth watching.
func (a *Animator) weight(events []gamecore.Event, i int) int {
	e := &events[i]
	switch {
	case e.Kind == gamecore.CardChanged && e.Text != "":
		return 24
	case e.Kind == gamecore.Wounded, e.Kind == gamecore.Blasted, e.Kind == gamecore.Sounded, e.Kind == gamecore.Entered:
		return 6
	case e.Kind == gamecore.Shot, e.Kind == gamecore.Posed:
		return 4
	case isMove(e) && !a.moveShown(e.Model, a.played+i):
		return 4
	case e.Kind == gamecore.Struck, e.Kind == gamecore.GateChanged, e.Kind == gamecore.Placed:
		return 2
	case e.Roll != nil && !a.laterMoveShown(e.Model, a.played+i):
		return 2
	}
	return 0
}

// laterMoveShown reports whether a model has been shown making a move that comes after the given event.
func (a *Animator) laterMoveShown(id gamecore.ModelID, event int) bool {
	w := a.walks[id]
	return w != nil && w.until > event
}

// follow points the camera at an animation, unless they are coming too fast to follow.
func (a *Animator) follow(spots ...physics.Point) {
	if !a.pace.running {
		a.focus(spots...)
	}
}

// focus brings spots into view, unless the camera is on a close-up.
func (a *Animator) focus(spots ...physics.Point) {
	u := &a.closeUps
	switch {
	case a.inCloseUp():
	case !u.home.set():
		a.OnFocus(spots...)
	case !slices.ContainsFunc(spots, u.camera.InView):
		u.goBack(&u.home)
		a.OnFocus(spots...)
	}
}

// playSound plays a cue. In a horde's phase it skips one that has just been played.
func (a *Animator) playSound(cue sound.Cue) {
	if p := &a.pace; p.running {
		if p.now < p.heard[cue] {
			return
		}
		if p.heard == nil {
			p.heard = map[sound.Cue]time.Duration{}
		}
		p.heard[cue] = p.now + 220*ms
	}
	a.OnSound(cue)
}
