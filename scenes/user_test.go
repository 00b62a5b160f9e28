package scenes

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/render/task"
	"deadair/scenes/cmdline"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// user goes through the screens with made-up input.
type user struct {
	*app.App
	t     *testing.T
	input ui.Input
	// game is the last one started.
	game *gamecore.Game
}

func launchMenus(t *testing.T, folder store.Folder) *user {
	u := launch(t, folder, ui.Input{Window: ui.MinWindow(), Density: 1})
	u.Open.Battle = func(g *gamecore.Game) { u.game = g }
	return u
}

// launch returns a user at the title screen, who goes on into the games that start.
func launch(t *testing.T, folder store.Folder, window ui.Input) *user {
	u := &user{App: app.New(rulesets.All(), folder, nil), t: t, input: window}
	if err := open(u.App, cmdline.Args{}); err != nil {
		t.Fatal(err)
	}
	for _, rules := range u.Rulesets {
		u.Settings.MarkExplained(rules.ID())
	}
	u.Settings.Titles = false
	battle := u.Open.Battle
	u.Open.Battle = func(g *gamecore.Game) { u.game = g; battle(g) }
	t.Cleanup(u.quit)
	u.tick()
	return u
}

// quit does what closing the window does.
func (u *user) quit() {
	if err := u.Close(); err != nil {
		u.t.Error(err)
	}
}

// drain lets all the work in the background finish.
func (u *user) drain() { task.Drain(u.tick) }

// settle drains the work in the background while a few seconds of animation play.
func (u *user) settle() {
	for range 15 {
		u.drain()
	}
}

func (u *user) tick() {
	u.Tick(u.input, time.Second/10)
	u.input.Wheel, u.input.Typed = 0, ""
	u.Tick(u.input, time.Second/10)
}

func (u *user) clickAt(at ui.Vec) {
	u.input.Pointer = at.Mul(u.Frame.Scale)
	for _, u.input.Primary = range []bool{true, false} {
		u.tick()
	}
}

func (u *user) drag(from, to ui.Vec) {
	u.input.Pointer, u.input.Primary = from.Mul(u.Frame.Scale), true
	u.tick()
	u.input.Pointer = to.Mul(u.Frame.Scale)
	u.tick()
	u.input.Primary = false
	u.tick()
}

func (u *user) rightClick(at ui.Vec) {
	u.input.Pointer = at.Mul(u.Frame.Scale)
	for _, u.input.Secondary = range []bool{true, false} {
		u.tick()
	}
}

func (u *user) press(keys ...ebiten.Key) {
	for _, u.input.Keys = range [][]ebiten.Key{keys, nil} {
		u.tick()
	}
}

// buttons returns the visible ones that have a label.
func (u *user) buttons(label string) []ui.PlacedButton {
	return slices.DeleteFunc(slices.Clone(u.Frame.Buttons()), func(b ui.PlacedButton) bool { return b.Label != label })
}

// button finds the nth button with a label. If it must, it scrolls the middle of the window, and then the left.
func (u *user) button(label string, n int) ui.PlacedButton {
	u.t.Helper()
	for _, across := range []float64{0.5, 0.12} {
		for turn := range 40 {
			if found := u.buttons(label); n < len(found) {
				return found[n]
			}
			u.input.Pointer = ui.Vec{X: u.input.Window.X * across, Y: u.input.Window.Y / 2}
			u.input.Wheel = -3
			if turn == 0 {
				u.input.Wheel = 1000
			}
			u.tick()
		}
	}
	u.t.Fatalf("there is no button %q among %+v", label, u.Frame.Buttons())
	return ui.PlacedButton{}
}

// await checks that a button is there once the work in the background has finished.
func (u *user) await(label string) {
	u.t.Helper()
	u.drain()
	if len(u.buttons(label)) == 0 {
		u.t.Fatalf("there is no button %q among %+v", label, u.Frame.Buttons())
	}
}

func (u *user) clickNth(label string, n int) {
	u.t.Helper()
	b := u.button(label, n)
	if b.Refusal != "" {
		u.t.Fatalf("%q is refused: %s", label, b.Refusal)
	}
	u.clickAt(b.Rect.Centre())
}

func (u *user) click(labels ...string) {
	u.t.Helper()
	for _, label := range labels {
		u.clickNth(label, 0)
	}
}

func (u *user) write(field string, erase int, text string) {
	u.t.Helper()
	u.click(field)
	u.press(ebiten.KeyEnd)
	for range erase {
		u.press(ebiten.KeyBackspace)
	}
	u.input.Typed = text
	u.tick()
	u.press(ebiten.KeyEnter)
}

// start starts a game, and returns the names of a side's models.
func (u *user) start(side gamecore.Side) (names []string) {
	u.t.Helper()
	u.game = nil
	u.click("Start")
	if u.game == nil {
		u.t.Fatal("no game started")
	}
	for _, m := range u.game.Board().Models {
		if m.Side == side {
			names = append(names, m.Name)
		}
	}
	return names
}
