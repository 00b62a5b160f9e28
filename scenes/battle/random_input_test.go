package battle

import (
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/internal/slowtest"
	"deadair/scenes/internal/ui"
)

func TestRandomInputNeverStrandsTheGame(t *testing.T) {
	slowtest.Skip(t)
	r, random := hotseat(t), rand.New(rand.NewPCG(1, 2))
	r.app.Open.Title, r.app.Open.Load = func() {}, func(back func()) { back() }
	r.app.Open.Replay = func(_ *gamecore.Game, back func()) { back() }
	r.app.Open.Primer = r.app.Open.Replay
	var commands []ui.Command
	for _, b := range ui.Bindings() {
		if b.Command != ui.FullScreen && b.Command != ui.Save {
			commands = append(commands, b.Command)
		}
	}
	slices.Sort(commands)
	somewhere := func() ui.Vec {
		if models := r.shown.Board().Models; len(models) > 0 && random.IntN(2) == 0 {
			return r.shown.Camera.ToScreen(models[random.IntN(len(models))].Base.At)
		}
		return ui.Vec{X: random.Float64() * 1280, Y: random.Float64() * 720}
	}
	// Chance may keep it in the menus for long, so it has more inputs if it needs them.
	least, wanted := slowtest.Size(2500, 300), slowtest.Size(2, 0)
	for i := 0; (i < least || i < 4*least && r.shown.Game().Board().Turn < wanted) && !r.shown.Board().Result.Over; i++ {
		switch buttons := r.app.Frame.Buttons(); random.IntN(8) {
		case 0:
			r.click(somewhere())
		case 1:
			r.stroke(&r.input.Primary, somewhere(), somewhere())
		case 2:
			r.stroke(&r.input.Secondary, somewhere(), somewhere())
		case 3:
			// The button stays as it is left, through whatever comes next.
			r.input.Primary = !r.input.Primary
			r.point(somewhere())
		case 4, 5:
			if b := buttons[random.IntN(len(buttons))]; b.Label != "Give up" {
				r.click(b.Rect.Centre())
			}
		case 6:
			r.input.Keys = []ebiten.Key{ebiten.KeyShift}
			r.click(somewhere())
			r.input.Keys = nil
		default:
			r.press(commands[random.IntN(len(commands))])
		}
	}
	r.input.Primary = false
	for r.tick(); r.paused(); {
		r.press(ui.Cancel)
	}
	r.await()
	if r.shown.Game().Board().Turn < wanted || r.shown.Game().Answered() == 0 || !reflect.DeepEqual(r.shown.Board(), r.shown.Game().Board()) {
		t.Errorf("on turn %d, after %d answers, the game has not got on or the board on show is not its own", r.shown.Game().Board().Turn, r.shown.Game().Answered())
	}
}

func TestQuitAsksAgainIfTheGameCannotBeSaved(t *testing.T) {
	r := solo(t)
	r.await()
	folder := string(r.app.Folder)
	if r.app.Autosaver.Flush() != nil || os.RemoveAll(folder) != nil || os.WriteFile(folder, nil, 0o600) != nil {
		t.Fatal("the data folder could not be put out of use")
	}
	r.perform(r.scripted())
	r.press(ui.Cancel)
	r.clickButton("Quit")
	if r.app.Closing {
		t.Fatal("the window closed on an unsaved game")
	}
	if err := os.Remove(folder); err != nil {
		t.Fatal(err)
	}
	r.clickButton("Try again")
	if _, err := os.Stat(r.app.Folder.Autosave()); err != nil || !r.app.Closing {
		t.Errorf("after trying again: closing is %v, and the autosave gives %v", r.app.Closing, err)
	}
}
