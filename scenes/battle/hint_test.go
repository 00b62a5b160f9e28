package battle

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/scenes/battle/internal/hint"
	"deadair/scenes/internal/ui"
)

// hinted returns a hotseat game at the first question that is wanted, with a planner that is quick to advise.
func hinted(t *testing.T, wanted func(*gamecore.Game) bool) *rig {
	g := breakDown(t, rulesets.All(), 7, gamecore.Human, gamecore.Human)
	r := newRigAt(t, g.Clone(), smallScale, g.Rules().Habits()...)
	r.shown.Session.Adviser = ai.Planner{Think: 1}
	t.Cleanup(r.hint.Drop)
	r.resume(playedOn(t, g, wanted))
	return r
}

func livingOrders(g *gamecore.Game) bool {
	return g.Question().TakesOrders && !g.Question().Aside && g.Board().Turn > 0 && g.Question().Seat == 0
}

// askForHint presses the hint key, and checks that the hint leaves the game alone.
func (r *rig) askForHint() *hint.Advice {
	r.t.Helper()
	before := r.shown.Game().Digest()
	r.press(ui.Hint)
	r.awaitHint()
	r.await()
	if r.shown.Game().Digest() != before {
		r.t.Fatal("the hint changed the game")
	}
	return r.hint.Advice
}

func (r *rig) awaitHint() {
	r.t.Helper()
	r.waitForTasks("the hint")
	r.tickUntil("a hint came", func() bool {
		if r.shown.Handover.Waiting { // it names a card
			r.clickButton("Take over")
		}
		return r.offers("Do it")
	})
}

func TestEveryKindOfHintIsShownAndTakenAsItWasGiven(t *testing.T) {
	slowtest.Skip(t)
	r := hinted(t, livingOrders)
	kindOf := func(q *gamecore.Question, a gamecore.Answer) string {
		switch {
		case q.Pick != nil:
			return "pick"
		case !q.TakesOrders:
			return "prompt"
		case a.Card != 0:
			return "card"
		case a.Verb == gamecore.Done:
			return "end of phase"
		case len(a.Via) > 0:
			return "route"
		case a.Target != 0:
			return "target"
		}
		return ""
	}
	wanted := []string{"pick", "prompt", "card", "end of phase", "route", "target"}
	for seed := gamecore.Seed(1); len(wanted) > 0 && seed < 20; seed++ {
		playOn(t, breakDown(t, rulesets.All(), seed, gamecore.Human, gamecore.Human), func(g *gamecore.Game) bool {
			q := g.Question()
			if !slices.Contains(wanted, kindOf(q, g.Script(gamecore.Scripted))) {
				return false
			}
			r.resume(g.Clone())
			if q.TakesOrders {
				r.selection.Select() // so that the hint is for the whole side
			}
			a := r.askForHint()
			wanted = slices.DeleteFunc(wanted, func(kind string) bool { return kind == kindOf(q, a.Answer) })
			r.checkShown(a)
			want := g.Clone()
			if err := want.Answer(a.Answer); err != nil {
				t.Fatal(err)
			}
			playOn(t, want, func(g *gamecore.Game) bool { return !g.Question().Aside || g.HasOrders() }) // the screen passes these
			if len(wanted)%2 == 0 {
				r.press(ui.Accept)
			} else {
				r.clickButton("Do it")
			}
			if r.shown.Game().Digest() != want.Digest() || r.offers("Do it") {
				t.Errorf("taking %q gave another answer, or left the hint on show", a.Order)
			}
			return len(wanted) == 0
		})
	}
	if len(wanted) > 0 {
		t.Errorf("no game gave these kinds of hint: %q", wanted)
	}
}

