package gamecore_test

import (
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/physics"
)

// eachOffer visits the orders of a few models at a sample of a game's questions, with the question's own options.
func (t trial) eachOffer(seed gamecore.Seed, visit func(*gamecore.Game, gamecore.Option)) {
	t.Helper()
	const models = 2
	t.walk(seed, 7, func(g *gamecore.Game) {
		options := onOffer(g)
		for n := range models {
			if id := gamecore.ModelID(1 + (g.Answered()+n)%max(len(g.Board().Models), 1)); g.Question().TakesOrders && g.Board().Has(id) {
				options = append(options, g.Guide().Orders(id)...)
			}
		}
		for _, o := range options {
			if !o.NeedsSpot || o.Refusal != "" {
				visit(g, o)
			}
		}
	})
}

func TestWhatIsOfferedIsAcceptedAndWhatIsRefusedHasOneCause(t *testing.T) {
	eachEpisode(t, func(t trial) {
		t.eachOffer(21, func(g *gamecore.Game, o gamecore.Option) {
			if got := g.Check(o.Answer); got != o.Refusal {
				t.Errorf("answer %d: %s %+v is listed with %q, and checked with %q", g.Answered(), o.Label, o.Answer, o.Refusal, got)
			}
			if got := g.Guide().Preview(o.Answer).Refusal; got != o.Refusal && o.Kind != 0 {
				t.Errorf("answer %d: %s is listed with %q, and previewed with %q", g.Answered(), o.Label, o.Refusal, got)
			}
		})
	})
}

func TestAFightThatIsOfferedCanReachItsTarget(t *testing.T) {
	// No rules let a model strike from further off.
	const armsReach = 3 * physics.Inch
	eachEpisode(t, func(t trial) {
		t.eachOffer(22, func(g *gamecore.Game, o gamecore.Option) {
			// To close in is to go as near as the model can, and promises no blow.
			if o.Refusal != "" || o.Target == 0 || o.Kind != gamecore.FightOrder || o.Label == "Close in" {
				return
			}
			p := g.Guide().Preview(o.Answer)
			end := g.Board().Model(o.Model).Base
			if i := slices.IndexFunc(p.Moves, func(m gamecore.Ghost) bool { return m.Model == o.Model }); i >= 0 {
				end.At = p.Moves[i].Path[len(p.Moves[i].Path)-1]
			}
			if gap := physics.Gap(end, g.Board().Model(o.Target).Base); gap > armsReach {
				t.Errorf("answer %d: %s ends %v short of its target", g.Answered(), o.Label, gap)
			}
		})
	})
}

// isFree reports whether an order may take no action: a card, a power, or one of those that 7ombieTV's rules make free.
func isFree(o gamecore.Option) bool {
	free := []string{"Turn", "Go prone", "Open door", "Shut door", "Snap ", "Leave the table"}
	return o.Card != 0 || o.Kind == gamecore.SpecialOrder || slices.ContainsFunc(free, func(label string) bool { return strings.HasPrefix(o.Label, label) })
}

func TestASheetHasActionsJustWhenItsModelHasOrders(t *testing.T) {
	eachEpisode(t, func(t trial) {
		t.walk(23, 11, func(g *gamecore.Game) {
			q := g.Question()
			if !q.TakesOrders || q.Aside || g.Board().Turn == 0 {
				return
			}
			for _, m := range g.Board().Models {
				orders := g.Guide().Orders(m.ID)
				if len(orders) == 0 || slices.ContainsFunc(orders, func(o gamecore.Option) bool { return o.Verb == gamecore.Place }) {
					continue
				}
				open := slices.IndexFunc(orders, func(o gamecore.Option) bool { return o.Refusal == "" && !isFree(o) })
				anything := slices.ContainsFunc(orders, func(o gamecore.Option) bool { return o.Refusal == "" })
				switch sheet := g.Guide().Sheet(m.ID); {
				case sheet.Actions > 0 && !anything:
					t.Errorf("answer %d: %s has %d actions (%s), and no order", g.Answered(), m.Name, sheet.Actions, sheet.Status)
				case sheet.Actions == 0 && open >= 0:
					t.Errorf("answer %d: %s has no action (%s), and can %s", g.Answered(), m.Name, sheet.Status, orders[open].Label)
				}
			}
		})
	})
}

func TestTheRestOfAMoveIsLeftOverButAWholeOneIsNot(t *testing.T) {
	eachEpisode(t, func(t trial) {
		t.walk(25, 5, func(g *gamecore.Game) {
			id := g.Question().Model
			if !g.Question().TakesOrders || id == 0 || !g.Guide().Sheet(id).Leftover {
				return
			}
			if !slices.ContainsFunc(g.Events(), func(e gamecore.Event) bool { return e.Kind == gamecore.Moved && e.Model == id }) {
				t.Errorf("answer %d: a model that has never moved has a move left over", g.Answered())
			}
			for _, o := range g.Guide().Orders(id) {
				if o.Refusal == "" && (o.Kind == gamecore.ShootOrder || o.Kind == gamecore.FightOrder) {
					t.Errorf("answer %d: %s counts as left over", g.Answered(), o.Label)
				}
			}
		})
	})
}

func TestAnAnswerThatMakesNoiseWarnsOfIt(t *testing.T) {
	isNoise := func(e gamecore.Event) bool { return e.Rule == "noise" }
	mentionsNoise := func(warning string) bool { return strings.Contains(warning, "noise") }
	eachEpisode(t, func(t trial) {
		t.eachOffer(24, func(g *gamecore.Game, o gamecore.Option) {
			if o.Refusal != "" || o.Verb == gamecore.Done || o.Card != 0 || o.Kind == 0 && g.Question().ID != "defence" {
				return
			}
			then := g.Clone()
			t.give(then, o.Answer)
			caused := then.Events()[len(g.Events()):]
			if i := slices.IndexFunc(caused, func(e gamecore.Event) bool { return e.Kind == gamecore.PhaseBegan }); i >= 0 {
				caused = caused[:i]
			}
			// A shot that is already on its way is heard whatever the answer.
			shots := slices.IndexFunc(caused, func(e gamecore.Event) bool { return e.Kind == gamecore.Shot })
			if shots >= 0 && caused[shots].Model != max(o.Model, g.Question().Model) && o.Kind == 0 {
				return
			}
			if slices.ContainsFunc(caused, isNoise) && !slices.ContainsFunc(g.Guide().Preview(o.Answer).Warnings, mentionsNoise) {
				t.Errorf("answer %d: %s makes a noise, unannounced", g.Answered(), o.Label)
			}
		})
	})
}
