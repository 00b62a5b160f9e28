package editor

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/cast"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/lineup"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// author fills in the Episode tab with made-up input.
type author struct {
	*Scene
	t     *testing.T
	input ui.Input
}

func newAuthor(t *testing.T, e *maps.Episode) *author {
	application := app.New(rulesets.All(), store.Folder(t.TempDir()), nil)
	t.Cleanup(application.DraftSaver.Discard)
	application.Open.Cast = func(l *lineup.Lineup, side gamecore.Side, back func()) {
		application.Show(cast.New(application, l, side, back))
	}
	a := &author{Scene: New(application, e), t: t, input: ui.Input{Window: ui.MinWindow(), Density: 1}}
	application.Show(a.Scene)
	a.tick()
	a.click("Episode")
	return a
}

// tick takes so little time that nothing in the background falls due.
func (a *author) tick() {
	for range 3 {
		a.app.Tick(a.input, time.Microsecond)
		a.input.Typed, a.input.Wheel = "", 0
	}
}

// find returns the last control with a label, and scrolls the form or the open list if it must.
func (a *author) find(label string) ui.PlacedButton {
	a.t.Helper()
	for turn := range 30 {
		buttons := a.app.Frame.Buttons()
		onForm := slices.ContainsFunc(buttons, func(b ui.PlacedButton) bool { return b.Label == "Episode" })
		for _, b := range slices.Backward(buttons) {
			if b.Label == label && (!onForm || a.panels.side.Contains(b.Rect.Centre())) {
				return b
			}
		}
		a.input.Pointer = a.panels.side.Centre()
		if !onForm {
			a.input.Pointer = buttons[0].Rect.Centre()
		}
		a.input.Wheel = -4
		if turn == 0 {
			a.input.Wheel = 100
		}
		a.tick()
	}
	a.t.Fatalf("there is no %q among %+v", label, a.app.Frame.Buttons())
	return ui.PlacedButton{}
}

func (a *author) clickAt(at ui.Vec) {
	a.input.Pointer = at
	for _, a.input.Primary = range []bool{true, false} {
		a.tick()
	}
}

func (a *author) click(labels ...string) {
	a.t.Helper()
	for _, label := range labels {
		b := a.find(label)
		if b.Refusal != "" {
			a.t.Fatalf("%q is refused: %s", label, b.Refusal)
		}
		a.clickAt(b.Rect.Centre())
	}
}

func (a *author) press(keys ...ebiten.Key) {
	for _, a.input.Keys = range [][]ebiten.Key{keys, nil} {
		a.tick()
	}
}

func (a *author) tickIf(on bool, label string) {
	a.t.Helper()
	if a.find(label).On != on {
		a.click(label)
	}
}

// enter types over a number, or the name of a zone.
func (a *author) enter(label string, value any) {
	a.t.Helper()
	if l, ok := value.(physics.Length); ok {
		value = l.Inches()
	}
	a.click(label)
	a.input.Typed = fmt.Sprint(value)
	a.tick()
	a.press(ebiten.KeyEnter)
}

func (a *author) enterSpot(label string, p physics.Point) {
	a.t.Helper()
	a.enter(label+" x", p.X)
	a.enter(label+" y", p.Y)
}

// write rubs out a line of text, and types another.
func (a *author) write(label, text string) {
	a.t.Helper()
	a.click(label)
	a.press(ebiten.KeyEnd)
	for range a.find(label).Detail {
		a.press(ebiten.KeyBackspace)
	}
	a.input.Typed = text
	a.tick()
	a.press(ebiten.KeyEnter)
}

func (a *author) file(e *maps.Episode) string {
	a.t.Helper()
	data, err := e.Encode()
	if err != nil {
		a.t.Fatal(err)
	}
	return string(data)
}

// playable fails unless the draft's file can be read, and starts a game.
func (a *author) playable() {
	a.t.Helper()
	file, err := maps.Parse("draft", []byte(a.file(a.episode())))
	if err == nil {
		_, err = gamecore.New(a.rules(), gamecore.Setup{Episode: file.Episode, Seats: gamecore.Seats(gamecore.Human, gamecore.Human)})
	}
	if err != nil {
		a.t.Fatal(err)
	}
}
