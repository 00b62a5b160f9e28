package gamecore_test

import (
	"testing"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// farErrand plays until the model that is up could go to an item, and go further with both its moves.
func (t trial) farErrand() (g *gamecore.Game, once, twice gamecore.Answer) {
	for g = t.start(gamecore.Scripted, 5); g.Question() != nil; t.give(g, next(g)) {
		if !g.Question().TakesOrders || g.Question().Model == 0 {
			continue
		}
		for _, o := range g.Guide().Orders(g.Question().Model) {
			walk := g.Guide().Walk(o.Answer)
			if o.Kind == gamecore.MoveOrder && o.Item != 0 && o.Refusal == "" && !walk.Same(o.Answer) && !g.Guide().Preview(o.Answer).Moves[0].Risky {
				return g, o.Answer, walk
			}
		}
	}
	t.Fatal("no walk to an item took more than one move")
	return nil, once, twice
}

func TestAWalkToAFarItemGoesFurtherThanOneMove(t *testing.T) {
	for _, id := range []string{"break-down", "escape-from-innswich"} {
		t.Run(id, func(t *testing.T) {
			e := openEpisode(t, id)
			e.Items = append(e.Items, maps.Item{ID: "can", Name: "Can", Kind: maps.Carried, At: physics.Point{X: e.Table.Width / 2, Y: e.Table.Depth / 2}})
			tr := newTrial(t, e)
			g, once, twice := tr.farErrand()
			gapAfter := func(a gamecore.Answer) physics.Length {
				tried := g.Try(true)
				tr.give(tried.Game, a)
				for tried.Question().Aside || !tried.Question().TakesOrders {
					tr.give(tried.Game, next(tried.Game))
				}
				return tried.Board().Model(once.Model).Base.At.Dist(g.Board().Item(once.Item).At)
			}
			if one, both := gapAfter(once), gapAfter(twice); both >= one {
				t.Errorf("one move ends %v from it, and the walk %v", one, both)
			}
		})
	}
}
