package balance_test

import (
	"testing"

	"deadair/gamecore/balance"
	"deadair/internal/slowtest"
)

func TestFittingBringsAWeakOrAStrongHordeNearTheAim(t *testing.T) {
	slowtest.Skip(t)
	meter := balance.Meter{Rules: rules(), Games: 100, Jobs: 2}
	for _, zombies := range []int{4, 24} {
		e := brawl(t, zombies)
		before, err := meter.Measure(t.Context(), e, func(balance.Odds) {})
		if _, uneven := before.Favourite(); err != nil || !uneven {
			t.Fatalf("against %d zombies the sides already win %v, with %v", zombies, before.Wins, err)
		}
		if after, err := meter.Fit(t.Context(), e, 50, 60); err != nil || after.Wins[0] < 30 || after.Wins[0] > 70 {
			t.Errorf("from %d zombies the wins went from %v to %v, with %v", zombies, before.Wins, after.Wins, err)
		}
	}
}
