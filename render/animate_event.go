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

// startNext starts the animation of the next events, and returns how long it lasts.
func (a *Animator) startNext(events []gamecore.Event) time.Duration {
	e := &events[0]
	a.Announcement = nil
	if isStoryEvent(e) {
		return a.playStoryEvent(e)
	}
	if e.Kind == gamecore.PhaseBegan || !a.inHordePhase() {
		return a.playEvent(events, cardTime)
	}
	if !a.pace.running {
		return a.startHordeMoves(events)
	}
	share := a.timeShare(events)
	limit := share
	if a.inCloseUp() {
		limit = max(share, hurriedCloseUpTime/time.Duration(a.closeUps.shown.beats))
	}
	length := a.playEvent(events, limit)
	a.pace.spend(min(length, share)) // a close-up is not paid for by the rest of the phase
	return length
}

// playEvent animates the first of the events, and returns how long to wait, at most limit.
func (a *Animator) playEvent(events []gamecore.Event, limit time.Duration) time.Duration {
	e := &events[0]
	if isMove(e) {
		return a.playMoves(events, limit)
	}
	length := a.startEffects(e)
	a.subtitle(e)
	a.apply(e)
	if e.Kind == gamecore.CardChanged && e.Text != "" {
		a.Card = &ShownCard{e.Card, a.Board.Narrate(e).String()}
		a.cardTimeLeft = cardTime
		a.playSound(sound.Swing)
		return min(cardTime, limit)
	}
	if length == 0 {
		return 0
	}
	// A long run of animations speeds up.
	a.streak++
	length = min(time.Duration(float64(length)*clamp(1.4-float64(a.streak)/12, 0.3, 1)), limit)
	if e.Roll != nil && !a.Accessibility.ReducedMotion {
		a.Rolls[len(a.Rolls)-1].Tumble = length * 55 / 100
	}
	return length
}

// startEffects starts the effects and sounds of an event that is about to be applied, and
// returns how long to wait.
func (a *Animator) startEffects(e *gamecore.Event) time.Duration {
	var m gamecore.Model
	if a.Board.Has(e.Model) {
		m = *a.Board.Model(e.Model)
	}
	at := inches(m.Base.At)
	switch {
	case e.Roll != nil:
		a.playSound(sound.Dice)
		return 520 * ms
	case e.Kind == gamecore.Shot:
		a.follow(m.Base.At, e.At)
		fx := weaponFXOf(e.Weapon)
		a.playSound(fx.cue)
		a.addEffect(effect{kind: fx.flight, model: e.Model, from: at, to: inches(e.At), life: 300*ms + fx.smoke})
		return 280 * ms
	case e.Kind == gamecore.Sounded:
		a.addEffect(rippleOf(e))
		return 650 * ms
	case e.Kind == gamecore.Struck:
		a.follow(m.Base.At, e.At)
		a.playSound(weaponFXOf(e.Weapon).cue)
		a.addEffect(effect{kind: slash, model: e.Model, from: at, to: inches(e.At), life: 260 * ms})
		return 260 * ms
	case e.Kind == gamecore.Blasted:
		a.follow(e.At)
		a.showBlast(e)
		return 350 * ms
	case e.Kind == gamecore.Wounded:
		a.follow(m.Base.At)
		a.playSound(sound.Thud)
		a.addEffect(effect{kind: splash, model: e.Model, from: at, colour: a.splashColour(&m), life: 450 * ms})
		a.addCaption(at, "−"+strconv.Itoa(m.Hits-e.Value), Mix(paint.BloodRed, paint.Cream, 0.3))
		return 260 * ms
	case getsUp(&m, e):
		a.showRising(&m, "gets up")
		return 450 * ms
	case e.Kind == gamecore.Entered && e.Entry.Was != 0 && e.Entry.InPlay() && !a.Board.Has(e.Entry.ID):
		a.showRising(e.Entry, "rises")
		return 650 * ms
	case e.Kind == gamecore.Posed && m.Posture == gamecore.Bystander && e.Posture == gamecore.Standing:
		return a.showJoining(&m)
	case e.Kind == gamecore.ItemChanged:
		return a.showItemChange(e.Item)
	case e.Kind == gamecore.GateChanged:
		return a.showGateChange(e.Gate)
	case e.Kind == gamecore.Marked && e.Tokens.Has(gamecore.Jammed) && !m.Tokens.Has(gamecore.Jammed):
		a.playSound(sound.Jam)
		a.addCaption(at, "jammed", paint.Amber)
		return 250 * ms
	case isCaption(e):
		a.addCaption(inches(e.At), e.Name, paint.Cream)
		return 600 * ms
	case e.Kind == gamecore.Placed && a.Board.Turn > 0:
		a.follow(e.At)
		if m.Posture == gamecore.Waiting && a.Undead(&m) {
			m.Base.At = e.At
			a.showRising(&m, "")
		}
		return 150 * ms
	case falls(&m, e) && e.Posture == gamecore.Body:
		a.addEffect(effect{kind: falling, model: m.ID, life: 320 * ms})
		return 120 * ms
	case e.Kind == gamecore.Posed, e.Kind == gamecore.PhaseBegan:
		return 120 * ms
	}
	return 0
}

// isCaption reports whether an event is a note to be shown on the table.
func isCaption(e *gamecore.Event) bool {
	return e.Kind == gamecore.Noted && (e.At.X != 0 || e.At.Y != 0)
}

// showBlast shows a template landing.
func (a *Animator) showBlast(e *gamecore.Event) {
	fx := blastFXOf(e)
	blastEffect := effect{kind: buckshot, from: inches(e.At), radius: e.Radius.Inches(), life: 450 * ms}
	if fx.burns {
		a.playSound(sound.Blast)
		blastEffect.kind, blastEffect.life = blast, 900*ms
	}
	if fx.burnTime > 0 {
		a.addEffect(effect{kind: fire, from: blastEffect.from, radius: blastEffect.radius, life: fx.burnTime})
	}
	a.addEffect(blastEffect)
}

// showRising shows a model getting up off the ground.
func (a *Animator) showRising(m *gamecore.Model, word string) {
	a.follow(m.Base.At)
	if a.Undead(m) {
		a.playSound(sound.Moan)
	}
	a.addEffect(effect{kind: rising, model: m.ID, from: inches(m.Base.At), life: 900 * ms})
	if word != "" {
		a.addCaption(inches(m.Base.At), word, paint.Sickly)
	}
}
