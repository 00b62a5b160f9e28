package battle

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/internal/slowtest"
	"deadair/physics"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/ui"
)

// steerTo takes the cursor to within a fine step of a spot, by the arrow keys.
func (r *rig) steerTo(spot physics.Point) {
	r.t.Helper()
	for range 200 {
		key, gap := ebiten.KeyArrowRight, spot.X-r.cursor.spot.X
		if down := spot.Y - r.cursor.spot.Y; max(down, -down) > max(gap, -gap) {
			key, gap = ebiten.KeyArrowDown, down
		}
		if gap < 0 {
			key, gap = map[ebiten.Key]ebiten.Key{ebiten.KeyArrowRight: ebiten.KeyArrowLeft, ebiten.KeyArrowDown: ebiten.KeyArrowUp}[key], -gap
		}
		if gap <= fineStep/2 && r.cursor.on {
			return
		}
		r.input.Keys = []ebiten.Key{key}
		if gap < coarseStep {
			r.input.Keys = append(r.input.Keys, ebiten.KeyShift)
		}
		r.tick()
		r.input.Keys = nil
		r.tick()
	}
	r.t.Fatalf("the cursor is at %v, and never got to %v", r.cursor.spot, spot)
}

// cycle presses a key until a condition holds, and then waits for the camera.
func (r *rig) cycle(c ui.Command, done func() bool) {
	r.t.Helper()
	for n := 0; !done(); n++ {
		r.press(c)
		if n > 60 {
			r.t.Fatalf("%s never led there", c)
		}
	}
	r.await()
}

// key gives an answer with the keyboard alone.
func (r *rig) key(a gamecore.Answer) {
	r.t.Helper()
	switch q := r.question(); {
	case q.Pick != nil, r.openOffer() != nil && !r.pickOffered():
		r.press(ui.Confirm)
	case attackAsked(q) != 0:
		r.press(ui.Confirm)
	case !q.TakesOrders:
		r.press(ui.Slot(len(r.actions) - 1))
	case a.Verb == gamecore.Done:
		r.press(ui.Confirm)
		if r.doubted != nil {
			r.press(ui.Accept)
		}
	default:
		r.cycle(ui.Next, func() bool { return r.single() == a.Model })
		r.keyOrder(a)
	}
}

// keyOrder gives the selected model an order with the keyboard alone.
func (r *rig) keyOrder(a gamecore.Answer) {
	r.t.Helper()
	o := firstOption(r.options, func(o *gamecore.Option) bool { return o.Same(a) })
	placing := len(r.placeable()) > 0
	if !placing {
		r.press(orders.Key(o.Kind))
	}
	if r.list != nil {
		r.cycle(ui.CursorDown, func() bool { return r.list.Entries[r.list.Lit].Label == o.Label })
		r.press(ui.Confirm)
	}
	switch {
	case r.armed == nil && !placing:
	case o.NeedsSpot:
		r.steerTo(a.At)
		r.press(ui.Skip)
	default:
		r.keySubject(a)
	}
}

// keySubject takes the cursor to what an answer is done to, picks the answer on its card, and gives it.
func (r *rig) keySubject(a gamecore.Answer) {
	r.t.Helper()
	r.cycle(ui.NextTarget, func() bool {
		return r.cursor.on && r.mouse.intent != nil && subjectOf(r.mouse.intent.answer) == subjectOf(a)
	})
	r.cycle(ui.TurnRight, func() bool { return r.mouse.intent.answer.Same(a) })
	r.press(ui.Skip)
}

func TestAShortGameOfEachRulesetIsPlayedToItsEndByKeyboardAlone(t *testing.T) {
	slowtest.Skip(t)
	eachRuleset(t, func(t *testing.T, g *gamecore.Game) {
		setup := g.Setup()
		setup.Episode.End.Turns = 3
		r := newRigAt(t, must(gamecore.New(g.Rules(), setup))(t), smallScale)
		r.app.Settings.Speed = 100
		for r.await(); r.question() != nil; r.await() {
			q, a, before := r.question(), r.scripted(), r.session.Actual().Answered()
			if q.TakesOrders && (a.Model == 0 || a.Card != 0 || !r.hasActions(a.Model)) {
				a = gamecore.Answer{Verb: gamecore.Done}
				if r.hasActions(r.single()) && !did(gamecore.Moved, 0)(r.game()) && r.game().Board().Turn > 0 {
					a = step(r)
				}
			}
			r.key(a)
			// The cursor's steps may miss the script's spot by enough to matter.
			if r.session.Actual().Answered() == before && q.TakesOrders && a.At != (physics.Point{}) {
				r.press(ui.Cancel)
				r.key(gamecore.Answer{Verb: gamecore.Done})
			}
			if r.session.Actual().Answered() == before {
				t.Fatalf("%+v could not be given to %q", a, q.Prompt)
			}
		}
		r.press(ui.Confirm)
		if r.results == nil || !did(gamecore.Moved, 0)(r.game()) && !did(gamecore.Shot, 0)(r.game()) {
			t.Error("nobody moved or shot, or the credits did not roll")
		}
	})
}

func TestATurnIsPlayedByKeyboardAlone(t *testing.T) {
	r := solo(t)
	r.input.Pointer = ui.Vec{}
	deployed := 0 // the events before the player is first asked for orders
	for r.await(); r.game().Board().Turn < 2 || !did(gamecore.Shot, 0)(r.game()); r.await() {
		if r.question() == nil {
			t.Fatal("the game ended without a shot")
		}
		a, before := gamecore.Answer{Verb: gamecore.Done}, r.session.Actual().Answered()
		if deployed == 0 && r.question().TakesOrders {
			deployed = len(r.game().Events())
		}
		switch {
		case !r.question().TakesOrders:
		case r.game().Board().Turn == 0 && !did(gamecore.Placed, deployed)(r.game()), r.game().Board().Turn == 1 && !did(gamecore.Moved, 0)(r.game()):
			a = step(r)
		case r.game().Board().Turn > 0 && !did(gamecore.Shot, 0)(r.game()):
			a = shoot(r)
		}
		r.key(a)
		if r.session.Actual().Answered() == before {
			t.Fatalf("%+v could not be given to %q", a, r.question().Prompt)
		}
	}
	if !did(gamecore.Moved, 0)(r.game()) {
		t.Error("nobody moved")
	}
}

func TestACardIsPlayedByKeyboardAlone(t *testing.T) {
	var play gamecore.Answer
	r := hinted(t, func(g *gamecore.Game) bool {
		o := firstOption(offers(g), func(o *gamecore.Option) bool { return o.Card != 0 && o.Refusal == "" && !needsTarget(o) })
		if o != nil {
			play = o.Answer
		}
		return o != nil && livingOrders(g)
	})
	r.await()
	r.press(ui.NextCard) // the hand lies face down
	r.press(ui.Skip)
	r.await()
	r.press(ui.Confirm)
	r.await()
	r.cycle(ui.NextCard, func() bool { return r.enlarged == play.Card })
	before := len(r.game().Events())
	r.press(ui.Skip)
	if r.armed != nil {
		r.press(ui.Slot(0))
	}
	// A card may activate a Leader, who first gives out tokens.
	if r.game().Question().Pick != nil {
		r.await()
		r.press(ui.Confirm)
	}
	// Some cards stay in the hand when they are played.
	if !slices.ContainsFunc(r.game().Events()[before:], func(e gamecore.Event) bool { return e.Kind == gamecore.CardChanged && e.Card.ID == play.Card }) {
		t.Errorf("%s was not played", r.game().Board().Card(play.Card).Text)
	}
}
