package battle

import (
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/physics"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// realGame is the shipped program, played from outside and seen only through its save files.
// To learn where to click, the test opens the autosave in a scene of its own, and gives both
// the same input.
type realGame struct {
	*desktop
	folder store.Folder
}

func (s *realGame) autosave() *gamecore.Game {
	g, _ := store.Load(rulesets.All(), s.folder.Autosave()) // nil until there is one
	return g
}

// retry repeats some input until it has its effect: a busy machine may miss a
// click, or take it as one that skips an animation.
func (s *realGame) retry(what string, input func(), done func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
		input()
		if eventually(5*time.Second, done) {
			return
		}
	}
	s.t.Fatalf("could not %s", what)
}

// asked waits for the player's next question or the end, and returns the game at that point.
func (s *realGame) asked() (g *gamecore.Game) {
	if !eventually(patience, func() bool { g = s.autosave(); return g.Question() == nil || g.Question().Seat == 0 }) {
		s.t.Fatalf("the player was never asked again; the computer is at %q", g.Question().Prompt)
	}
	return g
}

// twin returns a scene that shows the same as the window, at the player's next question.
func (s *realGame) twin() *rig {
	g := s.asked()
	if g.Question() == nil {
		s.t.Fatalf("the game ended too soon, on turn %d", g.Board().Turn)
	}
	r := newRig(s.t, g)
	r.await()
	r.echo = s.desktop
	r.press(ui.Skip)
	r.press(ui.Overview)
	r.await()
	return r
}

// playUntil gives the answers that choose picks until the autosave passes a test.
func (s *realGame) playUntil(what string, choose func(*rig) gamecore.Answer, done func(*gamecore.Game) bool) {
	s.t.Helper()
	for !done(s.asked()) {
		before := s.autosave().Answered()
		s.retry(what, func() {
			r := s.twin()
			before = r.shown.Game().Answered()
			a := choose(r)
			s.t.Logf("turn %d, answer %d, to %s: %s", r.shown.Game().Board().Turn, before, what, a.Verb)
			r.perform(a)
		}, func() bool { return s.autosave().Answered() > before })
	}
}

// did reports whether one of the player's models has done something since event from.
func did(kind gamecore.EventKind, from int) func(*gamecore.Game) bool {
	return func(g *gamecore.Game) bool {
		return slices.ContainsFunc(g.Events()[from:], func(e gamecore.Event) bool {
			return e.Kind == kind && g.Board().Model(e.Model).Side == living
		})
	}
}

func step(r *rig) gamecore.Answer {
	if !r.shown.Question().TakesOrders {
		return r.scripted()
	}
	a := r.selection.GroundOption().Answer
	a.At = r.shortMove()
	return a
}

func pass(r *rig) gamecore.Answer {
	if r.shown.Question().TakesOrders {
		return gamecore.Answer{Verb: gamecore.Done}
	}
	return r.scripted()
}

func shoot(r *rig) gamecore.Answer {
	for _, m := range r.shown.Game().Board().Models {
		for _, o := range r.shown.Game().Guide().Orders(m.ID) {
			if g := r.shown.Game().Clone(); o.Target != 0 && g.Answer(o.Answer) == nil && did(gamecore.Shot, 0)(g) {
				return o.Answer
			}
		}
	}
	// Whoever has a gun goes part of the way to the nearest zombie.
	board := r.shown.Game().Board()
	for _, m := range board.Models {
		for _, o := range r.shown.Game().Guide().Orders(m.ID) {
			if o.Verb != "shoot" || r.shown.Game().Guide().Sheet(m.ID).Actions < 2 {
				continue
			}
			at := m.Base.At.Toward(board.Model(o.Target).Base.At, min(4*physics.Inch, physics.Gap(m.Base, board.Model(o.Target).Base)/2))
			if a := (gamecore.Answer{Verb: gamecore.Move, Model: m.ID, At: at}); r.shown.Game().Check(a) == "" {
				return a
			}
		}
	}
	return pass(r)
}

// fastSettings returns the settings that ask and animate least.
func fastSettings() store.Settings {
	settings := store.Settings{Speed: 8, TutorialDone: true}
	for _, rules := range rulesets.All() {
		for _, habit := range rules.Habits() {
			policy := gamecore.Always
			if habit.Refusable {
				policy = gamecore.Never
			}
			settings.SetPolicy(rules.ID(), habit.ID, policy)
		}
	}
	return settings
}

func TestTheRealWindowPlaysSavesAndResumes(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs a real window")
	}
	s := &realGame{newDesktop(t), store.Folder(t.TempDir())}
	binary := filepath.Join(t.TempDir(), "deadair")
	if out, err := exec.Command("go", "build", "-o", binary, "deadair").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	if err := s.folder.SaveSettings(fastSettings()); err != nil {
		t.Fatal(err)
	}
	enter := func() { s.press(ui.Chord{Key: ebiten.KeyEnter}) }

	exit := s.launch(binary, "--data-dir", string(s.folder), "--seed", "7")
	enter() // New game
	s.retry("start a game", enter, func() bool { return s.autosave() != nil })
	if setup := s.autosave().Setup(); setup.Episode.Title != "Break Down" || setup.Seed != 7 {
		t.Fatalf("started %q with seed %d", setup.Episode.Title, setup.Seed)
	}
	s.playUntil("see the prologue out", pass, func(g *gamecore.Game) bool { return g.Question().TakesOrders })
	r := s.twin()
	s.playUntil("deploy", step, did(gamecore.Placed, len(r.shown.Game().Events())))
	s.playUntil("finish deploying", pass, func(g *gamecore.Game) bool { return g.Board().Turn > 0 })
	s.playUntil("move", step, did(gamecore.Moved, 0))
	s.playUntil("shoot", shoot, did(gamecore.Shot, 0))
	turn := s.autosave().Board().Turn
	s.playUntil("end the phase", pass, func(g *gamecore.Game) bool { return g.Board().Turn > turn })

	r = s.twin()
	var saves []store.Entry
	s.retry("save", func() { r.press(ui.Save) }, func() bool {
		saves = slices.DeleteFunc(must(s.folder.List())(t), func(e store.Entry) bool { return e.Path == s.folder.Autosave() })
		return len(saves) > 0
	})
	saved := must(store.Load(rulesets.All(), saves[0].Path))(t)
	if saved.Digest() != s.autosave().Digest() {
		t.Error("the save is not the game in play")
	}
	s.retry("quit", func() {
		r.menu.Close()
		r.press(ui.Cancel)
		r.clickButton("Quit")
	}, func() bool { return len(exit) > 0 })
	if err := <-exit; err != nil {
		t.Fatalf("the game exited with %v", err)
	}

	written := must(s.folder.List())(t)[0].Written
	s.launch(binary, "--data-dir", string(s.folder))
	s.retry("continue", enter, func() bool { return must(s.folder.List())(t)[0].Written.After(written) })
	s.playUntil("play on", pass, func(g *gamecore.Game) bool { return g.Answered() > saved.Answered() })
	if got, want := s.autosave().Events(), saved.Events(); len(got) < len(want) || !reflect.DeepEqual(got[:len(want)], want) {
		t.Error("the resumed game does not carry on from the saved one")
	}
}
