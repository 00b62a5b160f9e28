package battle

import (
	"os"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/physics"
	"deadair/render/task"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// TestMain runs the tests inside Ebiten's loop, where pixels can be read back.
func TestMain(m *testing.M) {
	if framesWanted() {
		os.Exit(runBesideWindow(m))
	}
	loop := &testLoop{m: m}
	ebiten.SetWindowSize(64, 64)
	if err := ebiten.RunGameWithOptions(loop, &ebiten.RunGameOptions{InitUnfocused: true}); err != nil {
		panic(err)
	}
	os.Exit(loop.status)
}

type testLoop struct {
	m      *testing.M
	status int
}

func (l *testLoop) Update() error { l.status = l.m.Run(); return ebiten.Termination }

func (*testLoop) Draw(*ebiten.Image) {}

func (*testLoop) Layout(_, _ int) (int, int) { return 64, 64 }

func breakDown(t testing.TB, all gamecore.Rulesets, seed gamecore.Seed, levels ...gamecore.Level) *gamecore.Game {
	t.Helper()
	return episode(t, all, "break-down", seed, levels...)
}

func episode(t testing.TB, all gamecore.Rulesets, id maps.ID, seed gamecore.Seed, levels ...gamecore.Level) *gamecore.Game {
	t.Helper()
	file := must(maps.Open(string(id)))(t)
	rules := must(all.For(file.Episode))(t)
	for len(levels) < len(rules.Sides()) {
		levels = append(levels, gamecore.Scripted)
	}
	return must(gamecore.New(rules, gamecore.Setup{Episode: file.Episode, Seats: gamecore.Seats(levels...), Seed: seed}))(t)
}

func must[T any](v T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
}

// rig plays a battle scene with made-up input.
type rig struct {
	*Scene
	t     testing.TB
	input ui.Input
	// results is the game that the scene has handed to the results screen.
	results *gamecore.Game
	// echo, if set, is told of every click and key as well.
	echo *desktop
	// inputs counts the clicks and the keys.
	inputs int
}

func newRig(t testing.TB, g *gamecore.Game) *rig { return newRigAt(t, g, 1) }

// smallScale is a scale at which the layout is the same, and there is little to paint.
const smallScale = 0.125

// newRigAt returns a rig at a scale, whose player has no standing answer for the habits.
func newRigAt(t testing.TB, g *gamecore.Game, scale float64, habits ...gamecore.Habit) *rig {
	a := app.New(rulesets.All(), store.Folder(t.TempDir()), nil)
	for _, habit := range habits {
		a.Settings.SetPolicy(g.Rules().ID(), habit.ID, gamecore.Ask)
	}
	a.Settings.Titles = false
	t.Cleanup(func() { _ = a.Autosaver.Flush() })
	r := &rig{Scene: New(a, g), t: t, input: ui.Input{Window: ui.MinWindow().Mul(scale), Density: 1}}
	a.Open.Results = func(g *gamecore.Game) { r.results = g }
	a.Open.Settings = func(back func()) { back() }
	a.Show(r.Scene)
	r.tick()
	if !testing.Short() {
		r.shown.View.StartPainting(&r.shown.Camera) // as it would be in a window
	}
	return r
}

func (r *rig) tick() { r.app.Tick(r.input, time.Second/10) }

// tickUntil ticks until a condition holds, without waiting for work in the background.
func (r *rig) tickUntil(what string, holds func() bool) {
	r.t.Helper()
	const maxTicks = 100_000
	for range maxTicks {
		r.tick()
		if holds() {
			return
		}
	}
	r.t.Fatalf("it never happened that %s, at %+v", what, r.shown.Game().Question())
}

// waitForTasks waits for all the work in the background to end.
func (r *rig) waitForTasks(what string) {
	r.t.Helper()
	select {
	case <-task.Idle():
	case <-time.After(patience):
		r.t.Fatalf("%s never ended", what)
	}
}

func (r *rig) waitForComputer() {
	r.t.Helper()
	if r.shown.Session.Thinking() {
		r.waitForTasks("the computer's play")
	}
}

// await ticks until a person is asked something or the game is over, and the camera is at rest.
func (r *rig) await() {
	r.t.Helper()
	camera := r.shown.Camera
	r.tickUntil("the scene came to a question", func() bool {
		if err := r.shown.Session.Err(); err != nil {
			r.t.Fatal(err)
		}
		r.waitForComputer()
		still := camera == r.shown.Camera
		camera = r.shown.Camera
		return still && r.app.Frame.Now >= r.player.AcceptKeysAt && (r.shown.Question() != nil || r.shown.Board().Result.Over && r.shown.CaughtUp())
	})
}

func (r *rig) point(at ui.Vec) {
	r.input.Pointer = at.Mul(r.app.Frame.Scale)
	r.tick()
}

// stroke presses a button at one place and lets it go at another.
func (r *rig) stroke(button *bool, from, to ui.Vec) {
	r.point(from)
	*button = true
	r.tick()
	r.point(to)
	*button = false
	r.tick()
}

func (r *rig) click(at ui.Vec) {
	r.inputs++
	r.stroke(&r.input.Primary, at, at)
	if r.echo != nil {
		r.echo.click(at)
	}
}

func (r *rig) press(c ui.Command) {
	r.inputs++
	chord := r.app.Frame.Keys.Chords(c)[0]
	r.input.Keys = []ebiten.Key{chord.Key}
	if chord.Ctrl {
		r.input.Keys = append(r.input.Keys, ebiten.KeyControl)
	}
	r.tick()
	r.input.Keys = nil
	r.tick()
	if r.echo != nil {
		r.echo.press(chord)
	}
}

func (r *rig) button(match func(ui.Button) bool) (ui.PlacedButton, bool) {
	buttons := r.app.Frame.Buttons()
	if i := slices.IndexFunc(buttons, func(b ui.PlacedButton) bool { return match(b.Button) }); i >= 0 {
		return buttons[i], true
	}
	return ui.PlacedButton{}, false
}

func (r *rig) clickButton(label string) {
	r.t.Helper()
	b, ok := r.button(func(b ui.Button) bool { return b.Label == label })
	if !ok || b.Refusal != "" {
		r.t.Fatalf("no button %q can be used among %+v", label, r.app.Frame.Buttons())
	}
	r.click(b.Rect.Centre())
}

// scripted returns what the ruleset's own script would answer, less what a click cannot say.
func (r *rig) scripted() gamecore.Answer {
	a := r.shown.Game().Script(gamecore.Scripted)
	a.Facing, a.Via = physics.Point{}, nil
	if r.shown.Game().Check(a) != "" {
		return gamecore.Answer{Verb: gamecore.Done} // the spot was allowed only by the script's own way there
	}
	return a
}

// playUntil plays by the script until the question is one that is wanted.
func (r *rig) playUntil(wanted func(*gamecore.Question) bool) {
	r.t.Helper()
	for r.await(); ; r.await() {
		switch q := r.shown.Question(); {
		case q == nil:
			r.t.Fatal("the game ended before the question came")
		case r.shown.Handover.Waiting:
			r.clickButton("Take over")
		case r.shown.OpenOffer() != nil && r.shown.OpenOffer().Pick != nil:
			r.clickButton("Let me choose")
		case wanted(q):
			return
		default:
			r.perform(r.scripted())
		}
	}
}

// deploying plays through the prologue.
func (r *rig) deploying() {
	r.t.Helper()
	r.playUntil(func(q *gamecore.Question) bool { return q.TakesOrders })
}

// acting plays on to a side's first orders of turn 1 or later.
func (r *rig) acting(side gamecore.Side) {
	r.t.Helper()
	r.playUntil(func(q *gamecore.Question) bool {
		return q.TakesOrders && r.shown.Game().Board().Turn > 0 && r.shown.Session.Seat().Side == side
	})
}