// checkShown checks the words of a hint, and what it marks on the table.
func (r *rig) checkShown(a *hint.Advice) {
	r.t.Helper()
	if a.Order == "" || a.Order == string(a.Answer.Verb) || (a.Plan != "") != (len(r.shown.Game().Plans()) > 0) {
		r.t.Errorf("%+v is put as %q, with the plan %q", a.Answer, a.Order, a.Plan)
	}
	for _, id := range append([]gamecore.ModelID{a.Answer.Target}, a.Answer.Models...) {
		if id != 0 && r.shown.Game().Board().Model(id).OnTable() && !slices.Contains(r.overlay.Hinted, r.shown.Game().Board().Model(id).Base) {
			r.t.Errorf("%q does not mark model %d", a.Order, id)
		}
	}
	if len(a.Answer.Via) > 0 {
		if want := r.shown.Game().Guide().Preview(a.Answer).Moves; len(want) == 0 || !reflect.DeepEqual(r.overlay.Hint.Moves, want) {
			r.t.Errorf("%q shows %+v, want %+v", a.Order, r.overlay.Hint.Moves, want)
		}
	}
	for _, spot := range r.shown.SpotsAffected(&a.Intent) {
		if !r.shown.Camera.InView(spot) {
			r.t.Errorf("%q is about %v, which is out of sight", a.Order, spot)
		}
	}
}

func TestAHintIsForTheSelectedModelIfThatCanAct(t *testing.T) {
	slowtest.Skip(t)
	r := hinted(t, func(g *gamecore.Game) bool { return livingOrders(g) && g.Script(gamecore.Scripted).Card == 0 })
	for _, id := range r.shown.ModelsWhere(func(m *gamecore.Model) bool { return r.shown.Selectable(m.ID) }) {
		r.clickButton(r.shown.Game().Board().Model(id).Name)
		a := r.askForHint()
		if able := r.shown.Sheet(id).Actions > 0; (a.Answer.Model == id) != able || r.selection.Single() != a.Answer.Model || a.Why == "" {
			t.Errorf("with model %d selected (able: %v), the hint is %q, because %q, and selects %v", id, able, a.Order, a.Why, r.selection.Models)
		}
		r.press(ui.Cancel)
	}
}

func TestAHintForAModelNamesTheCardToPlayFirst(t *testing.T) {
	r := rigAtQuestion(t, must(maps.Open("break-down"))(t).Episode, func(g *gamecore.Game) bool {
		return livingOrders(g) && g.Question().Model != 0 && !slices.ContainsFunc(g.Plans(), func(p gamecore.Plan) bool {
			return g.Advise(gamecore.Brief{Level: gamecore.Scripted, Plan: p.ID}).Card == 0 || g.Advise(gamecore.Brief{Level: gamecore.Scripted, Plan: p.ID, Model: g.Question().Model}).Card != 0
		}) && len(g.Plans()) > 0
	})
	a := r.askForHint()
	if !slices.ContainsFunc(r.shown.Hand(), func(c gamecore.Card) bool { return strings.Contains(a.CardFirst, c.Text) }) {
		t.Errorf("beside %q the hint says %q, which names no card in hand", a.Order, a.CardFirst)
	}
}

func TestAHintGoesAwayOnEscOrWithItsQuestion(t *testing.T) {
	r := hinted(t, livingOrders)
	before := r.shown.Game().Digest()
	r.askForHint()
	r.press(ui.Cancel)
	r.press(ui.Accept)
	if r.offers("Do it") || len(r.overlay.Hinted) > 0 || r.menu.IsOpen() || r.shown.Game().Digest() != before {
		t.Error("Esc did more or less than put the hint away")
	}
	r.askForHint()
	r.perform(gamecore.Answer{Verb: gamecore.Done})
	r.await()
	if r.hint.IsOpen() {
		t.Error("the hint outlived its question")
	}
}

func TestASlowHintCanBeHurriedOrOvertaken(t *testing.T) {
	r := hinted(t, livingOrders)
	r.shown.Session.Adviser = endless()
	r.clickButton("Hint")
	r.tickUntil("the planner was seen to think", func() bool { return r.offers("Hurry") })
	r.press(ui.Skip)
	r.awaitHint()
	r.clickButton("Dismiss")

	r.press(ui.Hint)

	r.perform(gamecore.Answer{Verb: gamecore.Done})
	r.waitForTasks("the overtaken hint")
	r.await()
	if r.hint.IsOpen() {
		t.Error("a hint for the question before is on show")
	}
}
