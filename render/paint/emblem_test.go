package paint

import (
	"bytes"
	"strings"
	"testing"

	"deadair/gamecore/rulesets"
)

func TestEveryCardHasAnEmblemOfItsOwn(t *testing.T) {
	seen := [][]byte{Emblem("", 32).Pix}
	for _, rules := range rulesets.All() {
		for _, a := range rules.Reference() {
			if !strings.HasSuffix(a.Chapter, " cards") || strings.HasSuffix(a.Title, " cards") || strings.HasSuffix(a.Title, " deck") {
				continue
			}
			picture := Emblem(a.ID, 32).Pix
			for _, other := range seen {
				if bytes.Equal(picture, other) {
					t.Errorf("%s has no picture of its own", a.Title)
				}
			}
			seen = append(seen, picture)
		}
	}
	if len(seen)-1 != len(emblems) {
		t.Errorf("there are %d cards and %d emblems", len(seen)-1, len(emblems))
	}
}
