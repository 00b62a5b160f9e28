package render

import (
	"slices"
	"time"
	"unicode/utf8"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/render/sound"
)

// twilightTime is how long night takes to fall, or day to break.
const twilightTime = 900 * ms

// IsAnnouncement reports whether an event is shown in words, which play waits for: a line of
// dialogue, or an objective that is revealed or won.
func IsAnnouncement(e *gamecore.Event) bool {
	return e.Kind == gamecore.Said || e.Kind == gamecore.Shown || e.Kind == gamecore.Won
}

// isStoryEvent reports whether an event is one of a story's, which are never hurried.
func isStoryEvent(e *gamecore.Event) bool {
	return IsAnnouncement(e) || isScriptedBlast(e) || e.Kind == gamecore.NightFell || e.Kind == gamecore.DayBroke || e.Kind == gamecore.Cleared
}

func isScriptedBlast(e *gamecore.Event) bool {
	return e.Kind == gamecore.Blasted && e.Model == 0 && e.Weapon == ""
}

// readingTime is how long a text stays up: a moment to notice it, and then 200 words a minute.
func readingTime(text string) time.Duration {
	return 1500*ms + time.Duration(utf8.RuneCountInString(text))*50*ms
}

// playStoryEvent animates one of a story's events, and returns how long to wait.
func (a *Animator) playStoryEvent(e *gamecore.Event) time.Duration {
	defer a.apply(e)
	a.pace.pause()
	switch {
	case IsAnnouncement(e):
		return a.announce(e)
	case e.Kind == gamecore.Blasted:
		a.follow(e.At)
		a.showBlast(e)
		return 900 * ms
	case e.Kind == gamecore.Cleared:
		return a.showClearing(e)
	case a.Board.Turn == 0 || a.Board.Night == (e.Kind == gamecore.NightFell):
		return 0
	}
	a.addEffect(effect{kind: twilight, life: twilightTime})
	return twilightTime
}

func (a *Animator) announce(e *gamecore.Event) time.Duration {
	a.Announcement = e
	a.Card = nil
	a.Rolls = nil
	a.streak = 0
	if speaker := a.Speaker(e); speaker != nil {
		a.follow(speaker.Base.At)
	}
	if e.Kind == gamecore.Won {
		a.playSound(sound.Fanfare)
	} else {
		a.playSound(sound.Speech)
	}
	return readingTime(e.Name)
}

// Speaker returns who says an announcement, or nil if it is nobody on the table.
func (a *Animator) Speaker(e *gamecore.Event) *gamecore.Model {
	if e.Kind != gamecore.Said || !a.Board.Has(e.Model) || !a.Board.Model(e.Model).OnTable() {
		return nil
	}
	return a.Board.Model(e.Model)
}

// SkipToAnnouncement ends the current animation or announcement, and jumps to the next
// announcement, or else to the end of the events. If that leaves the computer's side still
// playing, the rest of its play is skipped too as it arrives, until [Animator.StopSkipping].
func (a *Animator) SkipToAnnouncement(events []gamecore.Event) {
	a.skipping = a.Announcement == nil && a.Board.Turn > 0 && !a.isPerson(a.Board.Acting)
	a.Skip(events[:NextAnnouncement(events, a.played)])
	a.Play(events, 0)
}

// StopSkipping has the events to come played as usual.
func (a *Animator) StopSkipping() { a.skipping = false }

// skipRestOfPhase jumps to the next announcement, or to where another side plays.
func (a *Animator) skipRestOfPhase(events []gamecore.Event) {
	if a.played >= len(events) {
		return
	}
	end := NextAnnouncement(events, a.played)
	othersPhase := func(e gamecore.Event) bool { return e.Kind == gamecore.PhaseBegan && e.Side != a.Board.Acting }
	if i := slices.IndexFunc(events[a.played:end], othersPhase); i >= 0 {
		end = a.played + i + 1
	}
	if end > a.played && a.Announcement == nil {
		a.Skip(events[:end])
	}
}

// Recall puts up again any announcement among some events that have been played, until the animator next plays.
func (a *Animator) Recall(events []gamecore.Event) {
	if i := NextAnnouncement(events, 0); i < len(events) {
		a.Announcement = &events[i]
	}
}

// NextAnnouncement returns the index of the first announcement at or after from, or else the number of events.
func NextAnnouncement(events []gamecore.Event, from int) int {
	for from < len(events) && !IsAnnouncement(&events[from]) {
		from++
	}
	return from
}

// darkness is 0 by day, 1 by night, and in between while the light changes.
func (a *Animator) darkness() float64 {
	changed := 1.0
	for i := range a.effects {
		if e := &a.effects[i]; e.kind == twilight {
			changed = e.progress()
		}
	}
	if a.Board.Night {
		return changed
	}
	return 1 - changed
}

// showJoining shows a bystander starting to play.
func (a *Animator) showJoining(m *gamecore.Model) time.Duration {
	a.follow(m.Base.At)
	a.playSound(sound.Step)
	a.addCaption(inches(m.Base.At), "joins", paint.Amber)
	return 600 * ms
}

// showItemChange shows a switch being worked or a hidden item coming to light, and returns how long to wait.
func (a *Animator) showItemChange(now *gamecore.Item) time.Duration {
	if int(now.ID) > len(a.Board.Items) {
		return 0
	}
	at := now.At
	if a.Board.Has(now.Carrier) {
		at = a.Board.Model(now.Carrier).Base.At
	}
	switch was := a.Board.Item(now.ID); {
	case now.Used && !was.Used:
		a.playSound(sound.Switch)
	case was.Hidden && !now.Hidden && !now.Gone:
		a.playSound(sound.Speech)
	default:
		return 0
	}
	a.follow(at)
	a.addCaption(inches(at), now.Name, paint.Amber)
	return 700 * ms
}
