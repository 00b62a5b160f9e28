package scenario_test

import (
	"fmt"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
)

func TestNobodyIsSetDownInARingOfWallWhileThereIsOtherGround(t *testing.T) {
	const ring = "[[terrain]]\nkind = \"wall\"\npoints = [[19, 0.5], [%d, 0.5], [%[1]d, 10], [19, 10], [19, 0.5]]\n"
	const door = "[[terrain]]\nkind = \"door\"\npoints = [[22, 10], [24, 10]]\n"
	for name, c := range map[string]struct {
		terrain string
		inside  bool
	}{
		"round half the zone": {fmt.Sprintf(ring, 34), false},
		"with a door":         {fmt.Sprintf(ring, 34) + door, true},
		"round all the zone":  {fmt.Sprintf(ring, 48), true},
	} {
		t.Run(name, func(t *testing.T) {
			e, rules := fittings[1].episode(t, c.terrain)
			p := &play{Story: ruletest.FromTheTop(t, rules, e)}
			p.until(func() bool { return p.Board().Turn > 0 })
			inside := false
			for _, m := range p.Board().Models {
				inside = inside || m.Side == gamecore.Side(1) && m.Base.At.X.Inches() < 34 && m.Base.At.Y.Inches() < 10
			}
			if inside != c.inside {
				t.Errorf("a zombie is inside: %v, want %v", inside, c.inside)
			}
		})
	}
}
