package gamecore_test

import (
	"fmt"
	"strings"
	"testing"

	"deadair/gamecore"
)

func TestAnEpisodeWithItsOwnEndingDoesNotAdviseTheRulesWayOut(t *testing.T) {
	for _, c := range []struct {
		episode, words string
		advised        bool
	}{
		{"until-daybreak", "north edge", true},
		{"the-millers-wake", "north edge", false},
		{"to-be-signed-for", "north edge", false},
		{"escape-from-innswich", " road", true},
		{"the-innswich-light", " road", false},
		{"the-innswich-light", " race", false},
	} {
		trial := newTrial(t, openEpisode(t, c.episode))
		guide := trial.start(gamecore.Scripted, 1).Guide()
		primer := trial.rules.Primer().In(trial.episode)
		advice := fmt.Sprint(primer.Premise, primer.Living, guide.Tasks(0), guide.Goal(0).Marks)
		if strings.Contains(advice, c.words) != c.advised {
			t.Errorf("%s, about %q: %s", c.episode, c.words, advice)
		}
	}
}
