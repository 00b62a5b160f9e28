package zombietv

import (
	"testing"

	"deadair/gamecore/internal/ruletest"
)

var underTest = ruletest.Book{Ruleset: Rules()}

// The reference has an article for every rule, and for every entry of the data.
func TestEveryArticleHasCodeAndATest(t *testing.T) { underTest.Coverage(t, "coverage.md") }

func TestTheRulesPageIsTheReference(t *testing.T) {
	underTest.Page(t, "rules.md", "The game's own rule reference (F1), as one page. A **House ruling** settles something that the book leaves open, and a **Departure** differs from it on purpose.")
}

func TestEveryArticleHasItsOwnIdAndLeadsOnlyToOthers(t *testing.T) {
	known := underTest.Links(t)
	for _, r := range standardBook().Rules {
		if !known[r.ID] {
			t.Errorf("rules.toml adds rulings to %q, which does not exist", r.ID)
		}
	}
}
