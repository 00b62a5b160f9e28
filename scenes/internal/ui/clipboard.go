package ui

import (
	"fmt"
	"time"

	"deadair/render/task"
)

// Clipboard holds the text that was last copied. Its methods may be slow, and are called one at a time.
type Clipboard interface {
	Read() (string, error)
	Write(text string) error
}

// PrivateClipboard is a [Clipboard] that no other program sees. A new frame has one.
type PrivateClipboard struct{ Text string }

// Read returns the text.
func (c *PrivateClipboard) Read() (string, error) { return c.Text, nil }

// Write replaces the text.
func (c *PrivateClipboard) Write(text string) error {
	c.Text = text
	return nil
}

// transfers are the copies and pastes that are under way.
type transfers struct {
	// last is closed when the latest has ended.
	last   chan struct{}
	copies []*task.Task[error]
}

// transfer does work with the clipboard in the background, after all that was asked for before.
func transfer[T any](f *Frame, work func(Clipboard) T) *task.Task[T] {
	clipboard := f.Clipboard
	previous := f.transfers.last
	ended := make(chan struct{})
	f.transfers.last = ended
	wake := func() {
		close(ended)
		f.Wake()
	}
	return task.Go(wake, func() T {
		if previous != nil {
			<-previous
		}
		return work(clipboard)
	})
}

// Copy puts text on the clipboard.
func (f *Frame) Copy(text string) {
	f.transfers.copies = append(f.transfers.copies, transfer(f, func(c Clipboard) error { return c.Write(text) }))
}

// collectCopies tells the player of any copy that has failed.
func (f *Frame) collectCopies() {
	for t := &f.transfers; len(t.copies) > 0; t.copies = t.copies[1:] {
		err, ended := t.copies[0].Result()
		if !ended {
			return
		}
		if err != nil {
			f.OnNotice("Nothing was copied: " + err.Error() + ".")
		}
	}
}

// Pasting is a paste that may still be waiting for the clipboard.
type Pasting struct {
	frame *Frame
	task  *task.Task[pasted]
}

type pasted struct {
	text string
	err  error
}

// Paste asks for the clipboard's text. In the background, sift returns the part of it that can be
// used, or says why none can. The rest never reaches the scene, or a crash report.
func (f *Frame) Paste(sift func(text string) (string, error)) *Pasting {
	p := &Pasting{f, transfer(f, func(c Clipboard) (p pasted) {
		text, err := c.Read()
		if err != nil {
			return pasted{err: fmt.Errorf("the clipboard cannot be read, as %w", err)}
		}
		p.text, p.err = sift(text)
		return p
	})}
	// Most answers come at once, and are then taken before the next click or key can leave the field.
	const moment = 40 * time.Millisecond
	select {
	case <-f.transfers.last:
	case <-time.After(moment):
	}
	return p
}

// Result returns the sifted text, once it has come, and must not be called after that. If there is
// none, the player has been told why.
func (p *Pasting) Result() (text string, ended bool) {
	result, ended := p.task.Result()
	if !ended {
		return "", false
	}
	if result.err != nil {
		p.frame.OnNotice("Nothing was pasted: " + result.err.Error() + ".")
		result.text = ""
	}
	p.frame.OnPaste(result.text)
	return result.text, true
}
