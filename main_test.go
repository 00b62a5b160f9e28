package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"deadair/internal/slowtest"
)

// asProgram names the variable that makes the test binary run as the game.
const asProgram = "DEADAIR_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

// program builds the game and returns its path. Linking is slow, so under -short it returns the test binary.
func program(t *testing.T) string {
	if testing.Short() {
		t.Setenv(asProgram, "1")
		self, err := os.Executable()
		if err != nil {
			t.Fatal(err)
		}
		return self
	}
	binary := filepath.Join(t.TempDir(), "deadair")
	if out, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return binary
}

func TestTheCommandLineFailsPlainly(t *testing.T) {
	slowtest.Skip(t)
	if runtime.GOOS != "linux" {
		t.Skip("only X11 can be without a display")
	}
	dir := t.TempDir()
	binary := program(t)
	for name, text := range map[string]string{"cut.json": `{"kind": "deadair-save",`, "bad.toml": "format = 1\ntitle = \n", "cast.toml": "[[model]]"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	display := os.Getenv("DISPLAY")
	for _, c := range []struct {
		args, display string
		status        int
		says          string
	}{
		{"", "", 1, "DISPLAY is not set"},
		{"--help", "", 0, "Usage: deadair"},
		{"--colour", "", 2, "colour"},
		{"--mode duel", "", 2, "solo, hotseat or watch"},
		{"--seed -1", "", 2, "whole number"},
		{"a.toml b.toml", "", 2, "only one file"},
		{"a.toml --episode break-down", "", 2, "not both"},
		{"--help", display, 0, "Usage: deadair"},
		{"--episode nowhere", display, 1, "break-down"},
		{"missing.toml", display, 1, "missing.toml"},
		{"bad.toml", display, 1, "bad.toml:2: "},
		{"cast.toml", display, 1, "load it in the cast builder"},
		{"cut.json", display, 1, "cut.json:1: "},
	} {
		cmd := exec.Command(binary, append(strings.Fields(c.args), "--data-dir", dir)...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "DISPLAY="+c.display)
		out, _ := cmd.CombinedOutput()
		if status := cmd.ProcessState.ExitCode(); status != c.status || !strings.Contains(string(out), c.says) {
			t.Errorf("deadair %s: status %d and %q, want %d and %q", c.args, status, out, c.status, c.says)
		}
		if c.status != 0 && strings.Count(string(out), "\n") != 1 {
			t.Errorf("deadair %s: %q is not one line", c.args, out)
		}
	}
}
