package battle

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/internal/slowtest"
	"deadair/physics"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/pointer"
	"deadair/scenes/internal/ui"
)

// steerTo takes the cursor to within a fine step of a spot, by the arrow keys.
func (r *rig) steerTo(spot physics.Point) {
	r.t.Helper()
	for range 200 {
		key, gap := ebiten.KeyArrowRight, spot.X-r.cursor.Spot.X
		if down := spot.Y - r.cursor.Spot.Y; max(down, -down) > max(gap, -gap) {
			key, gap = ebiten.KeyArrowDown, down
		}
		if gap < 0 {
			key, gap = map[ebiten.Key]ebiten.Key{ebiten.KeyArrowRight: ebiten.KeyArrowLeft, ebiten.KeyArrowDown: ebiten.KeyArrowUp}[key], -gap
		}
		if gap <= pointer.FineStep/2 && r.cursor.On {
			return
		}
		r.input.Keys = []ebiten.Key{key}
		if gap < pointer.CoarseStep {
			r.input.Keys = append(r.input.Keys, ebiten.KeyShift)
		}
		r.tick()
		r.input.Keys = nil
		r.tick()
	}
	r.t.Fatalf("the cursor is at %v, and never got to %v", r.cursor.Spot, spot)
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
	switch q := r.shown.Question(); {
	case q.Pick != nil, r.shown.OpenOffer() != nil && !r.shown.PickOffered():
		r.press(ui.Confirm)
	case orders.AttackAsked(q) != 0:
		r.press(ui.Confirm)
	case !q.TakesOrders:
		r.press(ui.Slot(len(r.selection.Actions) - 1))
	case a.Verb == gamecore.Done:
		r.press(ui.Confirm)
		if r.selection.Doubted != nil {
			r.press(ui.Accept)
		}
	default:
		r.cycle(ui.Next, func() bool { return r.selection.Single() == a.Model })
		r.keyOrder(a)
	}
}

// keyOrder gives the selected model an order with the keyboard alone.
func (r *rig) keyOrder(a gamecore.Answer) {
	r.t.Helper()
	o := orders.First(r.selection.Options, func(o *gamecore.Option) bool { return o.Same(a) })
	placing := len(r.shown.Placeable()) > 0
	if !placing {
		r.press(orders.Key(o.Kind))
	}
	if r.selection.List != nil {
		r.cycle(ui.CursorDown, func() bool { return r.selection.List.Entries[r.selection.List.Lit].Label == o.Label })
		r.press(ui.Confirm)
	}
	switch {
	case r.selection.Armed == nil && !placing:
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
		return r.cursor.On && r.mouse.Intent != nil && orders.SubjectOf(r.mouse.Intent.Answer) == orders.SubjectOf(a)
	})
	r.cycle(ui.TurnRight, func() bool { return r.mouse.Intent.Answer.Same(a) })
	r.press(ui.Skip)
}

func TestAShortGameOfEachRulesetIsPlayedToItsEndByKeyboardAlone(t *testing.T) {
	slowtest.Skip(t)
	eachRuleset(t, func(t *testing.T, g *gamecore.Game) {
		setup := g.Setup()
		setup.Episode.End.Turns = 3
		r := newRigAt(t, must(gamecore.New(g.Rules(), setup))(t), smallScale)
		r.app.Settings.Speed = 100
		for r.await(); r.shown.Question() != nil; r.await() {
			q, a, before := r.shown.Question(), r.scripted(), r.shown.Session.Actual().Answered()
			if q.TakesOrders && (a.Model == 0 || a.Card != 0 || !r.selection.HasActions(a.Model)) {
				a = gamecore.Answer{Verb: gamecore.Done}
				if r.selection.HasActions(r.selection.Single()) && !did(gamecore.Moved, 0)(r.shown.Game()) && r.shown.Game().Board().Turn > 0 {
					a = step(r)
				}
			}
			r.key(a)
			// The cursor's steps may miss the script's spot by enough to matter.
			if r.shown.Session.Actual().Answered() == before && q.TakesOrders && a.At != (physics.Point{}) {
				r.press(ui.Cancel)
				r.key(gamecore.Answer{Verb: gamecore.Done})
			}
			if r.shown.Session.Actual().Answered() == before {
				t.Fatalf("%+v could not be given to %q", a, q.Prompt)
			}
		}
		r.press(ui.Confirm)
		if r.results == nil || !did(gamecore.Moved, 0)(r.shown.Game()) && !did(gamecore.Shot, 0)(r.shown.Game()) {
			t.Error("nobody moved or shot, or the credits did not roll")
		}
	})
}

func TestATurnIsPlayedByKeyboardAlone(t *testing.T) {
	r := solo(t)
	r.input.Pointer = ui.Vec{}
	deployed := 0 // the events before the player is first asked for orders
	for r.await(); r.shown.Game().Board().Turn < 2 || !did(gamecore.Shot, 0)(r.shown.Game()); r.await() {
		if r.shown.Question() == nil {
			t.Fatal("the game ended without a shot")
		}
		a, before := gamecore.Answer{Verb: gamecore.Done}, r.shown.Session.Actual().Answered()
		if deployed == 0 && r.shown.Question().TakesOrders {
			deployed = len(r.shown.Game().Events())
		}
		switch {
		case !r.shown.Question().TakesOrders:
		case r.shown.Game().Board().Turn == 0 && !did(gamecore.Placed, deployed)(r.shown.Game()), r.shown.Game().Board().Turn == 1 && !did(gamecore.Moved, 0)(r.shown.Game()):
			a = step(r)
		case r.shown.Game().Board().Turn > 0 && !did(gamecore.Shot, 0)(r.shown.Game()):
			a = shoot(r)
		}
		r.key(a)
		if r.shown.Session.Actual().Answered() == before {
			t.Fatalf("%+v could not be given to %q", a, r.shown.Question().Prompt)
		}
	}
	if !did(gamecore.Moved, 0)(r.shown.Game()) {
		t.Error("nobody moved")
	}
}

func TestACardIsPlayedByKeyboardAlone(t *testing.T) {
	var play gamecore.Answer
	r := hinted(t, func(g *gamecore.Game) bool {
		o := orders.First(offers(g), func(o *gamecore.Option) bool { return o.Card != 0 && o.Refusal == "" && !orders.NeedsTarget(o) })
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
	r.cycle(ui.NextCard, func() bool { return r.hand.Enlarged == play.Card })
	before := len(r.shown.Game().Events())
	r.press(ui.Skip)
	if r.selection.Armed != nil {
		r.press(ui.Slot(0))
	}
	// A card may activate a Leader, who first gives out tokens.
	if r.shown.Game().Question().Pick != nil {
		r.await()
		r.press(ui.Confirm)
	}
	// Some cards stay in the hand when they are played.
	if !slices.ContainsFunc(r.shown.Game().Events()[before:], func(e gamecore.Event) bool { return e.Kind == gamecore.CardChanged && e.Card.ID == play.Card }) {
		t.Errorf("%s was not played", r.shown.Game().Board().Card(play.Card).Text)
	}
}
