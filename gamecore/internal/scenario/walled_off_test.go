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

func TestTheFirstSideKeepsOutOfARingOfWallInItsZone(t *testing.T) {
	// The ring is over the corner of the yard that is nearest to the middle of the table.
	e, rules := toyFitting.episode(t, "[[terrain]]\nkind = \"wall\"\npoints = [[5, 41], [9, 41], [9, 44.5], [5, 44.5], [5, 41]]\n")
	p := &play{Story: ruletest.FromTheTop(t, rules, e)}
	p.until(func() bool { return p.Board().Turn > 0 })
	for _, m := range p.Board().Models {
		if x, y := m.Base.At.X.Inches(), m.Base.At.Y.Inches(); x > 5 && x < 9 && y > 41 && y < 44.5 {
			t.Errorf("%s starts in the ring, at %v", m.Name, m.Base.At)
		}
	}
}
