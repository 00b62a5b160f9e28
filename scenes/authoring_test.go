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

// author works the shipped program with a real mouse, and knows it only by its
// files. To learn where the buttons are, it gives the same input to a twin.
type author struct {
	*display
	t                  *testing.T
	binary             string
	folder, twinFolder store.Folder
	twin               *visitor
}

func newAuthor(t *testing.T) *author {
	a := &author{display: newDisplay(t), t: t, binary: build(t, "deadair"), folder: store.Folder(t.TempDir()), twinFolder: store.Folder(t.TempDir())}
	a.check(a.folder.SaveSettings(store.Settings{Speed: 8}))
	return a
}

func (a *author) start() {
	a.twin = visit(a.t, a.twinFolder)
	a.t.Cleanup(a.twin.DraftSaver.Discard)
	a.launch(a.twin.button("Load", 0).Rect.Centre(), a.binary, "--data-dir", string(a.folder))
}

// until lets the window and the twin run until a condition holds.
func (a *author) until(what string, holds func() bool) {
	a.t.Helper()
	for deadline := time.Now().Add(3 * time.Minute); !holds(); a.frames(2) {
		a.twin.tick()
		if time.Now().After(deadline) {
			a.t.Fatalf("%s never came; the buttons should be %+v", what, a.twin.Frame.Buttons())
		}
	}
}

// drag presses the button at the first place, and lets go at the last.
func (a *author) drag(places ...ui.Vec) {
	both := func(kind byte) {
		a.mouse(kind, a.twin.input.Pointer)
		a.twin.tick()
	}
	for i, at := range places {
		a.twin.input.Pointer = ui.Vec{X: math.Round(at.X), Y: math.Round(at.Y)}
		both(xproto.MotionNotify)
		if i == 0 {
			a.twin.input.Primary = true
			both(xproto.ButtonPress)
		}
	}
	a.twin.input.Primary = false
	both(xproto.ButtonRelease)
}

func (a *author) click(labels ...string) {
	a.t.Helper()
	for _, label := range labels {
		a.until(label, func() bool { return len(a.twin.buttons(label)) > 0 })
		a.drag(a.twin.buttons(label)[0].Rect.Centre())
	}
}

// saved waits until the program has written what the twin has, and returns it.
func (a *author) saved(name string) *maps.Episode {
	a.t.Helper()
	path := filepath.Join(a.folder.Episodes(), name)
	want, err := os.ReadFile(filepath.Join(a.twinFolder.Episodes(), name))
	a.check(err)
	a.until("the saved file", func() bool {
		got, _ := os.ReadFile(path)
		return bytes.Equal(got, want)
	})
	file, err := maps.Open(path)
	a.check(err)
	return file.Episode
}

func kindsOf(e *maps.Episode) (kinds []physics.Kind) {
	for _, t := range e.Terrain {
		kinds = append(kinds, t.Kind)
	}
	return slices.Compact(kinds)
}

func TestAnEpisodeIsBuiltWithARealMouseSavedReopenedAndPlayed(t *testing.T) {
	const name = "untitled.toml"
	a := newAuthor(t)
	a.start()
	a.click("Episode editor", "Building")
	a.drag(ui.Vec{X: 480, Y: 160}, ui.Vec{X: 620, Y: 260})
	a.click("Door")
	a.drag(ui.Vec{X: 550, Y: 260})
	a.click("Ladder")
	a.drag(ui.Vec{X: 626, Y: 210})
	a.click("Wall")
	a.drag(ui.Vec{X: 420, Y: 450}, ui.Vec{X: 600, Y: 450})
	a.click("Rock")
	a.drag(ui.Vec{X: 700, Y: 560}, ui.Vec{X: 760, Y: 610})
	a.click("Undo", "Trees")
	a.drag(ui.Vec{X: 320, Y: 580}, ui.Vec{X: 440, Y: 600}, ui.Vec{X: 560, Y: 570})
	a.click("Episode", "Escape", "File", "Save", "Save")
	first := a.saved(name)
	drawn := []physics.Kind{physics.Building, physics.Door, physics.Ladder, physics.Wall, physics.Prop}
	if !slices.Equal(kindsOf(first), drawn) || len(first.Sides) != 2 || len(first.Exits) != 1 {
		t.Fatalf("the file has %v, %d sides and %d exits", kindsOf(first), len(first.Sides), len(first.Exits))
	}
	a.close()

	a.start()
	a.click("Episode editor", "File")
	opened := func(folder store.Folder) func() bool {
		list := filepath.Join(string(folder), "recent.json")
		a.check(os.Remove(list))
		return func() bool { return len(folder.Recent()) > 0 }
	}
	inWindow, inTwin := opened(a.folder), opened(a.twinFolder)
	a.click(name)
	a.until("the reopened file", func() bool { return inWindow() && inTwin() })
	a.click("Wood")
	a.drag(ui.Vec{X: 300, Y: 100}, ui.Vec{X: 400, Y: 180})
	a.click("File", "Save")
	second := a.saved(name)
	if !slices.Equal(kindsOf(second), append(drawn, physics.Wood)) {
		t.Fatalf("the reopened file has %v", kindsOf(second))
	}
	a.close()

	a.twin = visit(t, a.twinFolder)
	a.twin.Open.File(filepath.Join(a.twinFolder.Episodes(), name))
	a.twin.tick()
	a.launch(a.twin.button("Watch", 0).Rect.Centre(), a.binary, "--data-dir", string(a.folder), "--seed", "1", filepath.Join(a.folder.Episodes(), name))
	a.click("Watch", "Start")
	var g *gamecore.Game
	a.until("the second turn", func() bool {
		g, _ = store.Load(rulesets.All(), a.folder.Autosave()) // nil until there is one
		return g != nil && (g.Board().Turn > 1 || g.Board().Result.Over)
	})
	a.close()
	if played := g.Setup().Episode; !slices.EqualFunc(played.Terrain, second.Terrain, func(a, b maps.Terrain) bool { return slices.Equal(a.Points, b.Points) }) {
		t.Errorf("the game is on another table: %+v", played.Terrain)
	}
	if err := g.PlayOut(gamecore.Playout{Players: ai.Players(g.Setup().Seats), Limit: 100_000}); err != nil || !g.Board().Result.Over {
		t.Errorf("the game could not be played to its end: %v", err)
	}
}
