package render

import (
	"slices"
	"time"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render/sound"
)

// Reel plays a game's events, a beat at a time, onto a board of its own.
type Reel struct {
	// Board is what is on show. It lags behind the game while events play.
	Board gamecore.Board
	Log   []Entry
	// Throws are the latest rolls, oldest first.
	Throws []Throw
	// Played is the card that is being shown to everyone, if any.
	Played *Played
	// Hear is given each sound as it falls due, and Watch the spots where a beat
	// is about to play.
	Hear  func(sound.Cue)
	Watch func(...physics.Point)
	// Comfort applies to the beats, and to any view that draws the reel.
	Comfort Comfort
	// Seats says who plays each side. A horde that no person plays is hurried.
	Seats []gamecore.Seat

	sides []gamecore.SideInfo
	// played counts the events that have been applied.
	played int
	// left is what remains of the present beat, and run the number of beats
	// since the phase began or the reel last stood still.
	left time.Duration
	run  int
	rush rush
	// reading is how much longer Played stays on show.
	reading time.Duration
	walks   map[gamecore.ModelID]*walk
	effects []effect
	stains  []stain
}

// Entry is a line of the log: the start of a phase, or something that happened.
type Entry struct {
	Line    gamecore.Line
	Heading bool
	Roll    *gamecore.Roll
}

// Throw is a roll on show.
type Throw struct {
	*gamecore.Roll
	// Tumble is how much longer the dice spin for.
	Tumble time.Duration
}

// Played is a card that has been made public, and what was done with it.
type Played struct {
	Card *gamecore.Card
	Line string
}

// NewReel returns a reel that has played nothing.
func NewReel(sides []gamecore.SideInfo) *Reel {
	return &Reel{sides: sides, Hear: func(sound.Cue) {}, Watch: func(...physics.Point) {}}
}

// Rewind shows the end of a history that need not follow from what was played.
func (r *Reel) Rewind(events []gamecore.Event) {
	*r = Reel{sides: r.sides, Hear: r.Hear, Watch: r.Watch, Comfort: r.Comfort, Seats: r.Seats}
	r.Skip(events)
	r.Throws = nil
}

// Skip jumps to the end of the events.
func (r *Reel) Skip(events []gamecore.Event) {
	for r.played < len(events) {
		r.apply(&events[r.played])
	}
	r.left = 0
	r.run = 0
	r.walks = nil
	r.effects = nil
	r.Played = nil
	r.rush.pause()
	for i := range r.Throws {
		r.Throws[i].Tumble = 0
	}
}

// CaughtUp reports whether every event has been played out.
func (r *Reel) CaughtUp(events []gamecore.Event) bool { return r.played == len(events) && r.left <= 0 }

// Play moves on by dt, and reports whether anything is still in motion.
func (r *Reel) Play(events []gamecore.Event, dt time.Duration) bool {
	if r.left > 0 {
		r.left -= dt // a beat that overruns takes the time from the next
	}
	r.reading -= dt
	if r.reading <= 0 {
		r.Played = nil
	}
	for id, w := range r.walks {
		w.age += dt
		if w.age >= w.life && w.until <= r.played {
			delete(r.walks, id)
		}
	}
	for i := range r.Throws {
		r.Throws[i].Tumble = max(r.Throws[i].Tumble-dt, 0)
	}
	for i := range r.effects {
		r.effects[i].age += dt
	}
	r.effects = slices.DeleteFunc(r.effects, func(e effect) bool { return e.age >= e.life })
	r.rush.now += dt
	for r.left <= 0 && r.played < len(events) {
		r.left += r.begin(events[r.played:])
	}
	if r.left <= 0 {
		r.rush.spent -= r.left
		r.left, r.run = 0, 0
		r.rush.pause()
	}
	return r.left > 0 || r.Played != nil || r.astir()
}

// astir reports whether anything on the table is moving.
func (r *Reel) astir() bool { return len(r.effects) > 0 || len(r.walks) > 0 }

// Written returns the log without the roll that is still tumbling.
func (r *Reel) Written() []Entry {
	if n := len(r.Throws); n > 0 && r.Throws[n-1].Tumble > 0 {
		return r.Log[:len(r.Log)-1]
	}
	return r.Log
}

// apply makes an event's lasting changes.
func (r *Reel) apply(e *gamecore.Event) {
	r.mark(e)
	r.Board.Apply(e)
	r.played++
	if e.Kind == gamecore.PhaseBegan {
		r.run, r.rush = 0, rush{}
	}
	if line := r.Board.Narrate(e); line != nil {
		r.Log = append(r.Log, Entry{line, e.Kind == gamecore.PhaseBegan, e.Roll})
	}
	if e.Roll != nil {
		const shown = 3
		r.Throws = append(r.Throws[max(len(r.Throws)-shown+1, 0):], Throw{Roll: e.Roll})
	}
}
