package editor

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/render/task"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// user works the editor with made-up input.
type user struct {
	*Scene
	t     *testing.T
	input ui.Input
	// left is set once the editor has gone back to the title.
	left bool
}

func newUser(t *testing.T, folder store.Folder) *user {
	a := app.New(rulesets.All(), folder, nil)
	t.Cleanup(a.DraftSaver.Discard)
	u := &user{Scene: Open(a, store.Document{}), t: t, input: ui.Input{Window: ui.MinWindow(), Density: 1}}
	a.Open.Title = func() { u.left = true }
	a.Show(u.Scene)
	u.tick()
	return u
}

// frame runs one frame.
func (u *user) frame() {
	u.app.Tick(u.input, time.Second/10)
	u.input.Typed, u.input.Dropped = "", nil
}

// tick runs a few frames, and then sees out any dialog that only waits for slow work.
func (u *user) tick() {
	u.t.Helper()
	for range 3 {
		u.frame()
	}
	u.until("the slow work ends", func() bool { return !u.dialogs.IsOpen() || len(u.app.Frame.Buttons()) > 0 })
}

// drain lets all the work in the background finish.
func (u *user) drain() { task.Drain(u.frame) }

// until drains the work in the background, for as long as a condition does not hold.
func (u *user) until(what string, done func() bool) {
	u.t.Helper()
	const maxRounds = 200
	for round := 0; !done(); round++ {
		if round == maxRounds {
			u.t.Fatalf("it never came about that %s, among %+v", what, u.app.Frame.Buttons())
		}
		u.drain()
	}
}

// await returns a button, once it can be used.
func (u *user) await(label string) (b ui.PlacedButton) {
	u.t.Helper()
	u.until(strconv.Quote(label)+" can be used", func() (ok bool) {
		b, ok = u.find(label)
		return ok && b.Refusal == ""
	})
	return b
}

func (u *user) find(label string) (ui.PlacedButton, bool) {
	buttons := u.app.Frame.Buttons()
	if i := slices.IndexFunc(buttons, func(b ui.PlacedButton) bool { return b.Label == label }); i >= 0 {
		return buttons[i], true
	}
	return ui.PlacedButton{}, false
}

// scrollTo turns the wheel over the open dialog until a button is in view.
func (u *user) scrollTo(label string) {
	u.t.Helper()
	u.input.Pointer = u.app.Frame.Window.Centre()
	u.until(strconv.Quote(label)+" is in view", func() bool {
		_, inView := u.find(label)
		if !inView {
			u.input.Wheel = -1
			u.frame()
			u.input.Wheel = 0
			u.tick()
		}
		return inView
	})
}

func (u *user) click(labels ...string) {
	u.t.Helper()
	for _, label := range labels {
		u.input.Pointer = u.await(label).Rect.Centre()
		for _, u.input.Primary = range []bool{true, false} {
			u.tick()
		}
	}
}

func (u *user) press(keys ...ebiten.Key) {
	for _, u.input.Keys = range [][]ebiten.Key{keys, nil} {
		u.tick()
	}
}

func (u *user) ctrl(key ebiten.Key) { u.press(ebiten.KeyControl, key) }

// enter types a line.
func (u *user) enter(text string) {
	u.input.Typed = text
	u.tick()
	u.press(ebiten.KeyEnter)
}

func (u *user) drop(path string) {
	u.input.Dropped = []string{path}
	u.tick()
}

func (u *user) edit(change func(*maps.Episode)) {
	u.workspace.Draft.Edit("the edit", change)
	u.app.Frame.Redraw()
	u.tick()
}

func (u *user) retitle(title string) { u.edit(func(e *maps.Episode) { e.Title = title }) }

// own returns the path of a file among the player's episodes.
func (u *user) own(name string) string { return filepath.Join(u.app.Folder.Episodes(), name) }

func (u *user) put(name, contents string) string {
	u.t.Helper()
	if err := store.Replace(u.own(name), []byte(contents)); err != nil {
		u.t.Fatal(err)
	}
	return u.own(name)
}

func (u *user) contents(name string) string {
	u.t.Helper()
	data, err := os.ReadFile(u.own(name))
	if err != nil {
		u.t.Fatal(err)
	}
	return string(data)
}

// expect checks the open episode's title, and whether it is unsaved.
func (u *user) expect(title string, dirty bool) {
	u.t.Helper()
	if u.episode().Title != title || u.workspace.Draft.Dirty() != dirty {
		u.t.Fatalf("the editor has %q, and should have %q with unsaved changes %v", u.files.Caption(), title, dirty)
	}
}

// These shorten the tests' ways to the editor's parts.

func (s *Scene) episode() *maps.Episode  { return s.workspace.Episode() }
func (s *Scene) rules() gamecore.Ruleset { return s.workspace.Rules() }
func (s *Scene) selected() []draft.Ref   { return s.tools.Selection.Refs }

// deploy starts a playtest's first turn. The deal may first offer a redraw.
func (u *user) deploy() {
	u.t.Helper()
	u.until("the models are in place", func() bool {
		if _, offered := u.find("Redraw"); offered {
			u.click("Redraw")
		}
		_, ready := u.find("Ready")
		return ready
	})
	u.click("Ready")
}
