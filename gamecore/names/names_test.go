package names_test

import (
	"slices"
	"strings"
	"testing"

	"deadair/gamecore/names"
	"deadair/maps"
)

func TestNoTwoShareANameAfterThePoolRunsOut(t *testing.T) {
	for _, figure := range []maps.Style{"survivor", "looker", "pikeman", "mutt", "cannon", "unheard-of"} {
		var taken []string
		for range 150 {
			name := names.Pick(figure, "Pikeman", 1, taken)
			if slices.Contains(taken, name) {
				t.Fatalf("two of %d with the figure %s are called %s", len(taken)+1, figure, name)
			}
			taken = append(taken, name)
		}
	}
}

func TestANameSuitsItsFigure(t *testing.T) {
	for seed := range uint64(50) {
		women, _ := names.Given()
		if name := names.Pick("looker", "The Looker", seed, nil); !slices.Contains(women, name) {
			t.Errorf("the film star is called %s", name)
		}
		if name := names.Pick("pikeman", "Pikeman", seed, nil); !strings.HasPrefix(name, "Pikeman ") {
			t.Errorf("a pikeman is called %s", name)
		}
	}
}

func TestANameThatIsPartOfAnothersIsPassedOver(t *testing.T) {
	wanted := names.Pick("survivor", "", 3, []string{"Nobody"})
	for _, other := range []string{wanted, wanted + " Smith", "Old " + wanted} {
		if got := names.Pick("survivor", "", 3, []string{other}); got == wanted {
			t.Errorf("%s plays beside %s", got, other)
		}
	}
}
