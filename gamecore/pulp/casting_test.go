package pulp

import (
	"fmt"
	"strings"
	"testing"

	"deadair/maps"
)

// Covers: leagues
func TestAnIllegalLeagueIsRefusedWithItsReason(t *testing.T) {
	one := func(id maps.ProfileID) maps.Member { return hired("", id) }
	greedy, odd := one("ally"), one("follower")
	greedy.Raise, odd.Effects = []maps.StatID{"brawl", "shoot", "dodge"}, []maps.EffectID{"moxy"}
	for want, members := range map[string][]maps.Member{
		"one Leader, and this has 0": {one("hunter")}, "one Leader, and this has 2": {one("drifter"), one("sheriff")},
		"at most one Sidekick": {one("drifter"), one("mechanic"), one("sidekick")}, "costs 6 slots, and has 5": {one("drifter"), {Profile: "hunter", Count: 3}},
		"none has more than 10": {one("drifter"), {Profile: "student", Count: 11}}, "may take 2, and has 3": {one("drifter"), greedy},
		`did you mean "moxie"`: {one("drifter"), odd}, `no profile "zombie"`: {one("drifter"), one("zombie")},
	} {
		e := scavenge(t)
		e.Sides[0].Models = members
		if got := fmt.Sprint(Rules().Check(e)); !strings.Contains(got, want) {
			t.Errorf("the problems are %s, want %q", got, want)
		}
	}
}
