package gamecore_test

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/maps"
)

// takeUnspent returns a member with one more of a group's choices, if any is legal and costs nothing.
func takeUnspent(casting gamecore.Casting, m maps.Member, group int) (maps.Member, bool) {
	price := casting.Portray(0, m).Ratings
	for _, c := range casting.Choices(m)[group].Choices {
		broken := slices.ContainsFunc(casting.Choices(c.More), func(g gamecore.ChoiceGroup) bool { return len(g.Problems) > 0 })
		gain := casting.Choices(c.More)[group].Unspent < casting.Choices(m)[group].Unspent
		if c.Taken < c.Most && !broken && gain && casting.Portray(0, c.More).Ratings == price {
			return c.More, true
		}
	}
	return m, false
}

func TestEveryUpgradeThatIsCalledUnspentCanBeTakenForNothing(t *testing.T) {
	t.Parallel()
	taken := map[maps.RulesID]int{}
	for _, rules := range allRules() {
		casting := rules.Casting()
		for _, role := range casting.Roles(0) {
			m := maps.Member{Profile: role.Profile, Count: 1}
			for i, group := range casting.Choices(m) {
				for range group.Unspent {
					var ok bool
					m, ok = takeUnspent(casting, m, i)
					if !ok {
						t.Fatalf("%s has %s unspent, and can take none", role.Name, group.Title)
					}
					taken[rules.ID()]++
				}
				if left := casting.Choices(m)[i].Unspent; left != 0 {
					t.Errorf("%s has taken all of its %s, and has %d left", role.Name, group.Title, left)
				}
			}
		}
	}
	if taken["zombietv"] == 0 || taken["pulp"] == 0 {
		t.Errorf("the free upgrades are %v", taken)
	}
}
