package scenes

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"

	"deadair/internal/slowtest"
	"deadair/scenes/crash"
	"deadair/scenes/internal/clipboard"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// xclip returns another program that uses the display's clipboard.
func (d *display) xclip(args ...string) *exec.Cmd {
	if _, err := exec.LookPath("xclip"); err != nil && os.Getenv("CI") != "true" {
		d.t.Skip("this needs xclip")
	}
	return exec.CommandContext(d.t.Context(), "xclip", append([]string{"-display", d.name, "-selection", "clipboard"}, args...)...)
}

func (d *display) clipboardOwner() xproto.Window {
	reply, err := xproto.GetSelectionOwner(d.conn, d.atom("CLIPBOARD")).Reply()
	d.check(err)
	return reply.Owner
}

// copyElsewhere has another program hold the clipboard, until something else is copied or the display closes.
func (d *display) copyElsewhere(text string, args ...string) {
	d.check(xproto.SetSelectionOwnerChecked(d.conn, xproto.WindowNone, d.atom("CLIPBOARD"), xproto.TimeCurrentTime).Check())
	xclip := d.xclip(args...)
	xclip.Stdin = strings.NewReader(text)
	d.check(xclip.Run())
	for d.clipboardOwner() == xproto.WindowNone { // its child takes the clipboard
		continue
	}
}

func (d *display) pasteElsewhere() string {
	text, _ := d.xclip("-out").Output() // it fails while nothing has been copied
	return string(text)
}

// ctrl presses Ctrl with a key, in the window and its twin.
func (u *windowUser) ctrl(key ebiten.Key) {
	const ctrlCode = 37
	codes := map[ebiten.Key]xproto.Keycode{ebiten.KeyA: 38, ebiten.KeyB: 56, ebiten.KeyC: 54, ebiten.KeyV: 55}
	u.check(xtest.FakeInputChecked(u.conn, xproto.KeyPress, ctrlCode, 0, u.root, 0, 0, 0).Check())
	for _, kind := range []byte{xproto.KeyPress, xproto.KeyRelease} { // at once, or on a slow machine it would repeat
		xtest.FakeInput(u.conn, kind, byte(codes[key]), 0, u.root, 0, 0, 0)
	}
	u.frames(4)
	u.check(xtest.FakeInputChecked(u.conn, xproto.KeyRelease, ctrlCode, 0, u.root, 0, 0, 0).Check())
	u.frames(4)
	u.twin.press(ebiten.KeyControl, key)
	u.twin.drain()
}

func TestTheRealWindowSharesTextAndTerrainWithOtherPrograms(t *testing.T) {
	slowtest.Skip(t)
	const title = "Đêm của 屍體"
	const wall = "format = 2\n[table]\nwidth = 24\ndepth = 24\n[[terrain]]\nid = \"fence\"\nkind = \"wall\"\npoints = [[1, 1], [9, 1]]\n"
	u := newWindowUser(t)
	u.start()
	// What is pasted is copied back, which shows that it has arrived.
	roundTrip := func(text string, back func(string) bool) {
		u.copyElsewhere(text)
		u.twin.Frame.Clipboard = &ui.PrivateClipboard{Text: text}
		u.ctrl(ebiten.KeyV)
		u.ctrl(ebiten.KeyB)
		u.until("the copy", func() bool {
			u.ctrl(ebiten.KeyA)
			u.ctrl(ebiten.KeyC)
			return back(u.pasteElsewhere())
		})
	}
	u.click("Episode editor")
	roundTrip(wall, func(text string) bool { return text != wall && strings.Contains(text, `"fence"`) })
	u.click("Episode", "Title")
	roundTrip(title+"\r\n", func(text string) bool { return text == title })
	u.close()
}

func TestTheClipboardMayBeLargeOrSilentOrHoldNoText(t *testing.T) {
	slowtest.Skip(t)
	d := newDisplay(t)
	t.Setenv("DISPLAY", d.name)
	expect := func(want, wantErr string) {
		t.Helper()
		text, err := clipboard.System{}.Read()
		if text != want || (err == nil) != (wantErr == "") || err != nil && !strings.Contains(err.Error(), wantErr) {
			t.Errorf("%d bytes are read, with the error %v; want %d and %q", len(text), err, len(want), wantErr)
		}
	}
	expect("", "")
	large := strings.Repeat("屍體", 300_000)
	d.check(clipboard.System{}.Write(large))
	expect(large, "")
	if d.pasteElsewhere() != large {
		t.Error("another program cannot paste a large text")
	}
	d.copyElsewhere(large) // it comes in parts
	expect(large, "")
	d.copyElsewhere(strings.Repeat(large, 5))
	expect("", "too much")
	d.copyElsewhere("\x89PNG", "-target", "image/png")
	expect("", "")
	d.check(xproto.SetSelectionOwnerChecked(d.conn, d.root, d.atom("CLIPBOARD"), xproto.TimeCurrentTime).Check())
	expect("", "does not answer")
}

func TestACrashReportRepeatsItsPastes(t *testing.T) {
	u := launchMenus(t, store.Folder(t.TempDir()))
	u.Open.Editor(store.Document{})
	u.tick()
	u.Frame.Clipboard = &ui.PrivateClipboard{Text: "Dead Air"}
	u.click("Episode", "Title")
	u.press(ebiten.KeyControl, ebiten.KeyV)
	u.drain()
	_ = crash.Guard(u.App, func() { panic("the film has snapped") })

	reports, _ := filepath.Glob(filepath.Join(string(u.Folder), "reports", "*"))
	again := launchMenus(t, store.Folder(t.TempDir()))
	inputs, err := reproduce(again.App, reports[0])
	if err != nil {
		t.Fatal(err)
	}
	for _, input := range inputs {
		again.Frame.Wake()
		again.Tick(input.Input, input.After)
	}
	again.drain()
	if title := again.button("Title", 0).Detail; title != "Dead Air" {
		t.Errorf("the title is %q", title)
	}
}
