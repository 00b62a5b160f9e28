package battle

import (
	"path"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/physics"
	"deadair/render"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/ui"
)

// eachRuleset runs a test on a solo game of each ruleset.
func eachRuleset(t *testing.T, test func(*testing.T, *gamecore.Game)) {
	t.Helper()
	ids := []maps.ID{"plague-pits", "the-cabin-in-the-woods", "scavenge", "escape-from-innswich", "until-daybreak"}
	for _, id := range ids[:slowtest.Size(len(ids), 1)] {
		t.Run(string(id), func(t *testing.T) { test(t, episode(t, rulesets.All(), id, 1, gamecore.Human)) })
	}
}

// rigAtOrders returns a rig on the first of the living's orders at which a condition holds.
func rigAtOrders(t *testing.T, g *gamecore.Game, wanted func(*gamecore.Game) bool) *rig {
	t.Helper()
	r := newRigAt(t, playedOn(t, g, func(g *gamecore.Game) bool { return livingOrders(g) && wanted(g) }), smallScale, g.Rules().Habits()...)
	r.await()
	return r
}

func anyOrders(*gamecore.Game) bool { return true }

// upHas reports whether the model that is up has an allowed order that matches.
func upHas(g *gamecore.Game, match func(gamecore.Option) bool) bool {
	return g.Question().Model != 0 && slices.ContainsFunc(orders.Allowed(g.Guide().Orders(g.Question().Model)), match)
}

func canAttack(g *gamecore.Game) bool {
	return upHas(g, func(o gamecore.Option) bool { return orders.Attacks(o.Kind) && o.Target != 0 })
}

func (r *rig) actionButton(kind gamecore.OrderKind) ui.PlacedButton {
	r.t.Helper()
	b, found := r.button(func(b ui.Button) bool { return b.Command == orders.Key(kind) })
	if !found || b.Label != kind.String() {
		r.t.Fatalf("%v is not on its key: %+v", kind, b)
	}
	return b
}

func (r *rig) crossHairs() (ids []gamecore.ModelID) {
	for _, ring := range r.overlay.Rings {
		if ring.Kind == render.Target {
			ids = append(ids, ring.Model)
		}
	}
	return ids
}

func TestTheSixActionsStayPutInEveryGameAndSayWhyTheyCannotBeUsed(t *testing.T) {
	places := map[gamecore.OrderKind]ui.Rect{}
	eachRuleset(t, func(t *testing.T, g *gamecore.Game) {
		r := rigAtOrders(t, g, anyOrders)
		for _, kind := range gamecore.OrderKinds() {
			b := r.actionButton(kind)
			if place, seen := places[kind]; seen && place != b.Rect {
				t.Errorf("%v is at %v, and was at %v", kind, b.Rect, place)
			}
			places[kind] = b.Rect
			allowed := len(orders.Allowed(orders.OfKind(r.selection.Options, kind))) > 0 || kind == gamecore.WaitOrder
			if allowed != (b.Refusal == "") {
				t.Errorf("%v is refused with %q", kind, b.Refusal)
			}
		}
		bright := slices.DeleteFunc(slices.Clone(r.app.Frame.Buttons()), func(b ui.PlacedButton) bool { return !b.Main })
		if len(bright) != 1 || bright[0].Command == ui.Confirm || bright[0].Refusal != "" {
			t.Errorf("with everyone yet to act, the bright buttons are %+v", bright)
		}
	})
}

func TestNoRepeatedInputEndsAPhaseWithActionsUnspent(t *testing.T) {
	eachRuleset(t, func(t *testing.T, g *gamecore.Game) {
		r := rigAtOrders(t, g, anyOrders)
		before := r.shown.Game().Answered()
		end, _ := r.button(func(b ui.Button) bool { return b.Command == ui.Confirm })
		for range 4 {
			r.press(ui.Confirm)
		}
		for range 5 {
			r.click(end.Rect.Centre())
		}
		if r.shown.Game().Answered() != before || !strings.Contains(r.bar.Heading.Instruction(r.app.Frame, r.shown.Question()), "can still act") {
			t.Fatal("the phase ended, or no question was asked")
		}
		r.press(ui.Accept)
		if r.shown.Game().Answered() == before {
			t.Error("the phase did not end when that was confirmed")
		}
	})
}

func TestOnceEveryoneWaitsThePhaseEndsUnasked(t *testing.T) {
	eachRuleset(t, func(t *testing.T, g *gamecore.Game) {
		r := rigAtOrders(t, g, anyOrders)
		phase := r.shown.Game().Board().Phase
		for n := 0; r.shown.Game().Board().Phase == phase && r.selection.RecommendedOption() == nil; n++ {
			if n > 60 {
				t.Fatal("there is always another to wait")
			}
			if r.shown.Question().TakesOrders {
				r.press(orders.Key(gamecore.WaitOrder))
			} else {
				r.perform(r.scripted())
			}
			r.await()
		}
		if r.shown.Game().Board().Phase == phase {
			r.press(ui.Confirm)
		}
		if r.selection.Doubted != nil {
			t.Error("it asks all the same")
		}
	})
}

