package mordheim

import (
	"testing"

	"deadair/gamecore/internal/ruletest"
)

var underTest = ruletest.Book{Ruleset: Rules()}

func TestEveryArticleHasCodeAndATest(t *testing.T) { underTest.Coverage(t, "mordheim-coverage.md") }

func TestTheRulesPageIsTheReference(t *testing.T) {
	underTest.Page(t, "mordheim-rules.md", "The rule reference (F1) for Until Daybreak, as one page. A **Recalled** rule is the host game's, from memory, and a **House ruling** is ours.")
}
