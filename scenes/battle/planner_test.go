package battle

import (
	"math"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
	"deadair/scenes/internal/ui"
)

// endless is a planner that finishes only if it is stopped.
func endless() ai.Planner { return ai.Planner{Think: math.MaxInt32} }

// playedOn returns a game after the script has played it to a question that is wanted.
func playedOn(t testing.TB, g *gamecore.Game, wanted func(*gamecore.Game) bool) *gamecore.Game {
	t.Helper()
	if !playOn(t, g, wanted) {
		t.Fatal("the game ended before the question came")
	}
	return g
}

func playOn(t testing.TB, g *gamecore.Game, wanted func(*gamecore.Game) bool) (came bool) {
	t.Helper()
	for g.Question() != nil && !wanted(g) {
		a := g.Script(gamecore.Scripted)
		if err := g.Answer(a); err != nil {
			t.Fatalf("the script answered %q with %+v: %v", g.Question().ID, a, err)
		}
	}
	return g.Question() != nil
}

func (r *rig) offers(label string) bool {
	_, ok := r.button(func(b ui.Button) bool { return b.Label == label && b.Refusal == "" })
	return ok
}

// plannerAtWork returns a solo game in which the planner is searching for a side, and will not stop by itself.
func plannerAtWork(t *testing.T, side gamecore.Side) *rig {
	levels := []gamecore.Level{gamecore.Human, gamecore.Human}
	levels[side] = gamecore.Planner
	g := breakDown(t, rulesets.All(), 7, levels...)
	r := newRigAt(t, g.Clone(), smallScale)
	r.shown.Session.StopComputer()
	r.shown.Session.Planner = endless()
	r.app.Settings.Speed = 100
	t.Cleanup(r.shown.Session.StopComputer)
	r.shown.Session.SetGame(playedOn(t, g, func(g *gamecore.Game) bool {
		return g.Board().Turn > 0 && g.Question().Seat == gamecore.SeatID(side) && len(g.Plans()) > 1
	}))
	r.shown.Animator.Rewind(r.shown.Game().Events())
	r.app.Frame.Redraw()
	r.tickUntil("the planner was seen to think", func() bool { return r.offers("Play now") })
	return r
}

func TestThePlannerThinksBehindALiveScreenUntilItIsHurried(t *testing.T) {
	for side, hurry := range map[gamecore.Side]func(*rig){
		living: func(r *rig) { r.clickButton("Play now") },
		horde:  func(r *rig) { r.press(ui.Skip) },
	} {
		r := plannerAtWork(t, side)
		before, turn, camera := r.shown.Game().Answered(), r.shown.Game().Board().Turn, r.shown.Camera
		r.press(ui.ZoomIn)
		if r.shown.Camera == camera || r.shown.Game().Answered() != before {
			t.Fatal("the screen did not answer while the planner thought")
		}
		hurry(r)
		r.waitForTasks("the hurried planner")
		r.tick()
		if r.shown.Game().Answered() == before {
			t.Fatal("the planner did not play")
		}
		if chosen := r.shown.Game().ChosenPlan(gamecore.SeatID(side)); chosen.Turn != turn {
			t.Errorf("the planner's plan is %+v, want one for turn %d", chosen, turn)
		}
	}
}

func TestLeavingStopsThePlannerAndKeepsNoneOfItsWork(t *testing.T) {
	r := plannerAtWork(t, horde)
	r.app.Open.Title, r.app.Open.Load = func() {}, func(back func()) { back() }
	before := r.shown.Game().Digest()
	for _, exit := range []string{"Load", "Title screen", "Quit"} {

		r.press(ui.Cancel)
		r.clickButton(exit)
		r.waitForTasks("after " + exit + ", the planner")
		r.clickButton("Resume")
		r.tickUntil("the planner thought afresh", func() bool { return r.offers("Play now") })
		if r.shown.Game().Digest() != before {
			t.Fatalf("after %s, the game took a hurried answer", exit)
		}
	}
}