func TestCrossHairsMarkWhatCanBeAttackedWhereverThePointerIs(t *testing.T) {
	slowtest.Skip(t)
	eachRuleset(t, func(t *testing.T, g *gamecore.Game) {
		for seed := gamecore.Seed(2); !playOn(t, g, func(g *gamecore.Game) bool { return livingOrders(g) && canAttack(g) }); seed++ {
			g = episode(t, rulesets.All(), maps.ID(path.Base(t.Name())), seed, gamecore.Human)
			if seed > 8 {
				t.Fatal("nobody ever could attack")
			}
		}
		r := rigAtOrders(t, g, anyOrders)
		r.point(ui.Vec{})
		marked := r.crossHairs()
		for _, m := range r.shown.Game().Board().Models {
			if !m.InPlay() || !r.shown.Sides[m.Side].Undead {
				continue
			}
			in := r.clicks.IntentAt(m.Base.At)
			if attacks := in.Preview.Refusal == "" && len(in.Preview.Odds) > 0; attacks != slices.Contains(marked, m.ID) || orders.MovesModel(in.Answer.Verb) && in.Answer.Target == 0 {
				t.Errorf("%s is marked: %v, and a click gives %+v: %q", m.Name, !attacks, in.Answer, in.Preview.Refusal)
			}
		}
		for _, kind := range gamecore.OrderKinds() {
			r.point(r.actionButton(kind).Rect.Centre())
			if now := r.crossHairs(); slices.ContainsFunc(marked, func(id gamecore.ModelID) bool { return !slices.Contains(now, id) }) {
				t.Errorf("with the pointer on %v the marks are %v, and were %v", kind, now, marked)
			}
		}
	})
}

// gunAndBlade returns a rig whose selected model could shoot an enemy, or charge it with better odds.
func gunAndBlade(t *testing.T) (r *rig, enemy gamecore.ModelID) {
	t.Helper()
	r = rigAtOrders(t, episode(t, rulesets.All(), "no-escape", 1, gamecore.Human), func(g *gamecore.Game) bool {
		return g.Question().Model != 0 && g.Board().Model(g.Question().Model).Tokens.Has(gamecore.Spent) && upHas(g, func(charge gamecore.Option) bool {
			enemy = charge.Target
			return charge.Label == "Charge" && !g.Guide().Preview(charge.Answer).Moves[0].Risky && upHas(g, func(shot gamecore.Option) bool {
				if shot.Verb != "shoot" || shot.Target != enemy {
					return false
				}
				byShot, byCharge := g.Guide().Preview(shot.Answer), g.Guide().Preview(charge.Answer)
				return byCharge.Worth() > byShot.Worth()
			})
		})
	})
	r.point(r.bringIntoView(r.shown.Game().Board().Model(enemy).Base.At))
	return r, enemy
}

func TestOneClickOnAnEnemyChargesAndStrikesIfThatHasTheBestOdds(t *testing.T) {
	slowtest.Skip(t)
	r, enemy := gunAndBlade(t)
	if _, listed := r.button(func(b ui.Button) bool { return strings.HasPrefix(b.Label, "Fire ") && strings.HasSuffix(b.Detail, "%") }); !listed {
		t.Error("the shot is not listed with its odds")
	}
	from := len(r.shown.Game().Events())
	r.clickModel(enemy)
	r.await()
	if !did(gamecore.Struck, from)(r.shown.Game()) || did(gamecore.Shot, from)(r.shown.Game()) {
		t.Errorf("no blow was struck, and the question is %+v", r.shown.Question())
	}
}

func TestTheOtherAttacksAreReachedByMouseAndByKeys(t *testing.T) {
	slowtest.Skip(t)
	for name, pick := range map[string]func(*rig, gamecore.Answer){"mouse": (*rig).clickSubject, "keys": (*rig).keySubject} {
		r, enemy := gunAndBlade(t)
		from := len(r.shown.Game().Events())
		pick(r, orders.First(r.selection.Options, func(o *gamecore.Option) bool { return o.Verb == "shoot" && o.Target == enemy }).Answer)
		if !did(gamecore.Shot, from)(r.shown.Game()) {
			t.Errorf("no shot was fired by %s", name)
		}
	}
}

func TestAClickOnAWindowIsForTheWindowThoughAZombieIsBehindIt(t *testing.T) {
	slowtest.Skip(t)
	var window physics.PieceID
	r := rigAtOrders(t, episode(t, rulesets.All(), "the-cabin-in-the-woods", 1, gamecore.Human), func(g *gamecore.Game) bool {
		return upHas(g, func(o gamecore.Option) bool {
			window = o.Piece
			return o.Label == "Barricade" && slices.ContainsFunc(g.Board().Models, func(m gamecore.Model) bool {
				return m.Side == horde && m.InPlay() && g.Layout().Table.GapTo(m.Base, window) <= physics.Inch/8
			})
		})
	})
	r.press(ui.Overview)
	r.await()
	if in := r.clicks.IntentAt(r.shown.MiddleOf(window)); in == nil || in.Answer.Piece != window {
		t.Errorf("a click on it gives %+v", in)
	}
}

func TestLeavingSaysHowTheGameWouldEnd(t *testing.T) {
	slowtest.Skip(t)
	g := playedOn(t, breakDown(t, rulesets.All(), 1, gamecore.Human, gamecore.Book), func(g *gamecore.Game) bool { return g.Question().ID == "getaway" })
	r := newRigAt(t, g, smallScale)
	r.await()
	said := r.bar.Heading.Instruction(r.app.Frame, r.shown.Question())
	r.clickButton("Leave now")
	if want := "Leave now: " + orders.Verdict(gamecore.Outcome{Result: r.shown.Game().Board().Result}, living) + ". "; !strings.HasPrefix(said, want) {
		t.Errorf("the question was %q, want it to start %q", said, want)
	}
}
