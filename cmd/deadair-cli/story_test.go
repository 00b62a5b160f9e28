package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"deadair/maps"
)

// alley writes a short episode that has some more lines, and returns its path.
func alley(t *testing.T, more string) string {
	return write(t, "alley.toml", `format = 2
rules = "zombietv"
table = { width = 48, depth = 12 }
end.turns = 3
zone = [{ id = "start", near = ["west"], within = 2 }, { id = "horde", near = ["east"], within = 2 }]
side = [
  { id = "survivors", deploy.zones = ["start"], model = [{ profile = "survivor", count = 3 }] },
  { id = "zombies", deploy.zones = ["horde"], model = [{ profile = "zombie", count = 2 }] },
]
`+more)
}

func TestTheHordeIsPlayedByTheOpponentThatTheEpisodeNames(t *testing.T) {
	type played struct {
		Digest string
		Levels map[string]string
	}
	path := alley(t, `solo.opponent = "random"`)
	simulate := func(flags ...string) played {
		return result[played](t, append([]string{"simulate", path, "--games", "1"}, flags...)...)
	}
	usual := simulate()
	if got := fmt.Sprint(usual.Levels); got != "map[survivors:scripted zombies:random]" || usual.Digest != simulate("--ai", "scripted", "--zombies", "random").Digest {
		t.Errorf("it was played by %s", got)
	}
	if forced := simulate("--ai", "scripted"); forced.Levels["zombies"] != "scripted" || forced.Digest == usual.Digest {
		t.Errorf("with --ai it was played by %v", forced.Levels)
	}
}

func TestTheSoloRulesPlayAnAuthorsEpisodeButNoBuiltinOrCast(t *testing.T) {
	path := alley(t, `solo.opponent = "book"`)
	cast := write(t, "cast.toml", "format = 1\nrules = \"zombietv\"\nside = \"zombies\"\nmodel = [{ profile = \"zombie\", count = 3 }]")
	saves := t.TempDir()
	for _, c := range []struct {
		args []string
		want string
	}{
		{[]string{path}, "book"},
		{[]string{path, "--cast", cast}, "scripted"},
		{[]string{"break-down", "--record", saves}, "scripted"},
		{[]string{filepath.Join(saves, "seed-0001.json")}, "scripted"},
		{[]string{write(t, "copy.toml", string(maps.Builtin()[0].Source()))}, "scripted"},
	} {
		got := result[struct{ Levels map[string]string }](t, append([]string{"simulate", "--games", "1"}, c.args...)...)
		if got.Levels["zombies"] != c.want {
			t.Errorf("%q was played by %v, want %s", c.args, got.Levels, c.want)
		}
	}
}

func TestSimulateSaysHowOftenAndWhenEachBeatHappened(t *testing.T) {
	type beats map[string]struct {
		Rate     float64
		MeanTurn *float64 `json:"mean_turn"`
	}
	path := alley(t, `trigger = [
  { id = "second", when = [{ turn = 2 }] },
  { id = "often", repeat = true },
  { id = "never", when = [{ turn = 9 }] },
  { id = "perhaps", chance = 4, when = [{ not = { turn = 2 } }] },
]
objective = [{ id = "wait", side = "survivors", when = [{ fired = "second" }], points = 1 }]`)
	got := result[struct{ Triggers, Objectives beats }](t, "simulate", path, "--games", "12")
	for id, turn := range map[string]float64{"second": 2, "often": 1} {
		if b := got.Triggers[id]; b.Rate != 1 || b.MeanTurn == nil || *b.MeanTurn != turn {
			t.Errorf("%s fired at a rate of %v, or not in turn %v", id, b.Rate, turn)
		}
	}
	if b, listed := got.Triggers["never"]; !listed || b.Rate != 0 || b.MeanTurn != nil {
		t.Errorf("a trigger that never fired has %+v", b)
	}
	if b := got.Triggers["perhaps"]; b.Rate <= 0 || b.Rate >= 1 || *b.MeanTurn != 1 {
		t.Errorf("an even chance fired at a rate of %v", b.Rate)
	}
	if b := got.Objectives["wait"]; b.Rate != 1 || *b.MeanTurn != 2 {
		t.Errorf("the objective was won at a rate of %v", b.Rate)
	}
	text := strings.Join(strings.Fields(cli(t, "simulate", path, "--games", "2").stdout), " ")
	for _, want := range []string{"triggers fired second 100.0%", "mean turn 2.0", "· never", "objectives won wait 100.0%"} {
		if !strings.Contains(text, want) {
			t.Errorf("the text lacks %q: %s", want, text)
		}
	}
}

func TestAnAuthorsTextStaysTextInTheTerminal(t *testing.T) {
	const text = `"a\u001b[2J\u001b]0;x\u0007\r\u009b\u202e\u007f\nFORGED"`
	path := alley(t, strings.ReplaceAll(`title = TEXT
switch = [{ id = "lever", name = TEXT, at = [24, 6] }]
terrain = [{ kind = "rock", name = TEXT, points = [[22, 4], [26, 4], [26, 8], [22, 8]] }]
trigger = [
  { id = "hello", name = TEXT, do = [{ say = TEXT, by = "survivors" }] },
  { id = "late", name = TEXT, when = [{ used = "lever" }] },
  { id = "later", when = [{ fired = "late" }] },
]
objective = [{ id = "wait", side = "survivors", text = TEXT, when = [{ turn = 2 }], points = 1, ends = true }]`, "TEXT", text))
	saves := t.TempDir()
	for _, line := range [][]string{
		{"check", path},
		{"check", alley(t, `trigger = [{ id = "x", do = [{ `+text+` = 1 }] }]`)},
		{"simulate", path, "--games", "1", "--record", saves},
		{"replay", filepath.Join(saves, "seed-0001.json")},
		{"replay", filepath.Join(saves, "seed-0001.json"), "--json"},
	} {
		o := cli(t, line...)
		said := o.stdout + o.stderr
		if line[0] != "simulate" && !strings.Contains(said, "FORGED") && !strings.Contains(said, "forged") {
			t.Errorf("%s does not show the text: %q", line[0], said)
		}
		obeyed := func(c rune) bool { return c != '\n' && unicode.In(c, unicode.Cc, unicode.Bidi_Control) }
		if strings.ContainsFunc(said, obeyed) || strings.Contains(strings.ToUpper(said), "\nFORGED") {
			t.Errorf("%s printed %q", line[0], said)
		}
	}
}

func TestCheckGivesTheLineOfTheConditionThatCannotHold(t *testing.T) {
	path := alley(t, `
[[trigger]]
id = "late"
when = [
  { turn = 2 },
  { turn = 4 },
]`)
	const want = `:15: warning: the trigger "late" can never fire: it waits for turn 4, and the game ends with turn 3`
	if o := cli(t, "check", path); o.code != success || !strings.Contains(o.stderr, path+want) {
		t.Errorf("it gave %+v", o)
	}
}
