package pulp

import (
	"fmt"
	"testing"

	"deadair/maps"
)

// Covers: leagues, marksman, fierce, agile, clever
func TestACharacterOfOnesOwnTakesItsRanksDiceAndAnAbilityAddsOne(t *testing.T) {
	c, m := standardBook().build(maps.Member{Profile: "leader", Raise: []maps.StatID{"brawl", "brawl-size", "might-size"}, Effects: []maps.EffectID{"marksman", "fierce", "agile", "clever"}})
	if got := fmt.Sprint(c.Skills); got != "[4d10 3d8 3d8 2d10 2d8 3d8]" || m.Hits != 3 {
		t.Errorf("the skills are %s, with %d steps of Health", got, m.Hits)
	}
}

// Covers: drifter-profile, sheriff-profile, mechanic-profile, hunter-profile, student-profile, zombie-profile
func TestTheReadyProfilesAreAsSpecified(t *testing.T) {
	for id, want := range map[maps.ProfileID]string{
		"drifter": "4 d10 [3d10 3d8 3d10 2d8 2d10 3d10]", "sheriff": "4 d10 [3d10 4d10 3d8 3d10 2d8 3d10]",
		"mechanic": "3 d8 [4d8 2d6 2d6 3d8 3d8 3d6]", "hunter": "2 d6 [1d6 3d6 2d6 1d6 1d6 1d6]",
		"student": "1 d6* [1d6 1d6 2d6 1d6 1d6 1d6]", "zombie": "2 d6 [3d6 0d0 0d0 0d0 0d0 0d0]",
	} {
		c, m := standardBook().build(maps.Member{Profile: id})
		if got := fmt.Sprintf("%d %s %v", c.Level, standardBook().sheet(&c, &m).Stats[0].Value, c.Skills); got != want {
			t.Errorf("the %s is %s", id, got)
		}
	}
}
