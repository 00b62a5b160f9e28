package balance

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// Budget is what one side may spend.
type Budget struct {
	Side gamecore.Side
	// Amount is in ratings, or if Share is set, a percentage of the other side's cost.
	Amount int
	Share  bool
}

// String gives the amount, as in "120 ratings".
func (b Budget) String() string {
	if b.Share {
		return fmt.Sprintf("a share of %d%%", b.Amount)
	}
	return fmt.Sprintf("%d ratings", b.Amount)
}

// adjustable returns the present budget of the side whose cast follows its
// budget most readily.
func adjustable(rules gamecore.Ruleset, e *maps.Episode) Budget {
	var best Budget
	readiest := -1
	for i, info := range rules.Sides() {
		terms := e.Side(info.ID)
		if terms == nil {
			continue
		}
		readiness := 0
		for _, ready := range []bool{terms.Share > 0, terms.Fill != "", info.Undead} {
			readiness *= 2
			if ready {
				readiness++
			}
		}
		if side := gamecore.Side(i); readiness >= readiest {
			readiest = readiness
			best = Budget{side, cmp.Or(terms.Share, int(rules.Casting().Review(e, side).Total)), terms.Share > 0}
		}
	}
	return best
}

// Apply gives a side of a playable episode the budget, and suits its cast to it:
// the list is cut from its end, or filled out with its commonest profile. Models
// that have an id stay, since the story may need them. It reports whether the
// episode is still playable.
func (b Budget) Apply(rules gamecore.Ruleset, e *maps.Episode) bool {
	terms := e.Side(rules.Sides()[b.Side].ID)
	terms.Budget, terms.Share = maps.Ratings(b.Amount), 0
	if b.Share {
		terms.Budget, terms.Share = 0, b.Amount
	}
	unnamed := slices.DeleteFunc(slices.Clone(terms.Models), func(m maps.Member) bool { return m.ID != "" })
	if terms.Fill == "" && len(unnamed) > 0 {
		terms.Fill = slices.MaxFunc(unnamed, func(a, b maps.Member) int { return a.Count - b.Count }).Profile
	}
	for len(rules.Check(e)) > 0 {
		last := len(terms.Models) - 1
		for last >= 0 && terms.Models[last].ID != "" {
			last--
		}
		if last < 0 {
			return false
		}
		terms.Models[last].Count--
		if terms.Models[last].Count <= 0 {
			terms.Models = slices.Delete(terms.Models, last, last+1)
		}
	}
	return true
}
