package between

import (
	"testing"

	"deadair/gamecore/season"
)

func TestAnOldFriendWhoIsLaidToRestHasACaption(t *testing.T) {
	cast := []season.Regular{{Died: 1, Rested: 2}, {Died: 2, Rested: 2}, {Died: 1}}
	for i, name := range []string{"Ann", "Bob", "Cy"} {
		cast[i].Name = name
	}
	if lines := laidToRest(cast, 2); len(lines) != 1 || lines[0].Text != "Ann can stop walking now." {
		t.Errorf("the lines are %+v", lines)
	}
	if lines := laidToRest(cast, 3); lines != nil {
		t.Errorf("an episode later they are %+v", lines)
	}
}
