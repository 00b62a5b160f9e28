package render

import (
	"slices"
	"time"

	"deadair/gamecore"
	"deadair/gamecore/persona"
	"deadair/maps"
	"deadair/physics"
	"deadair/render/sound"
)

// Animator plays a game's events, one animation at a time, onto a board of its own.
type Animator struct {
	// Board is the board being shown. It lags behind the game while events play.
	Board gamecore.Board
	Log   []LogEntry
	// Rolls are the latest rolls, oldest first.
	Rolls []ShownRoll
	// Card is the card that is being shown to everyone, if any.
	Card *ShownCard
	// Announcement is the event whose words are being shown, if any. See [IsAnnouncement].
	Announcement *gamecore.Event
	// Remark and Subtitle are the latest that have been played and not skipped, or nil.
	Remark   *persona.Remark
	Subtitle *Subtitle
	// OnSound is called with each sound when it is due, and OnFocus with the spots where an
	// animation is about to play.
	OnSound func(sound.Cue)
	OnFocus func(...physics.Point)
	// Accessibility applies to the animations, and to any view that draws them.
	Accessibility Accessibility
	// Seats says who plays each side. The phase of a horde that no person plays is sped up.
	Seats []gamecore.Seat

	sides []gamecore.SideInfo
	// layout is the table as the game began.
	layout *maps.Layout
	// played counts the events that have been applied.
	played int
	// remaining is what is left of the current animation. streak is the number of animations
	// since the phase began or the animator was last idle.
	remaining time.Duration
	streak    int
	pace      hordePace
	closeUps  closeUps
	// skipping is set while the rest of the computer's phase is to be skipped as it arrives.
	skipping bool
	// chorus is nil if nobody makes remarks. newChorus starts it afresh.
	chorus    *persona.Chorus
	newChorus func() *persona.Chorus
	// cardTimeLeft is how much longer Card is shown for.
	cardTimeLeft time.Duration
	walks        map[gamecore.ModelID]*walk
	effects      []effect
	stains       []stain
}

// LogEntry is a line of the log: the start of a phase, or something that happened.
type LogEntry struct {
	Line gamecore.Line
	Kind gamecore.EventKind
	Roll *gamecore.Roll
	// Target is the model that it was aimed at, if any.
	Target gamecore.ModelID
}

// ShownRoll is a roll whose dice are on the screen.
type ShownRoll struct {
	*gamecore.Roll
	// Tumble is how much longer the dice spin for.
	Tumble time.Duration
}

// ShownCard is a card that has been made public, and what was done with it.
type ShownCard struct {
	Card *gamecore.Card
	Line string
}

// NewAnimator returns an animator that has played nothing, on a table as its game began.
func NewAnimator(sides []gamecore.SideInfo, layout *maps.Layout) *Animator {
	return &Animator{Board: gamecore.Board{Night: layout.Night}, sides: sides, layout: layout, OnSound: func(sound.Cue) {}, OnFocus: func(...physics.Point) {}}
}

// Rewind starts again and jumps to the end of a history, which need not extend the one played so far.
func (a *Animator) Rewind(events []gamecore.Event) {
	camera := a.closeUps.camera
	a.closeUps.settle()
	*a = Animator{
		Board: gamecore.Board{Night: a.layout.Night}, sides: a.sides, layout: a.layout,
		OnSound: a.OnSound, OnFocus: a.OnFocus, Accessibility: a.Accessibility, Seats: a.Seats, newChorus: a.newChorus,
	}
	if a.newChorus != nil {
		a.chorus = a.newChorus()
	}
	a.Skip(events)
	a.UseCloseUps(camera, true)
	a.Rolls = nil
}

