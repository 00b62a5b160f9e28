package figure

import (
	"testing"

	"deadair/gamecore/design"
	"deadair/maps"
	"deadair/render/paint/internal/ink"
)

func TestAnAuthorIsOfferedEveryFigureAndWeaponThatCanBePainted(t *testing.T) {
	if offered, painted := len(design.Figures()), len(costumes)+len(costumeSets); offered != painted {
		t.Errorf("%d figures are offered, and %d painted", offered, painted)
	}
	for _, f := range design.Figures() {
		if _, known := costumes[f.ID]; !known && costumeSets[f.ID] == nil {
			t.Errorf("%s has no costume", f.ID)
		}
	}
	for id := range weapons {
		if id != "" && design.LookOf(id) == nil {
			t.Errorf("%s is not offered", id)
		}
	}
}

func TestAChosenColourMayBeBlackAndLeavesTheRestAlone(t *testing.T) {
	c := costumeFor(Pose{Figure: "cop", Colours: maps.Colours{Top: maps.RGB(0)}}, ink.Seed(1, 1))
	if c.top != 0 || c.sleeve != 0 || c.hat != costumes["cop"].hat {
		t.Errorf("the top is %06x, the sleeves %06x and the hat %06x", c.top, c.sleeve, c.hat)
	}
}
