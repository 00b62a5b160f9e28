package battle

import (
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/ui"
)

// backYard is cramped enough for Ruby to meet a living enemy, and for losses to test Amelia's nerve.
const backYard = `format = 1
title = "Back Yard"
rules = "zombietv"
specials = ["living-villains"]
table = { width = 16, depth = 16 }
zone = [{ id = "porch", at = [8, 9], within = 3 }, { id = "lane", at = [8, 0], within = 6 }]
terrain = [{ kind = "road", id = "patio", points = [[4, 5], [12, 5], [12, 13], [4, 13]] }]
search = [{ id = "patio", in = "patio", finds = ["extra-card", "extra-card", "extra-card", "extra-card", "extra-card", "extra-card"] }]
score = [{ side = "zombies", for = "halved", points = 1 }]

[[side]]
id = "survivors"
goal = "Hold on."
budget = 300
deploy = { zones = ["porch"] }
model = [{ profile = "amelia" }, { profile = "ruby-blossom" }, { profile = "survivor", count = 6 }]

[[side]]
id = "zombies"
goal = "Feed."
budget = 200
deploy = { zones = ["lane"] }
model = [{ profile = "zombie", count = 24 }, { profile = "survivor", count = 4 }]
`

// rigAtQuestion returns a hotseat rig at the first wanted question in some games of an episode.
func rigAtQuestion(t *testing.T, e *maps.Episode, wanted func(*gamecore.Game) bool) *rig {
	t.Helper()
	rules := must(rulesets.All().For(e))(t)
	for seed := range gamecore.Seed(200) {
		g := must(gamecore.New(rules, gamecore.Setup{Episode: e, Seats: gamecore.Seats(gamecore.Human, gamecore.Human), Seed: seed}))(t)
		if playOn(t, g, wanted) {
			r := newRigAt(t, g, smallScale, rules.Habits()...)
			r.shown.Session.Adviser = ai.Planner{Think: 1}
			r.resume(g)
			return r
		}
	}
	t.Fatal("no game came to the question")
	return nil
}

func inTheBackYard(t *testing.T) *maps.Episode {
	return must(maps.Parse("back-yard.toml", []byte(backYard)))(t).Episode
}

func TestTheOtherPlayerGivesAnUncontrolledModelItsOrders(t *testing.T) {
	slowtest.Skip(t)
	const amelia = 1
	r := rigAtQuestion(t, inTheBackYard(t), func(g *gamecore.Game) bool {
		return g.Question().TakesOrders && g.Board().Model(amelia).Side == horde && slices.ContainsFunc(offers(g), isOpenMove)
	})
	if r.shown.Viewer != horde || r.selection.Single() != amelia || !strings.Contains(r.shown.Sheet(amelia).Status, "Uncontrolled") {
		t.Fatalf("side %d has %v selected, and her sheet says %q", r.shown.Viewer, r.selection.Models, r.shown.Sheet(amelia).Status)
	}
	move := r.selection.GroundOption().Answer
	move.At = r.shortMove()
	r.verify(move)
	r.playUntil(func(q *gamecore.Question) bool { return q.TakesOrders && !q.Aside })
	r.endPhase()
	r.await()
	if r.shown.Board().Model(amelia).Side != living || r.shown.Selectable(amelia) {
		t.Error("she was not handed back")
	}
}

func isOpenMove(o gamecore.Option) bool { return o.Verb == gamecore.Move && o.Refusal == "" }

// onOffer returns the allowed order with a label, or nil.
func onOffer(g *gamecore.Game, label string) *gamecore.Option {
	return orders.First(offers(g), func(o *gamecore.Option) bool { return o.Label == label && o.Refusal == "" })
}

func TestAConfusedModelWandersAndTakesNoOrders(t *testing.T) {
	slowtest.Skip(t)
	var later *gamecore.Game
	// The charm must take, and must not have worn off by the horde's phase.
	r := rigAtQuestion(t, inTheBackYard(t), func(g *gamecore.Game) bool {
		o := onOffer(g, "Seduce")
		if o == nil {
			return false
		}
		later = g.Clone()
		if later.Answer(o.Answer) != nil {
			return false
		}
		return playOn(t, later, func(g *gamecore.Game) bool {
			return g.Question().ID == "orders" && g.Question().Seat == 1 && g.Board().Acting == horde
		}) && later.Board().Model(o.Target).InPlay() && later.Board().Model(o.Target).Tokens.Has(gamecore.Confused) &&
			slices.ContainsFunc(later.Events()[len(g.Events()):], func(e gamecore.Event) bool { return e.Rule == "confused" && e.Model == o.Target })
	})
	a := onOffer(r.shown.Game(), "Seduce").Answer
	r.verify(a)
	r.resume(later)
	before := r.shown.Game().Digest()
	r.choose(a.Target)
	if status := r.shown.Sheet(a.Target).Status; r.selection.Single() != a.Target || !strings.Contains(status, "Confused") {
		t.Errorf("%v is selected, and the sheet says %q", r.selection.Models, status)
	}
	r.click(r.bringIntoView(r.shown.Game().Layout().Table.Size()))
	if r.shown.Game().Digest() != before {
		t.Error("the model took an order")
	}
}

func TestAnyScavengeCardCanBeChosenFromTheList(t *testing.T) {
	r := rigAtQuestion(t, inTheBackYard(t), func(g *gamecore.Game) bool { return onOffer(g, "Search") != nil })
	r.verify(onOffer(r.shown.Game(), "Search").Answer)
	r.playUntil(func(q *gamecore.Question) bool { return strings.Contains(q.Prompt, "any one Scavenge card") })
	g := r.shown.Game().Clone()
	if !orders.NeedsList(g.Question()) {
		t.Fatalf("only %d cards are on offer", len(g.Question().Options))
	}
	for _, o := range g.Question().Options {
		r.resume(g.Clone())
		r.verify(o.Answer)
	}
	// A click on the hint must not reach the list.
	r.resume(g.Clone())
	r.askForHint()
	r.clickButton("Dismiss")
	if r.shown.Game().Digest() != g.Digest() {
		t.Error("dismissing the hint chose a card")
	}
	a := r.askForHint()
	r.press(ui.Accept)
	if g.Answer(a.Answer) != nil || r.shown.Game().Digest() != g.Digest() {
		t.Errorf("taking the hint did not choose %q", a.Order)
	}
}
