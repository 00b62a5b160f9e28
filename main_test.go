package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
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

// output runs the game and returns what it prints. If it opens a window, it is stopped after its first line.
func output(t *testing.T, cmd *exec.Cmd, opensWindow bool) string {
	pipe, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	cmd.Stderr = cmd.Stdout
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	printed := bufio.NewReader(pipe)
	first, _ := printed.ReadString('\n')
	if opensWindow {
		_ = cmd.Process.Signal(os.Interrupt)
	}
	rest, _ := io.ReadAll(printed)
	_ = cmd.Wait() // the caller looks at the status
	return first + string(rest)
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
	display := "DISPLAY=" + os.Getenv("DISPLAY")
	for _, c := range []struct {
		args, env string
		status    int
		says      string
	}{
		{"", "", 1, "DISPLAY is not set"},
		{"", "WAYLAND_DISPLAY=wayland-0", 1, "needs XWayland"},
		{"bad.toml", "", 1, "DISPLAY is not set"},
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
		cmd.Dir = dir
		cmd.Env = slices.Concat(os.Environ(), []string{"DISPLAY=", "WAYLAND_DISPLAY="}, strings.Fields(c.env))
		opensWindow := c.env == display && !strings.HasPrefix(c.args, "--")
		out := output(t, cmd, opensWindow)
		if status := cmd.ProcessState.ExitCode(); status != c.status || !strings.Contains(out, c.says) {
			t.Errorf("deadair %s: status %d and %q, want %d and %q", c.args, status, out, c.status, c.says)
		}
		if c.status != 0 && strings.Count(out, "\n") != 1 {
			t.Errorf("deadair %s: %q is not one line", c.args, out)
		}
	}
}
