package main

import (
	"os"
	"strings"
	"testing"
)

func TestTheManualsCastIsValidButCannotBeSimulated(t *testing.T) {
	manual, err := os.ReadFile("../../docs/casts.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(manual), "```toml")
	example, _, _ = strings.Cut(example, "```")
	path := write(t, "file.txt", example)
	if o := cli(t, "check", path); o != (outcome{stdout: path + ": a valid cast\n"}) {
		t.Errorf("check gave %+v", o)
	}
	if o := cli(t, "simulate", path); o.code != badInput || o.stderr != path+":1: this is a cast, which has no table\n" {
		t.Errorf("simulate gave %+v", o)
	}
}

func TestCheckGivesEveryReasonThatACastIsIllegal(t *testing.T) {
	const illegal = `format = 1
rules = "zombietv"
side = "survivors"

[[model]]
profile = "natural-leader"
raise = ["hits"]

[[model]]
profile = "natural-leader"
weapons = ["rifel"]

[[model]]
profile = "kid"
`
	for text, want := range map[string]string{
		illegal: `5: at least half of the survivors must be Extras, but only 1 of 3 are
7: Hits can never be raised
9: a cast can have only one Natural Leader
11: no weapon is called "rifel" (did you mean "rifle"?)
`,
		strings.Replace(illegal, "survivors", "survivers", 1): `3: the sides are ["survivors" "zombies"], not "survivers" (did you mean "survivors"?)` + "\n",
		strings.Replace(illegal, "zombietv", "zombytv", 1):    `2: no ruleset is called "zombytv" (did you mean "zombietv"?)` + "\n",
	} {
		path := write(t, "cast.toml", text)
		if o := cli(t, "check", path); o.code != badInput || strings.ReplaceAll(o.stderr, path+":", "") != want {
			t.Errorf("got %+v, want\n%s", o, want)
		}
	}
}
