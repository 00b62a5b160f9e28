package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPrintTakesMapsAndEpisodesOnEitherPaper(t *testing.T) {
	bare, _, _ := strings.Cut(skirmish, "side =")
	for _, c := range []struct{ text, paper, size string }{{bare, "a4", "595.28 841.89"}, {skirmish, "letter", "612.00 792.00"}} {
		out := filepath.Join(t.TempDir(), "kit.pdf")
		if o := cli(t, "print", write(t, "in.toml", c.text), "-o", out, "--paper", c.paper); o != (outcome{}) {
			t.Fatalf("%s gave %+v", c.paper, o)
		}
		if data, err := os.ReadFile(out); err != nil || !strings.Contains(string(data), "/MediaBox [0 0 "+c.size+"]") {
			t.Errorf("the pages are not %s: %v", c.paper, err)
		}
	}
}

func TestAFailedPrintLeavesTheOldFile(t *testing.T) {
	broken := write(t, "broken.toml", strings.Replace(skirmish, `"cop"`, `"cap"`, 1))
	for _, c := range [][2]string{{broken, "old.pdf"}, {"break-down", "old.toml"}} {
		old := write(t, c[1], "kept")
		o := cli(t, "print", c[0], "-o", old)
		if data, _ := os.ReadFile(old); o == (outcome{}) || string(data) != "kept" {
			t.Errorf("printing %s over %s gave %+v", c[0], c[1], o)
		}
	}
}
