package maps

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func storySample(t *testing.T) string {
	t.Helper()
	data, err := os.ReadFile("testdata/story.toml")
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func TestAStoryIsWrittenBackWithTheSameMeaning(t *testing.T) {
	e := parse(t, storySample(t)).Episode
	text := encode(t, e)
	again := parse(t, text).Episode
	if diff := cmp.Diff(e.Triggers, again.Triggers) + cmp.Diff(e.Objectives, again.Objectives) + cmp.Diff(text, encode(t, again)); diff != "" {
		t.Error(diff)
	}
	if !strings.HasPrefix(text, "format = 2\n") {
		t.Errorf("it is written as\n%s", text)
	}
	if got, want := e.Triggers[0].When[2], (Condition{Kind: IfNear, Who: "joe", Other: "clerk", Within: 2500, Number: 1}); !cmp.Equal(got, want) {
		t.Errorf("near is read as %+v", got)
	}
}

func TestAFaultInAStoryGetsItsLineAndCause(t *testing.T) {
	for _, c := range []struct{ old, with, want string }{
		{`{ turn = 4 }`, `{ trun = 4 }`, `did you mean "turn"`},
		{`{ turn = 4 }`, `{ turn = 4, lost = "joe" }`, "lost"},
		{`{ turn = 4 }`, `{ turn = "4" }`, "number"},
		{`{ turn = 4 }`, `{}`, "condition"},
		{`{ join = "clerk" }`, `{ jion = "clerk" }`, `did you mean "join"`},
		{`{ join = "clerk" }`, `{ join = "clark" }`, `did you mean "clerk"`},
		{`{ unlock = "door" }`, `{ unlock = "fence" }`, "only a door or a window"},
		{`{ clear = "fence" }`, `{ clear = "shop" }`, "cannot be cleared"},
		{`{ fired = "deeds", ago = 2 }`, `{ fired = "deed", ago = 2 }`, `did you mean "deeds"`},
		{`{ item = "keys", in = "yard" }`, `{ item = "keys", in = "yrad" }`, `did you mean "yard"`},
		{`{ blast = 5, zone = "yard" }`, `{ blast = 5 }`, "zone"},
		{`count = 6`, `count = 5000`, "2000"},
		{`chance = 5`, `chance = 7`, "6"},
		{`hidden_in = ["till"]`, `hidden_in = ["tills"]`, `did you mean "till"`},
		{`level = 1`, `level = 2`, "roof"},
		{`when = [{ used = "lever" }]`, "when = [" + strings.Repeat("{ not = ", MaxNesting+1) + "{ turn = 4 }" + strings.Repeat(" }", MaxNesting+1) + "]", "deep"},
	} {
		sample := storySample(t)
		before, _, _ := strings.Cut(sample, c.old)
		line := 1 + strings.Count(before, "\n")
		_, err := Parse("test.toml", []byte(strings.Replace(sample, c.old, c.with, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), fmt.Sprintf("test.toml:%d", line)) {
			t.Errorf("%s: got %v, want %q at line %d", c.with, err, c.want, line)
		}
	}
}

func TestTheLimitOnTriggers(t *testing.T) {
	var text strings.Builder
	text.WriteString(strings.Replace(bareTable, "1", "2", 1))
	for i := range MaxTriggers {
		fmt.Fprintf(&text, "[[trigger]]\nid = \"t%d\"\nwhen = [{ turn = 2 }]\n", i)
	}
	parse(t, text.String())
	if _, err := Parse("test.toml", []byte(text.String()+"[[trigger]]\nid = \"more\"\n")); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("got %v", err)
	}
}
