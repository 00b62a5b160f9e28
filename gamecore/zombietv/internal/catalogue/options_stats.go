package catalogue

import (
	"fmt"
	"slices"

	"deadair/maps"
)

// The most that adds can raise one attribute, and how many can get that far.
const (
	MaxRaise     = 3
	maxFullRaise = 2
)

// adjust spends a Natural Leader's attribute adds.
func (a *draft) adjust(raise, lower []maps.StatID) {
	adds := a.profile.Options.Adds
	if adds.Free == 0 {
		if len(raise) > 0 {
			a.object("raise", a.Title+" cannot raise attributes")
		}
		if len(lower) > 0 {
			a.object("lower", a.Title+" cannot lower attributes")
		}
		return
	}
	up, down := a.tally("raise", raise), a.tally("lower", lower)
	if len(lower) > 1 {
		a.object("lower", "only one attribute can be lowered, once")
	}
	if up[Hits] > 0 {
		a.object("raise", "Hits can never be raised")
	}
	full := 0
	for s := range StatCount {
		if up[s] > MaxRaise {
			a.object("raise", fmt.Sprintf("%s can be raised by at most %d", StatNames[s], MaxRaise))
		}
		if up[s] >= MaxRaise {
			full++
		}
		a.Stats[s] += up[s] - down[s]
	}
	a.Stats[Movement] -= down[Movement] // Move falls by two
	if full > maxFullRaise {
		a.object("raise", fmt.Sprintf("at most %d attributes can be raised by %d", maxFullRaise, MaxRaise))
	}
	free := adds.Free + min(len(lower), 1)
	if len(raise) > free+adds.Bought {
		a.object("raise", fmt.Sprintf("%d adds are taken, but %d are free and only %d more can be bought", len(raise), free, adds.Bought))
	}
	a.freeAdds = min(len(raise), free)
	a.Ratings += adds.Ratings * maps.Ratings(max(len(raise)-free, 0))
}

// tally counts how often each attribute is named.
func (a *draft) tally(key string, ids []maps.StatID) (counts Stats) {
	for _, id := range ids {
		if s := slices.Index(StatIDs[:], id); s >= 0 {
			counts[s]++
		} else {
			a.object(key, fmt.Sprintf("no attribute is called %q; there are %q", id, StatIDs))
		}
	}
	return counts
}
