package main

import (
	"strings"
	"testing"
)

const (
	trio = `format = 1
rules = "zombietv"
side = "survivors"

[[model]]
name = "Wren"
profile = "natural-leader"

[[model]]
profile = "survivor"
count = 2
`
	horde = `format = 1
rules = "zombietv"
side = "zombies"

[[model]]
profile = "zombie"
count = 3
`
)

func TestEachCastPlaysForTheSideThatItNames(t *testing.T) {
	got := result[tally](t, "simulate", "the-cabin-in-the-woods", "--games", "2", "--cast", write(t, "a,b.toml", horde), "--cast", write(t, "c.toml", trio))
	s := got.Survival
	if len(s) != 3 || s[0].Name != "Wren" || s[0].Models != 1 || s[1].Models != 2 || s[2].Side != "zombies" || s[2].Profile != "zombie" || s[2].Models != 3 {
		t.Errorf("the models were %+v", s)
	}
}

func TestACastIsRefusedWithEveryReasonAndLine(t *testing.T) {
	for _, c := range []struct {
		cast, flags string
		lines       []string
	}{
		{trio + "weapons = [\"rifel\"]\n\n[[model]]\nprofile = \"natural-leader\"\n", "", []string{`12: no weapon is called "rifel"`, "14: a cast can have only one Natural Leader"}},
		{strings.Replace(trio, "count = 2", "count = 40", 1), "", []string{"5: the survivors cost"}},
		{strings.Replace(trio, "zombietv", "pulp", 1), "", []string{"2: the episode is played by"}},
		{strings.Replace(trio, `"survivors"`, `"living"`, 1), "", []string{"3: the sides are"}},
		{trio, "--cast FILE", []string{"3: the survivors already have a cast"}},
		{horde, "--ai book", []string{`3: at level "book"`}},
	} {
		path := write(t, "cast.toml", c.cast)
		args := []string{"simulate", "the-cabin-in-the-woods", "--games", "1", "--cast", path}
		for _, flag := range strings.Fields(c.flags) {
			args = append(args, strings.Replace(flag, "FILE", path, 1))
		}
		o := cli(t, args...)
		for _, line := range c.lines {
			if o.code != badInput || o.stdout != "" || !strings.Contains(o.stderr, path+":"+line) {
				t.Errorf("got %+v, want %q", o, line)
			}
		}
	}
}
