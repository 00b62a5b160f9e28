package battle

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"deadair/scenes/internal/ui"
)

// patience is how long anything may take on a loaded machine.
const patience = 90 * time.Second

// windowTop is how far down the desktop the window opens, at 1280×720.
const windowTop = 32

// desktop is an X server of the test's own, just large enough for the game's window.
type desktop struct {
	t       *testing.T
	display string
	// screen is a file that always holds the server's picture.
	screen string
}

// whyNoDesktop says why this machine cannot have a desktop, or is empty if it can.
func whyNoDesktop() string {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return "the game does not use X on " + runtime.GOOS
	}
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			return tool + " is not installed"
		}
	}
	return ""
}

func newDesktop(t *testing.T) *desktop {
	if lack := whyNoDesktop(); lack != "" {
		if os.Getenv("CI") == "true" {
			t.Fatalf("%s, and CI must not skip this test", lack)
		}
		t.Skip(lack)
	}
	dir := t.TempDir()
	for n := 50; n < 90; n++ {
		display := fmt.Sprintf(":%d", n)
		if _, err := os.Stat(fmt.Sprintf("/tmp/.X%d-lock", n)); err == nil {
			continue
		}
		server := exec.Command("Xvfb", display, "-screen", "0", "1280x816x24", "-fbdir", dir, "-displayfd", "1", "-noreset", "-nolisten", "tcp")
		out := must(server.StdoutPipe())(t)
		if err := server.Start(); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() {
			_ = server.Process.Signal(syscall.SIGTERM)
			_ = server.Wait()
		})
		// The server writes its number when it is ready, and exits if that is taken.
		if _, err := bufio.NewReader(out).ReadString('\n'); err == nil {
			return &desktop{t, display, filepath.Join(dir, "Xvfb_screen0")}
		}
	}
	t.Fatal("Xvfb did not start on any display")
	return nil
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+d.display)
	return cmd
}

// launch starts the game and waits for its first picture. The channel gives its exit.
func (d *desktop) launch(binary string, args ...string) <-chan error {
	d.settle()
	game, empty := d.command(binary, args...), d.picture()
	game.Stderr = os.Stderr
	if err := game.Start(); err != nil {
		d.t.Fatal(err)
	}
	exit := make(chan error, 1)
	go func() { exit <- game.Wait() }()
	d.t.Cleanup(func() { _ = game.Process.Kill() })
	if !eventually(patience, func() bool { return !bytes.Equal(d.picture(), empty) }) {
		d.t.Fatal("the game never drew its window")
	}
	d.xdotool("mousemove", "640", fmt.Sprint(windowTop+4)) // with no window manager, keys go where the pointer is
	return exit
}

func (d *desktop) picture() []byte { return must(os.ReadFile(d.screen))(d.t) }

// settle waits for the picture to stop changing.
func (d *desktop) settle() {
	last, since := d.picture(), time.Now()
	eventually(patience, func() bool {
		if now := d.picture(); !bytes.Equal(now, last) {
			last, since = now, time.Now()
		}
		return time.Since(since) > 300*time.Millisecond
	})
}

func (d *desktop) xdotool(args ...string) {
	if out, err := d.command("xdotool", args...).CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool %v: %v: %s", args, err, out)
	}
	d.settle()
}

func (d *desktop) click(at ui.Vec) {
	d.xdotool("mousemove", fmt.Sprintf("%.0f", at.X), fmt.Sprintf("%.0f", windowTop+at.Y), "mousedown", "1", "sleep", "0.05", "mouseup", "1")
}

func (d *desktop) press(chord ui.Chord) {
	names := strings.NewReplacer("enter", "Return", "esc", "Escape", "arrowup", "Up")
	d.xdotool("key", "--delay", "60", names.Replace(strings.ToLower(ui.DefaultKeys().Label(chord))))
}

// eventually reports whether a condition comes true within a time.
func eventually(limit time.Duration, holds func() bool) bool {
	for deadline := time.Now().Add(limit); !holds(); time.Sleep(40 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}
