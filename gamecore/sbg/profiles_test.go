package sbg

import (
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
)

// Covers: profiles
func TestProfiles(t *testing.T) {
	want := []string{
		`Model Move F S D A W C M/W/F Points`,
		`Captain 6" 4/4+ 4 6 2 2 4 2/1/1 50`,
		`Priest 6" 3/4+ 3 4 1 2 5 1/3/1 40`,
		`Swordsman 6" 3/4+ 3 6 1 1 3 0/0/0 8`,
		`Pikeman 6" 3/4+ 3 5 1 1 3 0/0/0 8`,
		`Halberdier 6" 3/4+ 3 5 1 1 3 0/0/0 8`,
		`Archer 6" 3/4+ 3 5 1 1 3 0/0/0 8`,
		`Musketeer 6" 3/4+ 3 4 1 1 3 0/0/0 9`,
		`Drummer 6" 3/4+ 3 4 1 1 3 0/0/0 20`,
		`Cannon 3" 3/4+ 3 5 1 2 3 0/0/0 50`,
		`Zombie 4" 2 2 3 1 1 – 0/0/0 4`,
		`Plague pit 0" 5 – 8 – 3 – 0/0/0 120`,
	}
	hasTable(t, "profiles", want)
}

// hasTable checks the table of an article, whose cells are joined by spaces.
func hasTable(t *testing.T, id gamecore.RuleID, want []string) {
	t.Helper()
	articles := Rules().Reference()
	var got []string
	for _, row := range articles[slices.IndexFunc(articles, func(a gamecore.Article) bool { return a.ID == id })].Table {
		got = append(got, strings.Join(row, " "))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the table is\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}
