package battle

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/toy"
	"deadair/maps"
)

// The scene has never heard of these rules, and plays them from the guide alone.
func TestASixthRulesetIsPlayedToItsEndByMouseAndKeys(t *testing.T) {
	e := must(maps.Open("../../gamecore/testdata/lane.toml"))(t).Episode
	e.Exits = nil // so that they stay and fight
	e.Scores = e.Scores[1:]
	g := must(gamecore.New(toy.Rules(), gamecore.Setup{Episode: e, Seats: gamecore.Seats(gamecore.Human, gamecore.Scripted), Seed: 1}))(t)
	r := newRigAt(t, g, smallScale)
	r.app.Settings.Speed = 100
	for r.await(); r.shown.Question() != nil; r.await() {
		r.verify(strikeOr(r.shown.Game(), r.scripted()))
	}
	r.clickButton("Roll the credits")
	if r.results == nil || !r.results.Board().Result.Over {
		t.Fatal("the credits were not given the finished game")
	}
	for _, kind := range []gamecore.EventKind{gamecore.Moved, gamecore.Struck} {
		if !slices.ContainsFunc(r.results.Events(), func(e gamecore.Event) bool {
			return e.Kind == kind && r.results.Board().Model(e.Model).Side == living
		}) {
			t.Errorf("the player's models never %s", kind)
		}
	}
}

// strikeOr returns a strike if one can be made, and otherwise another answer.
func strikeOr(g *gamecore.Game, other gamecore.Answer) gamecore.Answer {
	for _, m := range g.Board().Models {
		for _, o := range g.Guide().Offers(m.ID) {
			if o.Verb == "strike" && g.Check(o.Answer) == "" {
				return o.Answer
			}
		}
	}
	return other
}
