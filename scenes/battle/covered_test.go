package battle

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/ui"
)

func TestAClickOnAnItemUnderAnEnemyOutOfReachWalksTowardIt(t *testing.T) {
	e := must(maps.Open("break-down"))(t).Episode
	spot := physics.Point{X: 2 * physics.Inch, Y: 2 * physics.Inch}
	e.Switches = append(e.Switches, maps.Switch{ID: "lever", At: spot})
	e.Sides[horde].Posts = append(e.Sides[horde].Posts, maps.Post{Member: maps.Member{Profile: "zombie", Count: 1}, At: spot})
	g := must(gamecore.New(must(rulesets.All().For(e))(t), gamecore.Setup{Episode: e, Seats: gamecore.Seats(gamecore.Human, gamecore.Scripted), Seed: 1}))(t)
	r := rigAtOrders(t, g, anyOrders)
	if r.clicks.ModelAt(spot) == 0 {
		t.Fatal("the guard has left the lever")
	}
	if in := r.clicks.IntentAt(spot); in == nil || len(in.Preview.Moves) == 0 || in.Preview.Refusal != "" {
		t.Errorf("a click on it gives %+v", in)
	}
}

func TestAForecastKeepsClearOfThePrompt(t *testing.T) {
	r := soloAt(t, "break-down", func(g *gamecore.Game) bool { return g.Question().ID == "reroll" })
	prompt := r.prompts.Tray.Rect
	view := r.panels.Viewport
	for x := view.X; x < view.Max().X; x += 40 {
		for y := view.Y; y < view.Max().Y; y += 40 {
			at := ui.Vec{X: x, Y: y}
			if card := r.popups.PlaceBesidePointer(ui.Rect{W: 250, H: 120}, at, 30, &orders.Intent{}); card.Overlaps(prompt) {
				t.Fatalf("with the pointer at %v, the card at %v hides the prompt at %v", at, card, prompt)
			}
		}
	}
}

func TestAKeyThatOnlySkipsDoesNotBringOutTheCursor(t *testing.T) {
	r := newRigAt(t, breakDown(t, rulesets.All(), 1, gamecore.Human), smallScale)
	for key, want := range map[ui.Command]bool{ui.Skip: false, ui.Confirm: true, ui.CursorDown: true} {
		r.point(r.input.Pointer.Add(ui.Vec{X: 8}))
		r.press(key)
		if next := New(r.app, breakDown(t, rulesets.All(), 1, gamecore.Human)); next.cursor.On != want {
			t.Errorf("after %v the cursor is on: %v", key, next.cursor.On)
		}
	}
}

func TestWhatWouldLoseTheEpisodeIsAlwaysOnShow(t *testing.T) {
	r := atTurn(t, "farm-report", living, 1, smallScale)
	fatal := 0
	for _, o := range r.shown.Game().Setup().Episode.Objectives {
		if o.Ends && o.Side == r.shown.Sides[horde].ID {
			fatal++
			if _, ok := r.button(func(b ui.Button) bool { return b.Label == o.Text }); !ok {
				t.Errorf("%q is not shown", o.Text)
			}
		}
	}
	if fatal == 0 {
		t.Error("the zombies have no objective that ends the episode")
	}
}
