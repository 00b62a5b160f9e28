package battle

import (
	"reflect"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/physics"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/ui"
)

const (
	living gamecore.Side = iota
	horde
)

func solo(t testing.TB) *rig {
	return newRig(t, breakDown(t, rulesets.All(), 7, gamecore.Human, gamecore.Book))
}

func hotseat(t testing.TB) *rig {
	return newRig(t, breakDown(t, rulesets.All(), 3, gamecore.Human, gamecore.Human))
}

// shortMove returns a spot near the selected model that a plain click walks it to.
func (r *rig) shortMove() physics.Point {
	from := r.shown.Game().Board().Model(r.selection.Single()).Base.At
	for degrees := 0; degrees < 360; degrees += 15 {
		spot := from.Toward(from.Add(physics.Bearing(degrees)), 3*physics.Inch/2)
		in := r.clicks.IntentAt(spot)
		if in != nil && orders.MovesModel(in.Answer.Verb) && in.Preview.Refusal == "" && !in.Preview.Moves[0].Risky &&
			slices.Contains(in.Preview.Moves[0].Path, spot) {
			return spot
		}
	}
	r.t.Fatal("the selected model has nowhere to go")
	return from
}

func TestDragDeploysAModel(t *testing.T) {
	r := solo(t)
	r.deploying()
	id, to := r.selection.Single(), r.shortMove()
	r.stroke(&r.input.Primary, r.bringIntoView(r.shown.Game().Board().Model(id).Base.At), r.shown.Camera.ToScreen(to))
	if at := r.shown.Game().Board().Model(id).Base.At; at != to {
		t.Errorf("the model stands at %v, want %v", at, to)
	}
}

func TestDragAtTheEndOfAMoveSetsTheFacingAndUndoTakesItBack(t *testing.T) {
	r := solo(t)
	r.acting(living)
	r.perform(r.clicks.GroundIntent(r.shortMove(), physics.Point{}).Answer) // a first order may raise questions of its own
	r.acting(living)
	id, to, before := r.selection.Single(), r.shortMove(), r.shown.Game().Digest()
	at := r.bringIntoView(to)
	r.stroke(&r.input.Primary, at, at.Add(ui.Vec{Y: -20}))
	r.await()
	if m := r.shown.Game().Board().Model(id); m.Base.At != to || m.Facing.X != 0 || m.Facing.Y >= 0 {
		t.Errorf("the model is at %v facing %v, want %v facing north", m.Base.At, m.Facing, to)
	}
	r.press(ui.Undo)
	if r.shown.Game().Digest() != before || !reflect.DeepEqual(r.shown.Board(), r.shown.Game().Board()) {
		t.Error("undo did not bring back the game and its picture")
	}
}

func TestABoxMovesAGroupWithOneClick(t *testing.T) {
	r := hotseat(t)
	r.acting(horde)
	r.press(ui.Overview)
	r.await()
	before, seen := r.shown.Game().Board().Clone(), r.panels.Viewport.Inset(1, 1)
	r.stroke(&r.input.Primary, seen.Min(), seen.Max())
	if want := r.shown.ModelsWhere(func(m *gamecore.Model) bool { return m.Side == horde && m.InPlay() }); !slices.Equal(r.selection.Models, want) {
		t.Fatalf("selected %v, want %v", r.selection.Models, want)
	}
	r.clickModel(1)
	r.acting(horde) // the living may interrupt
	moved := 0
	for _, m := range before.Models {
		if r.shown.Game().Board().Model(m.ID).Base.At != m.Base.At {
			moved++
		}
	}
	if moved < 2 {
		t.Errorf("%d models moved, want several", moved)
	}
}

func TestUndoStepsBackOverAStandingAnswer(t *testing.T) {
	r := hotseat(t)
	// The side that goes second is asked for its tokens with no roll after the first's last order.
	r.playUntil(func(q *gamecore.Question) bool { return q.Pick != nil && q.Habit != "" })
	r.clickButton("Always")
	r.await()
	before, answered := r.shown.Game().Digest(), r.shown.Game().Answered()
	r.perform(gamecore.Answer{Verb: gamecore.Done})
	if r.shown.Game().Answered() < answered+2 {
		t.Fatal("no standing answer followed the end of the phase")
	}
	r.await()
	r.press(ui.Undo)
	if r.shown.Game().Digest() != before {
		t.Error("undo did not go back to the last real decision")
	}
	if settings := must(r.app.Folder.Settings())(t); len(settings.Policies) != 1 {
		t.Errorf("the settings file holds the policies %v, want one", settings.Policies)
	}
}
