package maps

import (
	"bytes"
	"io/fs"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
)

const yard = `format = 2
title = "Yard"
rules = "zombietv"
objective = [{ id = "out", side = "survivors", when = [{ turn = 2 }] }]
trigger = [{ id = "bell", when = [{ turn = 1 }], do = [{ night = true }] }]
side = [{ id = "survivors", model = [{ id = "ann", profile = "cop" }] }, { id = "zombies" }]
[table]
width = 24
depth = 24
`

const forked = `format = 1
title = "Forks"
rules = "zombietv"

[[character]]
id = "ann"

[[counter]]
id = "fuel"

[[episode]]
id = "first"
file = "yard.toml"
after = [
  { add = 1, counter = "fuel", when = [{ won = "out" }, { not = { fired = "bell" } }] },
  { say = "Well.", by = "ann", otherwise = "Poor Ann." },
]
next = [
  { to = "home", when = [{ result = "won" }] },
  { to = "break-down", when = [{ not = { result = "won" } }] },
]

[[episode]]
id = "break-down"
before = [{ say = "Later.", when = [{ counter = "fuel", at_least = 2 }, { won = "out", in = "first" }] }]

[[ending]]
id = "home"
good = true
`

func parseForked(text string) (*SeasonFile, error) {
	files := fstest.MapFS{"yard.toml": {Data: []byte(yard)}, "bad.toml": {Data: []byte("format = 1\ncolour = 3\n[table]\nwidth = 9\ndepth = 9")}}
	return ParseSeason("forks.toml", []byte(text), func(name string, _ int64) ([]byte, error) { return fs.ReadFile(files, name) })
}

func TestASeasonIsWrittenAsItWasRead(t *testing.T) {
	f, err := parseForked(forked)
	if err != nil {
		t.Fatal(err)
	}
	if data, err := f.Season.Encode(nil); err != nil || string(data) != forked {
		t.Errorf("%v\n%s", err, data)
	}
	if fewest, most := f.Season.Remaining("first"); fewest != 1 || most != 2 {
		t.Errorf("a run is from %d to %d episodes", fewest, most)
	}
	if c := f.Season.Clone(); !reflect.DeepEqual(c, f.Season) || &c.Chapters[0].After[0].When[0] == &f.Season.Chapters[0].After[0].When[0] {
		t.Error("a clone must be equal, and apart")
	}
}

func TestAnEditedSeasonKeepsItsComments(t *testing.T) {
	original := strings.Replace(forked, "[[ending]]", "# Needs a better name.\n[[ending]]", 1)
	f, err := parseForked(original)
	if err != nil {
		t.Fatal(err)
	}
	f.Season.Title = "Spoons"
	if data, err := f.Season.Encode([]byte(original)); err != nil || string(data) != strings.Replace(original, "Forks", "Spoons", 1) {
		t.Errorf("%v\n%s", err, data)
	}
}

func TestAFaultInASeasonIsNamedAtItsLine(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{`"yard.toml"`, `"gone.toml"`, `forks.toml:13: there is no episode "gone.toml" in the season's folder`},
		{`"yard.toml"`, `"../yard.toml"`, `forks.toml:13: file must be the bare name of a file`},
		{`"yard.toml"`, `"yard.exe"`, `forks.toml:13: "yard.exe" does not end in .toml`},
		{`"yard.toml"`, `"bad.toml"`, `bad.toml:2: unknown key "colour"`},
		{`id = "break-down"`, `id = "break-dwon"`, `forks.toml:24: there is no built-in episode "break-dwon" (did you mean "break-down"?)`},
		{`to = "home"`, `to = "hom"`, `forks.toml:19: there is no episode or ending "hom"`},
		{`to = "home"`, `to = "first"`, `forks.toml:19: "first" does not come later`},
		{`{ not = { result = "won" } }`, `{ result = "lost" }`, `forks.toml:18: if "first" is drawn, the season may lead nowhere`},
		{`to = "break-down"`, `to = "home"`, `forks.toml:23: nothing leads to the episode "break-down"`},
		{`good = true`, "[[ending]]\nid = \"away\"", `forks.toml:29: nothing leads to the ending "away"`},
		{`id = "home"`, `id = "first"`, `forks.toml:28: the id "first" is used twice`},
		{`{ won = "out" }`, `{ won = "in" }`, `forks.toml:15: there is no objective "in"`},
		{`fired = "bell"`, `fired = "gong"`, `forks.toml:15: there is no trigger "gong"`},
		{`, in = "first"`, ``, `forks.toml:25: say in which episode`},
		{`by = "ann"`, `by = "bob"`, `forks.toml:16: there is no character "bob"`},
		{`id = "ann"`, `id = "anne"`, `forks.toml:6: there is no model or post "anne"`},
		{`id = "fuel"`, `id = "gas"`, `forks.toml:15: there is no counter "fuel"`},
		{`rules = "zombietv"`, `rules = "pulp"`, `forks.toml:11: "first" is played by the zombietv rules`},
		{`format = 1`, `format = 9`, `forks.toml:1: the file has format 9`},
	} {
		if _, err := parseForked(strings.Replace(forked, c.old, c.new, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s: got %v, want %s", c.new, err, c.want)
		}
	}
}

func TestSeasonsAndEpisodesAreToldApart(t *testing.T) {
	if !IsSeason([]byte(forked)) || IsSeason([]byte(yard)) || IsCast([]byte(forked)) {
		t.Error("one is taken for another")
	}
	if _, err := Parse("forks.toml", []byte(forked)); err == nil || !strings.Contains(err.Error(), "this is a season") {
		t.Errorf("as an episode: %v", err)
	}
}

func FuzzSeasonFile(f *testing.F) {
	f.Add(forked)
	f.Fuzz(func(t *testing.T, text string) {
		file, err := parseForked(text)
		if err != nil {
			return
		}
		data, err := file.Season.Encode(nil)
		if err == nil {
			file, err = parseForked(string(data))
		}
		if err != nil {
			t.Fatal(err)
		}
		if again, _ := file.Season.Encode(nil); !bytes.Equal(again, data) {
			t.Errorf("it changed from\n%s\nto\n%s", data, again)
		}
	})
}
