// Package ruletest holds what rulesets test themselves with: stories, and the checks
// of a rule reference. With -update they rewrite the pages in docs/.
package ruletest

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"deadair/gamecore"
)

var update = flag.Bool("update", false, "rewrite the ruleset's pages in docs/")

// Book is a ruleset under test.
type Book struct{ gamecore.Ruleset }

func (b Book) regenerate() string { return fmt.Sprintf("`go test ./gamecore/%s -update`", b.ID()) }

// MatchesDoc compares a generated page with the one in docs/, which a command rewrites.
func MatchesDoc(t *testing.T, name, want, command string) {
	t.Helper()
	path := filepath.Join("..", "..", "docs", name)
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(path)
	if err != nil || strings.ReplaceAll(string(got), "\r\n", "\n") != want {
		t.Errorf("docs/%s is stale or missing; run %s", name, command)
	}
}

func tableRow(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

// Page fails unless a page of docs/ is the whole reference.
func (b Book) Page(t *testing.T, name, preface string) {
	t.Helper()
	var page strings.Builder
	fmt.Fprintf(&page, "# The rules of %s\n\n%s\nThe page is generated from `assets/%s` by %s.\n", b.Vocabulary().Name, preface, b.ID(), b.regenerate())
	chapter := ""
	for _, a := range b.Reference() {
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
		for _, rule := range a.Recalled {
			fmt.Fprintf(&page, "\n> **Recalled.** %s\n", rule)
		}
		for _, ruling := range a.House {
			fmt.Fprintf(&page, "\n> **House ruling.** %s\n", ruling)
		}
		for _, departure := range a.Departures {
			fmt.Fprintf(&page, "\n> **Departure from the book.** %s\n", departure)
		}
	}
	MatchesDoc(t, name, page.String(), b.regenerate())
}

// Links fails unless every article has an id of its own, and leads only to others.
// It returns the ids.
func (b Book) Links(t *testing.T) map[gamecore.RuleID]bool {
	t.Helper()
	known := map[gamecore.RuleID]bool{}
	articles := b.Reference()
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
	return known
}

// CheckLog fails if a game's log leads to a rule that is not known.
func CheckLog(t *testing.T, g *gamecore.Game, known map[gamecore.RuleID]bool) {
	t.Helper()
	for _, event := range g.Events() {
		for _, term := range g.Board().Narrate(&event) {
			if term.Rule != "" && !known[term.Rule] {
				t.Fatalf("seed %d: the reference has no %q", g.Setup().Seed, term.Rule)
			}
		}
	}
}
