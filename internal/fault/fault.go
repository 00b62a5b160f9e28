// Package fault carries a panic from the goroutine that it happened on to one that can report it.
package fault

import (
	"fmt"
	"runtime/debug"
)

// Panic is a panic that has been caught, and where it began.
type Panic struct {
	Cause string `json:"cause"`
	Stack string `json:"stack"`
}

// Error includes the stack, so that it is still shown if nothing catches the panic again.
func (p *Panic) Error() string { return p.Cause + "\n\n" + p.Stack }

// Catch runs work, and returns its panic or nil.
func Catch(work func()) (caught *Panic) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case *Panic:
			caught = r
		default:
			caught = &Panic{fmt.Sprint(r), string(debug.Stack())}
		}
	}()
	work()
	return nil
}

// Raise panics again on this goroutine, unless p is nil.
func (p *Panic) Raise() {
	if p != nil {
		panic(p)
	}
}
