package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"deadair/maps"
	"deadair/maps/bundle"
)

var forks = filepath.Join("..", "..", "gamecore", "season", "testdata", "forks.toml")

func TestSeasonsListsEachWithEpisodesThatAreBuiltIn(t *testing.T) {
	type row struct {
		ID, Title, Rules string
		Episodes         []string
	}
	episodes := result[[]row](t, "episodes", "--json")
	seasons := result[[]row](t, "seasons", "--json")
	if len(seasons) != len(maps.BuiltinSeasonIDs()) {
		t.Fatalf("the seasons are %+v", seasons)
	}
	for _, s := range seasons {
		if s.ID == "" || s.Title == "" || len(s.Episodes) < 3 {
			t.Errorf("%+v", s)
		}
		for _, id := range s.Episodes {
			if !slices.ContainsFunc(episodes, func(e row) bool { return e.ID == id && e.Rules == s.Rules }) {
				t.Errorf("%s has %s, which is no %s episode", s.ID, id, s.Rules)
			}
		}
	}
}

func TestCheckAndSimulateTakeASeasonOrItsZip(t *testing.T) {
	data, err := bundle.ZipFile(forks)
	if err != nil {
		t.Fatal(err)
	}
	zip := write(t, "forks.zip", string(data))
	if got := cli(t, "check", forks, zip); got.code != success || !strings.Contains(got.stdout, "a valid season") || !strings.Contains(got.stdout, "a valid zip") {
		t.Errorf("%+v", got)
	}
	s := result[seasonSimulation](t, "simulate", zip, "--games", "10", "--json")
	home := s.Endings["home"]
	if s.Runs != 10 || s.Episodes["start"].Rate != 1 || !home.Good || home.Rate != s.Good.Rate || home.Rate != s.Episodes["north"].Rate || home.Rate == 0 {
		t.Errorf("%+v", s)
	}
	if got := cli(t, "simulate", forks, "--games", "10"); !strings.Contains(got.stdout, s.Digest) || !strings.Contains(got.stdout, "stranded") {
		t.Errorf("%+v", got)
	}
}

func TestABadSeasonOrZipIsRefused(t *testing.T) {
	lost := write(t, "lost.toml", "format = 1\nrules = \"zombietv\"\n[[episode]]\nid = \"one\"\nfile = \"one.toml\"\n")
	for want, args := range map[string][]string{
		`lost.toml:5: there is no episode "one.toml"`: {"check", lost},
		"bad.zip: the zip is damaged":                 {"check", write(t, "bad.zip", "PK")},
		"this is a season":                            {"render", forks, "-o", filepath.Join(t.TempDir(), "out.png")},
	} {
		if got := cli(t, args...); got.code != badInput || !strings.Contains(got.stderr, want) {
			t.Errorf("%v: %+v", args, got)
		}
	}
	if got := cli(t, "simulate", forks, "--usage"); got.code != badUsage {
		t.Errorf("%+v", got)
	}
}
