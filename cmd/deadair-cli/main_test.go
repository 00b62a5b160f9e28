package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// outcome is all that a command line gives back.
type outcome struct {
	code           int
	stdout, stderr string
}

func cli(t *testing.T, args ...string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	code := run(t.Context(), args, &stdout, &stderr)
	return outcome{code, stdout.String(), stderr.String()}
}

// result runs a command that must succeed, and decodes its JSON.
func result[T any](t *testing.T, args ...string) (v T) {
	t.Helper()
	o := cli(t, append(args, "--json")...)
	if err := json.Unmarshal([]byte(o.stdout), &v); err != nil || o.code != success {
		t.Fatalf("%q gave %+v: %v", args, o, err)
	}
	return v
}

func write(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestExitCodes(t *testing.T) {
	for _, c := range []struct {
		line string
		code int
		says string
	}{
		{"--help", success, "simulate"},
		{"odds attack --help", success, "--weapon"},
		{"episodes", success, "break-down              Break Down"},
		{"odds test --stat 3", success, "%"},
		{"measure break-down sight 10,24 20,24", success, `clear, 9.02" apart`},
		{"simulate break-down --games 1 --ai book", success, "zombies won"},
		{"", badUsage, "expected one of"},
		{"simulat", badUsage, `did you mean "simulate"`},
		{"simulate break-down --games 0", badUsage, "at least 1"},
		{"simulate break-down --games 1 --ai clever", badUsage, "planner"},
		{"simulate break-down --think 0", badUsage, "at least 1"},
		{"simulate break-down --heatmap break-down.toml", badUsage, ".png"},
		{"simulate break-down --heatmap nowhere/falls.png", badInput, "no folder nowhere"},
		{"simulate break-down --cast nowhere.toml", badInput, "nowhere.toml"},
		{"simulate break-down --games 1 --survivors book", badUsage, "survivors cannot be played"},
		{"measure break-down sight 1 2", badUsage, "not a point"},
		{"odds wound --str 3", badUsage, "--def"},
		{"render break-down -o break-down.toml", badUsage, ".png"},
		{"simulate breakdown", badInput, `did you mean "break-down"`},
		{"measure break-down sight 49,1 2,2", badInput, "49,1 is off the 48 by 48 table"},
		{"measure break-down path 1,1 -2,2", badInput, "-2,2 is off"},
		{"measure break-down path 1,1 nan,2", badInput, "is off"},
		{"odds attack --attacker cop --weapon rifel --target zombie", badInput, "rifel"},
		{"odds attack --attacker cop --weapon rifle --target zombie --range nan", badInput, "range"},
		{"replay break-down", badInput, "not a save"},
	} {
		o := cli(t, strings.Fields(c.line)...)
		said, silent := o.stdout, o.stderr
		if c.code != success {
			said, silent = silent, said
		}
		if o.code != c.code || !strings.Contains(said, c.says) || silent != "" {
			t.Errorf("%q gave %+v, want exit %d and %q", c.line, o, c.code, c.says)
		}
	}
}

func TestJSONMayComeBeforeOrAfterTheCommand(t *testing.T) {
	episodes := result[[]map[string]string](t, "episodes")
	if e := episodes[0]; e["id"] != "break-down" || e["title"] != "Break Down" || e["rules"] != "zombietv" {
		t.Errorf("the first episode is %v", e)
	}
	if before, after := cli(t, "--json", "episodes"), cli(t, "episodes", "--json"); before != after {
		t.Errorf("before: %+v\nafter: %+v", before, after)
	}
}
