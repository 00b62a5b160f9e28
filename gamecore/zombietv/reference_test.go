package zombietv

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"deadair/gamecore"
)

var update = flag.Bool("update", false, "rewrite docs/rules.md and docs/coverage.md")

const regenerate = "`go test ./gamecore/zombietv -update`"

// matchesDoc compares a generated page with the one in docs/.
func matchesDoc(t *testing.T, name, want string) {
	t.Helper()
	path := filepath.Join("..", "..", "docs", name)
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(path)
	if err != nil || strings.ReplaceAll(string(got), "\r\n", "\n") != want {
		t.Errorf("docs/%s is stale or missing; run %s", name, regenerate)
	}
}

func tableRow(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

func TestTheRulesPageIsTheReference(t *testing.T) {
	var page strings.Builder
	page.WriteString("# The rules of 7ombieTV\n\nThe game's own rule reference (F1), as one page. A **House ruling** settles something that the book leaves open.\n")
	page.WriteString("The page is generated from `assets/zombietv` by " + regenerate + ".\n")
	chapter := ""
	for _, a := range (Rules{}).Reference() {
		if a.Chapter != chapter {
			chapter = a.Chapter
			fmt.Fprintf(&page, "\n## %s\n", chapter)
		}
		fmt.Fprintf(&page, "\n### %s\n\n%s\n", a.Title, strings.Join(a.Paragraphs, "\n\n"))
		for i, row := range a.Table {
			if i == 0 {
				page.WriteString("\n" + tableRow(row...) + strings.Repeat("|---", len(row)) + "|\n")
			} else {
				page.WriteString(tableRow(row...))
			}
		}
		for _, ruling := range a.House {
			fmt.Fprintf(&page, "\n> **House ruling.** %s\n", ruling)
		}
	}
	matchesDoc(t, "rules.md", page.String())
}

func TestEveryArticleHasItsOwnIdAndLeadsOnlyToOthers(t *testing.T) {
	known := map[gamecore.RuleID]bool{}
	articles := Rules{}.Reference()
	for _, a := range articles {
		if known[a.ID] || len(a.Paragraphs) == 0 {
			t.Errorf("the article %q is repeated or empty", a.ID)
		}
		known[a.ID] = true
	}
	for _, a := range articles {
		for _, id := range a.See {
			if !known[id] {
				t.Errorf("%q leads to %q, which does not exist", a.ID, id)
			}
		}
	}
	for _, r := range theBook().Rules {
		if !known[r.ID] {
			t.Errorf("rules.toml adds rulings to %q, which does not exist", r.ID)
		}
	}
}
