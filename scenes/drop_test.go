package scenes

import (
	"net/url"
	"testing"

	"github.com/jezek/xgb/xproto"

	"deadair/internal/slowtest"
)

// dropFile drags a file onto the window, as a file manager does by the XDND protocol.
func (d *display) dropFile(path string) {
	const version = 5
	source, err := xproto.NewWindowId(d.conn)
	d.check(err)
	d.check(xproto.CreateWindowChecked(d.conn, 0, source, d.root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil).Check())
	d.check(xproto.SetSelectionOwnerChecked(d.conn, source, d.atom("XdndSelection"), xproto.TimeCurrentTime).Check())
	d.message("XdndEnter", uint32(source), version<<24, uint32(d.atom("text/uri-list")))
	d.message("XdndDrop", uint32(source))

	asked := next[xproto.SelectionRequestEvent](d)
	list := []byte((&url.URL{Scheme: "file", Path: path}).String() + "\r\n")
	d.check(xproto.ChangePropertyChecked(d.conn, xproto.PropModeReplace, asked.Requestor, asked.Property, asked.Target, 8, uint32(len(list)), list).Check())
	sent := xproto.SelectionNotifyEvent{Time: asked.Time, Requestor: asked.Requestor, Selection: asked.Selection, Target: asked.Target, Property: asked.Property}
	d.check(xproto.SendEventChecked(d.conn, false, asked.Requestor, 0, string(sent.Bytes())).Check())
	d.frames(4)
}

func TestAFileDroppedOnTheRealWindowOpens(t *testing.T) {
	slowtest.Skip(t)
	u := newWindowUser(t)
	u.start()
	path := putFile(t, t.TempDir(), "my épisode.toml", retitled("Dropped"))
	u.dropFile(path)
	u.close()
	if recent := u.folder.Recent(); len(recent) != 1 || recent[0].Path != path {
		t.Errorf("the files opened are %+v", recent)
	}
}
