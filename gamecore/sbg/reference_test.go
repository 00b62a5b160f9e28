package sbg

import (
	"testing"

	"deadair/gamecore/internal/ruletest"
)

var underTest = ruletest.Book{Ruleset: Rules()}

func TestEveryArticleHasCodeAndATest(t *testing.T) { underTest.Coverage(t, "sbg-coverage.md") }

func TestTheRulesPageIsTheReference(t *testing.T) {
	underTest.Page(t, "sbg-rules.md", "The rule reference (F1) for Plague Pits, as one page. A **Recalled** rule is the host game's, from memory, and a **House ruling** is ours.")
}
