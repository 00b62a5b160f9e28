package mordheim

import (
	"fmt"
	"strings"
	"testing"

	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
)

// Covers: parties
func TestTheReadyPartiesCostWhatTheyShouldAndAnIllegalOneIsRefused(t *testing.T) {
	e := ruletest.Builtin(t, "until-daybreak")
	wardens := &maps.Episode{Sides: Rules().Vocabulary().Usual.Sides}
	if a, b := (Rules().Casting()).Review(e, living), (Rules().Casting()).Review(wardens, living); a.Total != 300 || b.Total != 296 || !a.Legal() || !b.Legal() {
		t.Errorf("the parties are %+v and %+v", a, b)
	}
	for want, spoil := range map[string]func(m []maps.Member){
		"one of them is the Captain":     func(m []maps.Member) { m[0].Profile = "champion" },
		"Warlock: a party has at most 1": func(m []maps.Member) { m[3].Count = 2 },
		"costs 310":                      func(m []maps.Member) { m[0].Weapons = append(m[0].Weapons, "helmet") },
		"at most two, and this has 3":    func(m []maps.Member) { m[2].Weapons = append(m[2].Weapons, "club", "axe") },
		"only a staff":                   func(m []maps.Member) { m[3].Weapons = []maps.WeaponID{"sword"} },
		`did you mean "sword"`:           func(m []maps.Member) { m[0].Weapons[0] = "swrod" },
	} {
		e := ruletest.Builtin(t, "until-daybreak")
		spoil(e.Sides[0].Models)
		if !strings.Contains(fmt.Sprint(Rules().Check(e)), want) {
			t.Errorf("the problems are %v, want %q", Rules().Check(e), want)
		}
	}
}
