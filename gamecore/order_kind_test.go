package gamecore_test

import (
	"slices"
	"testing"

	"deadair/gamecore"
)

func TestEveryOrderIsUnderOneOfTheSixActions(t *testing.T) {
	eachEpisode(t, func(t trial) {
		t.walk(5, 7, func(g *gamecore.Game) {
			if !g.Question().TakesOrders {
				return
			}
			for _, m := range g.Board().Models {
				for _, o := range g.Guide().Offers(m.ID) {
					if !slices.Contains(gamecore.OrderKinds(), o.Kind) {
						t.Fatalf("%q has no kind", o.Label)
					}
				}
			}
		})
	})
}
