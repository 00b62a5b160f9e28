package battle

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/offer"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/battle/internal/prompts"
	"deadair/scenes/battle/internal/tray"
	"deadair/scenes/internal/ui"
)

// soloAt returns a rig on a solo game that the scripts have played as far as a question of the person's that is wanted.
func soloAt(t *testing.T, id maps.ID, wanted func(*gamecore.Game) bool) *rig {
	t.Helper()
	for seed := gamecore.Seed(1); seed <= 20; seed++ {
		g := episode(t, rulesets.All(), id, seed, gamecore.Human)
		for g.Question() != nil {
			if g.Question().Seat == 0 && g.Board().Turn > 0 && wanted(g) {
				r := newRigAt(t, g, smallScale)
				r.await()
				return r
			}
			if err := g.Answer(g.Script(gamecore.Scripted)); err != nil {
				t.Fatal(err)
			}
		}
	}
	t.Fatal("the question never came")
	return nil
}

// offered matches a question that makes a wanted offer. It is told the game after going on from that, or nil.
func offered(wanted func(o *offer.Offer, ahead *gamecore.Game) bool) func(*gamecore.Game) bool {
	return func(g *gamecore.Game) bool {
		policies := offer.Defaults(g.Rules())
		o := offer.Of(g, policies)
		return o != nil && !o.Empty() && wanted(o, o.Ahead(g, policies))
	}
}

func (r *rig) wait(d time.Duration) {
	for end := r.app.Frame.Now + d; r.app.Frame.Now < end; {
		r.tick()
	}
}

// offerTakes reports whether an answer is for the prompt beside the dice.
func (r *rig) offerTakes(a gamecore.Answer) bool {
	o := r.shown.OpenOffer()
	return o != nil && !r.shown.Session.Ahead() && slices.ContainsFunc(o.Options, func(p gamecore.Option) bool { return p.Same(a) })
}

// replyToOffer takes the shortest way that starts with an answer. If the offer would lapse into that, it only waits.
func (r *rig) replyToOffer(a gamecore.Answer) {
	r.t.Helper()
	o := r.shown.OpenOffer()
	starts := func(w offer.Way) bool { return w.Answers[0].Same(a) }
	way := slices.IndexFunc(o.Ways, starts)
	if last := len(o.Ways) - 1; starts(o.Ways[last]) {
		way = last
	}
	switch {
	case way < 0:
		r.player.Answer(a) // it would change nothing, and so is not shown
		r.app.Frame.Redraw()
	case way == o.Usual && r.prompts.Lapses(o):
		r.point(ui.Vec{})
		r.tickUntil("the offer lapsed", func() bool { return r.shown.Session.Offer() != o })
	case way == o.Usual:
		r.press(ui.Skip)
	case a.Card != 0:
		r.clickCard(a.Card)
	case o.Ways[way].Proxy && way != o.Best:
		r.clickWhere(func(b ui.Button) bool { return b.Label == r.shown.Board().Model(a.Model).Name })
	default:
		r.clickWhere(func(b ui.Button) bool { return b.Label == (&tray.Prompt{Offer: o}).Label(r.shown.Board(), way) })
	}
}

// liftIfFaceDown lifts the hand in hotseat.
func (r *rig) liftIfFaceDown() {
	r.t.Helper()
	if r.shown.ScreenShared() {
		r.leavePopups()
		r.clickButton("Lift the hand")
		r.tick()
		r.clickButton("Take over")
		r.await()
	}
}

func (r *rig) luck() int { return r.shown.Session.Actual().Board().Count(0, "luck-pool") }

