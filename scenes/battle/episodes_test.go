package battle

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// verify performs an answer, and checks that the game took exactly that one.
func (r *rig) verify(a gamecore.Answer) {
	r.t.Helper()
	a.Facing = physics.Point{}
	if guide := r.shown.Game().Guide(); len(guide.Walk(a).Models) > len(a.Models) {
		// A click that far would also make a second move, or a run.
		a.At = guide.Preview(a).Moves[0].End()
	}
	want, prompt, from := r.shown.Game().Clone(), r.shown.Question().Prompt, len(r.shown.Game().Events())
	if err := want.Answer(a); err != nil {
		r.t.Fatal(err)
	}
	r.perform(a)
	got := r.shown.Game().Events()
	if n := len(want.Events()); r.shown.Game().Answered() < want.Answered() || len(got) < n || !reflect.DeepEqual(got[:n], want.Events()) {
		r.t.Fatalf("answer %d, to %q: the clicks for %+v gave\n%+v, want\n%+v", want.Answered(), prompt, a, got[from:], want.Events()[from:])
	}
}

// playOut answers at random so many times, and from then on by the script.
func (r *rig) playOut(randomAnswers int) {
	r.t.Helper()
	random := ai.New(gamecore.Random)
	for r.await(); r.shown.Question() != nil; r.await() {
		randomAnswers--
		switch {
		case r.shown.Handover.Waiting:
			r.clickButton("Take over")
		case r.shown.Session.Ahead():
			r.press(ui.Skip) // the game on show has stand-in dice, so it cannot say what an order will come to
		case randomAnswers >= 0:
			r.verify(random(r.shown.Game()))
		case randomAnswers < -250 && r.shown.Question().TakesOrders && r.shown.Viewer == horde:
			r.verify(gamecore.Answer{Verb: gamecore.Done}) // thirty clicks a turn would prove no more
		default:
			r.verify(r.scripted())
		}
	}
}

func TestEveryEpisodePlaysToItsEndByMouseAndKeys(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	for i, entry := range maps.Builtin() {
		for _, other := range []gamecore.Level{must(rulesets.All().For(entry.Episode))(t).Sides()[horde].Levels[0], gamecore.Human} {
			if entry.Episode.IsMap() {
				continue
			}
			t.Run(fmt.Sprintf("%s against %s", entry.ID, other), func(t *testing.T) {
				g := episode(t, rulesets.All(), entry.ID, gamecore.Seed(i+1), gamecore.Human, other)
				if _, least, most := gamecore.Players(g.Rules()); most > least && other == gamecore.Human {
					e := gamecore.WithPlayers(g.Rules(), entry.Episode, most)
					g = must(gamecore.New(g.Rules().For(e), gamecore.Setup{Episode: e, Seats: gamecore.Seats(slices.Repeat([]gamecore.Level{other}, len(e.Sides))...), Seed: 1}))(t)
				}
				r := newRigAt(t, g, smallScale)
				r.app.Settings.Speed = 100
				r.playOut(150)
				if !reflect.DeepEqual(r.shown.Board(), r.shown.Game().Board()) {
					t.Error("the board on show is not the game's")
				}
				r.clickButton("Roll the credits")
				if r.results == nil || !r.results.Board().Result.Over {
					t.Fatal("the credits were not given the finished game")
				}
				if err := r.app.Autosaver.Flush(); err != nil {
					t.Fatal(err)
				}
				if saved := must(store.Load(rulesets.All(), r.app.Folder.Autosave()))(t); saved.Digest() != r.shown.Game().Digest() {
					t.Error("the autosave is not the finished game")
				}
			})
		}
	}
}
