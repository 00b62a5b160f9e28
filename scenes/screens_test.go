package scenes

import (
	"bytes"
	"errors"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/render/task"
	"deadair/scenes/crash"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

var screens = flag.String("screens", "", "the folder to write a picture of every screen into")

// drawing reports whether the scenes are to be drawn, and not only described.
func drawing() bool { return *screens != "" || *fumbles > usualFumbles }

// TestMain runs the tests beside Ebiten's loop if they draw, since only then can pictures be read back.
func TestMain(m *testing.M) {
	flag.Parse()
	if !drawing() {
		os.Exit(m.Run())
	}
	ebiten.SetWindowSize(64, 64)
	if err := ebiten.RunGame(testLoop{sync.OnceFunc(func() { go func() { os.Exit(m.Run()) }() })}); err != nil {
		panic(err)
	}
}

type testLoop struct{ start func() }

func (d testLoop) Update() error            { d.start(); return nil }
func (testLoop) Draw(*ebiten.Image)         {}
func (testLoop) Layout(_, _ int) (int, int) { return 64, 64 }

// screenCheck goes through every screen, at one size.
type screenCheck struct {
	*user
	size string
}

// inspect audits a screen, and takes its picture if those are wanted.
func (s screenCheck) inspect(name string) {
	s.t.Helper()
	s.tick()
	switch {
	case *screens != "":
		s.screenshot(filepath.Join(*screens, name+"-"+s.size+".png"))
	case !testing.Short():
		// Drawing starts the painting in the background, which must not panic.
		canvas := ebiten.NewImage(160, 90)
		defer canvas.Deallocate()
		s.Frame.Draw(canvas)
		s.drain()
	}
	s.audit(name)
}

// audit fails the test if anything shown is truncated, out of the window or under something else.
func (s screenCheck) audit(name string) {
	s.t.Helper()
	for _, text := range s.Frame.Truncated() {
		s.t.Errorf("%s: %q is cut short", name, text)
	}
	buttons, window := s.Frame.Buttons(), s.Frame.Window.Inset(-1, -1)
	for i, b := range buttons {
		if !window.Contains(b.Rect.Min()) || !window.Contains(b.Rect.Max()) {
			s.t.Errorf("%s: %q is out of the window, at %v", name, b.Label, b.Rect)
		}
		for _, other := range buttons[:i] {
			if other.Rect.Contains(b.Rect.Centre()) {
				s.t.Errorf("%s: %q overlaps %q", name, b.Label, other.Label)
			}
		}
	}
}

func (s screenCheck) screenshot(path string) {
	canvas := ebiten.NewImage(int(s.input.Window.X), int(s.input.Window.Y))
	defer canvas.Deallocate()
	picture, last := image.NewRGBA(canvas.Bounds()), []byte(nil)
	s.Frame.Draw(canvas)
	// Drawing a screen can set off more painting, so it is drawn until it stays the same.
	for s.settle(); !bytes.Equal(picture.Pix, last); {
		last = append(last[:0], picture.Pix...)
		s.Frame.Wake()
		s.Tick(s.input, 0)
		s.Frame.Draw(canvas)
		canvas.ReadPixels(picture.Pix)
		<-task.Idle()
	}
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture)
	if err = errors.Join(err, os.WriteFile(path, file.Bytes(), 0o600)); err != nil {
		s.t.Fatal(err)
	}
}

// see clicks its way to a screen, and inspects it with the pointer out of the way.
func (s screenCheck) see(name string, clicks ...string) {
	s.t.Helper()
	for _, label := range clicks {
		before := slices.Clone(s.Frame.Buttons())
		s.click(label)
		if slices.Equal(s.Frame.Buttons(), before) {
			s.t.Errorf("%s: a click on %q led nowhere", name, label)
		}
	}
	s.input.Pointer = ui.Vec{}
	s.inspect(name)
}

// played returns a game of an episode that scripts have played until the first seat's orders
// of a turn, or else to its end. That seat and any others named are human.
func played(t testing.TB, id string, turn int, people ...int) *gamecore.Game {
	t.Helper()
	file, err := maps.Open(id)
	if err != nil {
		t.Fatal(err)
	}
	rules, _ := rulesets.All().For(file.Episode)
	seats := gamecore.Seats(slices.Repeat([]gamecore.Level{gamecore.Scripted}, len(rules.Sides()))...)
	for _, seat := range append(people, 0) {
		seats[seat].Level = gamecore.Human
	}
	g, err := gamecore.New(rules, gamecore.Setup{Episode: file.Episode, Seats: seats, Seed: 5})
	if err != nil {
		t.Fatal(err)
	}
	playOn(t, g, turn)
	return g
}

func playOn(t testing.TB, g *gamecore.Game, turn int) {
	t.Helper()
	for q := g.Question(); q != nil && (g.Board().Turn < turn || !q.TakesOrders || q.Aside || q.Seat != 0); q = g.Question() {
		if err := g.Answer(g.Script(gamecore.Scripted)); err != nil {
			t.Fatal(err)
		}
	}
}

// theEnd is a turn that no game reaches.
const theEnd = 999

