package editor

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// clerk works the File menu with made-up input.
type clerk struct {
	*Scene
	t     *testing.T
	input ui.Input
	// left is set once the editor has gone back to the title.
	left bool
}

func newClerk(t *testing.T, folder store.Folder) *clerk {
	a := app.New(rulesets.All(), folder, nil)
	t.Cleanup(a.DraftSaver.Discard)
	c := &clerk{Scene: Open(a, store.Document{}), t: t, input: ui.Input{Window: ui.MinWindow(), Density: 1}}
	a.Open.Title = func() { c.left = true }
	a.Show(c.Scene)
	c.tick()
	return c
}

// tick runs frames until no slow work holds the screen.
func (c *clerk) tick() {
	c.t.Helper()
	for deadline, n := time.Now().Add(time.Minute), 0; n < 3 || c.dialog != nil && len(c.app.Frame.Buttons()) == 0; n++ {
		if n >= 3 {
			time.Sleep(time.Millisecond)
		}
		if time.Now().After(deadline) {
			c.t.Fatal("the work never ended")
		}
		c.app.Tick(c.input, time.Second/10)
		c.input.Typed, c.input.Dropped = "", nil
	}
}

func (c *clerk) find(label string) (ui.PlacedButton, bool) {
	buttons := c.app.Frame.Buttons()
	if i := slices.IndexFunc(buttons, func(b ui.PlacedButton) bool { return b.Label == label }); i >= 0 {
		return buttons[i], true
	}
	return ui.PlacedButton{}, false
}

// await waits until a button can be used.
func (c *clerk) await(label string) ui.PlacedButton {
	c.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if b, ok := c.find(label); ok && b.Refusal == "" {
			return b
		}
		c.tick()
	}
	c.t.Fatalf("%q cannot be used, among %+v", label, c.app.Frame.Buttons())
	return ui.PlacedButton{}
}

func (c *clerk) click(labels ...string) {
	c.t.Helper()
	for _, label := range labels {
		c.input.Pointer = c.await(label).Rect.Centre()
		for _, c.input.Primary = range []bool{true, false} {
			c.tick()
		}
	}
}

func (c *clerk) press(keys ...ebiten.Key) {
	for _, c.input.Keys = range [][]ebiten.Key{keys, nil} {
		c.tick()
	}
}

func (c *clerk) ctrl(key ebiten.Key) { c.press(ebiten.KeyControl, key) }

// enter types a line.
func (c *clerk) enter(text string) {
	c.input.Typed = text
	c.tick()
	c.press(ebiten.KeyEnter)
}

func (c *clerk) drop(path string) {
	c.input.Dropped = []string{path}
	c.tick()
}

func (c *clerk) edit(change func(*maps.Episode)) {
	c.draft.Edit("the edit", change)
	c.app.Frame.Redraw()
	c.tick()
}

func (c *clerk) retitle(title string) { c.edit(func(e *maps.Episode) { e.Title = title }) }

// own returns the path of a file among the player's episodes.
func (c *clerk) own(name string) string { return filepath.Join(c.app.Folder.Episodes(), name) }

func (c *clerk) put(name, contents string) string {
	c.t.Helper()
	if err := store.Replace(c.own(name), []byte(contents)); err != nil {
		c.t.Fatal(err)
	}
	return c.own(name)
}

func (c *clerk) contents(name string) string {
	c.t.Helper()
	data, err := os.ReadFile(c.own(name))
	if err != nil {
		c.t.Fatal(err)
	}
	return string(data)
}

// expect checks the open episode's title, and whether it is unsaved.
func (c *clerk) expect(title string, dirty bool) {
	c.t.Helper()
	if c.episode().Title != title || c.draft.Dirty() != dirty {
		c.t.Fatalf("the editor has %q, and should have %q with unsaved changes %v", c.fileCaption(), title, dirty)
	}
}