func TestTheNextOrderDeclinesARoll(t *testing.T) {
	slowtest.Skip(t)
	for name, noisy := range map[string]bool{"with no dice in between": false, "with the noise still to be rolled": true} {
		r := soloAt(t, "the-cabin-in-the-woods", offered(func(o *offer.Offer, ahead *gamecore.Game) bool {
			if ahead == nil || !o.ChangesRoll() || ahead.Script(gamecore.Scripted).Verb != gamecore.Move {
				return false
			}
			return noisy == (o.Roll.Text == "Pistol")
		}))
		r.wait(10 * time.Second)
		if !r.offers("Keep it") || !r.shown.Question().TakesOrders {
			t.Fatalf("%s: the prompt and the orders are not both on show", name)
		}
		luck, order := r.luck(), r.scripted()
		from := r.shown.Game().Board().Model(order.Model).Base.At
		r.perform(order)
		r.await()
		if r.luck() != luck || r.shown.Session.Actual().Board().Model(order.Model).Base.At == from && r.shown.Session.Offer() == nil {
			t.Errorf("%s: the order did not decline the prompt and move the model", name)
		}
	}
}

func TestSpaceDeclinesARollAndTakingItUpTakesBackWhatWasShown(t *testing.T) {
	slowtest.Skip(t)
	heldUp := offered(func(o *offer.Offer, ahead *gamecore.Game) bool {
		return ahead != nil && o.ChangesRoll() && o.Roll.Rule == "rough-ground" && o.Ways[o.Usual].Verb == gamecore.Decline
	})
	for _, takes := range []bool{false, true} {
		r := soloAt(t, "the-cabin-in-the-woods", heldUp)
		o := r.shown.Session.Offer()
		want := r.shown.Session.Actual().Clone()
		way := o.Ways[o.Usual]
		if takes {
			way = o.Ways[0]
			r.clickButton(way.Label)
		} else {
			r.press(ui.Skip)
		}
		r.await()
		for _, a := range way.Answers {
			if err := want.Answer(a); err != nil {
				t.Fatal(err)
			}
		}
		if shown := gamecore.Replay(r.shown.Game().Events()); !r.shown.Session.Actual().Continues(want) || !reflect.DeepEqual(r.shown.Board().Models, shown.Models) {
			t.Errorf("after %q, the game or the table has gone another way", way.Label)
		}
	}
}

func TestAMinorOfferLapsesUnlessItIsPointedAt(t *testing.T) {
	slowtest.Skip(t)
	r := soloAt(t, "the-cabin-in-the-woods", offered(func(o *offer.Offer, ahead *gamecore.Game) bool { return o.Lapses() && ahead == nil }))
	o := r.shown.Session.Offer()
	r.point(r.prompts.Tray.Rect.Centre())
	r.wait(20 * time.Second)
	if r.shown.Session.Offer() != o {
		t.Fatal("it lapsed under the pointer")
	}
	r.point(ui.Vec{})
	r.wait(7 * time.Second)
	if r.shown.Session.Offer() == o || r.inputs > 0 {
		t.Error("it did not lapse by itself")
	}
}

func TestEnterTakesTheWayThatTheScriptRecommends(t *testing.T) {
	slowtest.Skip(t)
	r := soloAt(t, "the-cabin-in-the-woods", offered(func(o *offer.Offer, _ *gamecore.Game) bool { return o.Best != o.Usual && o.ChangesRoll() }))
	want := r.shown.Session.Actual().Clone()
	if err := want.Answer(want.Script(gamecore.Scripted)); err != nil {
		t.Fatal(err)
	}
	r.wait(10 * time.Second)
	r.press(ui.Confirm)
	if !r.shown.Session.Actual().Continues(want) {
		t.Error("the prompt lapsed, or Enter gave another answer")
	}
}

func TestAQuestionShowsWhomItIsAboutClearOfItsPrompt(t *testing.T) {
	slowtest.Skip(t)
	for id, question := range map[maps.ID]gamecore.QuestionID{"until-daybreak": "intercept", "break-down": "reroll", "plague-pits": "might"} {
		r := soloAt(t, id, func(g *gamecore.Game) bool { return g.Question().ID == question && g.Question().Other != 0 })
		o := r.shown.Session.Offer()
		spots := r.shown.SpotsOf(o.Concerns())
		for _, spot := range spots {
			if !r.shown.Camera.InView(spot) {
				t.Errorf("%q is about someone off the screen", o.Prompt)
			}
		}
		for _, mark := range r.shown.Goal().Marks {
			spots = append(spots, mark.At)
		}
		for _, spot := range spots {
			if r.prompts.Tray.Rect.Contains(r.shown.Camera.ToScreen(spot)) {
				t.Errorf("%q covers a model or a mark at %v", o.Prompt, spot)
			}
		}
		if question == "intercept" && (len(r.overlay.Preview.Moves) < 2 || len(o.Ways[o.Usual].Preview.Odds) == 0) {
			t.Errorf("%q lacks its paths or its odds", o.Prompt)
		}
	}
}

