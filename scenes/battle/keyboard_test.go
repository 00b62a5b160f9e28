package battle

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/physics"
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
	case q.Pick != nil:
		r.press(ui.Confirm)
	case !q.TakesOrders:
		r.press(ui.Slot(len(r.actions) - 1))
	case a.Verb == gamecore.Done:
		r.press(ui.Confirm)
		if r.warned {
			r.press(ui.Confirm)
		}
	default:
		r.cycle(ui.Next, func() bool { return r.single() == a.Model })
		slot := slices.IndexFunc(r.actions, func(act action) bool { return act.offers(a) })
		if len(r.actions) > 1 {
			r.press(ui.Slot(slot))
		}
		if a.Target != 0 {
			r.cycle(ui.NextTarget, func() bool { return r.cursor.spot == r.game().Board().Model(a.Target).Base.At })
		} else {
			r.steerTo(a.At)
		}
		r.press(ui.Skip)
	}
}

func TestATurnIsPlayedByKeyboardAlone(t *testing.T) {
	r := solo(t)
	r.input.Pointer = ui.Vec{}
	deployed := 0 // the events before the player is first asked for orders
	for r.await(); r.game().Board().Turn < 2 || !did(gamecore.Shot, 0)(r.game()); r.await() {
		if r.question() == nil {
			t.Fatal("the game ended without a shot")
		}
		a, before := gamecore.Answer{Verb: gamecore.Done}, r.game().Answered()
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
		if r.game().Answered() == before {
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
