package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"deadair/internal/slowtest"
)

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// refused runs a command that must fail for a cause, and leave a file as it was.
func refused(t *testing.T, path, cause string, args ...string) {
	t.Helper()
	before := contents(t, path)
	if o := cli(t, args...); o.code != badInput || !strings.Contains(o.stderr, filepath.Base(path)) || !strings.Contains(o.stderr, cause) {
		t.Errorf("%q gave %+v, want %q", args, o, cause)
	}
	if contents(t, path) != before {
		t.Errorf("%q changed %s", args, path)
	}
}

func TestAFileThatDiffersIsReplacedOnlyWithForce(t *testing.T) {
	slowtest.Skip(t)
	source := write(t, "hut.toml", hut)
	dir := filepath.Dir(source)
	vtt, imported, saves := filepath.Join(dir, "hut.dd2vtt"), filepath.Join(dir, "imported.toml"), filepath.Join(dir, "saves")
	export, importing := []string{"export", source, "-o", vtt}, []string{"import", vtt, "-o", imported}
	record := []string{"simulate", "break-down", "--games", "1", "--record", saves}
	for _, args := range [][]string{export, importing, record} {
		succeed(t, args...)
		succeed(t, args...) // the same again is no loss
	}
	pictures, _ := filepath.Glob(filepath.Join(dir, "ground-*"))
	for _, c := range []struct {
		path string
		args []string
	}{{vtt, export}, {imported, importing}, {pictures[0], importing}, {filepath.Join(saves, "seed-0001.json"), record}} {
		want := contents(t, c.path)
		if err := os.WriteFile(c.path, []byte("an evening's work"), 0o600); err != nil {
			t.Fatal(err)
		}
		refused(t, c.path, "--force", c.args...)
		succeed(t, append(c.args, "--force")...)
		if contents(t, c.path) != want {
			t.Errorf("%q with --force did not replace %s", c.args, c.path)
		}
	}
}

func TestARenderingIsReplaced(t *testing.T) {
	slowtest.Skip(t)
	source := write(t, "hut.toml", hut)
	for command, name := range map[string]string{"render": "hut.png", "export": "hut.png", "print": "hut.pdf"} {
		old := write(t, name, "old")
		succeed(t, command, source, "-o", old)
		if contents(t, old) == "old" {
			t.Errorf("%s left the old file", command)
		}
	}
}

func TestNoCommandWritesOverWhatItReads(t *testing.T) {
	slowtest.Skip(t)
	const cause = "this command reads it"
	episode := write(t, "yard.toml", strings.Replace(contents(t, "../../maps/episodes/break-down.toml"), "[table]", "[table]\npicture = \"yard.png\"", 1))
	dir := filepath.Dir(episode)
	ground := filepath.Join(dir, "yard.png")
	succeed(t, "render", write(t, "hut.toml", hut), "-o", ground)
	refused(t, ground, cause, "render", episode, "-o", ground)
	refused(t, ground, cause, "export", episode, "-o", ground, "--force")
	refused(t, ground, cause, "simulate", episode, "--games", "1", "--heatmap", ground)

	save := filepath.Join(dir, "seed-0001.json")
	succeed(t, "simulate", "break-down", "--games", "1", "--record", dir)
	refused(t, save, cause, "simulate", save, "--games", "1", "--ai", "random", "--record", dir, "--force")

	misnamed := write(t, "farm.toml", contents(t, "../../maps/exchange/testdata/cropped.dd2vtt"))
	refused(t, misnamed, cause, "import", misnamed, "-o", misnamed, "--force")

	alias := filepath.Join(dir, "kit.pdf")
	if os.Symlink(episode, alias) == nil {
		refused(t, alias, cause, "print", episode, "-o", alias)
	}
}