func TestAShootingPhaseShowsItsTargets(t *testing.T) {
	slowtest.Skip(t)
	for _, id := range []maps.ID{"until-daybreak", "plague-pits", "escape-from-innswich"} {
		r := soloAt(t, id, func(g *gamecore.Game) bool {
			q := g.Question()
			far := func(target gamecore.ModelID) bool {
				return target != 0 && physics.Gap(g.Board().Model(q.Model).Base, g.Board().Model(target).Base) > 6*physics.Inch
			}
			return q.TakesOrders && slices.ContainsFunc(prompts.FixedTargets(g.Guide().Orders(q.Model)), far)
		})
		for _, spot := range r.shown.SpotsOf(append(prompts.FixedTargets(r.selection.Options), r.selection.Single())) {
			if !r.shown.Camera.InView(spot) {
				t.Errorf("%s: the model at %v is off the screen", id, spot)
			}
		}
	}
}

func TestAnArmedCardStopsTheEnemysPhaseAndOtherwiseNothingDoes(t *testing.T) {
	slowtest.Skip(t)
	for _, when := range []string{"never", "before", "during"} {
		var card gamecore.CardID
		r := soloAt(t, "break-down", func(g *gamecore.Game) bool {
			plays := g.CardOptions()
			i := slices.IndexFunc(plays, func(o gamecore.Option) bool { return o.Refusal == "" && o.Rule == "state-of-decay" })
			if i >= 0 {
				card = plays[i].Card
			}
			return i >= 0 && !g.Question().Aside
		})
		if when == "before" {
			r.input.Keys = []ebiten.Key{ebiten.KeyShift}
			r.clickCard(card)
			r.input.Keys = nil
		}
		turn, clicked := r.shown.Game().Board().Turn, false
		r.tickUntil("play stopped, or two turns had passed", func() bool {
			r.waitForComputer()
			switch q := r.shown.Question(); {
			case q == nil && when == "during" && !clicked && len(r.shown.Session.OpenAsides(r.shown.Animator.Progress())) > 5:
				r.clickCard(card)
				clicked = true
			case q == nil:
			case q.Aside, r.shown.Game().Board().Turn > turn+1:
				return true
			case q.TakesOrders:
				r.player.Answer(gamecore.Answer{Verb: gamecore.Done})
			default:
				r.player.Answer(r.scripted())
			}
			r.app.Frame.Redraw()
			return false
		})
		stopped := r.shown.Question().Aside
		if stopped != (when != "never") {
			t.Errorf("armed %s: play stopped: %t", when, stopped)
		}
		if stopped && r.selection.CardPlayOf(r.shown.Game().Board().Card(card)).Refusal != "" {
			t.Errorf("armed %s: play stopped where the card cannot be played", when)
		}
	}
}

func TestStandingAnswersAreShownAndChangedInTheBattle(t *testing.T) {
	slowtest.Skip(t)
	r := soloAt(t, "break-down", offered(func(o *offer.Offer, _ *gamecore.Game) bool { return o.ChangesRoll() }))
	habit, _ := r.shown.Session.Habit()
	r.clickButton("Never")
	r.await()
	r.clickButton("Standing answers: 1")
	r.tick()
	r.clickButton("Ask") // the one that is on comes first
	r.clickButton("Back")
	r.tick()
	if got := r.app.Settings.Policy(r.shown.Game().Rules().ID(), habit); got != gamecore.Ask || r.offers("Standing answers: 1") {
		t.Errorf("%q is now %q", habit.Label, got)
	}
}
