package render

import (
	"slices"
	"time"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render/sound"
)

// rushTime is the longest that the beats of a horde's phase may take in all.
const rushTime = 4200 * ms

// rush is the account of a horde's phase. It opens with a surge, in which all
// that are free to move do so at once, and the fighting shares the time that is left.
type rush struct {
	// spent is the time given to the phase's beats, and allowed what remains for
	// the events that are known.
	spent, allowed time.Duration
	// running is set from a surge until the reel next stands still, and framed once
	// the camera has been turned on the fighting.
	running, framed bool
	// now is the time since the phase began, and heard when each cue may next sound.
	now   time.Duration
	heard map[sound.Cue]time.Duration
}

func (u *rush) pause() { u.running, u.framed = false, false }

func (u *rush) spend(d time.Duration) { u.spent, u.allowed = u.spent+d, u.allowed-d }

// hurried reports whether the phase belongs to a horde that no person plays.
func (r *Reel) hurried() bool {
	side := r.Board.Acting
	return r.Board.Turn > 0 && (r.sides[side].Automatic ||
		r.sides[side].Undead && !slices.Contains(r.Seats, gamecore.Seat{Side: side, Level: gamecore.Human}))
}

// restOfPhase returns the events up to the next phase, and whether that is among them.
func restOfPhase(events []gamecore.Event) (rest []gamecore.Event, whole bool) {
	end := slices.IndexFunc(events, func(e gamecore.Event) bool { return e.Kind == gamecore.PhaseBegan || e.Kind == gamecore.Ended })
	if end < 0 {
		return events, false
	}
	return events[:end], true
}

// surge sets off every model whose move owes nothing to what happens before it.
// The board catches up as the events are played, in their own order.
func (r *Reel) surge(events []gamecore.Event) (length time.Duration) {
	events, whole := restOfPhase(events)
	r.rush.running = true
	r.rush.allowed = max(rushTime-r.rush.spent, 0)
	var (
		// troubled are the spots where something is yet to happen, and busy those it happens to.
		troubled, ends []physics.Point
		busy           = map[gamecore.ModelID]bool{}
	)
	for i := range events {
		switch e := &events[i]; {
		case !r.Board.Has(e.Model), e.Kind == gamecore.Rolled, !isMove(e) && joinsMarch(e):
		case e.Kind == gamecore.Moved && !busy[e.Model] && !passes(e.Path, troubled):
			w := r.setOff(e)
			w.until = r.played + i + 1
			busy[e.Model] = true
			length = max(length, w.life)
			ends = append(ends, e.Path[len(e.Path)-1])
		default:
			busy[e.Model] = true
			troubled = append(troubled, r.Board.Model(e.Model).Base.At)
			if e.Kind == gamecore.Struck {
				troubled = append(troubled, e.At)
			}
		}
	}
	if len(ends) > 0 {
		r.Watch(ends...)
		r.hear(sound.Step)
		if len(ends) >= 3 && r.sides[r.Board.Acting].Undead {
			r.hear(sound.Moan)
		}
	}
	length = min(length, r.rush.allowed/2)
	r.rush.spend(length)
	if !whole {
		// The player is about to be asked something, so time is kept for what will follow.
		const unknown = 80
		known := r.weightOf(events)
		r.rush.allowed = r.rush.allowed * time.Duration(known) / time.Duration(known+unknown)
	}
	return length
}

// passes reports whether a path comes within a base's width of any of the spots.
func passes(path, spots []physics.Point) bool {
	return slices.ContainsFunc(spots, func(spot physics.Point) bool {
		for i, to := range path {
			if (span{inches(path[max(i-1, 0)]), inches(to)}).gap(inches(spot)) < 2*physics.StandardRadius.Inches() {
				return true
			}
		}
		return false
	})
}

// share returns the part of the allowed time that the first event deserves. The
// first that deserves any turns the camera on all the rest.
func (r *Reel) share(events []gamecore.Event) time.Duration {
	events, _ = restOfPhase(events)
	if len(events) == 0 || r.weight(events, 0) == 0 {
		return 0
	}
	if !r.rush.framed {
		var spots []physics.Point
		for i := range events {
			if e := &events[i]; r.weight(events, i) > 0 && e.Roll == nil && r.Board.Has(e.Model) && r.Board.Model(e.Model).OnTable() {
				spots = append(spots, r.Board.Model(e.Model).Base.At)
			}
		}
		r.rush.framed = true
		r.Watch(spots...)
	}
	return r.rush.allowed * time.Duration(r.weight(events, 0)) / time.Duration(r.weightOf(events))
}

func (r *Reel) weightOf(events []gamecore.Event) (total int) {
	for i := range events {
		total += r.weight(events, i)
	}
	return total
}

// weight says how much one of the events to come is worth watching.
func (r *Reel) weight(events []gamecore.Event, i int) int {
	e := &events[i]
	switch {
	case e.Kind == gamecore.CardChanged && e.Text != "":
		return 24
	case e.Kind == gamecore.Wounded, e.Kind == gamecore.Blasted, e.Kind == gamecore.Sounded, e.Kind == gamecore.Entered:
		return 6
	case e.Kind == gamecore.Shot, e.Kind == gamecore.Posed:
		return 4
	case isMove(e) && !r.forestalled(e.Model, r.played+i):
		return 4
	case e.Kind == gamecore.Struck, e.Kind == gamecore.GateChanged, e.Kind == gamecore.Placed:
		return 2
	case e.Roll != nil && !r.forestalledAfter(e.Model, r.played+i):
		return 2
	}
	return 0
}

// forestalledAfter reports whether a model has been shown making a move that comes after the given event.
func (r *Reel) forestalledAfter(id gamecore.ModelID, event int) bool {
	w := r.walks[id]
	return w != nil && w.until > event
}

// watch turns the camera on a beat, unless beats are coming too fast to follow.
func (r *Reel) watch(spots ...physics.Point) {
	if !r.rush.running {
		r.Watch(spots...)
	}
}

// hear plays a cue, but in a rush not on the heels of the same one.
func (r *Reel) hear(cue sound.Cue) {
	if u := &r.rush; u.running {
		if u.now < u.heard[cue] {
			return
		}
		if u.heard == nil {
			u.heard = map[sound.Cue]time.Duration{}
		}
		u.heard[cue] = u.now + 220*ms
	}
	r.Hear(cue)
}
