package scenes

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"

	"deadair/internal/slowtest"
	"deadair/scenes/internal/ui"
)

// The X server's codes for the left Ctrl, and for some keys by their letters on a US keyboard.
const ctrlKey, sKey, semicolonKey xproto.Keycode = 37, 39, 47

func (d *display) setLayout(args ...string) {
	if out, err := exec.Command("setxkbmap", append([]string{"-display", d.name}, args...)...).CombinedOutput(); err != nil {
		d.t.Fatalf("setxkbmap: %v: %s", err, out)
	}
	d.frames(2)
}

// pressWithCtrl is [display.press] with Ctrl held.
func (d *display) pressWithCtrl(key xproto.Keycode) {
	d.check(xtest.FakeInputChecked(d.conn, xproto.KeyPress, byte(ctrlKey), 0, d.root, 0, 0, 0).Check())
	d.press(key)
	d.check(xtest.FakeInputChecked(d.conn, xproto.KeyRelease, byte(ctrlKey), 0, d.root, 0, 0, 0).Check())
	d.frames(4)
}

func TestTheRealWindowFollowsAChangeOfLayout(t *testing.T) {
	slowtest.Skip(t)
	u := newWindowUser(t)
	save, err := u.twinFolder.Save(played(t, "break-down", 2))
	u.check(err)
	u.twin = launch(t, u.twinFolder, ui.Input{Window: ui.MinWindow(), Density: 1})
	u.twin.drop(save)
	u.launch(u.twin.button("Menu", 0).Rect.Centre(), u.binary, "--data-dir", string(u.folder), save)
	saves := func() int {
		files, _ := filepath.Glob(filepath.Join(filepath.Dir(u.folder.Autosave()), "break-down*.json"))
		return len(files)
	}
	for _, c := range []struct {
		layout []string
		key    xproto.Keycode
		saves  int
	}{
		{[]string{"us"}, sKey, 1},
		{[]string{"us", "dvorak"}, sKey, 0},
		{[]string{"us", "dvorak"}, semicolonKey, 1},
		{[]string{"ru"}, semicolonKey, 0},
		{[]string{"ru"}, sKey, 1},
	} {
		before := saves()
		u.setLayout(c.layout...)
		u.pressWithCtrl(c.key)
		if got := saves() - before; got != c.saves {
			t.Errorf("in %v, Ctrl with key %d made %d saves, want %d", c.layout, c.key, got, c.saves)
		}
	}
	u.close()
}

// cover puts a white window over the game's, and takes it away again.
func (d *display) cover() {
	other, err := xproto.NewWindowId(d.conn)
	d.check(err)
	d.check(xproto.CreateWindowChecked(d.conn, 0, other, d.root, 700, 100, 400, 400, 0, xproto.WindowClassInputOutput, 0, xproto.CwBackPixel, []uint32{0xffffff}).Check())
	d.check(xproto.MapWindowChecked(d.conn, other).Check())
	d.check(xproto.DestroyWindowChecked(d.conn, other).Check())
}

func TestTheRealWindowIsRepaintedWhenUncovered(t *testing.T) {
	slowtest.Skip(t)
	u := newWindowUser(t)
	u.start()
	u.awaitRest()
	u.cover()
	white := bytes.Repeat([]byte{0xff, 0xff, 0xff, 0}, 100)
	u.until("the repainting", func() bool { return !bytes.Contains(u.row(ui.Vec{Y: 400}), white) })
	u.close()
}

func TestTheRealWindowOpensOnTheTitleAndSaysWhyAFileDidNot(t *testing.T) {
	slowtest.Skip(t)
	const red = 2 // the bytes run blue, green, red
	u := newWindowUser(t)
	u.twin = launchMenus(t, u.twinFolder)
	u.run(u.binary, "--data-dir", string(u.folder), filepath.Join(t.TempDir(), "missing.toml"))
	u.until("the message's red border", func() bool { return u.row(ui.Vec{Y: 132})[4*520+red] > 140 })
	u.request("WM_DELETE_WINDOW")
	if err := <-u.exit; err == nil {
		t.Error("the exit status hides the failure")
	}
}
