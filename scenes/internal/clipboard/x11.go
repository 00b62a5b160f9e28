//go:build !windows && !darwin

package clipboard

import (
	"io"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// X11 has no store for the clipboard. The program that copied owns the CLIPBOARD selection, and
// hands its text to each that asks, in a property of the asker's window (ICCCM, section 2).

// The library remarks on a missing .Xauthority. This silences it for the whole program.
func init() { xgb.Logger.SetOutput(io.Discard) }

// client is a connection to the display for one copy or one paste, with a window that is never shown.
type client struct {
	*xgb.Conn
	window xproto.Window

	clipboard, targets, utf8, plainText, incr xproto.Atom
}

func connect() (*client, error) {
	conn, err := xgb.NewConn()
	if err != nil {
		return nil, err
	}
	c := &client{Conn: conn}
	if err := c.prepare(); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

func (c *client) prepare() (err error) {
	for name, atom := range map[string]*xproto.Atom{
		"CLIPBOARD": &c.clipboard, "TARGETS": &c.targets, "UTF8_STRING": &c.utf8, "text/plain;charset=utf-8": &c.plainText, "INCR": &c.incr,
	} {
		reply, err := xproto.InternAtom(c.Conn, false, uint16(len(name)), name).Reply()
		if err != nil {
			return err
		}
		*atom = reply.Atom
	}
	c.window, err = xproto.NewWindowId(c.Conn)
	if err != nil {
		return err
	}
	root := xproto.Setup(c.Conn).DefaultScreen(c.Conn).Root
	return xproto.CreateWindowChecked(c.Conn, 0, c.window, root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0,
		xproto.CwEventMask, []uint32{xproto.EventMaskPropertyChange}).Check()
}

// events yields the client's events until its connection is closed. It passes over errors,
// which come of another program closing a window that is being answered.
func (c *client) events(yield func(xgb.Event) bool) {
	for {
		event, err := c.WaitForEvent()
		if err == nil && (event == nil || !yield(event)) {
			return
		}
	}
}
