// Package clipboard reads and writes the text on the system's clipboard, without cgo.
package clipboard

import (
	"errors"
	"time"

	"deadair/render/task"
)

const (
	// maxBytes is the most text that is read, and is the size of the largest episode.
	maxBytes = 8 << 20
	// patience is how long the program that holds the clipboard has to hand it over.
	patience = 2 * time.Second
)

var (
	errTooLarge = errors.New("it holds too much text")
	errSlow     = errors.New("the program that holds it does not answer")
)

// System is the system's clipboard. Its methods wait for other programs, so the window must not call them itself.
type System struct{}

// Read returns the clipboard's text. That is empty if it holds anything else.
func (System) Read() (string, error) {
	type answer struct {
		text string
		err  error
	}
	answered := make(chan struct{})
	reading := task.Go(func() { close(answered) }, func() answer {
		text, err := read()
		return answer{text, err}
	})
	select {
	case <-answered:
	case <-time.After(patience):
		return "", errSlow
	}
	a, _ := reading.Result()
	if len(a.text) > maxBytes {
		return "", errTooLarge
	}
	return a.text, a.err
}

// Write puts text on the clipboard.
func (System) Write(text string) error { return write(text) }
