package scenes

import (
	"bufio"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"

	"deadair/scenes/internal/ui"
)

// windowTop is how far down the display the window opens, at 1280×720. Places are within the window.
const windowTop = 32

// display is the test's own X server, just large enough for the game's window, with a mouse. It keeps
// in step with the game by the window manager's ping, so no click is lost however slow the
// machine is.
type display struct {
	t    testing.TB
	name string
	conn *xgb.Conn
	root xproto.Window
	// events are those that a window manager would get.
	events chan xgb.Event
	// window and exit are the running game's.
	window  xproto.Window
	exit    chan error
	process *os.Process
}

func newDisplay(t testing.TB) *display {
	if _, err := exec.LookPath("Xvfb"); err != nil || runtime.GOOS != "linux" {
		if runtime.GOOS == "linux" && os.Getenv("CI") == "true" {
			t.Fatal("Xvfb is not installed, and CI must not skip this test")
		}
		t.Skip("this needs Xvfb, on Linux")
	}
	d := &display{t: t, events: make(chan xgb.Event, 64)}
	server := exec.Command("Xvfb", "-screen", "0", "1280x816x24", "-displayfd", "1", "-noreset", "-nolisten", "tcp")
	out, err := server.StdoutPipe()
	d.check(err)
	d.check(server.Start())
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	// The server writes the number of a free display when it is ready.
	number, err := bufio.NewReader(out).ReadString('\n')
	d.check(err)
	d.name, xgb.Logger = ":"+strings.TrimSpace(number), log.New(io.Discard, "", 0)
	d.conn, err = xgb.NewConnDisplay(d.name)
	d.check(err)
	t.Cleanup(d.conn.Close)
	d.check(xtest.Init(d.conn))
	d.root = xproto.Setup(d.conn).DefaultScreen(d.conn).Root
	d.check(xproto.ChangeWindowAttributesChecked(d.conn, d.root, xproto.CwEventMask, []uint32{xproto.EventMaskSubstructureNotify}).Check())
	go func() {
		for event, _ := d.conn.WaitForEvent(); event != nil; event, _ = d.conn.WaitForEvent() {
			d.events <- event
		}
	}()
	return d
}

func (d *display) check(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

// next waits for an event of one type.
func next[E xgb.Event](d *display) E {
	for {
		select {
		case err := <-d.exit:
			d.t.Fatalf("the game has exited: %v", err)
		case event := <-d.events:
			if wanted, ok := event.(E); ok {
				return wanted
			}
		}
	}
}

// build compiles a program, and returns its path.
func build(t testing.TB, program string) string {
	binary := filepath.Join(t.TempDir(), "program")
	if out, err := exec.Command("go", "build", "-o", binary, program).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return binary
}

// run starts a program, and waits for its window.
func (d *display) run(binary string, args ...string) {
	game, exit := exec.CommandContext(d.t.Context(), binary, args...), make(chan error, 1)
	game.Env, game.Stderr = append(os.Environ(), "DISPLAY="+d.name), os.Stderr
	d.check(game.Start())
	var running sync.WaitGroup
	running.Go(func() { exit <- game.Wait() })
	d.t.Cleanup(running.Wait)
	d.exit, d.process = exit, game.Process
	d.window = next[xproto.MapNotifyEvent](d).Window
}

// launch starts the game, and waits until a button lights under the pointer.
func (d *display) launch(button ui.Vec, binary string, args ...string) {
	d.run(binary, args...)
	for slices.Max(d.row(button)) == 0 {
		d.frames(1)
	}
	// A window that is still being sized answers pings without reading the mouse.
	for lit := false; !lit; {
		d.mouse(xproto.MotionNotify, ui.Vec{})
		before := d.row(button)
		d.mouse(xproto.MotionNotify, button)
		lit = !slices.Equal(d.row(button), before)
	}
}

// row returns the line of the screen's picture that runs through a place.
func (d *display) row(at ui.Vec) []byte {
	row, err := xproto.GetImage(d.conn, xproto.ImageFormatZPixmap, xproto.Drawable(d.root), 0, windowTop+int16(at.Y), uint16(ui.MinWindow().X), 1, 0xffffff).Reply()
	d.check(err)
	return row.Data
}

func (d *display) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(d.conn, false, uint16(len(name)), name).Reply()
	d.check(err)
	return reply.Atom
}

// message sends the window a message of up to five words.
func (d *display) message(kind string, words ...uint32) {
	data := make([]uint32, 5)
	copy(data, words)
	message := xproto.ClientMessageEvent{Format: 32, Window: d.window, Type: d.atom(kind), Data: xproto.ClientMessageDataUnionData32New(data)}
	d.check(xproto.SendEventChecked(d.conn, false, d.window, 0, string(message.Bytes())).Check())
}

// request sends the window a message from the window manager.
func (d *display) request(protocol string) xproto.Atom {
	asked := d.atom(protocol)
	d.message("WM_PROTOCOLS", uint32(asked), 0, uint32(d.window))
	return asked
}

// frames waits until the game has read its input some more times.
func (d *display) frames(n int) {
	for range n {
		ping := d.request("_NET_WM_PING")
		for answered := false; !answered; {
			answered = next[xproto.ClientMessageEvent](d).Data.Data32[0] == uint32(ping)
		}
	}
}

// mouse moves the pointer or works the left button, and waits until the game has acted on it.
func (d *display) mouse(kind byte, at ui.Vec) {
	var button byte
	if kind != xproto.MotionNotify {
		button = xproto.ButtonIndex1
	}
	d.check(xtest.FakeInputChecked(d.conn, kind, button, 0, d.root, int16(at.X), windowTop+int16(at.Y), 0).Check())
	d.frames(4)
}

// The X server's codes for some keys.
const enterKey, spaceKey, tabKey, overviewKey, zoomInKey xproto.Keycode = 36, 65, 23, 41, 21

// press presses a key and lets it go, and waits until the game has acted on it.
func (d *display) press(key xproto.Keycode) {
	for _, kind := range []byte{xproto.KeyPress, xproto.KeyRelease} {
		d.check(xtest.FakeInputChecked(d.conn, kind, byte(key), 0, d.root, 0, 0, 0).Check())
		d.frames(2)
	}
}

// close shuts the window as its close box would.
func (d *display) close() {
	d.request("WM_DELETE_WINDOW")
	d.check(<-d.exit)
}
