package catalogue

import (
	"testing"

	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
)

// Covers: casts, profile-natural-leader
func TestTheNaturalLeadersAdds(t *testing.T) {
	for _, c := range []struct{ raise, lower, want string }{
		{"def def def str str", "", "45 [6 6 3 5 3 3 4]"},
		{"def def def str str str", "", "50 [6 6 3 6 3 3 4]"},
		{"def def def str str str move morale", "", "60 [7 6 3 6 3 3 5]"},
		{"def def def str str str move morale agi", "", "!only 3 more can be bought"},
		{"def def def str str str", "int", "45 [6 6 3 6 3 2 4]"},
		{"def def def str str str agi int morale", "move", "60 [4 6 3 6 4 4 5]"},
		{"def def def def", "", "!Def can be raised by at most 3"},
		{"def def def str str str agi agi agi", "int", "!at most 2 attributes"},
		{"hits", "", "!Hits can never be raised"},
		{"", "int agi", "!only one attribute"},
		{"charm", "", `!no attribute is called "charm"`},
	} {
		builds(t, maps.Member{Profile: "natural-leader", Raise: ruletest.Words[maps.StatID](c.raise), Lower: ruletest.Words[maps.StatID](c.lower)}, c.want)
	}
	builds(t, maps.Member{Profile: "cop", Raise: []maps.StatID{"def"}}, "!cannot raise")
	builds(t, maps.Member{Profile: "ted", Lower: []maps.StatID{"def"}}, "!cannot lower")
}
