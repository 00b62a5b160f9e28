package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"deadair/internal/slowtest"
	"deadair/render/paint/kit"
)

func TestPrintTakesMapsAndEpisodesOnEitherPaper(t *testing.T) {
	slowtest.Skip(t)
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

func TestPrintTakesAChoiceOfSections(t *testing.T) {
	out := filepath.Join(t.TempDir(), "kit.pdf")
	path := alley(t, `trigger = [{ id = "dusk", do = [{ night = true }] }]`)
	if o := cli(t, "print", path, "-o", out, "--sections", "casts,story"); o != (outcome{}) {
		t.Fatalf("it gave %+v", o)
	}
	if data, err := os.ReadFile(out); err != nil || !strings.Contains(string(data), "/Count 3\n") {
		t.Errorf("there is not a page of rules, and one for each cast: %v", err)
	}
	if o := cli(t, "print", path, "-o", out, "--sections", "secrets"); o.code != badInput || !strings.Contains(o.stderr, "nothing to print") {
		t.Errorf("an empty section gave %+v", o)
	}
	if o := cli(t, "print", path, "-o", out, "--sections", "maps"); o.code != badUsage || !strings.Contains(o.stderr, "standees") {
		t.Errorf("an unknown section gave %+v", o)
	}
	help := cli(t, "print", "--help").stdout
	for _, section := range kit.Sections() {
		if !strings.Contains(help, string(section.ID)) {
			t.Errorf("the flag does not take %q", section.ID)
		}
	}
}

func TestPrintSaysWhichLettersNoFontHas(t *testing.T) {
	out := filepath.Join(t.TempDir(), "kit.pdf")
	o := cli(t, "print", alley(t, `trigger = [{ id = "dusk", do = [{ say = "Run, 王!" }] }]`), "-o", out, "--sections", "story")
	if _, err := os.Stat(out); err != nil || o.code != success || !strings.Contains(o.stderr, "Page 1 (Special rules)") || !strings.Contains(o.stderr, "王 U+738B") {
		t.Errorf("it gave %+v: %v", o, err)
	}
}
