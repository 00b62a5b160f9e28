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
	"deadair/scenes/internal/stage"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// TestMain runs the tests inside Ebiten's loop, where pixels can be read back.
func TestMain(m *testing.M) {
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

func (l *testLoop) Update() error            { l.status = l.m.Run(); return ebiten.Termination }
func (*testLoop) Draw(*ebiten.Image)         {}
func (*testLoop) Layout(_, _ int) (int, int) { return 64, 64 }

func breakDown(t testing.TB, all gamecore.Rulesets, seed gamecore.Seed, levels ...gamecore.Level) *gamecore.Game {
	t.Helper()
	file := must(maps.Open("break-down"))(t)
	rules := must(all.Find(file.Episode.Rules))(t)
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
	// credits is the game that the scene has handed to the end credits.
	credits *gamecore.Game
	// echo, if set, is told of every click and key as well.
	echo *desktop
}

func newRig(t testing.TB, g *gamecore.Game) *rig {
	st := stage.New(rulesets.All(), store.Folder(t.TempDir()), nil)
	t.Cleanup(func() { _ = st.Autosaver.Flush() })
	r := &rig{Scene: New(st, g), t: t, input: ui.Input{Window: ui.Smallest(), Density: 1}}
	st.Open.Credits = func(g *gamecore.Game) { r.credits = g }
	st.Show(r.Scene)
	r.tick()
	return r
}

func (r *rig) tick() { r.stage.Tick(r.input, time.Second/10) }

// await ticks until a person is asked something or the game is over, and the camera is at rest.
func (r *rig) await() {
	r.t.Helper()
	for deadline := time.Now().Add(time.Minute); ; {
		camera := r.camera
		r.tick()
		switch {
		case r.stuck != nil:
			r.t.Fatal(r.stuck)
		case time.Now().After(deadline):
			r.t.Fatal("the scene never came to a question")
		case r.thinking != nil:
			time.Sleep(time.Millisecond)
		case camera == r.camera && (r.asking() != nil || r.reel.Board.Result.Over && r.caughtUp()):
			return
		}
	}
}

func (r *rig) point(at ui.Vec) {
	r.input.Pointer = at.Mul(r.stage.Frame.Scale)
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
	r.stroke(&r.input.Primary, at, at)
	if r.echo != nil {
		r.echo.click(at)
	}
}

func (r *rig) press(c ui.Command) {
	chord := r.stage.Frame.Keys[c][0]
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

func (r *rig) button(match func(ui.Button) bool) (ui.Placed, bool) {
	buttons := r.stage.Frame.Buttons()
	if i := slices.IndexFunc(buttons, func(b ui.Placed) bool { return match(b.Button) }); i >= 0 {
		return buttons[i], true
	}
	return ui.Placed{}, false
}

func (r *rig) clickButton(label string) {
	r.t.Helper()
	b, ok := r.button(func(b ui.Button) bool { return b.Label == label })
	if !ok || b.Refusal != "" {
		r.t.Fatalf("no button %q can be used among %+v", label, r.stage.Frame.Buttons())
	}
	r.click(b.Rect.Centre())
}

// see returns where a spot appears, after dragging the table to bring it into sight.
func (r *rig) see(spot physics.Point) ui.Vec {
	if seen := r.panels.clear; !seen.Holds(r.camera.Screen(spot)) {
		r.stroke(&r.input.Secondary, seen.Centre(), seen.Centre().Mul(2).Sub(r.camera.Screen(spot)))
	}
	return r.camera.Screen(spot)
}

func (r *rig) clickModel(id gamecore.ModelID) { r.click(r.see(r.game.Board().Model(id).Base.At)) }

// perform gives an answer the way that a player would.
func (r *rig) perform(a gamecore.Answer) {
	r.t.Helper()
	q := r.asking()
	own := slices.IndexFunc(q.Options, func(o gamecore.Option) bool { return o.Same(a) })
	switch {
	case a.Verb == gamecore.Choose && q.Pick != nil:
		for _, id := range slices.Concat(slices.Clone(r.selected), a.Models) {
			if slices.Contains(r.selected, id) != slices.Contains(a.Models, id) {
				r.clickModel(id)
			}
		}
		r.press(ui.Confirm)
	case own >= 0 && a.Verb == gamecore.Done:
		if r.press(ui.Confirm); r.warned {
			r.clickButton("End it anyway")
		}
	case own >= 0 && q.TakesOrders:
		r.clickButton(q.Options[own].Label)
	case own >= 0:
		r.press(ui.Slot(own))
	default:
		r.order(a)
	}
}

func (r *rig) order(a gamecore.Answer) {
	r.t.Helper()
	if r.single() != a.Model || r.echo != nil {
		r.clickModel(a.Model)
	}
	o := first(r.options, func(o *gamecore.Option) bool { return o.Same(a) })
	if o == nil {
		r.t.Fatalf("%+v is not among the orders of the selected models %v", a, r.selected)
	}
	if len(r.actions) > 1 || r.groundOption() == nil {
		r.clickButton(o.Label)
	}
	switch {
	case o.NeedsSpot:
		r.click(r.see(a.At))
	case o.Target != 0:
		r.clickModel(o.Target)
	case o.Item != 0:
		r.click(r.see(r.game.Board().Item(o.Item).At))
	case o.Piece != 0:
		r.click(r.see(physics.Polygon(r.game.Layout().Table.Piece(o.Piece).Points).Centre()))
	}
}

// scripted returns what the ruleset's own script would answer, less what a click cannot say.
func (r *rig) scripted() gamecore.Answer {
	a := r.game.Script(gamecore.Scripted)
	a.Facing = physics.Point{}
	return a
}

// playUntil plays by the script until the question is one that is wanted.
func (r *rig) playUntil(wanted func(*gamecore.Question) bool) {
	r.t.Helper()
	for r.await(); ; r.await() {
		switch q := r.asking(); {
		case q == nil:
			r.t.Fatal("the game ended before the question came")
		case r.handover.waiting:
			r.clickButton("Take over")
		case wanted(q):
			return
		default:
			r.perform(r.scripted())
		}
	}
}

// acting plays on to a side's first orders of turn 1 or later.
func (r *rig) acting(side gamecore.Side) {
	r.t.Helper()
	r.playUntil(func(q *gamecore.Question) bool {
		return q.TakesOrders && r.game.Board().Turn > 0 && r.seat().Side == side
	})
}
