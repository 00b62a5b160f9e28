package scenes

import (
	"os"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// watchUncovering calls repaint whenever a part of the open window comes back into view, until the program ends.
// X11 without a compositor loses what was there, and Ebiten does not pass the event on.
// If it cannot watch, the window is repainted at the next move of the mouse.
func watchUncovering(repaint func()) {
	const owner = "_NET_WM_PID"
	conn, err := xgb.NewConn()
	if err != nil {
		return
	}
	pid, err := xproto.InternAtom(conn, false, uint16(len(owner)), owner).Reply()
	if err != nil {
		return
	}
	for _, window := range ownWindows(conn, xproto.Setup(conn).DefaultScreen(conn).Root, pid.Atom) {
		xproto.ChangeWindowAttributes(conn, window, xproto.CwEventMask, []uint32{xproto.EventMaskExposure})
	}
	for event, err := conn.WaitForEvent(); event != nil || err != nil; event, err = conn.WaitForEvent() {
		repaint()
	}
}

// ownWindows returns this process's windows under a parent, which may be inside a window manager's frames.
func ownWindows(conn *xgb.Conn, parent xproto.Window, pid xproto.Atom) (own []xproto.Window) {
	tree, err := xproto.QueryTree(conn, parent).Reply()
	if err != nil {
		return nil
	}
	for _, window := range tree.Children {
		owner, err := xproto.GetProperty(conn, false, window, pid, xproto.AtomCardinal, 0, 1).Reply()
		if err == nil && len(owner.Value) == 4 && int(xgb.Get32(owner.Value)) == os.Getpid() {
			own = append(own, window)
		} else {
			own = append(own, ownWindows(conn, window, pid)...)
		}
	}
	return own
}
