package scenes

import (
	"flag"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

const usualFumbles = 2400

var fumbles = flag.Int("fumbles", usualFumbles, "how many random clicks and keys to send through the scenes")

// fuzzer gives random input.
type fuzzer struct {
	*user
	*rand.Rand
	chords []ui.Chord
}

func (f fuzzer) somewhere() ui.Vec {
	if buttons := f.Frame.Buttons(); len(buttons) > 0 && f.IntN(2) == 0 {
		return buttons[f.IntN(len(buttons))].Rect.Centre()
	}
	return ui.Vec{X: f.Float64() * f.Frame.Window.W, Y: f.Float64() * f.Frame.Window.H}
}

func (f fuzzer) act() {
	// The file dialog could wander out of the test's folder and write there, so it is only accepted or cancelled.
	if len(f.buttons("↑ Up")) > 0 {
		f.press([]ebiten.Key{ebiten.KeyEnter, ebiten.KeyEscape}[f.IntN(2)])
		return
	}
	switch f.IntN(12) {
	case 0:
		f.drag(f.somewhere(), f.somewhere())
	case 1:
		f.rightClick(f.somewhere())
	case 2:
		f.input.Pointer, f.input.Wheel = f.somewhere().Mul(f.Frame.Scale), float64(f.IntN(9)-4)
		f.tick()
	case 3:
		f.input.Typed = []string{"7", "-1", "0.5", "é", "Ω", "ж", " ", "nan", "1e9", `"`}[f.IntN(10)]
		f.tick()
	case 4, 5, 6:
		chord := f.chords[f.IntN(len(f.chords))]
		keys := []ebiten.Key{chord.Key}
		if chord.Ctrl {
			keys = append(keys, ebiten.KeyControl)
		}
		if f.IntN(6) == 0 {
			keys = append(keys, ebiten.KeyShift)
		}
		f.press(keys...)
	default:
		f.clickAt(f.somewhere())
	}
}

// goHome finds the title screen by the buttons that lead out, and Esc.
func (f fuzzer) goHome() {
	f.t.Helper()
	ways := []string{"Title screen", "Don't save", "Leave the editor", "Back to the editor", "Leave", "Cancel", "Not now", "Close", "Back", "File"}
	for try := 0; len(f.buttons("Play the pilot")) == 0; try++ {
		if try > 200 {
			f.t.Fatalf("there is no way out, among %+v", f.Frame.Buttons())
		}
		i := slices.IndexFunc(ways, func(label string) bool { return len(f.buttons(label)) > 0 })
		switch {
		case i >= 0 && f.IntN(4) > 0:
			f.clickAt(f.buttons(ways[i])[0].Rect.Centre())
		case len(f.buttons("Take over")) > 0 && len(f.Frame.Buttons()) == 1:
			f.click("Take over")
		case len(f.Frame.Buttons()) == 0:
			f.settle()
		default:
			f.press(ebiten.KeyEscape)
		}
	}
}

func TestRandomInputMeetsNoPanicAndNoDeadEnd(t *testing.T) {
	const burst = 150
	builtin, canvas := maps.Builtin(), ebiten.NewImage(160, 90)
	season, err := filepath.Abs(shortWave)
	if err != nil {
		t.Fatal(err)
	}
	for round := range slowtest.Size(*fumbles/burst, 1) {
		t.Run(strconv.Itoa(round), func(t *testing.T) {
			t.Chdir(t.TempDir())
			f := fuzzer{user: launch(t, store.Folder(t.TempDir()), ui.Input{Window: ui.MinWindow().Mul(smallScale), Density: 1}), Rand: rand.New(rand.NewPCG(uint64(round), 8))}
			for _, b := range ui.Bindings() {
				f.chords = append(f.chords, f.Frame.Keys.Chords(b.Command)...)
			}
			entry := builtin[f.IntN(len(builtin))]
			game := func(turn int, people ...int) *gamecore.Game { return played(t, string(entry.ID), turn, people...) }
			starts := []func(){
				func() { f.StartGame(game(f.IntN(4))) },
				func() { f.Open.Editor(store.CopyOf(entry)) },
				func() { f.click("New game", entry.Episode.Title) },
				func() { f.Open.Replay(game(theEnd), f.Open.Title) },
				func() { f.click("Settings") },
				func() { f.click("New game", entry.Episode.Title); f.clickCast() },
				func() { f.beginSeason(season); f.click("Play episode 1"); f.finishEpisode() },
				func() { f.Open.Results(game(theEnd)) },
				func() { f.click("Play the pilot") },
				func() { f.Open.Editor(store.CopyOf(entry)); f.tick(); f.click("Episode") },
				func() { f.StartGame(played(t, "no-escape", f.IntN(4), 1)) },
				func() { f.StartGame(game(2)); f.Open.Load(f.Open.Title) },
				func() { f.click("The rules") },
				func() { f.click("Episode editor") },
				func() { f.click("Seasons") },
				func() {},
			}
			starts[round%len(starts)]()
			f.tick()
			for i := range burst {
				f.act()
				if drawing() && i%15 == 14 {
					f.Frame.Draw(canvas)
					canvas.At(0, 0) // waits for the picture
				}
			}
			f.goHome()
			if saves, _ := filepath.Glob(filepath.Join(string(f.Folder), "saves", "*.json")); len(saves) > 0 {
				if _, err := store.Load(f.Rulesets, saves[0]); err != nil {
					t.Errorf("a game that was saved on the way does not open: %v", err)
				}
			}
		})
	}
}

func (f fuzzer) clickCast() {
	f.clickAt(slices.Concat(f.buttons("Change cast"), f.buttons("Change"))[0].Rect.Centre())
}
