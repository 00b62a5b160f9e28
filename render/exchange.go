package render

import (
	"slices"

	"deadair/gamecore"
	"deadair/physics"
)

// drama says how much an event is worth a close-up.
type drama int

const (
	dull      drama = iota
	attack          // a blow or a shot, whatever comes of it
	scratch         // one of the dead is hit or gets up, or a barricade falls
	kill            // one of the dead falls
	bloodshed       // one of the living is wounded
	breach          // a door or a window gives way
	entrance        // a pit opens, a special zombie arrives, or a pivotal roll is made
	fate            // one of the living falls, or gets up
)

// exchange is a run of events that one close-up can show: an attack and all that comes of
// it, or one thing that befalls a model.
type exchange struct {
	// length counts its events, and beats those that take time to show.
	length, beats int
	drama         drama
	spots         []physics.Point
}

func isAttack(e *gamecore.Event) bool { return e.Kind == gamecore.Struck || e.Kind == gamecore.Shot }

// exchangeAt returns the exchange that the first of some events opens. It is dull if that opens none.
func (a *Animator) exchangeAt(events []gamecore.Event) exchange {
	first := &events[0]
	x := exchange{length: 1, beats: 1, drama: a.dramaOf(first)}
	if x.drama == dull && !isAttack(first) {
		return x
	}
	cast := []gamecore.ModelID{0, subjectOf(first), first.Target}
	for ; x.length < len(events) && continues(first, &events[x.length], cast); x.length++ {
		e := &events[x.length]
		x.drama = max(x.drama, a.dramaOf(e))
		if e.Roll != nil || a.dramaOf(e) != dull {
			x.beats++
		}
	}
	switch {
	case first.Kind == gamecore.GateChanged:
		x.spots = []physics.Point{middleOf(a.layout.Piece(first.Gate.Piece)).point()}
	case first.Kind == gamecore.Entered:
		x.spots = []physics.Point{first.Entry.Base.At}
	case first.Kind == gamecore.Placed:
		x.spots = []physics.Point{first.At}
	case !a.Board.Has(first.Model):
		x.drama = dull
	case isAttack(first):
		x.spots = []physics.Point{a.Board.Model(first.Model).Base.At, first.At}
	default:
		x.spots = []physics.Point{a.Board.Model(first.Model).Base.At}
	}
	return x
}

func subjectOf(e *gamecore.Event) gamecore.ModelID {
	if e.Kind == gamecore.Entered {
		return e.Entry.ID
	}
	return e.Model
}

// continues reports whether an event belongs to the exchange that another opened, among some models.
func continues(first, e *gamecore.Event, cast []gamecore.ModelID) bool {
	switch {
	case isStoryEvent(e), e.Kind == gamecore.PhaseBegan, e.Kind == gamecore.Ended, e.Kind == gamecore.Moved, e.Kind == gamecore.Sounded:
		return false
	case e.Kind == gamecore.CardChanged:
		return e.Text == ""
	case isAttack(e):
		return isAttack(first) && slices.Contains(cast, e.Model) && slices.Contains(cast, e.Target)
	case e.Kind == gamecore.Marked, e.Kind == gamecore.Turned, e.Kind == gamecore.Noted:
		return true
	}
	return first.Kind == gamecore.Shot || slices.Contains(cast, subjectOf(e)) // a shot may hit others
}

// dramaOf judges an event that is still to be applied.
func (a *Animator) dramaOf(e *gamecore.Event) drama {
	switch {
	case a.Board.Turn == 0:
		return dull
	case isAttack(e) && e.Target != 0:
		return attack
	case e.Kind == gamecore.GateChanged:
		return gateDrama(a.Board.Gate(e.Gate.Piece), e.Gate)
	case e.Kind == gamecore.Entered && e.Entry.Was != 0 && e.Entry.OnTable() && !a.Board.Has(e.Entry.ID):
		return fate
	case !a.Board.Has(e.Model):
		return dull
	}
	m := a.Board.Model(e.Model)
	dead := a.Undead(m)
	switch {
	case e.Kind == gamecore.Placed && m.Was != 0 && m.Posture == gamecore.Waiting:
		return fate
	case e.Kind == gamecore.Placed && m.Posture == gamecore.Waiting && (a.look(m).Sunken() || a.look(m).Badged()):
		return entrance
	case e.Roll != nil && e.Roll.Pivotal:
		return entrance
	case e.Kind == gamecore.Wounded && !dead:
		return bloodshed
	case falls(m, e) && !dead, getsUp(m, e) && (!dead || m.Was != 0):
		return fate
	case falls(m, e):
		return kill
	case e.Kind == gamecore.Wounded, getsUp(m, e):
		return scratch
	}
	return dull
}

func gateDrama(was, now *gamecore.Gate) drama {
	switch {
	case was == nil || !smashed(was, now):
		return dull
	case now.Broken && now.Barricades == 0:
		return breach
	}
	return scratch
}

func falls(m *gamecore.Model, e *gamecore.Event) bool {
	return e.Kind == gamecore.Posed && m.InPlay() && (e.Posture == gamecore.Body || e.Posture == gamecore.Removed)
}

func getsUp(m *gamecore.Model, e *gamecore.Event) bool {
	return e.Kind == gamecore.Posed && m.Posture == gamecore.Body && (e.Posture == gamecore.Standing || e.Posture == gamecore.Prone)
}
