//go:build !windows && !darwin

package clipboard

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/jezek/xgb/xproto"
)

func write(text string) error {
	c, err := connect()
	if err != nil {
		return err
	}
	if err := xproto.SetSelectionOwnerChecked(c.Conn, c.window, c.clipboard, xproto.TimeCurrentTime).Check(); err != nil {
		c.Close()
		return err
	}
	go c.serve([]byte(text))
	return nil
}

// serve hands text to all who ask, until something else is copied.
func (c *client) serve(text []byte) {
	defer c.Close()
	for event := range c.events {
		switch event := event.(type) {
		case xproto.SelectionClearEvent:
			return
		case xproto.SelectionRequestEvent:
			reply := xproto.SelectionNotifyEvent{
				Time: event.Time, Requestor: event.Requestor, Selection: event.Selection, Target: event.Target, Property: c.answer(event, text),
			}
			xproto.SendEvent(c.Conn, false, event.Requestor, 0, string(reply.Bytes()))
		}
	}
}

// answer stores what is asked for, and returns the property that holds it, or none to refuse.
func (c *client) answer(request xproto.SelectionRequestEvent, text []byte) xproto.Atom {
	const perRequest = 1 << 17 // half of what one request can carry
	property := cmp.Or(request.Property, request.Target)
	switch request.Target {
	case c.targets:
		offered := []xproto.Atom{c.targets, c.utf8, c.plainText}
		data, _ := binary.Append(nil, binary.LittleEndian, offered) // atoms have a fixed size
		xproto.ChangeProperty(c.Conn, xproto.PropModeReplace, request.Requestor, property, xproto.AtomAtom, 32, uint32(len(offered)), data)
	case c.utf8, c.plainText:
		mode := byte(xproto.PropModeReplace)
		for part := range slices.Chunk(text, perRequest) {
			xproto.ChangeProperty(c.Conn, mode, request.Requestor, property, request.Target, 8, uint32(len(part)), part)
			mode = xproto.PropModeAppend
		}
	default:
		return xproto.AtomNone
	}
	return property
}
