package scenes

import (
	"flag"
	stdmaps "maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

const usualFumbles = 2400

var fumbles = flag.Int("fumbles", usualFumbles, "how many random clicks and keys to send through the scenes")

// fumbler gives random input.
type fumbler struct {
	*visitor
	*rand.Rand
	chords []ui.Chord
}

func (m fumbler) somewhere() ui.Vec {
	if buttons := m.Frame.Buttons(); len(buttons) > 0 && m.IntN(2) == 0 {
		return buttons[m.IntN(len(buttons))].Rect.Centre()
	}
	return ui.Vec{X: m.Float64() * m.Frame.Window.W, Y: m.Float64() * m.Frame.Window.H}
}

func (m fumbler) fumble() {
	// The file dialog could wander out of the test's folder and write there, so it is only accepted or cancelled.
	if len(m.buttons("↑ Up")) > 0 {
		m.press([]ebiten.Key{ebiten.KeyEnter, ebiten.KeyEscape}[m.IntN(2)])
		return
	}
	switch m.IntN(12) {
	case 0:
		m.drag(m.somewhere(), m.somewhere())
	case 1:
		m.rightClick(m.somewhere())
	case 2:
		m.input.Pointer, m.input.Wheel = m.somewhere().Mul(m.Frame.Scale), float64(m.IntN(9)-4)
		m.tick()
	case 3:
		m.input.Typed = []string{"7", "-1", "0.5", "é", "Ω", "ж", " ", "nan", "1e9", `"`}[m.IntN(10)]
		m.tick()
	case 4, 5, 6:
		chord := m.chords[m.IntN(len(m.chords))]
		keys := []ebiten.Key{chord.Key}
		if chord.Ctrl {
			keys = append(keys, ebiten.KeyControl)
		}
		if m.IntN(6) == 0 {
			keys = append(keys, ebiten.KeyShift)
		}
		m.press(keys...)
	default:
		m.clickAt(m.somewhere())
	}
}

// goHome finds the title screen by the buttons that lead out, and Esc.
func (m fumbler) goHome() {
	m.t.Helper()
	ways := []string{"Title screen", "Don't save", "Leave the editor", "Back to the editor", "Leave", "Cancel", "Not now", "Close", "Back", "File"}
	for try := 0; len(m.buttons("Play the pilot")) == 0; try++ {
		if try > 200 {
			m.t.Fatalf("there is no way out, among %+v", m.Frame.Buttons())
		}
		i := slices.IndexFunc(ways, func(label string) bool { return len(m.buttons(label)) > 0 })
		switch {
		case i >= 0 && m.IntN(4) > 0:
			m.clickAt(m.buttons(ways[i])[0].Rect.Centre())
		case len(m.buttons("Take over")) > 0 && len(m.Frame.Buttons()) == 1:
			m.click("Take over")
		case len(m.Frame.Buttons()) == 0:
			m.settle()
		default:
			m.press(ebiten.KeyEscape)
		}
	}
}

func TestRandomInputMeetsNoPanicAndNoDeadEnd(t *testing.T) {
	const burst = 150
	builtin, canvas := maps.Builtin(), ebiten.NewImage(160, 90)
	for round := range *fumbles / burst {
		t.Run(strconv.Itoa(round), func(t *testing.T) {
			t.Chdir(t.TempDir())
			m := fumbler{visitor: enter(t, store.Folder(t.TempDir()), ui.Input{Window: ui.MinWindow().Mul(thumbnail), Density: 1}), Rand: rand.New(rand.NewPCG(uint64(round), 8))}
			for _, command := range slices.Sorted(stdmaps.Keys(m.Frame.Keys)) {
				m.chords = append(m.chords, m.Frame.Keys[command]...)
			}
			entry := builtin[m.IntN(len(builtin))]
			game := func(turn int, people ...int) *gamecore.Game { return played(t, string(entry.ID), turn, people...) }
			starts := []func(){
				func() { m.StartGame(game(m.IntN(4))) },
				func() { m.Open.Editor(store.CopyOf(entry)) },
				func() { m.click("New game", entry.Episode.Title) },
				func() { m.Open.Replay(game(theEnd), m.Open.Title) },
				func() { m.click("Settings") },
				func() { m.click("New game", entry.Episode.Title); m.clickCast() },
				func() { m.click("Season", "Begin the season") },
				func() { m.Open.Results(game(theEnd)) },
				func() { m.click("Play the pilot") },
				func() { m.Open.Editor(store.CopyOf(entry)); m.tick(); m.click("Episode") },
				func() { m.StartGame(played(t, "no-escape", m.IntN(4), 1)) },
				func() { m.StartGame(game(2)); m.Open.Load(m.Open.Title) },
				func() { m.click("The rules") },
				func() { m.click("Episode editor") },
				func() { m.click("Season") },
				func() {},
			}
			starts[round%len(starts)]()
			m.tick()
			for i := range burst {
				m.fumble()
				if drawing() && i%15 == 14 {
					m.Frame.Draw(canvas)
					canvas.At(0, 0) // waits for the picture
				}
			}
			m.goHome()
			if saves, _ := filepath.Glob(filepath.Join(string(m.Folder), "saves", "*.json")); len(saves) > 0 {
				if _, err := store.Load(m.Rulesets, saves[0]); err != nil {
					t.Errorf("a game that was saved on the way does not open: %v", err)
				}
			}
		})
	}
}

func (m fumbler) clickCast() {
	m.clickAt(slices.Concat(m.buttons("Change cast"), m.buttons("Change"))[0].Rect.Centre())
}
