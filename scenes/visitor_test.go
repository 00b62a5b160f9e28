package scenes

import (
	"bytes"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
	"deadair/scenes/preflight"
)

// visitor goes through the menus with made-up input, as far as the start of a game.
type visitor struct {
	*app.App
	t     *testing.T
	input ui.Input
	// game is the last one started.
	game *gamecore.Game
}

func visit(t *testing.T, folder store.Folder) *visitor {
	v := enter(t, folder, ui.Input{Window: ui.MinWindow(), Density: 1})
	v.Open.Battle = func(g *gamecore.Game) { v.game = g }
	return v
}

// enter returns a visitor at the title screen, who goes on into the games that start.
func enter(t *testing.T, folder store.Folder, window ui.Input) *visitor {
	v := &visitor{App: app.New(rulesets.All(), folder, nil), t: t, input: window}
	if err := open(v.App, preflight.Args{}); err != nil {
		t.Fatal(err)
	}
	battle := v.Open.Battle
	v.Open.Battle = func(g *gamecore.Game) { v.game = g; battle(g) }
	t.Cleanup(v.quit)
	v.tick()
	return v
}

// quit does what closing the window does.
func (v *visitor) quit() {
	if err := v.Close(); err != nil {
		v.t.Error(err)
	}
}

// busy reports whether any work is going on in the background.
func busy() bool {
	stacks := make([]byte, 1<<20)
	return bytes.Contains(stacks[:runtime.Stack(stacks, true)], []byte("render/task.Go"))
}

// settle lets the work in the background finish, and a few seconds of animation play.
func (v *visitor) settle() {
	for calm := 0; calm < 15; calm++ {
		for v.tick(); busy(); calm = min(calm, 12) {
			time.Sleep(5 * time.Millisecond)
		}
	}
}

func (v *visitor) tick() {
	v.Tick(v.input, time.Second/10)
	v.input.Wheel, v.input.Typed = 0, ""
	v.Tick(v.input, time.Second/10)
}

func (v *visitor) clickAt(at ui.Vec) {
	v.input.Pointer = at.Mul(v.Frame.Scale)
	for _, v.input.Primary = range []bool{true, false} {
		v.tick()
	}
}

func (v *visitor) drag(from, to ui.Vec) {
	v.input.Pointer, v.input.Primary = from.Mul(v.Frame.Scale), true
	v.tick()
	v.input.Pointer = to.Mul(v.Frame.Scale)
	v.tick()
	v.input.Primary = false
	v.tick()
}

func (v *visitor) rightClick(at ui.Vec) {
	v.input.Pointer = at.Mul(v.Frame.Scale)
	for _, v.input.Secondary = range []bool{true, false} {
		v.tick()
	}
}

func (v *visitor) press(keys ...ebiten.Key) {
	for _, v.input.Keys = range [][]ebiten.Key{keys, nil} {
		v.tick()
	}
}

// buttons returns those in sight that have a label.
func (v *visitor) buttons(label string) []ui.PlacedButton {
	return slices.DeleteFunc(slices.Clone(v.Frame.Buttons()), func(b ui.PlacedButton) bool { return b.Label != label })
}

// button finds the nth button with a label, scrolling the middle of the window if it must.
func (v *visitor) button(label string, n int) ui.PlacedButton {
	v.t.Helper()
	for turn := range 40 {
		if found := v.buttons(label); n < len(found) {
			return found[n]
		}
		v.input.Pointer, v.input.Wheel = v.input.Window.Mul(0.5), -3
		if turn == 0 {
			v.input.Wheel = 100
		}
		v.tick()
	}
	v.t.Fatalf("there is no button %q among %+v", label, v.Frame.Buttons())
	return ui.PlacedButton{}
}

// await waits for a button that comes of work in the background.
func (v *visitor) await(label string) {
	v.t.Helper()
	for deadline := time.Now().Add(time.Minute); len(v.buttons(label)) == 0; time.Sleep(5 * time.Millisecond) {
		v.tick()
		if time.Now().After(deadline) {
			v.t.Fatalf("there is no button %q among %+v", label, v.Frame.Buttons())
		}
	}
}

func (v *visitor) clickNth(label string, n int) {
	v.t.Helper()
	b := v.button(label, n)
	if b.Refusal != "" {
		v.t.Fatalf("%q is refused: %s", label, b.Refusal)
	}
	v.clickAt(b.Rect.Centre())
}

func (v *visitor) click(labels ...string) {
	v.t.Helper()
	for _, label := range labels {
		v.clickNth(label, 0)
	}
}

func (v *visitor) write(field string, erase int, text string) {
	v.t.Helper()
	v.click(field)
	v.press(ebiten.KeyEnd)
	for range erase {
		v.press(ebiten.KeyBackspace)
	}
	v.input.Typed = text
	v.tick()
	v.press(ebiten.KeyEnter)
}

// start starts a game, and returns the names of a side's models.
func (v *visitor) start(side gamecore.Side) (names []string) {
	v.t.Helper()
	v.game = nil
	v.click("Start")
	if v.game == nil {
		v.t.Fatal("no game started")
	}
	for _, m := range v.game.Board().Models {
		if m.Side == side {
			names = append(names, m.Name)
		}
	}
	return names
}
