package pulp

import (
	"testing"

	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
)

func TestTheComputerWorksThroughAStory(t *testing.T) {
	ruletest.CheckErrandsInTheOpen(t, Rules(), []maps.Member{hired("", "drifter"), hired("", "mechanic"), hired("", "hunter")})
}

func TestTheComputerNamesItselfAndThenTheNextLeagueRoundTheTable(t *testing.T) {
	s := storyFor(t, 4)
	last := s.set.leagues[3]
	s.set.Initiative = last
	s.add("drifter", 10, 10)
	s.add("drifter", 20, 10).on(rivals)
	own := s.add("drifter", 30, 10).on(last)
	for _, want := range []string{"strays", "survivors"} {
		if got := s.set.wantedNext().Variant; got != want {
			t.Errorf("it names the %s, want the %s", got, want)
		}
		own.unit().model().Tokens = 0
	}
}
