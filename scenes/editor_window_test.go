package scenes

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/jezek/xgb/xproto"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// windowUser works the shipped program with a real mouse, and sees it only through its
// files. To learn where the buttons are, it gives the same input to an in-process twin.
type windowUser struct {
	*display
	t                  *testing.T
	binary             string
	folder, twinFolder store.Folder
	twin               *user
}

func newWindowUser(t *testing.T) *windowUser {
	u := &windowUser{display: newDisplay(t), t: t, binary: build(t, "deadair"), folder: store.Folder(t.TempDir()), twinFolder: store.Folder(t.TempDir())}
	u.check(u.folder.SaveSettings(store.Settings{Speed: 8}))
	return u
}

func (u *windowUser) start() {
	u.twin = launchMenus(u.t, u.twinFolder)
	u.t.Cleanup(u.twin.DraftSaver.Discard)
	u.launch(u.twin.button("Load", 0).Rect.Centre(), u.binary, "--data-dir", string(u.folder))
}

// until lets the window and the twin run until a condition holds.
func (u *windowUser) until(what string, holds func() bool) {
	u.t.Helper()
	for deadline := time.Now().Add(3 * time.Minute); !holds(); u.frames(2) {
		u.twin.tick()
		if time.Now().After(deadline) {
			u.t.Fatalf("%s never came; the buttons should be %+v", what, u.twin.Frame.Buttons())
		}
	}
}

// drag presses the button at the first place, and lets go at the last.
func (u *windowUser) drag(places ...ui.Vec) {
	both := func(kind byte) {
		u.mouse(kind, u.twin.input.Pointer)
		u.twin.tick()
	}
	for i, at := range places {
		u.twin.input.Pointer = ui.Vec{X: math.Round(at.X), Y: math.Round(at.Y)}
		both(xproto.MotionNotify)
		if i == 0 {
			u.twin.input.Primary = true
			both(xproto.ButtonPress)
		}
	}
	u.twin.input.Primary = false
	both(xproto.ButtonRelease)
}

func (u *windowUser) click(labels ...string) {
	u.t.Helper()
	for _, label := range labels {
		u.until(label, func() bool { return len(u.twin.buttons(label)) > 0 })
		u.drag(u.twin.buttons(label)[0].Rect.Centre())
	}
}

// saved waits until the program has written what the twin has, and returns it.
func (u *windowUser) saved(name string) *maps.Episode {
	u.t.Helper()
	path := filepath.Join(u.folder.Episodes(), name)
	want, err := os.ReadFile(filepath.Join(u.twinFolder.Episodes(), name))
	u.check(err)
	u.until("the saved file", func() bool {
		got, _ := os.ReadFile(path)
		return bytes.Equal(got, want)
	})
	file, err := maps.Open(path)
	u.check(err)
	return file.Episode
}

func kindsOf(e *maps.Episode) (kinds []physics.Kind) {
	for _, t := range e.Terrain {
		kinds = append(kinds, t.Kind)
	}
	return slices.Compact(kinds)
}

func TestAnEpisodeIsBuiltWithARealMouseSavedReopenedAndPlayed(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs a real window")
	}
	const name = "untitled.toml"
	u := newWindowUser(t)
	u.start()
	u.click("Episode editor", "Building")
	u.drag(ui.Vec{X: 480, Y: 160}, ui.Vec{X: 620, Y: 260})
	u.click("Door")
	u.drag(ui.Vec{X: 550, Y: 260})
	u.click("Ladder")
	u.drag(ui.Vec{X: 626, Y: 210})
	u.click("Wall")
	u.drag(ui.Vec{X: 420, Y: 450}, ui.Vec{X: 600, Y: 450})
	u.click("Rock")
	u.drag(ui.Vec{X: 700, Y: 560}, ui.Vec{X: 760, Y: 610})
	u.click("Undo", "Trees")
	u.drag(ui.Vec{X: 320, Y: 580}, ui.Vec{X: 440, Y: 600}, ui.Vec{X: 560, Y: 570})
	u.click("Episode", "Escape", "File", "Save", "Save")
	first := u.saved(name)
	drawn := []physics.Kind{physics.Building, physics.Door, physics.Ladder, physics.Wall, physics.Prop}
	if !slices.Equal(kindsOf(first), drawn) || len(first.Sides) != 2 || len(first.Exits) != 1 {
		t.Fatalf("the file has %v, %d sides and %d exits", kindsOf(first), len(first.Sides), len(first.Exits))
	}
	u.close()

	u.start()
	u.click("Episode editor", "File")
	opened := func(folder store.Folder) func() bool {
		list := filepath.Join(string(folder), "recent.json")
		u.check(os.Remove(list))
		return func() bool { return len(folder.Recent()) > 0 }
	}
	inWindow, inTwin := opened(u.folder), opened(u.twinFolder)
	u.click(name)
	u.until("the reopened file", func() bool { return inWindow() && inTwin() })
	u.click("Wood")
	u.drag(ui.Vec{X: 300, Y: 100}, ui.Vec{X: 400, Y: 180})
	u.click("File", "Save")
	second := u.saved(name)
	if !slices.Equal(kindsOf(second), append(drawn, physics.Wood)) {
		t.Fatalf("the reopened file has %v", kindsOf(second))
	}
	u.close()

	u.twin = launchMenus(t, u.twinFolder)
	u.twin.Open.File(filepath.Join(u.twinFolder.Episodes(), name))
	u.twin.tick()
	u.launch(u.twin.button("Watch", 0).Rect.Centre(), u.binary, "--data-dir", string(u.folder), "--seed", "1", filepath.Join(u.folder.Episodes(), name))
	u.click("Watch", "Start")
	var g *gamecore.Game
	u.until("the second turn", func() bool {
		g, _ = store.Load(rulesets.All(), u.folder.Autosave()) // nil until there is one
		return g != nil && (g.Board().Turn > 1 || g.Board().Result.Over)
	})
	u.close()
	if played := g.Setup().Episode; !slices.EqualFunc(played.Terrain, second.Terrain, func(a, b maps.Terrain) bool { return slices.Equal(a.Points, b.Points) }) {
		t.Errorf("the game is on another table: %+v", played.Terrain)
	}
	if err := g.PlayOut(gamecore.Playout{Players: ai.Players(g.Setup().Seats), Limit: 100_000}); err != nil || !g.Board().Result.Over {
		t.Errorf("the game could not be played to its end: %v", err)
	}
}
