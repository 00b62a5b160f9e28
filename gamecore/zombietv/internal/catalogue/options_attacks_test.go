package catalogue

import (
	"fmt"
	"testing"

	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
)

// Covers: casts
func TestTheAttacksThatEachProfileCanBuyOrImprove(t *testing.T) {
	for _, c := range []struct {
		profile          maps.ProfileID
		weapons, improve string
		ratings          maps.Ratings
		want             string
	}{
		{"natural-leader", "improvised", "", 50, "improvised 4+"},
		{"natural-leader", "chainsaw rifle", "", 65, "brawl 4+, chainsaw 4+, pistol 4+, rifle 4+"},
		{"natural-leader", "", "pistol pistol brawl", 60, "brawl 3+, pistol 2+"},
		{"natural-leader", "", "pistol pistol pistol", 0, "!better than 2+"},
		{"natural-leader", "", "rifle", 0, "!no \"rifle\" attack"},
		{"natural-leader", "bite", "", 0, "!cannot take the Bite"},
		{"brain", "hand-weapon", "", 22, "hand-weapon 5+"},
		{"brain", "pistol", "", 0, "!cannot take the Pistol"},
		{"brain", "", "brawl", 0, "!can improve no attacks"},
		{"cop", "rifle", "", 26, "| cosh 4+, rifle 4+"},
		{"cop", "", "cosh shotgun", 30, "cosh 3+, shotgun 3+"},
		{"cop", "", "cosh cosh", 0, "!better than 3+"},
		{"cop", "rifle shotgun", "", 0, "!only one of these"},
		{"grease-monkey", "", "cosh", 24, "cosh 3+"},
		{"grease-monkey", "hand-weapon", "", 0, "!cannot take"},
		{"grunt", "hand-weapon", "", 25, "hand-weapon 4+"},
		{"heavy", "hand-weapon", "", 29, "hand-weapon 4+"},
		{"hick", "", "crossbow", 26, "crossbow 3+"},
		{"hick", "", "crossbow hand-weapon", 0, "!at most one attack"},
		{"jock", "hand-weapon", "hand-weapon", 29, "brawl 4+, hand-weapon 3+"},
		{"jock", "hand-weapon", "hand-weapon brawl", 0, "!at most one attack"},
		{"looker", "hand-weapon", "", 22, "hand-weapon 5+"},
		{"preacher", "hand-weapon", "", 22, "hand-weapon 5+"},
		{"screamer", "hand-weapon", "", 16, "hand-weapon 5+"},
		{"suit", "hand-weapon", "", 24, "hand-weapon 5+"},
		{"suit", "pistol", "", 25, "pistol 5+"},
		{"suit", "pistol hand-weapon", "", 0, "!only one of these"},
		{"survivor", "hand-weapon", "", 10, "hand-weapon 4+"},
		{"kid", "hand-weapon", "", 0, "!cannot take"},
		{"mutt", "hand-weapon", "", 0, "!cannot take"},
		{"bruce", "rifle", "", 0, "!cannot take"},
	} {
		m := maps.Member{Profile: c.profile, Weapons: ruletest.Words[maps.WeaponID](c.weapons), Improve: ruletest.Words[maps.WeaponID](c.improve)}
		builds(t, m, c.want)
		if c.ratings > 0 {
			builds(t, m, fmt.Sprintf(" %d [", c.ratings))
		}
	}
}
