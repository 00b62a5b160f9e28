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
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/maps"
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
	if err := ebiten.RunGame(darkroom{sync.OnceFunc(func() { go func() { os.Exit(m.Run()) }() })}); err != nil {
		panic(err)
	}
}

type darkroom struct{ start func() }

func (d darkroom) Update() error            { d.start(); return nil }
func (darkroom) Draw(*ebiten.Image)         {}
func (darkroom) Layout(_, _ int) (int, int) { return 64, 64 }

// tour is a visit to every screen, at one size.
type tour struct {
	*visitor
	size string
}

// inspect audits a screen, and takes its picture if those are wanted.
func (v tour) inspect(name string) {
	v.t.Helper()
	v.tick()
	if *screens != "" {
		v.photograph(filepath.Join(*screens, name+"-"+v.size+".png"))
	}
	v.audit(name)
}

// audit fails the test if anything on show is cut short, out of the window or under something else.
func (v tour) audit(name string) {
	v.t.Helper()
	for _, text := range v.Frame.Truncated() {
		v.t.Errorf("%s: %q is cut short", name, text)
	}
	buttons, window := v.Frame.Buttons(), v.Frame.Window.Inset(-1, -1)
	for i, b := range buttons {
		if !window.Contains(b.Rect.Min()) || !window.Contains(b.Rect.Max()) {
			v.t.Errorf("%s: %q is out of the window, at %v", name, b.Label, b.Rect)
		}
		for _, other := range buttons[:i] {
			if other.Rect.Contains(b.Rect.Centre()) {
				v.t.Errorf("%s: %q overlaps %q", name, b.Label, other.Label)
			}
		}
	}
}

func (v tour) photograph(path string) {
	canvas := ebiten.NewImage(int(v.input.Window.X), int(v.input.Window.Y))
	defer canvas.Deallocate()
	picture, last := image.NewRGBA(canvas.Bounds()), []byte(nil)
	// Drawing a screen can set off more painting, so it is drawn until it stays the same.
	for v.settle(); !bytes.Equal(picture.Pix, last); {
		last = append(last[:0], picture.Pix...)
		v.Frame.Wake()
		v.Tick(v.input, 0)
		v.Frame.Draw(canvas)
		canvas.ReadPixels(picture.Pix)
		for busy() {
			time.Sleep(5 * time.Millisecond)
		}
	}
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture)
	if err = errors.Join(err, os.WriteFile(path, file.Bytes(), 0o600)); err != nil {
		v.t.Fatal(err)
	}
}

// see clicks its way to a screen, and inspects it with the pointer out of the way.
func (v tour) see(name string, clicks ...string) {
	v.t.Helper()
	for _, label := range clicks {
		before := slices.Clone(v.Frame.Buttons())
		v.click(label)
		if slices.Equal(v.Frame.Buttons(), before) {
			v.t.Errorf("%s: a click on %q led nowhere", name, label)
		}
	}
	v.input.Pointer = ui.Vec{}
	v.inspect(name)
}

// played returns a game of an episode that scripts have played until the first
// seat's orders of a turn, or else to its end. That seat and any others named are people's.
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
	for _, size := range []struct {
		name   string
		window ui.Input
	}{
		{"1280x720", ui.Input{Window: ui.MinWindow(), Density: 1}},
		{"1920x1080", ui.Input{Window: ui.MinWindow().Mul(1.5), Density: 1}},
		{"double", ui.Input{Window: ui.MinWindow().Mul(2), Density: 2}},
	} {
		t.Run(size.name, func(t *testing.T) {
			v := tour{enter(t, store.Folder(t.TempDir()), size.window), size.name}
			for _, leg := range []func(){v.menus, v.setups, v.battles, v.endings, v.season, v.editor, v.standby} {
				v.Open.Title()
				v.tick()
				leg()
			}
		})
	}
}

func (v tour) menus() {
	v.see("title")
	v.see("settings", "Settings")
	v.see("settings-keys", "Keys")
	v.see("settings-prompts", "Prompts")
	v.see("rules", "Done", "The rules")
	if v.button("← Back", 0).Refusal == "" {
		v.t.Error("the click that opened the rules also turned a page")
	}
}

func (v tour) setups() {
	v.see("setup", "New game")
	v.see("cast", "Change cast")
	v.press(ebiten.KeyEscape)
	for _, entry := range maps.Builtin()[1:] {
		v.see("setup-"+string(entry.ID), entry.Episode.Title)
	}
	v.see("variants", "Variants")
	v.see("quick-game", "Done", "Back", "Quick game")
	for range 10 {
		v.click("Another table")
		v.audit("quick-game")
	}
}

func (v tour) battles() {
	v.see("pilot", "Play the pilot")
	for _, id := range []string{"break-down", "still-waters", "scavenge", "escape-from-innswich", "until-daybreak", "plague-pits", "the-cabin-in-the-woods"} {
		v.StartGame(played(v.t, id, 4))
		v.see("battle-" + id)
	}
	v.input.Pointer = ui.Vec{X: v.Frame.Window.W * 0.42, Y: v.Frame.Window.H - 160}.Mul(v.Frame.Scale)
	v.inspect("battle-card")
	v.press(ebiten.KeyT)
	v.inspect("battle-keyboard")
	v.see("pause", "Menu")
	v.see("controls", "Controls")
	v.StartGame(played(v.t, "no-escape", 2, 1))
	v.see("handover")
	v.Open.Load(v.Open.Title)
	v.settle()
	v.see("load")
}

func (v tour) endings() {
	for _, id := range []string{"escape-from-innswich", "plague-pits", "scavenge", "until-daybreak", "the-cabin-in-the-woods"} {
		v.Open.Results(played(v.t, id, theEnd))
		v.see("credits-" + id)
	}
	v.click("Watch the replay")
	v.settle()
	v.see("replay")
	v.click("Take over")
	v.settle()
	v.see("takeover")
}

func (v tour) season() {
	v.see("season-plan", "Season")
	v.click("Begin the season", "Play episode 1")
	g := v.game.Clone()
	playOn(v.t, g, theEnd)
	v.Open.Results(g)
	v.tick()
	v.see("season", "On with the season")
}

func (v tour) editor() {
	v.Open.Editor(store.CopyOf(maps.Builtin()[2]))
	v.await("Checks (0)")
	v.see("editor")
	v.see("editor-episode", "Episode")
	v.see("editor-checks", "Checks (0)")
	v.see("editor-balance", "Balance")
	v.see("editor-file", "File")
	v.see("editor-new", "New…")
	v.see("editor-generate", "Cancel", "File", "Generate…")
	v.see("editor-print", "Cancel", "File", "Print kit…")
	v.see("editor-save", "Cancel", "File", "Save as…")
}

func (v tour) standby() {
	if crash.Guard(v.App, func() { panic("the tour's own fault") }) == nil {
		v.t.Fatal("the panic was not caught")
	}
	v.see("crash")
}
