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

// formUser fills in the Episode tab with made-up input.
type formUser struct {
	*Scene
	t     *testing.T
	input ui.Input
}

func newFormUser(t *testing.T, e *maps.Episode) *formUser {
	application := app.New(rulesets.All(), store.Folder(t.TempDir()), nil)
	t.Cleanup(application.DraftSaver.Discard)
	application.Open.Cast = func(l *lineup.Lineup, side gamecore.Side, back func()) {
		application.Show(cast.New(application, l, side, back))
	}
	u := &formUser{Scene: New(application, e), t: t, input: ui.Input{Window: ui.MinWindow(), Density: 1}}
	application.Show(u.Scene)
	u.tick()
	u.click("Episode")
	return u
}

// tick takes so little time that nothing in the background falls due.
func (u *formUser) tick() {
	for range 3 {
		u.app.Tick(u.input, time.Microsecond)
		u.input.Typed, u.input.Wheel = "", 0
	}
}

// find returns the last control with a label, and scrolls the form or the open list if it must.
func (u *formUser) find(label string) ui.PlacedButton {
	u.t.Helper()
	for turn := range 30 {
		buttons := u.app.Frame.Buttons()
		onForm := slices.ContainsFunc(buttons, func(b ui.PlacedButton) bool { return b.Label == "Episode" })
		for _, b := range slices.Backward(buttons) {
			if b.Label == label && (!onForm || u.panels.side.Contains(b.Rect.Centre())) {
				return b
			}
		}
		u.input.Pointer = u.panels.side.Centre()
		if !onForm {
			u.input.Pointer = buttons[0].Rect.Centre()
		}
		u.input.Wheel = -4
		if turn == 0 {
			u.input.Wheel = 100
		}
		u.tick()
	}
	u.t.Fatalf("there is no %q among %+v", label, u.app.Frame.Buttons())
	return ui.PlacedButton{}
}

func (u *formUser) clickAt(at ui.Vec) {
	u.input.Pointer = at
	for _, u.input.Primary = range []bool{true, false} {
		u.tick()
	}
}

func (u *formUser) click(labels ...string) {
	u.t.Helper()
	for _, label := range labels {
		b := u.find(label)
		if b.Refusal != "" {
			u.t.Fatalf("%q is refused: %s", label, b.Refusal)
		}
		u.clickAt(b.Rect.Centre())
	}
}

func (u *formUser) press(keys ...ebiten.Key) {
	for _, u.input.Keys = range [][]ebiten.Key{keys, nil} {
		u.tick()
	}
}

func (u *formUser) tickIf(on bool, label string) {
	u.t.Helper()
	if u.find(label).On != on {
		u.click(label)
	}
}

// enter types over a number, or the name of a zone.
func (u *formUser) enter(label string, value any) {
	u.t.Helper()
	if l, ok := value.(physics.Length); ok {
		value = l.Inches()
	}
	u.click(label)
	u.input.Typed = fmt.Sprint(value)
	u.tick()
	u.press(ebiten.KeyEnter)
}

func (u *formUser) enterSpot(label string, p physics.Point) {
	u.t.Helper()
	u.enter(label+" x", p.X)
	u.enter(label+" y", p.Y)
}

// write erases a line of text, and types another.
func (u *formUser) write(label, text string) {
	u.t.Helper()
	u.click(label)
	u.press(ebiten.KeyEnd)
	for range u.find(label).Detail {
		u.press(ebiten.KeyBackspace)
	}
	u.input.Typed = text
	u.tick()
	u.press(ebiten.KeyEnter)
}

func (u *formUser) file(e *maps.Episode) string {
	u.t.Helper()
	data, err := e.Encode()
	if err != nil {
		u.t.Fatal(err)
	}
	return string(data)
}

// playable fails unless the draft's file can be read, and starts a game.
func (u *formUser) playable() {
	u.t.Helper()
	file, err := maps.Parse("draft", []byte(u.file(u.episode())))
	if err == nil {
		_, err = gamecore.New(u.rules(), gamecore.Setup{Episode: file.Episode, Seats: gamecore.Seats(gamecore.Human, gamecore.Human)})
	}
	if err != nil {
		u.t.Fatal(err)
	}
}