// Skip jumps to the end of the events.
func (a *Animator) Skip(events []gamecore.Event) {
	for a.played < len(events) {
		a.apply(&events[a.played])
	}
	a.remaining = 0
	a.streak = 0
	a.walks = nil
	a.effects = nil
	a.Card = nil
	a.Announcement = nil
	a.Remark, a.Subtitle = nil, nil
	a.pace.pause()
	a.closeUps.settle()
	for i := range a.Rolls {
		a.Rolls[i].Tumble = 0
	}
}

// CaughtUp reports whether every event has been played out.
func (a *Animator) CaughtUp(events []gamecore.Event) bool {
	return a.played == len(events) && a.remaining <= 0
}

// PlayAt is [Animator.Play] at some multiple of the usual speed. Words are never hurried.
func (a *Animator) PlayAt(speed float64, events []gamecore.Event, dt time.Duration) bool {
	if a.Announcement != nil {
		speed = min(speed, 1)
	}
	a.closeUps.speed = speed
	return a.Play(events, time.Duration(float64(dt)*speed))
}

// Play moves on by dt, and reports whether anything is still in motion.
func (a *Animator) Play(events []gamecore.Event, dt time.Duration) bool {
	if a.skipping {
		a.skipRestOfPhase(events)
	}
	if a.remaining > 0 {
		a.remaining -= dt // an animation that overruns takes the time from the next
	}
	a.cardTimeLeft -= dt
	if a.cardTimeLeft <= 0 {
		a.Card = nil
	}
	for id, w := range a.walks {
		w.age += dt
		if w.age >= w.life && w.until <= a.played {
			delete(a.walks, id)
		}
	}
	for i := range a.Rolls {
		a.Rolls[i].Tumble = max(a.Rolls[i].Tumble-dt, 0)
	}
	for i := range a.effects {
		a.effects[i].age += dt
	}
	a.effects = slices.DeleteFunc(a.effects, func(e effect) bool { return e.age >= e.life })
	a.pace.now += dt
	for a.remaining <= 0 {
		if wait := a.moveCamera(events[a.played:]); wait > 0 {
			a.remaining += wait
			continue
		}
		if a.played == len(events) {
			break
		}
		length := a.startNext(events[a.played:])
		if a.Announcement != nil {
			a.remaining = 0 // words get all their time
		}
		a.remaining += length
	}
	if a.remaining <= 0 {
		a.pace.spent -= a.remaining
		a.remaining, a.streak = 0, 0
		a.Announcement = nil
		a.pace.pause()
		a.closeUps.settle()
		if a.isPerson(a.Board.Acting) {
			a.closeUps.taken = 0
		}
	}
	return a.remaining > 0 || a.Card != nil || a.moving()
}

// moving reports whether anything on the table is moving.
func (a *Animator) moving() bool { return len(a.effects) > 0 || len(a.walks) > 0 }

// VisibleLog returns the log without the roll that is still tumbling.
func (a *Animator) VisibleLog() []LogEntry {
	if n := len(a.Rolls); n > 0 && a.Rolls[n-1].Tumble > 0 {
		return a.Log[:len(a.Log)-1]
	}
	return a.Log
}

// apply makes an event's lasting changes.
func (a *Animator) apply(e *gamecore.Event) {
	a.addStain(e)
	a.listen(e)
	if e.Kind == gamecore.PhaseBegan {
		a.notePhase(e)
		a.skipping = a.skipping && e.Side == a.Board.Acting
	}
	a.Board.Apply(e)
	a.played++
	if e.Kind == gamecore.PhaseBegan {
		a.streak, a.pace = 0, hordePace{}
	}
	if line := a.Board.Narrate(e); line != nil {
		a.Log = append(a.Log, LogEntry{line, e.Kind, e.Roll, e.Target})
	}
	if e.Roll != nil {
		const shown = 3
		a.Rolls = append(a.Rolls[max(len(a.Rolls)-shown+1, 0):], ShownRoll{Roll: e.Roll})
	}
}

// Progress returns the number of events that have been applied to the board.
func (a *Animator) Progress() int { return a.played }