func TestEveryScreenFits(t *testing.T) {
	slowtest.Skip(t)
	sizes := []struct {
		name   string
		window ui.Input
	}{
		{"1280x720", ui.Input{Window: ui.MinWindow(), Density: 1}},
		{"1920x1080", ui.Input{Window: ui.MinWindow().Mul(1.5), Density: 1}},
		{"double", ui.Input{Window: ui.MinWindow().Mul(2), Density: 2}},
		// The first window on a 1080p monitor at 150%, with a Mac's longer names for the chords.
		{"laptop", ui.Input{Window: ui.Vec{X: 1664, Y: 936}, Density: 1.5, Layout: ui.Layout{Mac: true}}},
	}
	for _, size := range sizes[:slowtest.Size(len(sizes), 1)] {
		t.Run(size.name, func(t *testing.T) {
			s := screenCheck{launch(t, store.Folder(t.TempDir()), size.window), size.name}
			for _, part := range []struct {
				name  string
				visit func()
			}{
				{"menus", s.menus}, {"setups", s.setups}, {"battles", s.battles}, {"panels", s.panels},
				{"prompts", s.prompts}, {"cinema", s.cinema}, {"colour-blind", s.colourBlind},
				{"endings", s.endings}, {"season", s.season}, {"built-in-seasons", s.builtInSeasons},
				{"editor", s.editor}, {"crash", s.crashScreen},
			} {
				t.Run(part.name, func(t *testing.T) {
					s.t = t
					s.Open.Title()
					s.tick()
					part.visit()
				})
			}
		})
	}
}

func (s screenCheck) menus() {
	s.see("title")
	s.see("settings", "Settings")
	s.see("settings-keys", "Keys")
	s.see("settings-prompts", "Prompts")
	s.see("rules", "Done", "The rules")
	if s.button("← Back", 0).Refusal == "" {
		s.t.Error("the click that opened the rules also turned a page")
	}
}

func (s screenCheck) setups() {
	s.see("setup", "New game")
	s.see("cast", "Change cast")
	s.press(ebiten.KeyEscape)
	for _, entry := range maps.Builtin()[1:] {
		s.see("setup-"+string(entry.ID), entry.Episode.Title)
	}
	s.see("variants", "Plague Pits", "Variants")
	if err := s.Folder.AddResult(played(s.t, "mall-rats", theEnd)); err != nil {
		s.t.Fatal(err)
	}
	s.click("Done", "Back", "New game")
	s.drain()
	s.see("setup-record", "Mall Rats")
	s.see("record", "Your record")
	s.click("Close", "Back", "Quick game")
	s.audit("quick-game-wait")
	s.await("Another table")
	s.see("quick-game")
}

func (s screenCheck) battles() {
	s.see("pilot", "Play the pilot")
	for _, id := range []string{"scavenge", "escape-from-innswich", "until-daybreak", "plague-pits"} {
		s.Open.Primer(played(s.t, id, 0), func() {})
		s.see("primer-" + id)
	}
	for _, id := range []string{"break-down", "still-waters", "scavenge", "escape-from-innswich", "until-daybreak", "plague-pits", "the-cabin-in-the-woods"} {
		s.StartGame(played(s.t, id, 4))
		s.see("battle-" + id)
	}
	s.input.Pointer = ui.Vec{X: s.Frame.Window.W * 0.42, Y: s.Frame.Window.H - 160}.Mul(s.Frame.Scale)
	s.inspect("battle-card")
	s.press(ebiten.KeyT)
	s.inspect("battle-keyboard")
	s.see("pause", "Menu")
	s.see("controls", "Controls")
	s.StartGame(played(s.t, "no-escape", 2, 1))
	s.see("handover")
	s.Open.Load(s.Open.Title)
	s.settle()
	s.see("load")
}

// panels opens those of a battle that are small until they are wanted.
func (s screenCheck) panels() {
	s.StartGame(played(s.t, "mall-rats", 6))
	s.see("battle-mall-rats")
	s.see("briefing", "Score")
	s.see("battle-log", "Close", "Open the log")
	s.press(ebiten.KeyI)
	s.inspect("battle-sheet")
}

func (s screenCheck) endings() {
	for _, id := range []string{"escape-from-innswich", "plague-pits", "scavenge", "until-daybreak", "the-cabin-in-the-woods"} {
		s.Open.Results(played(s.t, id, theEnd))
		s.see("credits-" + id)
	}
	s.click("Watch the replay")
	s.settle()
	s.see("replay")
	s.click("Take over")
	s.settle()
	s.see("takeover")
}

func (s screenCheck) editor() {
	s.Open.Editor(store.CopyOf(maps.Builtin()[2]))
	s.await("Checks (0)")
	s.see("editor")
	s.see("editor-episode", "Episode")
	s.see("editor-checks", "Checks (0)")
	s.see("editor-balance", "Balance")
	s.see("editor-file", "File")
	s.see("editor-new", "New…")
	s.see("editor-generate", "Cancel", "File", "Generate…")
	s.see("editor-print", "Cancel", "File", "Print kit…")
	s.see("editor-save", "Cancel", "File", "Save as…")
	s.click("Cancel")
	s.importing()
	s.click("Cancel", "File", "Make a season…")
	s.await("Please Stand By")
	s.see("season-editor-start")
	s.see("season-editor", "Please Stand By")
	s.see("season-editor-fork", "The Last Boat")
	s.see("season-editor-ending", "Ending: Good Night")
}

func (s screenCheck) crashScreen() {
	if crash.Guard(s.App, func() { panic("the tour's own fault") }) == nil {
		s.t.Fatal("the panic was not caught")
	}
	s.see("crash")
}
