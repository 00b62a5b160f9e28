//go:build !windows && !darwin

package clipboard

import (
	"time"

	"github.com/jezek/xgb/xproto"
)

func read() (string, error) {
	// Some owners crash or hang if the asker leaves early, so a slow one is heard out after the user has been told.
	const longest = 30 * time.Second
	c, err := connect()
	if err != nil {
		return "", err
	}
	defer c.Close()
	defer time.AfterFunc(longest, c.Close).Stop()

	xproto.ConvertSelection(c.Conn, c.window, c.clipboard, c.utf8, c.clipboard, xproto.TimeCurrentTime)
	for event := range c.events {
		if _, answered := event.(xproto.SelectionNotifyEvent); answered {
			return c.receive()
		}
	}
	return "", errSlow
}

// receive reads the owner's answer. If there is no owner, or it has no text, the property is unset.
func (c *client) receive() (string, error) {
	answer, err := c.take(maxBytes)
	switch {
	case err != nil:
		return "", err
	case answer.Type == c.incr:
		return c.receiveInParts()
	case answer.Type != c.utf8:
		return "", nil
	}
	return string(answer.Value), nil
}

// receiveInParts reads a long text. The owner sends a part whenever the last is deleted, and ends with an empty one.
func (c *client) receiveInParts() (string, error) {
	var text []byte
	for event := range c.events {
		if change, ok := event.(xproto.PropertyNotifyEvent); !ok || change.State != xproto.PropertyNewValue {
			continue
		}
		part, err := c.take(maxBytes - len(text))
		switch {
		case err != nil:
			return "", err
		case part.Type == xproto.AtomNone: // it was appended to a part that has been taken
		case len(part.Value) == 0 && part.BytesAfter == 0:
			return string(text), nil
		case part.Type == c.utf8:
			text = append(text, part.Value...)
		}
	}
	return "", errSlow
}

// take reads and deletes the property that the owner answers in. It reads a little more than
// there is room for, so that too long a text is known by its length.
func (c *client) take(room int) (*xproto.GetPropertyReply, error) {
	words := 0
	if room >= 0 {
		words = room/4 + 1
	}
	reply, err := xproto.GetProperty(c.Conn, true, c.window, c.clipboard, xproto.GetPropertyTypeAny, 0, uint32(words)).Reply()
	if err == nil && reply.BytesAfter > 0 {
		xproto.DeleteProperty(c.Conn, c.window, c.clipboard)
	}
	return reply, err
}
