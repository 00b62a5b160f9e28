package battle

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
)

// BenchmarkDescribingTheActions selects a model that can charge, which forecasts every free attack.
func BenchmarkDescribingTheActions(b *testing.B) {
	g := playedOn(b, episode(b, rulesets.All(), "the-cabin-in-the-woods", 1, gamecore.Human), func(g *gamecore.Game) bool {
		return livingOrders(g) && upHas(g, func(o gamecore.Option) bool { return o.Label == "Charge" })
	})
	r := newRigAt(b, g, smallScale)
	r.await()
	for b.Loop() {
		r.selection.Select(g.Question().Model)
		r.bar.Actions.DescribeActions()
	}
}
