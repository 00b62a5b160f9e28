package innswich

import (
	"testing"

	"deadair/gamecore/internal/ruletest"
)

var underTest = ruletest.Book{Ruleset: Rules()}

func TestEveryArticleHasCodeAndATest(t *testing.T) { underTest.Coverage(t, "innswich-coverage.md") }

func TestTheRulesPageIsTheReference(t *testing.T) {
	underTest.Page(t, "innswich-rules.md", "The rule reference (F1) for Escape from Innswich, as one page. A **Recalled** rule is the host game's, from memory, and a **House ruling** is ours.")
}
